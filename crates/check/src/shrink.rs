//! Simpler boards to try in place of one that fails, boldest first.

use tiletrace_core::{Board, EMPTY, Puzzle, WALL};

use crate::grid::{self, Grid};

/// Up to this many cells, single cells are changed too.
const FEW_CELLS: usize = 40;

/// Less is simpler. Every candidate weighs less than its board, so shrinking ends.
pub fn weight(board: &Board) -> (usize, usize, usize, Vec<u8>) {
    let grid = grid::of(board);
    (grid::area(&grid), grid::letters(&grid).len(), grid::count(&grid, WALL), grid.concat())
}

/// Each keeps to the judge's rules and sizes.
pub fn candidates(puzzle: Puzzle, board: &Board) -> impl Iterator<Item = Board> + use<> {
    let grid = grid::of(board);
    let least = *puzzle.judge_sides().start();
    let changes = match puzzle {
        Puzzle::Friends4 => fewer_letters(&grid),
        Puzzle::Sacheon => fewer_tiles(&grid),
    };
    let renamed = renamed(puzzle, &grid);
    let smaller = cuts(&grid, least).into_iter().map(move |cut| cut.apply(&grid));
    let limit = weight(board);
    smaller
        .chain(changes)
        .chain([renamed])
        .map(move |grid| if puzzle == Puzzle::Sacheon { without_lone_tiles(&grid) } else { grid })
        .filter(|grid| !grid::letters(grid).is_empty())
        .map(|grid| grid::to_board(&grid))
        .filter(move |candidate| weight(candidate) < limit)
}

/// The rows and the columns to take out.
struct Cut([std::ops::Range<usize>; 2]);

impl Cut {
    fn apply(&self, grid: &Grid) -> Grid {
        let mut grid = grid.clone();
        grid.drain(self.0[0].clone());
        for row in &mut grid {
            row.drain(self.0[1].clone());
        }
        grid
    }
}

fn cuts(grid: &Grid, least: usize) -> Vec<Cut> {
    let (height, width) = (grid.len(), grid[0].len());
    let runs = |side: usize, length: usize| {
        let starts =
            (0..side).step_by(length).map(move |start| start.min(side.saturating_sub(length)));
        starts.filter(move |_| side >= length + least).map(move |start| start..start + length)
    };
    let mut cuts = Vec::new();
    for length in [64, 32, 16, 8, 4, 2, 1] {
        cuts.extend(runs(height, length).map(|rows| Cut([rows, 0..0])));
        cuts.extend(runs(width, length).map(|cols| Cut([0..0, cols])));
    }
    // Some failures need the sides to stay equal, or unequal by as much.
    if height * width <= FEW_CELLS {
        cuts.extend(
            runs(height, 1)
                .flat_map(|rows| runs(width, 1).map(move |cols| Cut([rows.clone(), cols]))),
        );
    }
    cuts
}

fn with(grid: &Grid, places: &[[usize; 2]], cell: u8) -> Grid {
    let mut grid = grid.clone();
    places.iter().for_each(|&[row, col]| grid[row][col] = cell);
    grid
}

fn fewer_letters(grid: &Grid) -> Vec<Grid> {
    let letters = grid::letters(grid);
    let mut grids = Vec::new();
    for &from in &letters {
        let places = grid::places(grid, from);
        for &to in letters.iter().take(3).filter(|&&to| to != from) {
            grids.push(with(grid, &places, to));
            if grid::area(grid) <= FEW_CELLS {
                grids.extend(places.iter().map(|&place| with(grid, &[place], to)));
            }
        }
    }
    grids
}

fn fewer_tiles(grid: &Grid) -> Vec<Grid> {
    let mut grids = Vec::new();
    for letter in grid::letters(grid) {
        grids.extend([EMPTY, WALL].map(|cell| with(grid, &grid::places(grid, letter), cell)));
    }
    let walls = grid::places(grid, WALL);
    for parts in [1, 2, 8, FEW_CELLS] {
        grids.extend(
            walls.chunks(walls.len().div_ceil(parts).max(1)).map(|chunk| with(grid, chunk, EMPTY)),
        );
    }
    grids
}

fn without_lone_tiles(grid: &Grid) -> Grid {
    let mut lone = grid::letters(grid);
    lone.retain(|&letter| grid::count(grid, letter) == 1);
    grid::mapped(grid, |cell| if lone.contains(&cell) { EMPTY } else { cell })
}

/// A, B, C... in reading order; in Sacheon, where their order matters, in the order that they have.
fn renamed(puzzle: Puzzle, grid: &Grid) -> Grid {
    let mut letters = grid::letters(grid);
    if puzzle == Puzzle::Friends4 {
        letters.sort_by_key(|&letter| grid::places(grid, letter)[0]);
    }
    grid::mapped(grid, |cell| {
        letters.iter().position(|&letter| letter == cell).map_or(cell, |index| b'A' + index as u8)
    })
}
