//! The rules, on a board stored as stacks of blocks.
//!
//! A block's *level* counts up from the floor. Levels are handled in *bands* of 32, one bit each,
//! so a column of the judge's size is a single band. Only what fell is looked at again, which makes
//! a round's cost follow what changed and not the board's area.

use wide::u8x16;

use crate::lanes::{LANES, letters, load, store, transpose};
use crate::{Board, EMPTY};

pub const BAND: usize = 32;

/// Hears what happens. Bit `i` of a mask stands for level `base + i`.
pub trait Recorder {
    /// Squares whose bottom left blocks are in `col`.
    fn squares(&mut self, _col: usize, _base: usize, _mask: u32) {}
    /// The cells of `marks`, one mask a band from `base` up, leave a stack that is `height` tall.
    fn clear(&mut self, _col: usize, _base: usize, _marks: &[u32], _height: usize) {}
    fn end_round(&mut self) {}
}

/// Hears nothing, and so costs nothing.
impl Recorder for () {}

/// A column, from one level to its top.
#[derive(Clone, Copy, Default)]
struct Reach {
    col: usize,
    from: usize,
}

/// Columns that need work, left to right, each once.
struct Worklist {
    reaches: Vec<Reach>,
    len: usize,
}

impl Worklist {
    fn new(width: usize) -> Self {
        Self {
            reaches: vec![Reach::default(); width + 1],
            len: 0,
        }
    }

    /// Adds `col` and the column to its right. Calls must come from left to right.
    #[inline(always)]
    fn add_two(&mut self, col: usize, from: usize) {
        match self.reaches.get_mut(self.len.wrapping_sub(1)) {
            Some(last) if last.col == col => last.from = last.from.min(from),
            _ => {
                self.reaches[self.len] = Reach { col, from };
                self.len += 1;
            }
        }
        self.reaches[self.len] = Reach { col: col + 1, from };
        self.len += 1;
    }

    #[inline(always)]
    fn drain(&mut self) -> &[Reach] {
        &self.reaches[..std::mem::take(&mut self.len)]
    }
}

pub struct Columns {
    /// Bytes from one column to the next.
    stride: usize,
    bands: usize,
    /// Column by column, bottom first. Whatever lies above a column's height is stale.
    blocks: Vec<u8>,
    heights: Vec<usize>,
    /// The marked levels, `bands` masks a column.
    marks: Vec<u32>,
    /// Entry `col` stands for the squares between columns `col - 1` and `col`.
    to_scan: Worklist,
    to_clear: Worklist,
}

impl Columns {
    pub fn new(board: &Board) -> Self {
        let (height, width) = (board.height(), board.width());
        let bands = height.div_ceil(BAND);
        let stride = bands * BAND;
        let mut blocks = vec![0; width.next_multiple_of(LANES) * stride + LANES];
        for left in (0..width).step_by(LANES) {
            for base in (0..height).step_by(LANES) {
                let mut block = [u8x16::ZERO; LANES];
                for (level, lanes) in (base..height).zip(&mut block) {
                    *lanes = load(board.bytes(), (height - 1 - level) * board.stride() + left);
                }
                for (col, &lanes) in (left..).zip(&transpose(block)) {
                    store(&mut blocks, col * stride + base, lanes);
                }
            }
        }
        Self {
            stride,
            bands,
            blocks,
            heights: vec![height; width],
            marks: vec![0; width * bands],
            to_scan: Worklist::new(width),
            to_clear: Worklist::new(width),
        }
    }

    /// Lets floating blocks fall, by clearing the empty cells as if they were marked.
    pub fn settle(&mut self, recorder: &mut impl Recorder) {
        for (col, &height) in self.heights.iter().enumerate() {
            for band in 0..self.bands {
                let at = col * self.stride + band * BAND;
                let half = |at| letters(load(&self.blocks, at)).to_bitmask();
                let filled = half(at) | half(at + LANES) << LANES;
                self.marks[col * self.bands + band] = !filled & lowest_bits(height - band * BAND);
            }
            self.to_clear.reaches[col] = Reach { col, from: 0 };
        }
        self.to_clear.len = self.heights.len();
        self.clear_marked(recorder);
    }

    /// Plays every round of a settled board, and returns the number of blocks removed.
    pub fn play(&mut self, recorder: &mut impl Recorder) -> u32 {
        for (col, reach) in self.to_scan.reaches.iter_mut().enumerate() {
            *reach = Reach { col, from: 0 };
        }
        self.to_scan.len = self.heights.len();
        let mut removed = 0;
        loop {
            self.mark_squares(recorder);
            if self.to_clear.len == 0 {
                return removed;
            }
            removed += self.clear_marked(recorder);
            recorder.end_round();
        }
    }

