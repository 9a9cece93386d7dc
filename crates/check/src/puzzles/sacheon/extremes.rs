//! Boards whose answers depend on the farthest blocker, or on the longest chain of pairs that wait
//! for each other. A program with a loop that is a little too short is right on all others.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{EMPTY, WALL};

use super::MAX_SIDE;

/// The last row or column of the largest board.
const LAST: usize = MAX_SIDE - 1;

pub fn all() -> Vec<Grid> {
    let lines = [
        wall_on_longest_line(1),
        wall_on_longest_line(LAST - 1),
        longest_chain(),
    ];
    let mut grids = Vec::new();
    for line in lines {
        let one_row = vec![line];
        let one_column = grid::transposed(&one_row);
        grids.push(one_column);
        grids.push(one_row);
    }
    grids.push(walls_at_end_of_longest_routes());
    grids
}

/// A pair at the two ends of a line, and one wall between them.
fn wall_on_longest_line(wall_index: usize) -> Vec<u8> {
    let mut line = vec![EMPTY; MAX_SIDE];
    line[0] = b'A';
    line[LAST] = b'A';
    line[wall_index] = WALL;
    line
}

/// `ABC…ZZ…CBA`. Each pair waits for the next letter, so a sweep from A to Z frees only one.
fn longest_chain() -> Vec<u8> {
    let letters = b'A'..=b'Z';
    letters.clone().chain(letters.rev()).collect()
}

/// A pair in opposite corners. Each of its routes is clear up to its very last cell.
fn walls_at_end_of_longest_routes() -> Grid {
    let mut grid = vec![vec![EMPTY; MAX_SIDE]; MAX_SIDE];
    grid[0][0] = b'A';
    grid[LAST][LAST] = b'A';
    grid[LAST - 1][LAST] = WALL;
    grid[LAST][LAST - 1] = WALL;
    grid
}
