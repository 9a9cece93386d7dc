//! Follows the program's own board after a verdict, and holds the verdict's causes against it.

use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::{Followed, OwnPlay, Recorder, follow};

use crate::puzzles::describe;
use crate::{Counterexample, Mistake, Verdict, models};

/// The run on the verdict's counterexample, or else on `only_board`, the one board that passed.
pub async fn follow_verdict(
    puzzle: Puzzle,
    verdict: &mut Verdict,
    only_board: Option<&Board>,
    recorder: &mut impl Recorder,
) -> Option<Followed> {
    let (board, got) = match &*verdict {
        // A failure that needs an earlier call would not show again in a call on its own.
        Verdict::Counterexample(found) if found.before.is_none() => {
            (&found.board, found.ending.returned())
        }
        Verdict::Pass { .. } => (only_board?, Some(puzzle.answer(only_board?)?.to_string())),
        _ => return None,
    };
    let followed = follow(puzzle, board, got.as_deref(), recorder).await?;
    if !ends_alike(
        got.as_deref(),
        followed.walk.returned.as_deref(),
        followed.walk.is_cut,
    ) {
        return None;
    }
    if let (Verdict::Counterexample(found), Some(play)) = (verdict, &followed.play) {
        drop_refuted(puzzle, found, play);
    }
    Some(followed)
}

/// Whether a recording ends as the user's own code did. Each value is `None` if its call did not
/// return.
///
/// What is recorded is an instrumented copy, which may take another course: in C++ a name may find
/// another function there, or memory that was never set may hold something else. A walk of that
/// would not be a walk of the user's code.
fn ends_alike(got: Option<&str>, recorded: Option<&str>, is_cut: bool) -> bool {
    // Any other value cannot be compared. It may be shown with its address, and a harness leaves
    // its text out.
    let is_plain = |text: &str| {
        text.bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    match (got, recorded) {
        (Some(got), Some(recorded)) => got == recorded || !(is_plain(got) && is_plain(recorded)),
        (Some(_), None) => is_cut,
        (None, Some(_)) => false,
        (None, None) => true,
    }
}

/// A mistake is not the cause if it would have spoilt a round that the program was seen to play
/// rightly.
fn drop_refuted(puzzle: Puzzle, found: &mut Counterexample, play: &OwnPlay) {
    let rounds_seen_right = match play.differs {
        Some(round) => round - 1,
        None if play.is_cut => play.round_ends.len(),
        None => usize::MAX,
    };
    let Counterexample {
        board, suspects, ..
    } = found;
    suspects.retain(|suspect| {
        // These two causes are not found by matching a model's rounds, so a right round cannot
        // refute them.
        if [describe(puzzle).mixes_sides, Mistake::LetterAsEmpty].contains(&suspect.mistake) {
            return true;
        }
        let spoilt_round = models::spoilt_round(puzzle, board, suspect.model());
        spoilt_round.is_none_or(|round| round > rounds_seen_right)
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
