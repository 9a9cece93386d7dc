//! Follows the program's own board after a verdict, and holds the verdict's causes against it.

use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::{Followed, OwnPlay, Recorder, follow};

use crate::puzzles::describe;
use crate::{Counterexample, Verdict, models};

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
    // A program that reads memory it never set may take another course while it is recorded.
    let is_plain = |text: &&String| text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let answers = [&got, &followed.walk.returned].map(|text| text.as_ref().filter(is_plain));
    if matches!(answers, [Some(got), Some(recorded)] if got != recorded) {
        return None;
    }
    if let (Verdict::Counterexample(found), Some(play)) = (verdict, &followed.play) {
        drop_refuted(puzzle, found, play);
    }
    Some(followed)
}

/// A mistake is not the cause if it would have spoilt a round that the program was seen to play rightly.
fn drop_refuted(puzzle: Puzzle, found: &mut Counterexample, play: &OwnPlay) {
    let rounds_seen_right = match play.differs {
        Some(round) => round - 1,
        None if play.is_cut => play.round_ends.len(),
        None => usize::MAX,
    };
    let Counterexample { board, suspects, .. } = found;
    suspects.retain(|suspect| {
        suspect.mistake == describe(puzzle).mixes_sides
            || models::spoilt_round(puzzle, board, suspect.model())
                .is_none_or(|round| round > rounds_seen_right)
    });
}
