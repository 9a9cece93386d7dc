//! One fixed set of boards for each puzzle. A harness carries it, and a cause is weighed on it.

use std::collections::BTreeSet;

use tiletrace_core::{Board, Puzzle};

use crate::plan;
use crate::puzzles::describe;
use tiletrace_core::grid;

const SEED: u32 = 7;

/// Small enough that no right program runs out of time or stack on it.
pub fn is_small(puzzle: Puzzle, board: &Board) -> bool {
    (describe(puzzle).is_small)(&grid::of(board))
}

/// Smallest first, with the traps among them.
pub fn deck(puzzle: Puzzle) -> Vec<Board> {
    let made = plan::stages(puzzle, describe(puzzle).deck, SEED)
        .into_iter()
        .flat_map(|stage| stage.boards);
    let mut seen = BTreeSet::new();
    let mut boards: Vec<Board> = plan::traps(puzzle)
        .into_iter()
        .map(|trap| trap.board)
        .chain(made)
        .filter(|board| seen.insert(board.row_strings()))
        .collect();
    boards.sort_by_cached_key(|board| (!is_small(puzzle, board), board.height() * board.width()));
    boards
}
