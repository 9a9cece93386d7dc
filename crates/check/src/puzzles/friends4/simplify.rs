//! The changes that the shrinker may make to a board, besides cutting it.

use tiletrace_core::grid::{self, Grid};

use crate::shrink::MAX_CELLS_FOR_FINE_CHANGES;

/// A letter is changed only into the board's first few letters, since each try costs a run.
const MAX_TARGET_LETTERS: usize = 3;

/// Boards on which one letter has become another: everywhere or, on a small board, in one cell.
pub fn with_merged_letters(grid: &Grid) -> Vec<Grid> {
    let letters = grid::letters(grid);
    let tries_single_cells = grid::area(grid) <= MAX_CELLS_FOR_FINE_CHANGES;
    let mut grids = Vec::new();
    for &letter in &letters {
        let cells = grid::places(grid, letter);
        for &target in letters.iter().take(MAX_TARGET_LETTERS) {
            if target == letter {
                continue;
            }
            grids.push(grid::with(grid, &cells, target));
            if tries_single_cells {
                for &cell in &cells {
                    grids.push(grid::with(grid, &[cell], target));
                }
            }
        }
    }
    grids
}

/// The board's letters, in the order in which they first appear.
pub fn letters_in_reading_order(grid: &Grid) -> Vec<u8> {
    let mut letters = grid::letters(grid);
    letters.sort_by_key(|&letter| grid::places(grid, letter)[0]);
    letters
}
