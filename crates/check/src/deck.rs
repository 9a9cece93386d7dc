//! The deck: one fixed set of boards for each puzzle. A harness carries it, since it cannot make up
//! boards while it runs, and a diagnosis compares the program with the models on it.

use std::collections::BTreeSet;

use tiletrace_core::{Board, Puzzle, grid};

use crate::puzzles::describe;
use crate::trap::trap_boards;
use crate::{plan, renaming};

/// Any seed would do, but a harness's output can be read only with the deck that it carried.
const SEED: u32 = 7;

/// Whether the board is so small that no right program runs out of time or stack on it.
pub fn is_small(puzzle: Puzzle, board: &Board) -> bool {
    (describe(puzzle).is_small)(&grid::of(board))
}

/// The small boards and then the others, each group in order of area. The traps are among them.
pub fn deck(puzzle: Puzzle) -> Vec<Board> {
    let mut boards = trap_boards(puzzle);
    for stage in plan::stages(puzzle, describe(puzzle).deck_recipes, SEED) {
        boards.extend(stage);
    }
    boards.extend(renaming::boards_for_deck(puzzle));

    let mut seen = BTreeSet::new();
    boards.retain(|board| seen.insert(board.slashed()));
    boards.sort_by_cached_key(|board| (!is_small(puzzle, board), board.area()));
    boards
}
