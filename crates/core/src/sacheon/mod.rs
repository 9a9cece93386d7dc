//! Sacheon: a pair goes when a path with at most one bend joins it over empty cells. A removal
//! never blocks another pair, so always taking the first free letter gives the alphabetically first
//! order.
//!
//! `tiles.rs` finds the pairs, `game.rs` has the rules, and `trace.rs` turns what they report into
//! rounds. `pairing.rs` explains to the user why a board's letters do not pair up.

mod game;
mod pairing;
mod tiles;
mod trace;

use game::Game;
pub(crate) use pairing::check_rules;
use trace::TraceRecorder;
pub use trace::{Blocker, Pair, Round, Route, Trace};

use crate::{Board, EMPTY};

pub const IMPOSSIBLE: &str = "IMPOSSIBLE";

/// The order, or [`IMPOSSIBLE`]. `None` if some letter does not stand twice.
pub fn answer(board: &Board) -> Option<String> {
    let mut game = Game::new(board)?;
    Some(game.play(&mut ()))
}

/// `None` unless the lines are a board. Finding the pairs checks every cell.
pub fn plain_answer(lines: &[u8], height: usize) -> Option<String> {
    answer(&Board::from_unchecked_lines(lines, height)?)
}

/// Whether the cells are all valid, and make one pair or more.
pub(crate) fn is_plain(board: &Board) -> bool {
    Game::new(board).is_some_and(|game| game.standing() != 0)
}

/// The answer, and all that happened on the way. `None` if some letter does not stand twice.
pub fn solve(board: &Board) -> Option<Trace> {
    let mut game = Game::new(board)?;
    let mut recorder = TraceRecorder::new(&game);
    let answer = game.play(&mut recorder);
    let TraceRecorder { rounds, standing } = recorder;
    let mut final_rows = board.clone();
    for &cell in rounds.iter().flat_map(|round| &round.removed) {
        final_rows.set(cell, EMPTY);
    }
    Some(Trace {
        answer,
        rounds,
        stuck: standing,
        final_rows,
    })
}
