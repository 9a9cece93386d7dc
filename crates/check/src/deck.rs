//! One fixed set of boards for each puzzle. A harness carries it, and a cause is weighed on it.

use std::collections::BTreeSet;

use tiletrace_core::{Board, Puzzle, grid};

use crate::puzzles::describe;
use crate::{plan, renaming};

const SEED: u32 = 7;

/// Small enough that no right program runs out of time or stack on it.
pub fn is_small(puzzle: Puzzle, board: &Board) -> bool {
    (describe(puzzle).is_small)(&grid::of(board))
}

/// Smallest first, with the traps among them.
pub fn deck(puzzle: Puzzle) -> Vec<Board> {
    let made = plan::stages(puzzle, describe(puzzle).deck, SEED)
        .into_iter()
        .flatten();
    let traps = plan::traps(puzzle).into_iter().map(|trap| trap.board);
    let mut seen = BTreeSet::new();
    let all = traps.chain(made).chain(renaming::boards_for_deck(puzzle));
    let mut boards: Vec<_> = all.filter(|each| seen.insert(each.slashed())).collect();
    boards.sort_by_cached_key(|board| (!is_small(puzzle, board), board.area()));
    boards
}
