//! A known mistake's play, to be shown beside the right one.

use serde::Serialize;
use tiletrace_core::{Board, Message, Puzzle, grid};

use crate::models::{self, Model, Play};
use crate::{Ending, Mistake, traps};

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

impl MistakenPlay {
    fn new(play: Play, message: Message) -> Self {
        let mut rounds = Vec::new();
        let mut routes = Vec::new();
        for round in play.rounds {
            rounds.push(grid::to_board(&round.grid));
            if !round.route.is_empty() {
                routes.push(round.route);
            }
        }
        Self {
            rounds,
            routes,
            message,
            ending: play.end.ending(),
        }
    }
}

/// The mistakes that have a model to play them.
pub fn playable(puzzle: Puzzle) -> Vec<Mistake> {
    models::plain(puzzle)
        .iter()
        .map(|model| model.mistake)
        .collect()
}

/// How a mistake plays a board. `None` if it makes no difference there, or the judge has no board
/// so large.
///
/// The mistake's plain variant plays, unless `got`, the user's wrong answer, is given. Then any
/// variant may play: by preference one that returns `got`, or else one that returns a wrong answer.
pub fn mistaken_play(
    puzzle: Puzzle,
    board: &Board,
    mistake: Mistake,
    got: Option<&str>,
) -> Option<MistakenPlay> {
    let max_side = *puzzle.judge_sides().end();
    if board.height() > max_side || board.width() > max_side {
        return None;
    }
    let mut candidates: Vec<Model> = match got {
        Some(_) => models::all(puzzle).collect(),
        None => models::plain(puzzle),
    };
    candidates.retain(|model| model.mistake == mistake);

    let right_end = models::run(puzzle, board, None);
    let mut differing_plays = Vec::new();
    for model in candidates {
        let play = models::play(puzzle, board, Some(model));
        if play.end != right_end || models::first_wrong_round(puzzle, board, model).is_some() {
            differing_plays.push((model, play));
        }
    }

    let (model, play) = differing_plays.into_iter().min_by_key(|(_, play)| {
        let misses_got = Some(play.end.text.as_str()) != got;
        let ends_rightly = play.end == right_end;
        (misses_got, ends_rightly)
    })?;
    let message = models::suspect(puzzle, board, model).message();
    Some(MistakenPlay::new(play, message))
}

/// A trap on which the mistake's plain variant makes a difference. The traps that were made for
/// this mistake are tried first.
pub fn trap_for(puzzle: Puzzle, mistake: Mistake) -> Option<Board> {
    let mut traps = traps(puzzle);
    traps.sort_by_key(|trap| trap.mistake != mistake);
    traps
        .into_iter()
        .map(|trap| trap.board)
        .find(|board| mistaken_play(puzzle, board, mistake, None).is_some())
}
