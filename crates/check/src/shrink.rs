//! Proposes simpler boards to try in place of one that fails. `search::shrinking` tries them.

use std::ops::Range;

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle, WALL};

use crate::puzzles::describe;

/// Changes of which there is one for each cell are tried only on boards up to this size, since
/// each costs a run of the program.
pub const MAX_CELLS_FOR_FINE_CHANGES: usize = 40;

/// How many neighbouring rows or columns are cut at once. Thick strips come first, so that a large
/// board gets small in a few runs.
const STRIP_THICKNESSES: [usize; 7] = [64, 32, 16, 8, 4, 2, 1];

/// Orders boards from simple to complex. An earlier field counts for more than all later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Complexity {
    area: usize,
    distinct_letters: usize,
    walls: usize,
    /// Breaks ties, in favour of letters early in the alphabet.
    contents: Vec<u8>,
}

pub fn complexity(board: &Board) -> Complexity {
    let grid = grid::of(board);
    Complexity {
        area: grid::area(&grid),
        distinct_letters: grid::letters(&grid).len(),
        walls: grid::count(&grid, WALL),
        contents: grid.concat(),
    }
}

/// Boards to try in place of `board`, with the largest changes first. All keep to the judge's rules
/// and sizes. All are less complex than `board`, so shrinking always comes to an end.
pub fn candidates(puzzle: Puzzle, board: &Board) -> impl Iterator<Item = Board> + use<> {
    let description = describe(puzzle);
    let grid = grid::of(board);
    let min_side = *puzzle.judge_sides().start();
    let original_complexity = complexity(board);

    let same_size = (description.simplifications)(&grid);
    let renamed = renamed_from_a(&grid, &(description.letters_in_renaming_order)(&grid));
    // These are made on demand, since the caller stops at the first candidate that still fails.
    let smaller = cuts(&grid, min_side)
        .into_iter()
        .map(move |cut| cut.apply(&grid));

    let changed_grids = smaller.chain(same_size).chain([renamed]);
    changed_grids
        .map(description.repair)
        .filter(|grid| !grid::letters(grid).is_empty())
        .map(|grid| grid::to_board(&grid))
        .filter(move |candidate| complexity(candidate) < original_complexity)
}

/// The rows and the columns to take out of a board. Either range may be empty.
struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Cut {
    fn apply(self, grid: &Grid) -> Grid {
        let mut smaller = grid.clone();
        smaller.drain(self.rows);
        for row in &mut smaller {
            row.drain(self.cols.clone());
        }
        smaller
    }
}

fn cuts(grid: &Grid, min_side: usize) -> Vec<Cut> {
    let height = grid.len();
    let width = grid[0].len();
    let mut cuts = Vec::new();
    for thickness in STRIP_THICKNESSES {
        for rows in strips(height, thickness, min_side) {
            cuts.push(Cut { rows, cols: 0..0 });
        }
        for cols in strips(width, thickness, min_side) {
            cuts.push(Cut { rows: 0..0, cols });
        }
    }

    // Some failures depend on the difference between height and width. Only cutting a row and a
    // column at once keeps those.
    if height * width <= MAX_CELLS_FOR_FINE_CHANGES {
        for rows in strips(height, 1, min_side) {
            for cols in strips(width, 1, min_side) {
                cuts.push(Cut {
                    rows: rows.clone(),
                    cols,
                });
            }
        }
    }
    cuts
}

/// Strips of one thickness that cover a side of a board. The last is moved back to fit. There are
/// none if cutting one would leave less than `min_side`.
fn strips(side: usize, thickness: usize, min_side: usize) -> Vec<Range<usize>> {
    if side < thickness + min_side {
        return Vec::new();
    }
    let mut strips = Vec::new();
    for start in (0..side).step_by(thickness) {
        let start = start.min(side - thickness);
        strips.push(start..start + thickness);
    }
    strips
}

/// The grid with the first of `letters` renamed A, the second B, and so on.
fn renamed_from_a(grid: &Grid, letters: &[u8]) -> Grid {
    grid::mapped(grid, |content| {
        match letters.iter().position(|&letter| letter == content) {
            Some(index) => b'A' + index as u8,
            None => content,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slashed_board;

    fn candidates_of(puzzle: Puzzle, rows: &str) -> Vec<String> {
        candidates(puzzle, &slashed_board(rows))
            .map(|board| board.slashed())
            .collect()
    }

    #[test]
    fn the_last_strip_is_moved_back_to_fit() {
        assert_eq!(strips(10, 4, 2), [0..4, 4..8, 6..10]);
    }

    #[test]
    fn a_board_of_the_smallest_size_can_still_be_renamed() {
        assert_eq!(candidates_of(Puzzle::Friends4, "XX/XX"), ["AA/AA"]);
        assert!(candidates_of(Puzzle::Friends4, "AA/AA").is_empty());
    }

    #[test]
    fn a_tile_whose_partner_is_cut_off_goes_too() {
        assert_eq!(candidates_of(Puzzle::Sacheon, "ABBA")[0], "BB.");
    }
}
