//! Adds a line number to a crash that came without one. Only a second, slower build of a C++
//! program can tell the line, so it is looked for once, after the verdict.

use tiletrace_core::Board;

use crate::{Ending, UnjudgedReason, Verdict};

#[expect(async_fn_in_trait, reason = "no locator is sent between threads")]
pub trait CrashLocator {
    /// Solves the boards in turn in one process, and gives the line on which that crashes. `error`
    /// is how the user's own code crashed on the last of them.
    async fn crash_line(&mut self, boards: &[&Board], error: &str) -> Option<u32>;
}

/// If the verdict is about a crash whose line can be found, appends ` (line 12)` to its error.
pub async fn add_crash_line(verdict: &mut Verdict, locator: &mut impl CrashLocator) {
    let Some(crash) = crash_in(verdict) else {
        return;
    };
    if let Some(line) = locator.crash_line(&crash.boards, crash.error).await {
        crash.error.push_str(&format!(" (line {line})"));
    }
}

struct Crash<'a> {
    /// The boards that bring the crash about, in the order of their calls.
    boards: Vec<&'a Board>,
    error: &'a mut String,
}

fn crash_in(verdict: &mut Verdict) -> Option<Crash<'_>> {
    match verdict {
        Verdict::Counterexample(counterexample) => {
            let (Ending::Threw(error) | Ending::Exhausted(error)) = &mut counterexample.ending
            else {
                return None;
            };
            let boards = match &counterexample.before {
                Some(before) => vec![before, &counterexample.board],
                None => vec![&counterexample.board],
            };
            Some(Crash { boards, error })
        }
        // A WebAssembly fault leaves the code unjudged, but may come from a bad index, so its line
        // still helps.
        Verdict::Unjudged {
            cause: UnjudgedReason::RuntimeLimit,
            board: Some(board),
            detail,
            ..
        } => Some(Crash {
            boards: vec![board],
            error: detail,
        }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use tiletrace_core::Puzzle;

    use super::*;
    use crate::{Counterexample, Outcome, Run, slashed_board};

    /// Finds every crash on line 12, and notes the boards that it was given.
    #[derive(Default)]
    struct Locator {
        boards: Vec<String>,
    }

    impl CrashLocator for Locator {
        async fn crash_line(&mut self, boards: &[&Board], _: &str) -> Option<u32> {
            self.boards = boards.iter().map(|board| board.slashed()).collect();
            Some(12)
        }
    }

    #[test]
    fn a_crash_in_a_second_call_is_located_with_both_boards() {
        let run = Run::new(Outcome::Threw, "SIGSEGV");
        let counterexample = Counterexample::new(Puzzle::Sacheon, &slashed_board("BB"), run, 1);
        let mut verdict = counterexample.after(&slashed_board("A*A"));
        let mut locator = Locator::default();

        pollster::block_on(add_crash_line(&mut verdict, &mut locator));

        assert_eq!(locator.boards, ["A*A", "BB"]);
        assert_eq!(crash_in(&mut verdict).unwrap().error, "SIGSEGV (line 12)");
    }
}
