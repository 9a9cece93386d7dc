//! A board that is easy to change, for building, shrinking and following boards.

use crate::Board;

pub type Grid = Vec<Vec<u8>>;

pub fn slashed(rows: &str) -> Grid {
    rows.split('/').map(|row| row.as_bytes().to_vec()).collect()
}

pub fn of(board: &Board) -> Grid {
    board.rows().map(<[u8]>::to_vec).collect()
}

/// Panics unless the grid is a valid board, so it is only for grids that were built as one.
pub fn to_board(grid: &Grid) -> Board {
    Board::from_rows(grid).expect("a built grid is a valid board")
}

pub fn transposed(grid: &Grid) -> Grid {
    (0..grid[0].len())
        .map(|col| grid.iter().map(|row| row[col]).collect())
        .collect()
}

pub fn mapped(grid: &Grid, change: impl Fn(u8) -> u8) -> Grid {
    grid.iter()
        .map(|row| row.iter().map(|&cell| change(cell)).collect())
        .collect()
}

pub fn count(grid: &Grid, cell: u8) -> usize {
    grid.iter().flatten().filter(|&&own| own == cell).count()
}

/// The letters that stand on the board, in alphabetical order.
pub fn letters(grid: &Grid) -> Vec<u8> {
    (b'A'..=b'Z')
        .filter(|letter| grid.iter().any(|row| row.contains(letter)))
        .collect()
}

/// `[row, col]` of each cell that holds `cell`, in reading order.
pub fn places(grid: &Grid, cell: u8) -> Vec<[usize; 2]> {
    let all = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| [row, col]));
    all.filter(|&[row, col]| grid[row][col] == cell).collect()
}

pub fn area(grid: &Grid) -> usize {
    grid.len() * grid[0].len()
}

pub fn with(grid: &Grid, places: &[[usize; 2]], cell: u8) -> Grid {
    let mut grid = grid.clone();
    places.iter().for_each(|&[row, col]| grid[row][col] = cell);
    grid
}

pub fn sides(grid: &Grid) -> [usize; 2] {
    [grid.len(), grid[0].len()]
}

pub fn tiles(grid: &Grid) -> usize {
    grid.iter()
        .flatten()
        .filter(|cell| cell.is_ascii_uppercase())
        .count()
}

/// Whether each column of `whole` has all the tiles of that column of `part`, in any order.
pub fn is_within(part: &Grid, whole: &Grid) -> bool {
    (0..part[0].len()).all(|col| {
        let mut spare = [0; 128];
        for (part, whole) in part.iter().zip(whole) {
            spare[usize::from(whole[col])] += 1;
            spare[usize::from(part[col])] -= 1;
        }
        spare[usize::from(b'A')..].iter().all(|&count| count >= 0)
    })
}

/// Whether the same tiles stand in each column.
pub fn keeps_columns(one: &Grid, other: &Grid) -> bool {
    is_within(one, other) && is_within(other, one)
}
