//! The verdicts of the search. Above all, it must not accuse a program that may be right.

mod common;

use common::{SEED, assert_passes, check, check_failing, expect_counterexample, right_run};
use tiletrace_check::{
    Leftover, Mistake, Outcome, Phase, Request, Run, Runner, UnjudgedReason, Verdict, examine,
};
use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::{Recorder, Recording};

#[track_caller]
fn unjudged_reason(verdict: Verdict) -> UnjudgedReason {
    match verdict {
        Verdict::Unjudged { cause, .. } => cause,
        other => panic!("expected no judgement: {other:?}"),
    }
}

#[test]
fn a_failure_on_a_large_board_is_shrunk() {
    let crash = Run::new(Outcome::Threw, "index 50");
    let verdict = check_failing(Puzzle::Sacheon, crash, |request| {
        request.board.height() > 50
    });
    let board = expect_counterexample(verdict).board;
    assert!(board.area() <= 2 * 51, "{}", board.slashed());
}

#[test]
fn a_program_that_is_right_only_on_a_fresh_start_passes() {
    let wrong_answer = Run::new(Outcome::Count, "999");
    let verdict = check_failing(Puzzle::Friends4, wrong_answer, |request| !request.is_fresh);
    assert_passes(&verdict);
}

#[test]
fn one_hiccup_of_the_machine_accuses_no_one() {
    let mut calls = 0;
    let verdict = check_failing(Puzzle::Friends4, Run::new(Outcome::Hung, ""), |_| {
        calls += 1;
        calls == 40
    });
    assert_passes(&verdict);
}

#[test]
fn a_call_that_a_busy_machine_stretches_is_no_hang() {
    let hang = Run::new(Outcome::Hung, "");
    let verdict = check_failing(Puzzle::Friends4, hang, |request| request.limit_ms < 3_000);
    assert_passes(&verdict);
}

#[test]
fn a_program_that_stalls_only_on_large_boards_is_unjudged() {
    for puzzle in Puzzle::ALL {
        for outcome in [Outcome::Hung, Outcome::Exhausted] {
            let stall = Run::new(outcome, "");
            let verdict = check_failing(puzzle, stall, |request| request.board.area() > 100);
            assert_eq!(unjudged_reason(verdict), UnjudgedReason::TooSlow);
        }
    }
}

#[test]
fn a_program_that_we_cannot_run_is_unjudged() {
    for puzzle in Puzzle::ALL {
        for (reason, max_runnable_area) in [
            (UnjudgedReason::RuntimeLimit, 0),
            (UnjudgedReason::MissingModule, 50),
        ] {
            let failure = Run::unjudged(reason, "");
            let verdict = check_failing(puzzle, failure, |request| {
                request.board.area() > max_runnable_area
            });
            assert_eq!(unjudged_reason(verdict), reason);
        }
    }
}

#[test]
fn a_solution_of_the_other_puzzle_is_unjudged_even_if_it_returns_its_count_as_text() {
    for outcome in [Outcome::Count, Outcome::Order] {
        let verdict = check(Puzzle::Sacheon, |request| {
            let count = right_run(Puzzle::Friends4, request.board).text;
            Run::new(outcome, count)
        });
        assert_eq!(unjudged_reason(verdict), UnjudgedReason::OtherPuzzle);
    }
}

/// A Sacheon program with a global flag that it never clears. After one IMPOSSIBLE, every later
/// call in the same process gives IMPOSSIBLE too.
#[derive(Default)]
struct KeepsStuckFlag {
    is_stuck: bool,
}

impl Runner for KeepsStuckFlag {
    async fn run(&mut self, request: Request<'_>) -> Run {
        match request.leftover {
            Some(Leftover::OwnExamples) => Run::unjudged(UnjudgedReason::NoSolution, ""),
            Some(Leftover::LastCall) if self.is_stuck => Run::new(Outcome::Order, "IMPOSSIBLE"),
            _ => {
                let run = right_run(Puzzle::Sacheon, request.board);
                self.is_stuck = run.text == "IMPOSSIBLE";
                run
            }
        }
    }

    fn now_ms(&self) -> f64 {
        0.0
    }

    fn progress(&mut self, _: Phase, _: usize, _: usize) {}
}

impl Recorder for KeepsStuckFlag {
    fn code(&self) -> &str {
        ""
    }

    async fn record(&mut self, _: &Board) -> Option<Recording> {
        None
    }
}

#[test]
fn state_between_calls_is_shown_by_the_smallest_pair() {
    let mut program = KeepsStuckFlag::default();
    let verdict = pollster::block_on(examine(Puzzle::Sacheon, SEED, &mut program));
    let counterexample = expect_counterexample(verdict);

    assert_eq!(counterexample.before.unwrap().area(), 3);
    assert_eq!(counterexample.board.area(), 2);
    let [suspect] = counterexample.suspects[..] else {
        panic!("expected one suspect: {:?}", counterexample.suspects);
    };
    assert_eq!(suspect.mistake, Mistake::KeepsState);
    assert_eq!(suspect.round, 1);
}