    #[inline(always)]
    fn mark_squares(&mut self, recorder: &mut impl Recorder) {
        for &Reach { col: right, from } in self.to_scan.drain() {
            let left = right.wrapping_sub(1);
            let (Some(a), Some(b)) = (self.heights.get(left), self.heights.get(right)) else {
                continue;
            };
            let height = *a.min(b);
            // A block that fell can also be the upper half of a square.
            let mut band = from.saturating_sub(1) / BAND;
            let mut lowest = usize::MAX;
            let mut from_below = 0;
            while band * BAND < height {
                let base = band * BAND;
                let left_blocks = &self.blocks[left * self.stride + base..][..=BAND];
                let right_blocks = &self.blocks[right * self.stride + base..][..=BAND];
                let squares = (squares_at(left_blocks, right_blocks, 0)
                    | squares_at(left_blocks, right_blocks, LANES) << LANES)
                    & lowest_bits(height - 1 - base);
                let covered = squares | squares << 1 | from_below;
                from_below = squares >> (BAND - 1);
                if covered != 0 {
                    recorder.squares(left, base, squares);
                    self.marks[left * self.bands + band] |= covered;
                    self.marks[right * self.bands + band] |= covered;
                    lowest = lowest.min(base + covered.trailing_zeros() as usize);
                }
                band += 1;
            }
            if lowest != usize::MAX {
                self.to_clear.add_two(left, lowest);
            }
        }
    }

    /// Removes what is marked, closes the gaps, and returns how many cells went.
    #[inline(always)]
    fn clear_marked(&mut self, recorder: &mut impl Recorder) -> u32 {
        let mut removed = 0;
        for &Reach { col, from } in self.to_clear.drain() {
            let height = self.heights[col];
            let base = from / BAND * BAND;
            let marks = &mut self.marks[col * self.bands..][from / BAND..height.div_ceil(BAND)];
            recorder.clear(col, base, marks, height);

            let mut source = col * self.stride + base;
            let mut gone = 0;
            for mask in marks {
                let mask = std::mem::take(mask);
                let (low, high) = (
                    load(&self.blocks, source),
                    load(&self.blocks, source + LANES),
                );
                let target = &mut self.blocks[source - gone..][..BAND];
                pack(target, low, high, mask);
                gone += mask.count_ones() as usize;
                source += BAND;
            }
            self.heights[col] = height - gone;
            removed += gone as u32;
            self.to_scan.add_two(col, from);
        }
        removed
    }

    /// The blocks as they stand, on a board the size of `like`.
    pub fn to_board(&self, like: &Board) -> Board {
        let mut board = like.clone();
        for (col, &height) in self.heights.iter().enumerate() {
            for level in 0..like.height() {
                let value = if level < height {
                    self.blocks[col * self.stride + level]
                } else {
                    EMPTY
                };
                board.set([(like.height() - 1 - level) as u16, col as u16], value);
            }
        }
        board
    }
}

#[inline(always)]
fn lowest_bits(count: usize) -> u32 {
    ((1u64 << count.min(BAND)) - 1) as u32
}

/// Which of the 16 levels from `at` are the lower half of a square.
#[inline(always)]
fn squares_at(left: &[u8], right: &[u8], at: usize) -> u32 {
    let corner = load(left, at);
    let same = corner.simd_eq(load(left, at + 1))
        & corner.simd_eq(load(right, at))
        & corner.simd_eq(load(right, at + 1));
    same.to_bitmask()
}

/// For each 8-bit mask, the positions of its clear bits, one a byte.
static KEPT: [u64; 256] = {
    let mut table = [0; 256];
    let mut mask = 0;
    while mask < 256 {
        let mut bit = 8;
        while bit > 0 {
            bit -= 1;
            if mask >> bit & 1 == 0 {
                table[mask] = table[mask] << 8 | bit as u64;
            }
        }
        mask += 1;
    }
    table
};

/// Writes the unmarked blocks of one band to the start of `target`. A table and a shuffle do eight
/// at a time, with no branch for the processor to guess wrong.
#[inline(always)]
fn pack(target: &mut [u8], low: u8x16, high: u8x16, mask: u32) {
    let mut half = |lanes: u8x16, shift: u32| {
        const UPPER_EIGHT: u64 = 0x0808_0808_0808_0808;
        let kept = |shift: u32| KEPT[usize::from((mask >> shift) as u8)];
        let order = wide::u64x2::from_array([kept(shift), kept(shift + 8) + UPPER_EIGHT]);
        let packed = lanes.shuffle(wide::bytemuck::cast(order)).to_array();
        let start = |shift: u32| (!mask & lowest_bits(shift as usize)).count_ones() as usize;
        target[start(shift)..][..8].copy_from_slice(&packed[..8]);
        target[start(shift + 8)..][..8].copy_from_slice(&packed[8..]);
    };
    half(low, 0);
    half(high, 16);
}
