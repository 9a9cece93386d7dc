//! What can be said of a wrong order, by finding where it leaves the right one.

use tiletrace_core::sacheon::{self, IMPOSSIBLE};
use tiletrace_core::{Answer, Board};

use crate::Fact;

pub fn about(board: &Board, got: &Answer) -> Option<Fact> {
    let Answer::Order(got) = got else {
        return None;
    };
    let trace = sacheon::solve(board)?;
    if got == IMPOSSIBLE || *got == trace.answer {
        return None;
    }

    let right_rounds = got
        .chars()
        .zip(&trace.rounds)
        .take_while(|(tile, round)| *tile == round.tile)
        .count();
    let Some(tile) = got.chars().nth(right_rounds) else {
        if right_rounds == 0 {
            return None;
        }
        return Some(Fact::StopsAfterRound {
            round: right_rounds,
        });
    };

    // `tile` is the first wrong letter. There is nothing to say if no such pair is on the board.
    let pair = trace
        .others_in(right_rounds)
        .find(|pair| pair.tile == tile)?;
    let is_free = pair.routes.iter().any(|route| route.blocker.is_none());
    let round = right_rounds + 1;
    match trace.rounds.get(right_rounds) {
        Some(right) if is_free => Some(Fact::TakesLater {
            round,
            tile,
            first: right.tile,
        }),
        _ => Some(Fact::TakesBlocked { round, tile }),
    }
}
