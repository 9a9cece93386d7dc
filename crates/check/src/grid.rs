//! A board that is easy to change, for building and shrinking.

use tiletrace_core::Board;

pub type Grid = Vec<Vec<u8>>;

pub fn of(board: &Board) -> Grid {
    board.rows().map(<[u8]>::to_vec).collect()
}

/// For grids that this crate builds, which are boards by construction.
pub fn to_board(grid: &Grid) -> Board {
    Board::from_rows(grid).expect("a built grid is a valid board")
}
