//! After a verdict, records the program to show how its own board changed and which job failed.
//! That also rules out the known mistakes that belong to another job.

use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::{Failure, Followed, Recorder, follow, follow_failure};

use crate::{Counterexample, Ending, Verdict};

/// Records the run on the verdict's counterexample, and gives the verdict its focus. For a pass, it
/// records the run on `only_board`, which is given if that board alone was tried.
pub async fn follow_verdict(
    puzzle: Puzzle,
    verdict: &mut Verdict,
    only_board: Option<&Board>,
    recorder: &mut impl Recorder,
) -> Option<Followed> {
    match verdict {
        Verdict::Counterexample(counterexample) => {
            follow_counterexample(puzzle, counterexample, recorder).await
        }
        Verdict::Pass { .. } => {
            let board = only_board?;
            let answer = puzzle.answer(board)?.to_string();
            let followed = follow(puzzle, board, Some(&answer), recorder).await;
            followed.filter(|followed| is_faithful(followed, Some(&answer)))
        }
        Verdict::Unjudged { .. } => None,
    }
}

pub(crate) async fn follow_counterexample(
    puzzle: Puzzle,
    counterexample: &mut Counterexample,
    recorder: &mut impl Recorder,
) -> Option<Followed> {
    // A failure that needs an earlier call would not show again in a call on its own.
    if counterexample.before.is_some() {
        return None;
    }
    let returned = counterexample.ending.returned();
    let failure = match (&returned, &counterexample.ending) {
        (Some(answer), _) => Failure::WrongAnswer(answer),
        (None, Ending::Threw(_)) => Failure::Crash,
        (None, _) => Failure::Stall,
    };
    let suspects = &mut counterexample.suspects;
    let misused_letter = suspects.iter().find_map(|suspect| suspect.letter);
    let board = &counterexample.board;
    let followed = follow_failure(puzzle, board, failure, misused_letter, recorder).await?;
    if !is_faithful(&followed, returned.as_deref()) {
        return None;
    }

    if let Some(focus) = &followed.walk.focus {
        suspects.retain(|suspect| suspect.mistake.can_spoil(focus.job));
        counterexample.focus = Some(focus.clone());
    }
    Some(followed)
}

/// Whether the recorded run ends as the user's own code did, which `returned` tells.
///
/// What is recorded is an instrumented copy, which may take another course: in C++ a name may find
/// another function there, or memory that was never set may hold something else. A walk of that
/// would not be a walk of the user's code.
fn is_faithful(followed: &Followed, returned: Option<&str>) -> bool {
    let walk = &followed.walk;
    ends_alike(returned, walk.returned.as_deref(), walk.is_cut)
}

/// Whether the user's code and its recorded copy returned the same. Each value is `None` if its
/// call did not return. `is_cut` tells that the recording stopped before the call did.
fn ends_alike(original: Option<&str>, recorded: Option<&str>, is_cut: bool) -> bool {
    match (original, recorded) {
        (Some(original), Some(recorded)) => {
            let can_compare = is_comparable(original) && is_comparable(recorded);
            !can_compare || original == recorded
        }
        (Some(_), None) => is_cut,
        (None, Some(_)) => false,
        (None, None) => true,
    }
}

/// Only numbers and words can be compared. Any other value may be shown with its address, and a
/// harness leaves its text out.
fn is_comparable(value: &str) -> bool {
    value
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

#[cfg(test)]
mod tests {
    use super::ends_alike;

    #[test]
    fn a_copy_that_ends_otherwise_is_dropped() {
        assert!(!ends_alike(Some("4"), Some("6"), false));
        assert!(!ends_alike(Some("4"), Some("-4"), false));
        assert!(!ends_alike(Some("4"), None, false), "the copy crashed");
        assert!(
            !ends_alike(None, Some("4"), false),
            "only the user's code crashed"
        );
    }

    #[test]
    fn a_copy_that_ends_alike_or_was_cut_short_is_kept() {
        assert!(ends_alike(Some("4"), Some("4"), false));
        assert!(ends_alike(
            Some("<map at 0x10>"),
            Some("<map at 0x20>"),
            false
        ));
        assert!(ends_alike(Some("[A, B]"), Some(""), false));
        assert!(ends_alike(Some("4"), None, true));
        assert!(ends_alike(None, None, false));
    }
}
