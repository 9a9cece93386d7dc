//! Boards whose answers depend on the most that can happen in a column of the judge's greatest
//! height. A program with a loop or an array that is a little too short is right on all others.

use tiletrace_core::grid::Grid;

const JUDGE_MAX_SIDE: usize = 30;

pub fn all() -> Vec<Grid> {
    let narrow = [longest_fall(), most_gaps(), tallest_stack()];
    let wide = narrow.iter().map(at_right_edge);
    narrow.iter().cloned().chain(wide).collect()
}

/// A board two columns wide, with both cells of each row alike.
fn doubled(column: &[u8]) -> Grid {
    column.iter().map(|&block| vec![block; 2]).collect()
}

/// The top row must fall 28 cells to meet the bottom row.
fn longest_fall() -> Grid {
    let mut column = [b'B'; JUDGE_MAX_SIDE];
    column[0] = b'A';
    column[JUDGE_MAX_SIDE - 1] = b'A';
    doubled(&column)
}

/// Ten squares go at once, each under a row of its own. The top row meets the others only if all
/// the gaps close.
fn most_gaps() -> Grid {
    doubled(&b"ABB".repeat(JUDGE_MAX_SIDE / 3))
}

/// A square goes at the very bottom, and 28 blocks fall. The top two of them land beside their
/// like.
fn tallest_stack() -> Grid {
    let mut grid = vec![b"CDE".to_vec(); JUDGE_MAX_SIDE];
    for row in [0, 1] {
        grid[row][1] = b'A';
        grid[row + 2][2] = b'A';
        grid[JUDGE_MAX_SIDE - 1 - row][..2].fill(b'B');
    }
    grid
}

/// Widens a board to the greatest width, with columns in which nothing ever goes.
fn at_right_edge(grid: &Grid) -> Grid {
    let padding = b"YZ".iter().cycle().take(JUDGE_MAX_SIDE - grid[0].len());
    grid.iter()
        .map(|row| padding.clone().chain(row).copied().collect())
        .collect()
}
