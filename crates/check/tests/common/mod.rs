//! Runs the search against a program written in Rust, on a clock that only the program moves.

use tiletrace_check::{Outcome, Phase, Request, Run, Runner, UnjudgedReason, Verdict, examine};
use tiletrace_core::Puzzle;

struct Program<F> {
    call: F,
    clock: f64,
}

impl<F: FnMut(&Request) -> Run> Runner for Program<F> {
    async fn run(&mut self, request: Request<'_>) -> Run {
        if request.leftover.is_some() {
            return Run::unjudged(UnjudgedReason::NoSolution, "");
        }
        let run = (self.call)(&request);
        self.clock += if run.outcome == Outcome::Hung {
            request.limit_ms.into()
        } else {
            0.1
        };
        run
    }

    fn now_ms(&self) -> f64 {
        self.clock
    }

    fn progress(&mut self, _: Phase, _: usize, _: usize) {}
}

pub fn judge(puzzle: Puzzle, seed: u32, call: impl FnMut(&Request) -> Run) -> Verdict {
    let mut program = Program { call, clock: 0.0 };
    let verdict = pollster::block_on(examine(puzzle, seed, &mut program));
    assert!(
        program.clock < 30_000.0,
        "the limits add up to {} ms",
        program.clock
    );
    verdict
}
