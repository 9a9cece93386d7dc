//! The fast path, for plain rows. JavaScript writes the joined rows straight into one buffer,
//! because passing them as strings costs more than solving a small board.

use std::cell::RefCell;

use js_sys::Array;
use tiletrace_core::rows::{Reading, read_plain_lines};
use tiletrace_core::{Answer, MAX_SIDE, Puzzle};
use wasm_bindgen::prelude::*;

/// Room for the largest board, with a line end after each row.
const CAPACITY: usize = MAX_SIDE * (MAX_SIDE + 1);

/// Results of [`plain_answer`]. `web/wasm/answer.js` reads them.
const NOT_PLAIN: i32 = -1;
const EMPTY_ORDER: i32 = -2;

thread_local! {
    static LINES: RefCell<Vec<u8>> = RefCell::new(vec![0; CAPACITY]);
}

#[wasm_bindgen]
pub fn lines_address() -> *mut u8 {
    LINES.with_borrow_mut(|lines| lines.as_mut_ptr())
}

#[wasm_bindgen]
pub fn lines_capacity() -> usize {
    CAPACITY
}

/// Reads the first `length` bytes of the buffer, which are the rows of `board`. `None` if they are
/// no plain board.
pub fn read(board: &JsValue, length: usize, puzzle: Puzzle) -> Option<Reading> {
    let height = board.dyn_ref::<Array>()?.length() as usize;
    LINES.with_borrow(|buffer| read_plain_lines(buffer.get(..length)?, height, puzzle))
}

/// Solves the first `length` bytes of the buffer, which are `height` lines. `puzzle_index` is a
/// position in `Puzzle::ALL`.
///
/// Returning a JavaScript value would cost as much as the solve, so the result is one number:
///
/// | Result | Means |
/// | --- | --- |
/// | 0 or more | The answer is that count |
/// | -1 | The lines are no plain board, and must be read the slow way |
/// | -2 or less | The answer is an order of `-2 - result` letters, at the start of the buffer |
#[wasm_bindgen]
pub fn plain_answer(puzzle_index: usize, length: usize, height: usize) -> i32 {
    LINES.with_borrow_mut(|buffer| match solve(buffer, puzzle_index, length, height) {
        None => NOT_PLAIN,
        Some(Answer::Count(count)) => count as i32,
        Some(Answer::Order(order)) => {
            buffer[..order.len()].copy_from_slice(order.as_bytes());
            EMPTY_ORDER - order.len() as i32
        }
    })
}

fn solve(buffer: &[u8], puzzle_index: usize, length: usize, height: usize) -> Option<Answer> {
    let puzzle = Puzzle::ALL.get(puzzle_index)?;
    let lines = buffer.get(..length)?;
    puzzle.plain_answer(lines, height)
}
