//! Simpler boards to try in place of one that fails, boldest first.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle, WALL};

use crate::description::FEW_CELLS;
use crate::puzzles::describe;

/// Less is simpler. Every candidate weighs less than its board, so shrinking ends.
pub fn weight(board: &Board) -> (usize, usize, usize, Vec<u8>) {
    let grid = grid::of(board);
    (
        grid::area(&grid),
        grid::letters(&grid).len(),
        grid::count(&grid, WALL),
        grid.concat(),
    )
}

/// Every candidate keeps to the judge's rules and sizes.
pub fn candidates(puzzle: Puzzle, board: &Board) -> impl Iterator<Item = Board> + use<> {
    let grid = grid::of(board);
    let least = *puzzle.judge_sides().start();
    let description = describe(puzzle);
    let changes = (description.simpler)(&grid);
    let renamed = renamed(&grid, &(description.renaming)(&grid));
    let smaller = strips_to_cut(&grid, least)
        .into_iter()
        .map(move |cut| without(grid.clone(), cut));
    let limit = weight(board);
    smaller
        .chain(changes)
        .chain([renamed])
        .map(description.mend)
        .filter(|grid| !grid::letters(grid).is_empty())
        .map(|grid| grid::to_board(&grid))
        .filter(move |candidate| weight(candidate) < limit)
}

/// The rows and the columns to take out.
type Cut = [std::ops::Range<usize>; 2];

fn without(mut grid: Grid, [rows, cols]: Cut) -> Grid {
    grid.drain(rows);
    for row in &mut grid {
        row.drain(cols.clone());
    }
    grid
}

fn strips_to_cut(grid: &Grid, least: usize) -> Vec<Cut> {
    let (height, width) = (grid.len(), grid[0].len());
    let runs = |side: usize, length: usize| {
        let starts = (0..side)
            .step_by(length)
            .map(move |start| start.min(side.saturating_sub(length)));
        starts
            .filter(move |_| side >= length + least)
            .map(move |start| start..start + length)
    };
    let mut cuts = Vec::new();
    for length in [64, 32, 16, 8, 4, 2, 1] {
        cuts.extend(runs(height, length).map(|rows| [rows, 0..0]));
        cuts.extend(runs(width, length).map(|cols| [0..0, cols]));
    }
    // Also cut a row and a column at once, for failures that depend on the difference of height and
    // width.
    if height * width <= FEW_CELLS {
        for rows in runs(height, 1) {
            cuts.extend(runs(width, 1).map(|cols| [rows.clone(), cols]));
        }
    }
    cuts
}

/// With its letters renamed A, B, C...
fn renamed(grid: &Grid, letters: &[u8]) -> Grid {
    grid::mapped(grid, |cell| {
        letters
            .iter()
            .position(|&letter| letter == cell)
            .map_or(cell, |index| b'A' + index as u8)
    })
}
