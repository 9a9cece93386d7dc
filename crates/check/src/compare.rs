//! A known mistake's play, to be shown beside the right one.

use serde::Serialize;
use tiletrace_core::{Board, Puzzle};

use crate::description::{Model, Play};
use crate::puzzles::describe;
use crate::{Ending, Mistake, models, traps};
use tiletrace_core::grid;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct MistakenPlay {
    /// The board after each round.
    pub rounds: Vec<Board>,
    #[serde(flatten)]
    pub ending: Ending,
}

/// The mistakes that have a model to play them.
pub fn playable(puzzle: Puzzle) -> Vec<Mistake> {
    describe(puzzle).mistakes.iter().map(|each| each.0).collect()
}

/// How a mistake plays a board. `None` if it makes no difference there, or the judge has no board so large. Of its
/// forms, one that returns `got` comes first.
pub fn mistaken_play(
    puzzle: Puzzle,
    board: &Board,
    mistake: Mistake,
    got: &str,
) -> Option<MistakenPlay> {
    if board.height().max(board.width()) > *puzzle.judge_sides().end() {
        return None;
    }
    let play = |model: Option<Model>| (describe(puzzle).play)(grid::of(board), model);
    let right = play(None);
    let boards =
        |play: &Play| play.rounds.iter().map(|round| grid::to_board(&round.0)).collect::<Vec<_>>();
    let forms =
        models::all(puzzle).filter(|model| model.0 == mistake).map(|model| play(Some(model)));
    let wrong = forms.filter(|own| own.end != right.end || boards(own) != boards(&right));
    let own = wrong.min_by_key(|own| (own.end.text != got, own.end == right.end))?;
    Some(MistakenPlay { rounds: boards(&own), ending: own.end.ending() })
}

/// The trap that is there to show a mistake, or else the first on which it makes a difference.
pub fn trap_for(puzzle: Puzzle, mistake: Mistake) -> Option<Board> {
    let mut traps = traps(puzzle);
    traps.sort_by_key(|trap| trap.mistake != mistake);
    traps
        .into_iter()
        .map(|trap| trap.board)
        .find(|board| mistaken_play(puzzle, board, mistake, "").is_some())
}
