//! Runs the search against a program written in Rust, on a clock that only the program moves.

#![allow(dead_code, reason = "each test file uses only some of these")]

use tiletrace_check::{
    Counterexample, Outcome, Phase, Request, Run, Runner, UnjudgedReason, Verdict, examine,
};
use tiletrace_core::{Answer, Board, Puzzle, grid};
use tiletrace_walk::{Recorder, Recording};

/// The seed that the page uses.
pub const SEED: u32 = 1;

/// How long a call takes, unless it hangs.
const CALL_MS: f64 = 0.1;
/// No search may keep the user waiting longer, even if the program hangs.
const MAX_SEARCH_MS: f64 = 30_000.0;

/// Runs a closure as the user's program. It cannot make calls that find leftover state.
struct ClosureRunner<F> {
    program: F,
    clock_ms: f64,
}

impl<F: FnMut(&Request) -> Run> Runner for ClosureRunner<F> {
    async fn run(&mut self, request: Request<'_>) -> Run {
        if request.leftover.is_some() {
            return Run::unjudged(UnjudgedReason::NoSolution, "");
        }
        let run = (self.program)(&request);
        self.clock_ms += match run.outcome {
            Outcome::Hung => f64::from(request.limit_ms),
            _ => CALL_MS,
        };
        run
    }

    fn now_ms(&self) -> f64 {
        self.clock_ms
    }

    fn progress(&mut self, _: Phase, _: usize, _: usize) {}
}

impl<F> Recorder for ClosureRunner<F> {
    fn code(&self) -> &str {
        ""
    }

    async fn record(&mut self, _: &Board) -> Option<Recording> {
        None
    }
}

/// The search's verdict on a program.
pub fn check(puzzle: Puzzle, program: impl FnMut(&Request) -> Run) -> Verdict {
    check_with_seed(puzzle, SEED, program)
}

pub fn check_with_seed(puzzle: Puzzle, seed: u32, program: impl FnMut(&Request) -> Run) -> Verdict {
    let mut runner = ClosureRunner {
        program,
        clock_ms: 0.0,
    };
    let verdict = pollster::block_on(examine(puzzle, seed, &mut runner));
    assert!(
        runner.clock_ms < MAX_SEARCH_MS,
        "the limits add up to {} ms",
        runner.clock_ms
    );
    verdict
}

/// The verdict on a program that ends with `failure` where `fails` holds, and is right otherwise.
pub fn check_failing(
    puzzle: Puzzle,
    failure: Run,
    mut fails: impl FnMut(&Request) -> bool,
) -> Verdict {
    check(puzzle, |request| {
        if fails(request) {
            failure.clone()
        } else {
            right_run(puzzle, request.board)
        }
    })
}

/// What a right program returns.
pub fn right_run(puzzle: Puzzle, board: &Board) -> Run {
    match puzzle.answer(board).unwrap() {
        Answer::Count(count) => Run::new(Outcome::Count, count.to_string()),
        Answer::Order(order) => Run::new(Outcome::Order, order),
    }
}

/// The board whose rows are written with slashes between them, as in `AA/AA`.
pub fn board(rows: &str) -> Board {
    grid::to_board(&grid::slashed(rows))
}

#[track_caller]
pub fn assert_passes(verdict: &Verdict) {
    assert!(matches!(verdict, Verdict::Pass { .. }), "{verdict:?}");
}

#[track_caller]
pub fn expect_counterexample(verdict: Verdict) -> Counterexample {
    match verdict {
        Verdict::Counterexample(counterexample) => counterexample,
        other => panic!("expected a counterexample: {other:?}"),
    }
}

/// Asserts that the judge could give this board.
#[track_caller]
pub fn assert_within_rules(puzzle: Puzzle, board: &Board) {
    let rows = board.slashed();
    assert!(puzzle.judge_sides().contains(&board.height()), "{rows}");
    assert!(puzzle.judge_sides().contains(&board.width()), "{rows}");
    assert!(rows.contains(char::is_uppercase), "{rows}");
    assert!(puzzle.answer(board).is_some(), "{rows}");
    if puzzle == Puzzle::Friends4 {
        assert!(board.rows().flatten().all(u8::is_ascii_uppercase), "{rows}");
    }
}
