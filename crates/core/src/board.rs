//! A rectangle of cells, shared by both puzzles.

use serde::{Serialize, Serializer};

use crate::lanes::LANES;

pub const EMPTY: u8 = b'.';
pub const WALL: u8 = b'*';
pub const MAX_SIDE: usize = 500;
/// Two vectors' worth of empty cells follow the last cell.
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
        let mut lines = Vec::new();
        for row in rows.iter().map(AsRef::as_ref) {
            lines.extend_from_slice(row.iter().all(is_cell).then_some(row)?);
            lines.push(b'\n');
        }
        Self::from_unchecked_lines(lines.split_last()?.1, rows.len())
    }

    /// Checks the shape of `height` lines, and leaves checking the cells to the caller.
    #[inline]
    pub(crate) fn from_unchecked_lines(lines: &[u8], height: usize) -> Option<Self> {
        let stride = (lines.len() + 1).checked_div(height)?;
        let width = stride.checked_sub(1)?;
        let fits = height <= MAX_SIDE && (1..=MAX_SIDE).contains(&width);
        if !fits || stride * height != lines.len() + 1 {
            return None;
        }
        let mut bytes = Vec::with_capacity(lines.len() + PADDING);
        bytes.extend_from_slice(lines);
        bytes.extend_from_slice(&[EMPTY; PADDING]);
        for row in 1..height {
            if std::mem::replace(&mut bytes[row * stride - 1], EMPTY) != b'\n' {
                return None;
            }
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

    pub fn row_strings(&self) -> Vec<String> {
        let to_string = |row: &[u8]| row.iter().map(|&byte| char::from(byte)).collect();
        self.rows().map(to_string).collect()
    }

    /// The rows, with a slash between them.
    pub fn slashed(&self) -> String {
        self.row_strings().join("/")
    }

    pub(crate) fn stride(&self) -> usize {
        self.width + 1
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn index(&self, [row, col]: Cell) -> usize {
        usize::from(row) * self.stride() + usize::from(col)
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        [
            (index / self.stride()) as u16,
            (index % self.stride()) as u16,
        ]
    }

    pub(crate) fn clear_walls(&mut self) {
        self.bytes
            .iter_mut()
            .filter(|cell| **cell == WALL)
            .for_each(|cell| *cell = EMPTY);
    }

    pub(crate) fn set(&mut self, cell: Cell, value: u8) {
        let index = self.index(cell);
        self.bytes[index] = value;
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.row_strings().serialize(serializer)
    }
}
