pub mod generate;
mod mistakes;
mod recipes;

use crate::description::Description;
use crate::grid::{self, FEW_CELLS, Grid};

pub const DESCRIPTION: Description = Description {
    recipes: &recipes::RECIPES,
    traps,
    is_small: |grid| grid::area(grid) <= 64,
    simpler: fewer_letters,
    mend: |grid| grid,
    renaming: in_reading_order,
    mistakes: &mistakes::FORMS,
    play: mistakes::play,
    showpiece: |random, height, width| generate::cascade(random, height, width, 5),
    interest: |board| tiletrace_core::friends4::solve(board).rounds.len(),
};

const TRAPS: [&str; 10] = [
    "AA/AA",
    "AAA/AAA",
    "AAA/AAB",
    "XXYY/XXYY",
    "XY/YX",
    "ZZ/BB/BB/ZZ",
    "AAA/ABB/ABB/AAA",
    "AAA/BBB/ABB/AAA",
    "CC/AA/BB/BB/AA/CC",
    "CAD/DAC/ABB/ABB",
];

fn traps() -> Vec<Grid> {
    // Only with two-digit coordinates can "1" + "10" be taken for "11" + "0".
    let large = [vec![vec![b'A'; 11]; 12], vec![vec![b'A'; 12]; 11]];
    TRAPS.into_iter().map(grid::slashed).chain(large).collect()
}

fn fewer_letters(grid: &Grid) -> Vec<Grid> {
    let letters = grid::letters(grid);
    let mut grids = Vec::new();
    for &from in &letters {
        let places = grid::places(grid, from);
        for &to in letters.iter().take(3).filter(|&&to| to != from) {
            grids.push(grid::with(grid, &places, to));
            if grid::area(grid) <= FEW_CELLS {
                grids.extend(places.iter().map(|&place| grid::with(grid, &[place], to)));
            }
        }
    }
    grids
}

fn in_reading_order(grid: &Grid) -> Vec<u8> {
    let mut letters = grid::letters(grid);
    letters.sort_by_key(|&letter| grid::places(grid, letter)[0]);
    letters
}
