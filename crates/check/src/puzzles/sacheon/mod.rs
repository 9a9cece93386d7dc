pub mod generate;
mod mistakes;
mod recipes;

use tiletrace_core::{Board, EMPTY, WALL};

use crate::description::Description;
use crate::grid::{self, FEW_CELLS, Grid};

pub const DESCRIPTION: Description = Description {
    recipes: &recipes::RECIPES,
    traps: || TRAPS.map(grid::slashed).into(),
    is_small: |grid| grid::area(grid) <= 20 && grid::letters(grid).len() <= 5,
    simpler: fewer_tiles,
    mend: without_lone_tiles,
    // The order of the letters matters, so renaming must keep it.
    renaming: grid::letters,
    mistakes: &mistakes::FORMS,
    play: mistakes::play,
    showpiece: |random, height, width| generate::solvable(random, height - 1, width, 8, 35),
    interest,
};

const TRAPS: [&str; 13] = [
    "A*A",
    "A/*/A",
    "A./*A",
    "A*/.A",
    "*A/A*",
    "ABB/CCA",
    ".../A*A",
    "A../..A",
    ".A/../A*",
    "..A/A.*",
    "A.*/..A",
    "BA*C/B.CA",
    "AYZ.ZYA",
];

fn fewer_tiles(grid: &Grid) -> Vec<Grid> {
    let mut grids = Vec::new();
    for letter in grid::letters(grid) {
        grids.extend([EMPTY, WALL].map(|cell| grid::with(grid, &grid::places(grid, letter), cell)));
    }
    let walls = grid::places(grid, WALL);
    for parts in [1, 2, 8, FEW_CELLS] {
        grids.extend(
            walls
                .chunks(walls.len().div_ceil(parts).max(1))
                .map(|chunk| grid::with(grid, chunk, EMPTY)),
        );
    }
    grids
}

fn without_lone_tiles(grid: Grid) -> Grid {
    let mut lone = grid::letters(&grid);
    lone.retain(|&letter| grid::count(&grid, letter) == 1);
    grid::mapped(&grid, |cell| if lone.contains(&cell) { EMPTY } else { cell })
}

/// Letters that have to wait, and routes that bend.
fn interest(board: &Board) -> usize {
    let rounds = tiletrace_core::sacheon::solve(board).map_or(Vec::new(), |trace| trace.rounds);
    rounds.iter().map(|round| round.skipped.len().min(2) + round.path.len()).sum()
}
