//! A board as plain lists, which are easy to change. The checker builds, shrinks and follows boards
//! in this form. Unlike a [`Board`], a grid is not checked, and may hold any bytes.

use crate::Board;

/// Rows of cells, from the top.
pub type Grid = Vec<Vec<u8>>;

/// Reads rows that have a slash between them, as in `AAB/AAC`.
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

/// `[height, width]`
pub fn sides(grid: &Grid) -> [usize; 2] {
    [grid.len(), grid[0].len()]
}

pub fn area(grid: &Grid) -> usize {
    let [height, width] = sides(grid);
    height * width
}

pub fn transposed(grid: &Grid) -> Grid {
    let [_, width] = sides(grid);
    let column = |col: usize| grid.iter().map(|row| row[col]).collect();
    (0..width).map(column).collect()
}

/// A copy with `change` applied to each cell.
pub fn mapped(grid: &Grid, change: impl Fn(u8) -> u8) -> Grid {
    let changed_row = |row: &Vec<u8>| row.iter().copied().map(&change).collect();
    grid.iter().map(changed_row).collect()
}

/// A copy with `value` in each of those cells.
pub fn with(grid: &Grid, cells: &[[usize; 2]], value: u8) -> Grid {
    let mut copy = grid.clone();
    for &[row, col] in cells {
        copy[row][col] = value;
    }
    copy
}

/// How many cells hold `value`.
pub fn count(grid: &Grid, value: u8) -> usize {
    grid.iter().flatten().filter(|&&cell| cell == value).count()
}

/// How many cells hold a letter.
pub fn count_tiles(grid: &Grid) -> usize {
    let cells = grid.iter().flatten();
    cells.filter(|cell| cell.is_ascii_uppercase()).count()
}

/// The letters that stand on the board, in alphabetical order.
pub fn letters(grid: &Grid) -> Vec<u8> {
    let is_on_board = |letter: &u8| grid.iter().any(|row| row.contains(letter));
    (b'A'..=b'Z').filter(is_on_board).collect()
}

/// `[row, col]` of each cell that holds `value`, in reading order.
pub fn places(grid: &Grid, value: u8) -> Vec<[usize; 2]> {
    let mut found = Vec::new();
    for (row, cells) in grid.iter().enumerate() {
        for (col, &cell) in cells.iter().enumerate() {
            if cell == value {
                found.push([row, col]);
            }
        }
    }
    found
}

/// Whether each column of `whole` has all the tiles of that column of `part`, in any order. That is
/// so if `part` can come of `whole` by removing tiles and letting the rest fall.
pub fn is_within(part: &Grid, whole: &Grid) -> bool {
    const ASCII_SIZE: usize = 128;
    let [_, width] = sides(part);
    (0..width).all(|col| {
        let mut surplus = [0; ASCII_SIZE];
        for (part_row, whole_row) in part.iter().zip(whole) {
            surplus[usize::from(whole_row[col])] += 1;
            surplus[usize::from(part_row[col])] -= 1;
        }
        // Empty cells and walls come before A, and do not count.
        surplus[usize::from(b'A')..].iter().all(|&count| count >= 0)
    })
}

/// Whether the same tiles stand in each column of both grids, in any order.
pub fn has_same_columns(before: &Grid, after: &Grid) -> bool {
    is_within(before, after) && is_within(after, before)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_after_a_round_is_within_the_board_before() {
        let before = slashed("BC/AA/AA");
        assert!(is_within(&slashed("../../BC"), &before));
        assert!(
            !is_within(&slashed("../../CB"), &before),
            "a tile has changed column"
        );
        assert!(
            !is_within(&slashed("../BC/BC"), &before),
            "tiles have been copied"
        );
    }

    #[test]
    fn a_fall_keeps_the_columns_and_a_removal_does_not() {
        assert!(has_same_columns(&slashed("BC/.."), &slashed("../BC")));
        assert!(!has_same_columns(&slashed("BC/AA"), &slashed("../BC")));
    }
}
