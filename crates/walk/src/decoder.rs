//! Turns a variable's value into an upright board, and finds the layouts in which that works.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{EMPTY, WALL};

use crate::layout::Layout;
use crate::orientation::{Cell, all_cells};
use crate::recording::{Lists, Slot};

/// How a program may write A: as a letter, as its character code, as 1 or as 0.
const ALL_CODES_OF_A: [Option<u8>; 4] = [None, Some(b'A'), Some(1), Some(0)];
/// On a board of one letter, any table of zeros or ones would pass for the board.
const ONE_LETTER_CODES_OF_A: [Option<u8>; 2] = [None, Some(b'A')];

/// Decodes values as states of one starting board.
pub struct Decoder<'a> {
    pub start: &'a Grid,
    /// The letters of the starting board.
    letters: Vec<u8>,
    /// Whether a star is a wall in this puzzle.
    has_walls: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(start: &'a Grid, has_walls: bool) -> Self {
        Self {
            start,
            letters: grid::letters(start),
            has_walls,
        }
    }

    /// The letter of the tile that `text` stands for. Only the starting board's letters are tiles,
    /// since a program may use any other, such as X, for an empty cell.
    pub fn tile(&self, text: &str, code_of_a: Option<u8>) -> Option<u8> {
        let letter = match code_of_a {
            None if text.len() == 1 => text.as_bytes()[0],
            None => return None,
            Some(code_of_a) => {
                let code: u8 = text.parse().ok()?;
                code.checked_sub(code_of_a)?.checked_add(b'A')?
            }
        };
        self.letters.contains(&letter).then_some(letter)
    }

    /// How many tiles `value` has, wherever they are.
    pub fn count_tiles(&self, value: &Lists, code_of_a: Option<u8>) -> usize {
        let texts = value.iter().flatten();
        texts.filter_map(|text| self.tile(text, code_of_a)).count()
    }

    /// Where `value` has a cell. `None` if its list has lost that cell.
    pub fn slot_of(&self, value: &Lists, layout: Layout, cell: Cell) -> Option<Slot> {
        layout.slot_of(value, grid::sides(self.start), cell)
    }

    /// What `value` has in a cell. `None` if its list has lost that cell.
    pub fn text_in<'v>(&self, value: &'v Lists, layout: Layout, cell: Cell) -> Option<&'v str> {
        let slot = self.slot_of(value, layout, cell)?;
        Some(&value[slot.list][slot.item])
    }

    /// The upright board. `None` if the value has another shape than the layout.
    pub fn decode(&self, value: &Lists, layout: Layout) -> Option<Grid> {
        if !layout.fits(value) {
            return None;
        }
        let mut board = self.start.clone();
        for [row, col] in all_cells(grid::sides(self.start)) {
            board[row][col] = self.decode_cell(value, layout, [row, col]);
        }
        Some(board)
    }

    fn decode_cell(&self, value: &Lists, layout: Layout, [row, col]: Cell) -> u8 {
        let Some(text) = self.text_in(value, layout, [row, col]) else {
            return EMPTY;
        };
        if let Some(letter) = self.tile(text, layout.code_of_a) {
            return letter;
        }
        // A program may have a sign of its own for a wall, and may put a wall where a tile was.
        let is_old_wall = self.start[row][col] == WALL && text != ".";
        let is_new_wall = self.has_walls && text == "*";
        if is_old_wall || is_new_wall {
            WALL
        } else {
            EMPTY
        }
    }

    /// The layouts in which `value` holds just the tiles of `board`, the likeliest first.
    pub fn layouts_holding(&self, value: &Lists, board: &Grid) -> Vec<Layout> {
        let codes_of_a: &[Option<u8>] = if self.letters.len() > 1 {
            &ALL_CODES_OF_A
        } else {
            &ONE_LETTER_CODES_OF_A
        };
        let fitting = Layout::all_that_fit(value, grid::sides(board));
        let mut layouts = Vec::new();
        for &code_of_a in codes_of_a {
            for layout in &fitting {
                let layout = layout.with_code_of_a(code_of_a);
                if self.holds(value, layout, board) {
                    layouts.push(layout);
                }
            }
        }
        layouts
    }

    fn holds(&self, value: &Lists, layout: Layout, board: &Grid) -> bool {
        all_cells(grid::sides(board)).all(|[row, col]| {
            let text = self.text_in(value, layout, [row, col]);
            match text.and_then(|text| self.tile(text, layout.code_of_a)) {
                Some(letter) => letter == board[row][col],
                None => !board[row][col].is_ascii_uppercase(),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{lists, slashed};

    /// Finds the layout from the `first` value, which holds `start`, and decodes a `later` one.
    fn decoded(start: &str, first: &str, later: &str) -> Option<String> {
        let start = grid::slashed(start);
        let decoder = Decoder::new(&start, true);
        let layout = *decoder.layouts_holding(&lists(first), &start).first()?;
        decoder.decode(&lists(later), layout).as_ref().map(slashed)
    }

    #[test]
    fn every_usual_layout_decodes_to_the_same_board() {
        for (name, first, later) in [
            ("rows", "ABC/DEF", "0BC/DEF"),
            ("stacks", "DA/EB/FC", "D/EB/FC"),
            ("a border", "#####/#ABC#/#DEF#", "#####/# BC#/#DEF#"),
            ("flat", "ABCDEF", "XBCDEF"),
            ("numbers", "123/456", "023/456"),
        ] {
            let board = decoded("ABC/DEF", first, later);
            assert_eq!(board.as_deref(), Some(".BC/DEF"), "{name}");
        }
    }

    #[test]
    fn a_value_with_another_number_of_lists_is_no_board() {
        assert_eq!(decoded("AB/CD", "AB/CD", "AB"), None);
    }

    #[test]
    fn a_wall_may_have_another_sign_or_replace_a_tile() {
        assert_eq!(decoded("A*A", "A#A", "*#0").unwrap(), "**.");
    }

    #[test]
    fn a_table_of_zeros_is_not_a_board_of_one_letter() {
        assert_eq!(decoded("AA/AA", "00/00", "00/00"), None);
        assert_eq!(decoded("AA/AB", "00/01", "00/01").unwrap(), "AA/AB");
    }
}
