//! Adds the line to a crash that came with none. Only a second, slower build of a C++ program can
//! tell the line, so it is looked for once, after the verdict.

use tiletrace_core::Board;

use crate::{Ending, UnjudgedReason, Verdict};

#[expect(async_fn_in_trait, reason = "no locator is sent between threads")]
pub trait CrashLocator {
    /// Solves the boards in turn in one process, and gives the line on which that crashes. `error`
    /// is how the user's own code crashed on the last of them.
    async fn crash_line(&mut self, boards: &[&Board], error: &str) -> Option<u32>;
}

pub async fn add_crash_line(verdict: &mut Verdict, locator: &mut impl CrashLocator) {
    let (boards, error): (Vec<&Board>, &mut String) = match verdict {
        Verdict::Counterexample(found) => match &mut found.ending {
            Ending::Threw(error) | Ending::Exhausted(error) => {
                (found.before.iter().chain([&found.board]).collect(), error)
            }
            _ => return,
        },
        // A WebAssembly fault leaves the code unjudged, but may come from a bad index, so its line
        // still helps.
        Verdict::Unjudged {
            cause: UnjudgedReason::RuntimeLimit,
            board: Some(board),
            detail,
            ..
        } => (vec![board], detail),
        _ => return,
    };
    if let Some(line) = locator.crash_line(&boards, error).await {
        *error += &format!(" (line {line})");
    }
}
