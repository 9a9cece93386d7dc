//! After a verdict, records the program to show how its own board changed. The recording is also
//! evidence: it can rule out a cause that the verdict named.

use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::{Followed, OwnPlay, Recorder, follow};

use crate::puzzles::describe;
use crate::{Counterexample, Verdict, models};

/// Records the run on the verdict's counterexample, and drops the suspects that it refutes. For a
/// pass, it records the run on `only_board`, which is given if that board alone was tried.
pub async fn follow_verdict(
    puzzle: Puzzle,
    verdict: &mut Verdict,
    only_board: Option<&Board>,
    recorder: &mut impl Recorder,
) -> Option<Followed> {
    match verdict {
        Verdict::Counterexample(counterexample) => {
            // A failure that needs an earlier call would not show again in a call on its own.
            if counterexample.before.is_some() {
                return None;
            }
            let returned = counterexample.ending.returned();
            let followed =
                follow_faithfully(puzzle, &counterexample.board, returned.as_deref(), recorder)
                    .await?;
            if let Some(play) = &followed.play {
                drop_refuted_suspects(puzzle, counterexample, play);
            }
            Some(followed)
        }
        Verdict::Pass { .. } => {
            let board = only_board?;
            let answer = puzzle.answer(board)?.to_string();
            follow_faithfully(puzzle, board, Some(&answer), recorder).await
        }
        Verdict::Unjudged { .. } => None,
    }
}

/// Records a run, and keeps it only if it ends as the user's own code did, which `returned` tells.
///
/// What is recorded is an instrumented copy, which may take another course: in C++ a name may find
/// another function there, or memory that was never set may hold something else. A walk of that
/// would not be a walk of the user's code.
async fn follow_faithfully(
    puzzle: Puzzle,
    board: &Board,
    returned: Option<&str>,
    recorder: &mut impl Recorder,
) -> Option<Followed> {
    let followed = follow(puzzle, board, returned, recorder).await?;
    let walk = &followed.walk;
    if !ends_alike(returned, walk.returned.as_deref(), walk.is_cut) {
        return None;
    }
    Some(followed)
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

/// A mistake is not the cause if it would have gone wrong in a round that the program was seen to
/// play rightly.
fn drop_refuted_suspects(puzzle: Puzzle, counterexample: &mut Counterexample, play: &OwnPlay) {
    let rounds_seen_right = match play.differs {
        Some(round) => round - 1,
        None if play.is_cut => play.round_ends.len(),
        None => usize::MAX,
    };
    counterexample.suspects.retain(|suspect| {
        // A cause that an experiment found has no rounds to compare.
        let Some(model) = suspect.model else {
            return true;
        };
        // The model of swapped sides does not predict what a real program does in each round.
        if model.mistake == describe(puzzle).swapped_sides_mistake {
            return true;
        }
        let wrong_round = models::first_wrong_round(puzzle, &counterexample.board, model);
        wrong_round.is_none_or(|round| round > rounds_seen_right)
    });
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
