//! The short way in, for rows that need no reading: `height` lines of equal length in the judge's
//! own alphabet. Anything else gives `None`, and goes through [`crate::parse`] to be read or refused.

use wide::u8x16;

use crate::lanes::{LANES, letters, load};
use crate::{Board, friends4, sacheon};

pub fn friends4_answer(lines: &[u8], height: usize) -> Option<u32> {
    let board = Board::from_unchecked_lines(lines, height)?;
    let is_full = count_letters(board.bytes()) == height * board.width();
    is_full.then(|| friends4::answer_when_full(&board))
}

pub fn sacheon_answer(lines: &[u8], height: usize) -> Option<String> {
    // Finding the pairs looks at every cell, and gives up on one that does not belong.
    sacheon::answer(&Board::from_unchecked_lines(lines, height)?)
}

/// The tail that fills no vector is padding.
fn count_letters(bytes: &[u8]) -> usize {
    let count = |lanes: u8x16| letters(lanes).to_bitmask().count_ones() as usize;
    bytes.chunks_exact(LANES).map(|chunk| count(load(chunk, 0))).sum()
}
