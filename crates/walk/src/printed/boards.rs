//! Cuts one print into boards.
//!
//! A print may hold several boards with nothing between them, or with a *divider* between them that
//! is as wide as a row, and so was parsed as one. It may also have remarks that look like rows.

use tiletrace_core::grid;
use tiletrace_paste::PrintedRow;

use crate::decoder::Decoder;
use crate::orientation::Orientation;
use crate::recording::Lists;

/// What the cells of a drawn line such as `-----` may be, however it was spaced.
const DRAWN_LINE_CELLS: [&str; 4] = ["-", "=", "-=", ""];

/// Knows what a printed board looks like in one orientation.
pub struct BoardCutter<'a> {
    decoder: &'a Decoder<'a>,
    /// Whether each printed row is a column of the board.
    prints_columns: bool,
    /// How many printed rows make a board.
    row_count: usize,
    row_length: usize,
}

impl<'a> BoardCutter<'a> {
    pub fn new(decoder: &'a Decoder<'a>, orientation: Orientation) -> Self {
        let [row_count, row_length] = orientation.sides(grid::sides(decoder.start));
        Self {
            decoder,
            prints_columns: orientation.is_transposed,
            row_count,
            row_length,
        }
    }

    /// The boards among `rows`. `None` if they have tiles that belong to no board of this size.
    pub fn cut(&self, rows: &[PrintedRow]) -> Option<Vec<Lists>> {
        // One misfit is a remark, such as the board printed flat. Two together are another board.
        let are_misfits = |pair: &[PrintedRow]| pair.iter().all(|row| self.is_misfit(row));
        if rows.windows(2).any(are_misfits) {
            return None;
        }
        let mut boards = Vec::new();
        for run in rows.split(|row| !self.fits(row)) {
            if let Some(board_rows) = self.rows_of_boards(run) {
                let chunks = board_rows.chunks(self.row_count);
                boards.extend(chunks.map(|rows| self.to_lists(rows)));
            } else if run.iter().any(|row| self.has_tile(row)) {
                return None;
            }
        }
        Some(boards)
    }

    fn to_lists(&self, rows: &[&PrintedRow]) -> Lists {
        let to_list = |row: &&PrintedRow| row.cells.iter().take(self.row_length).cloned().collect();
        rows.iter().map(to_list).collect()
    }

    /// Whether the row can be one of a board.
    fn fits(&self, row: &PrintedRow) -> bool {
        if self.is_word(row) {
            return false;
        }
        match row.cells.get(self.row_length..) {
            // A loop that prints a space after each cell leaves one at the end.
            Some(excess) => excess.is_empty() || excess == [" "],
            // A column is short once tiles have been deleted from it.
            None => self.prints_columns && (row.is_bracketed || self.has_tile(row)),
        }
    }

    /// Whether the row has tiles, but the wrong length.
    fn is_misfit(&self, row: &PrintedRow) -> bool {
        !self.fits(row) && !self.is_word(row) && self.has_tile(row)
    }

    fn has_tile(&self, row: &PrintedRow) -> bool {
        row.cells.iter().any(|text| self.is_tile(text))
    }

    fn is_tile(&self, text: &str) -> bool {
        self.decoder.tile(text, None).is_some()
    }

    /// Whether the row has two different letters that are not on the board. A row of a board may
    /// have one, which stands for empty, and may have flagged tiles in lower case.
    fn is_word(&self, row: &PrintedRow) -> bool {
        let is_foreign_letter = |text: &&String| {
            let is_letter = matches!(text.as_bytes(), [byte] if byte.is_ascii_alphabetic());
            is_letter && !self.is_tile(&text.to_ascii_uppercase())
        };
        let mut foreign_letters = row.cells.iter().filter(is_foreign_letter);
        let Some(first) = foreign_letters.next() else {
            return false;
        };
        foreign_letters.any(|letter| letter != first)
    }

    /// Those of a run of fitting rows that are no dividers. `None` unless they make whole boards.
    fn rows_of_boards<'r>(&self, run: &'r [PrintedRow]) -> Option<Vec<&'r PrintedRow>> {
        let makes_whole_boards = run.len().is_multiple_of(self.row_count);
        if makes_whole_boards && !self.has_drawn_dividers(run) {
            return Some(run.iter().collect());
        }
        if let Some(rows) = self.without_dividers(run, self.row_count) {
            return Some(rows);
        }
        if let Some(rows) = self.without_dividers(run, 0) {
            return Some(rows);
        }
        makes_whole_boards.then(|| run.iter().collect())
    }

    /// Leaves out the row with the index `first_divider`, and one more after each board from there
    /// on. `None` if one of those has a tile, or if the rest are not whole boards.
    fn without_dividers<'r>(
        &self,
        run: &'r [PrintedRow],
        first_divider: usize,
    ) -> Option<Vec<&'r PrintedRow>> {
        let mut rows = Vec::new();
        for (index, row) in run.iter().enumerate() {
            let is_divider = index % (self.row_count + 1) == first_divider;
            if !is_divider {
                rows.push(row);
            } else if self.has_tile(row) {
                return None;
            }
        }
        rows.len().is_multiple_of(self.row_count).then_some(rows)
    }

    /// Whether a drawn line follows each board.
    fn has_drawn_dividers(&self, run: &[PrintedRow]) -> bool {
        let mut after_boards = run.iter().skip(self.row_count).step_by(self.row_count + 1);
        run.len() > self.row_count && after_boards.all(|row| self.is_drawn_line(row, run))
    }

    /// A row of dashes is a drawn line, unless a row with tiles shows that a dash is an empty cell.
    fn is_drawn_line(&self, row: &PrintedRow, run: &[PrintedRow]) -> bool {
        let looks_drawn = row
            .cells
            .iter()
            .all(|text| DRAWN_LINE_CELLS.contains(&text.as_str()));
        if !looks_drawn {
            return false;
        }
        let rows_with_tiles = run.iter().filter(|other| self.has_tile(other));
        let mut texts_beside_tiles = rows_with_tiles.flat_map(|other| &other.cells);
        !texts_beside_tiles.any(|text| row.cells.contains(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::lists;

    /// Cuts a print of the board `AAB/AAB`.
    fn cut(print: &str) -> Option<Vec<Lists>> {
        let to_row = |cells| PrintedRow {
            cells,
            is_bracketed: false,
        };
        let rows: Vec<_> = lists(print).into_iter().map(to_row).collect();
        let start = grid::slashed("AAB/AAB");
        BoardCutter::new(&Decoder::new(&start, false), Orientation::UPRIGHT).cut(&rows)
    }

    #[test]
    fn dividers_and_remarks_between_boards_are_left_out() {
        for print in [
            "AAB/AAB/..B/..B",
            "AAB/AAB/---/..B/..B/---",
            "AAB/AAB/001/..B/..B",
            "AAB/AAB/END/..B/..B",
            "AAB/AAB/AABAAB/..B/..B",
        ] {
            let boards = vec![lists("AAB/AAB"), lists("..B/..B")];
            assert_eq!(cut(print), Some(boards), "{print}");
        }
    }

    #[test]
    fn dashes_are_empty_cells_if_a_row_with_tiles_has_them() {
        let boards = ["--B/--B", "---/--B", "---/---"];
        assert_eq!(cut(&boards.join("/")).unwrap(), boards.map(lists));
    }

    #[test]
    fn tiles_that_make_no_board_spoil_the_print() {
        assert_eq!(cut("AAB/AAB/..B"), None);
        assert_eq!(cut("AABB/AABB"), None);
    }
}
