//! A rectangle of cells, shared by both puzzles.

use serde::{Serialize, Serializer};

use crate::lanes::LANES;

pub const EMPTY: u8 = b'.';
pub const WALL: u8 = b'*';
/// Five times the judge's largest side. A board of this size can still be drawn and played.
pub const MAX_SIDE: usize = 500;
/// How many empty cells follow the last one, so that two vectors can be loaded at any cell.
pub const PADDING: usize = 2 * LANES;

/// `[row, col]`, from 0, top left first.
pub type Cell = [u16; 2];

/// Each cell is one of A-Z, [`EMPTY`] or [`WALL`]; each side is 1 to [`MAX_SIDE`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "string[]"))]
pub struct Board {
    height: usize,
    width: usize,
    /// Row by row, with an empty cell after each row and padding at the end. That is the shape of
    /// lines of text, so they come in with one copy, and a vector can be loaded at any cell.
    bytes: Vec<u8>,
}

impl Board {
    /// `None` unless the rows make a rectangle of valid cells within the limits.
    pub fn from_rows<Row: AsRef<[u8]>>(rows: &[Row]) -> Option<Self> {
        let is_cell = |byte: &u8| matches!(*byte, b'A'..=b'Z' | EMPTY | WALL);
        let rows: Vec<&[u8]> = rows.iter().map(AsRef::as_ref).collect();
        if !rows.iter().copied().flatten().all(is_cell) {
            return None;
        }
        Self::from_unchecked_lines(&rows.join(&b'\n'), rows.len())
    }

    /// Makes a board of `height` lines with `\n` between them. It checks that they are equally
    /// long, and leaves checking the cells to the caller, which can often do that on its way.
    pub(crate) fn from_unchecked_lines(lines: &[u8], height: usize) -> Option<Self> {
        // The last line has no `\n`.
        let length_with_last_end = lines.len() + 1;
        let stride = length_with_last_end.checked_div(height)?;
        let width = stride.checked_sub(1)?;
        let is_within_limits = height <= MAX_SIDE && (1..=MAX_SIDE).contains(&width);
        if !is_within_limits || stride * height != length_with_last_end {
            return None;
        }

        let mut bytes = Vec::with_capacity(lines.len() + PADDING);
        bytes.extend_from_slice(lines);
        bytes.extend_from_slice(&[EMPTY; PADDING]);
        for row in 1..height {
            let line_end = &mut bytes[row * stride - 1];
            if *line_end != b'\n' {
                return None;
            }
            *line_end = EMPTY;
        }
        Some(Self {
            height,
            width,
            bytes,
        })
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn area(&self) -> usize {
        self.height * self.width
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.height).map(|row| &self.bytes[row * self.stride()..][..self.width])
    }

    pub fn row_texts(&self) -> impl Iterator<Item = &str> {
        let text = std::str::from_utf8(&self.bytes).expect("cells are ASCII");
        (0..self.height).map(|row| &text[row * self.stride()..][..self.width])
    }

    pub fn row_strings(&self) -> Vec<String> {
        self.row_texts().map(String::from).collect()
    }

    /// The rows, with a slash between them.
    pub fn slashed(&self) -> String {
        self.row_strings().join("/")
    }

    /// How many bytes apart two rows start.
    pub(crate) fn stride(&self) -> usize {
        self.width + 1
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Where a cell is in [`Self::bytes`].
    pub(crate) fn index(&self, [row, col]: Cell) -> usize {
        usize::from(row) * self.stride() + usize::from(col)
    }

    /// The inverse of [`Self::index`].
    pub(crate) fn cell(&self, index: usize) -> Cell {
        let row = index / self.stride();
        let col = index % self.stride();
        [row as u16, col as u16]
    }

    pub(crate) fn clear_walls(&mut self) {
        for byte in &mut self.bytes {
            if *byte == WALL {
                *byte = EMPTY;
            }
        }
    }

    pub(crate) fn get(&self, cell: Cell) -> u8 {
        self.bytes[self.index(cell)]
    }

    pub(crate) fn set(&mut self, cell: Cell, value: u8) {
        let index = self.index(cell);
        self.bytes[index] = value;
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.row_texts())
    }
}
