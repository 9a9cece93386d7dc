//! A known mistake's play, to be shown beside the right one.

use serde::Serialize;
use tiletrace_core::{Board, Message, Puzzle, grid};

use crate::description::Model;
use crate::puzzles::describe;
use crate::{Ending, Mistake, models, traps};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct MistakenPlay {
    /// The board after each round.
    pub rounds: Vec<Board>,
    /// The ends and bends of each round's route, in a puzzle that has routes.
    pub routes: Vec<Vec<[usize; 2]>>,
    /// Says what the mistake is.
    pub message: Message,
    #[serde(flatten)]
    pub ending: Ending,
}

/// The mistakes that have a model to play them.
pub fn playable(puzzle: Puzzle) -> Vec<Mistake> {
    describe(puzzle)
        .mistakes
        .iter()
        .map(|each| each.0)
        .collect()
}

/// How a mistake plays a board. `None` if it makes no difference there, or the judge has no board
/// so large. It is the plain form that plays, unless `got` is given: then it is any form, and best
/// one that returns `got`.
pub fn mistaken_play(
    puzzle: Puzzle,
    board: &Board,
    mistake: Mistake,
    got: Option<&str>,
) -> Option<MistakenPlay> {
    if board.height().max(board.width()) > *puzzle.judge_sides().end() {
        return None;
    }
    let right = models::run(puzzle, board, None);
    let is_wanted = |model: &Model| model.0 == mistake && (got.is_some() || model.1 == 0);
    let forms = models::all(puzzle).filter(is_wanted);
    let (model, own) = forms
        .map(|model| (model, models::play(puzzle, board, Some(model))))
        .filter(|(model, own)| {
            own.end != right || models::spoilt_round(puzzle, board, *model).is_some()
        })
        .min_by_key(|(_, own)| (Some(own.end.text.as_str()) != got, own.end == right))?;
    let routes = own.rounds.iter().map(|round| round.route.clone());
    Some(MistakenPlay {
        rounds: own
            .rounds
            .iter()
            .map(|round| grid::to_board(&round.grid))
            .collect(),
        routes: routes.filter(|route| !route.is_empty()).collect(),
        message: models::suspect(puzzle, board, model).message(),
        ending: own.end.ending(),
    })
}

/// A trap on which the mistake's plain form makes a difference, and best one that is there to show
/// it.
pub fn trap_for(puzzle: Puzzle, mistake: Mistake) -> Option<Board> {
    let mut traps = traps(puzzle);
    traps.sort_by_key(|trap| trap.mistake != mistake);
    let mut boards = traps.into_iter().map(|trap| trap.board);
    boards.find(|board| mistaken_play(puzzle, board, mistake, None).is_some())
}
