//! The changes that the shrinker may make to a board, besides cutting it.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{EMPTY, WALL};

use crate::shrink::MAX_CELLS_FOR_FINE_CHANGES;

/// The walls are split into this many groups, and each group is taken away in turn. So all walls go
/// at once at first, and on a small board they go one by one at last.
const WALL_GROUP_COUNTS: [usize; 4] = [1, 2, 8, MAX_CELLS_FOR_FINE_CHANGES];

/// Boards on which one pair has become empty cells or walls, and boards with fewer walls.
pub fn with_fewer_pairs_or_walls(grid: &Grid) -> Vec<Grid> {
    let mut grids = Vec::new();
    for letter in grid::letters(grid) {
        let pair = grid::places(grid, letter);
        grids.push(grid::with(grid, &pair, EMPTY));
        grids.push(grid::with(grid, &pair, WALL));
    }

    let walls = grid::places(grid, WALL);
    for group_count in WALL_GROUP_COUNTS {
        let group_size = walls.len().div_ceil(group_count).max(1);
        for group in walls.chunks(group_size) {
            grids.push(grid::with(grid, group, EMPTY));
        }
    }
    grids
}

/// Takes away each tile whose partner was cut off.
pub fn without_lone_tiles(grid: Grid) -> Grid {
    let mut lone_letters = grid::letters(&grid);
    lone_letters.retain(|&letter| grid::count(&grid, letter) == 1);
    grid::mapped(&grid, |content| {
        if lone_letters.contains(&content) {
            EMPTY
        } else {
            content
        }
    })
}
