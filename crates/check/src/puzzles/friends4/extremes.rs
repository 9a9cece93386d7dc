//! Boards whose answers depend on the most that can happen in a column of the judge's greatest
//! height. A program with a loop or an array that is a little too short is right on all others.

use tiletrace_core::grid::Grid;

use super::MAX_SIDE;

/// Each extreme on a narrow board, and then at the right edge of the widest one.
pub fn all() -> Vec<Grid> {
    let narrow = vec![longest_fall(), most_gaps(), tallest_stack()];
    let wide = narrow.iter().map(at_right_edge).collect();
    [narrow, wide].concat()
}

/// A board of two equal columns.
fn doubled(column: &[u8]) -> Grid {
    column.iter().map(|&block| vec![block; 2]).collect()
}

/// The top row must fall 28 cells to meet the bottom row.
fn longest_fall() -> Grid {
    let mut column = [b'B'; MAX_SIDE];
    column[0] = b'A';
    column[MAX_SIDE - 1] = b'A';
    doubled(&column)
}

/// Ten squares go at once, each under a row of its own. The top row meets the others only if all
/// the gaps close.
fn most_gaps() -> Grid {
    doubled(&b"ABB".repeat(MAX_SIDE / 3))
}

/// A square of B goes at the very bottom, and 28 blocks fall. The top two are As, which make a
/// square only if they land beside the two As of the last column.
fn tallest_stack() -> Grid {
    let mut grid = vec![b"CDE".to_vec(); MAX_SIDE];
    for row in [0, 1] {
        grid[row][1] = b'A';
        grid[row + 2][2] = b'A';
        grid[MAX_SIDE - 1 - row][..2].fill(b'B');
    }
    grid
}

/// Widens a board to the greatest width, with columns on its left in which nothing ever goes.
fn at_right_edge(grid: &Grid) -> Grid {
    let padding_width = MAX_SIDE - grid[0].len();
    let padding: Vec<u8> = b"YZ".iter().copied().cycle().take(padding_width).collect();
    grid.iter()
        .map(|row| [padding.as_slice(), row].concat())
        .collect()
}
