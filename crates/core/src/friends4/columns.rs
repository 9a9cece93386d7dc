//! The rules of Friends4, on a board that is stored as a stack of blocks for each column.
//!
//! A block's *level* counts up from the floor. Levels are handled in *bands* of 32, one bit each
//! (see `bits.rs`), so a column of the judge's size is a single band. A round has two steps:
//!
//! 1. [`Columns::find_squares`] notes the blocks of each square in `to_remove`.
//! 2. [`Columns::remove_and_fall`] takes those out, and closes the gaps.
//!
//! Each step lists the columns that it touched for the other, so only what fell is scanned again.

use wide::u8x16;

use super::bits::{BAND, letters_in, lowest_bits, squares_in, write_kept_blocks};
use super::worklist::{Task, Worklist};
use crate::lanes::{LANES, load, store, transpose};
use crate::{Board, EMPTY};

/// Is told what the solver does. Bit `i` of a mask stands for level `base + i`.
pub trait Recorder {
    /// There are squares whose bottom left blocks are in `col`, at the levels of `mask`.
    fn squares(&mut self, _col: usize, _base: usize, _mask: u32) {}
    /// Blocks are about to leave a stack that is `height` tall. `masks` has one for each band from
    /// `base` up.
    fn remove(&mut self, _col: usize, _base: usize, _masks: &[u32], _height: usize) {}
    fn end_round(&mut self) {}
}

/// Records nothing, and so costs nothing.
impl Recorder for () {}

pub struct Columns {
    /// How many bands each column has.
    bands: usize,
    /// How many bytes apart two columns start in `blocks`.
    stride: usize,
    /// Column by column, bottom first. Whatever lies above a column's height is of no use.
    blocks: Vec<u8>,
    heights: Vec<usize>,
    /// The blocks that go in this round: a mask for each band of each column.
    to_remove: Vec<u32>,
    /// A task for `col` stands for the squares between columns `col - 1` and `col`.
    columns_to_scan: Worklist,
    columns_to_clear: Worklist,
}

impl Columns {
    pub fn new(board: &Board) -> Self {
        let width = board.width();
        let bands = board.height().div_ceil(BAND);
        let stride = bands * BAND;
        Self {
            bands,
            stride,
            blocks: stacks_of(board, stride),
            heights: vec![board.height(); width],
            to_remove: vec![0; width * bands],
            columns_to_scan: Worklist::new(width),
            columns_to_clear: Worklist::new(width),
        }
    }

    /// Lets floating blocks fall, by removing the empty cells as if they were blocks of a square.
    pub fn settle(&mut self, recorder: &mut impl Recorder) {
        for (col, &height) in self.heights.iter().enumerate() {
            for band in 0..self.bands {
                let base = band * BAND;
                let filled = letters_in(&self.blocks[col * self.stride + base..]);
                let on_board = lowest_bits(height - base);
                self.to_remove[col * self.bands + band] = on_board & !filled;
            }
        }
        self.columns_to_clear.fill(self.heights.len());
        self.remove_and_fall(recorder);
    }

    /// Plays every round of a settled board, and returns the number of blocks removed.
    pub fn play(&mut self, recorder: &mut impl Recorder) -> u32 {
        self.columns_to_scan.fill(self.heights.len());
        let mut removed = 0;
        loop {
            self.find_squares(recorder);
            if self.columns_to_clear.is_empty() {
                return removed;
            }
            removed += self.remove_and_fall(recorder);
            recorder.end_round();
        }
    }

    fn find_squares(&mut self, recorder: &mut impl Recorder) {
        for &Task {
            col: right,
            lowest_level,
        } in self.columns_to_scan.drain()
        {
            if right == 0 || right >= self.heights.len() {
                continue;
            }
            let left = right - 1;
            let height = self.heights[left].min(self.heights[right]);
            // A block that fell may also be the upper half of a square.
            let first_band = lowest_level.saturating_sub(1) / BAND;

            let mut lowest_found = None;
            // A square at the top of one band reaches into the next.
            let mut reaching_up = 0;
            for band in first_band..height.div_ceil(BAND) {
                let base = band * BAND;
                let left_blocks = &self.blocks[left * self.stride + base..][..=BAND];
                let right_blocks = &self.blocks[right * self.stride + base..][..=BAND];
                let below_top = lowest_bits(height - 1 - base);
                let squares = squares_in(left_blocks, right_blocks) & below_top;
                let in_squares = squares | (squares << 1) | reaching_up;
                reaching_up = squares >> (BAND - 1);
                if in_squares == 0 {
                    continue;
                }
                recorder.squares(left, base, squares);
                self.to_remove[left * self.bands + band] |= in_squares;
                self.to_remove[right * self.bands + band] |= in_squares;
                lowest_found.get_or_insert(base + in_squares.trailing_zeros() as usize);
            }
            if let Some(level) = lowest_found {
                self.columns_to_clear.add_neighbours(left, level);
            }
        }
    }

    /// Takes out the blocks of `to_remove`, closes the gaps, and returns how many went.
    fn remove_and_fall(&mut self, recorder: &mut impl Recorder) -> u32 {
        let mut total = 0;
        for &Task { col, lowest_level } in self.columns_to_clear.drain() {
            let height = self.heights[col];
            let first_band = lowest_level / BAND;
            let base = first_band * BAND;
            let masks = &mut self.to_remove[col * self.bands..][first_band..height.div_ceil(BAND)];
            recorder.remove(col, base, masks, height);

            let mut band_start = col * self.stride + base;
            let mut removed = 0;
            for mask in masks {
                let mask = std::mem::take(mask);
                let lower = load(&self.blocks, band_start);
                let upper = load(&self.blocks, band_start + LANES);
                let target = &mut self.blocks[band_start - removed..][..BAND];
                write_kept_blocks(target, [lower, upper], mask);
                removed += mask.count_ones() as usize;
                band_start += BAND;
            }
            self.heights[col] = height - removed;
            self.columns_to_scan.add_neighbours(col, lowest_level);
            total += removed as u32;
        }
        total
    }

    /// The blocks as they stand, on a board of the size of `start`.
    pub fn to_board(&self, start: &Board) -> Board {
        let mut board = start.clone();
        for (col, &height) in self.heights.iter().enumerate() {
            let stack = &self.blocks[col * self.stride..][..height];
            let mut cells = board.column_from_floor(col);
            for (&block, cell) in stack.iter().zip(&mut cells) {
                *cell = block;
            }
            for cell in cells {
                *cell = EMPTY;
            }
        }
        board
    }
}

/// The board's columns, each bottom first and `stride` bytes after the one before. It is turned in
/// tiles of 16x16 cells.
fn stacks_of(board: &Board, stride: usize) -> Vec<u8> {
    let height = board.height();
    let width = board.width();
    // Whole tiles are written, and a scan reads one block past the last band.
    let mut blocks = vec![0; width.next_multiple_of(LANES) * stride + LANES];
    for left in (0..width).step_by(LANES) {
        for base in (0..height).step_by(LANES) {
            let mut tile = [u8x16::ZERO; LANES];
            for (level, lanes) in (base..height).zip(&mut tile) {
                let row = height - 1 - level;
                *lanes = load(board.bytes(), row * board.stride() + left);
            }
            for (col, lanes) in (left..).zip(transpose(tile)) {
                store(&mut blocks, col * stride + base, lanes);
            }
        }
    }
    blocks
}
