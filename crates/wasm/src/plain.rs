//! The fast path. JavaScript writes the joined rows straight into one buffer, because passing them
//! as a string costs more than solving a small board.

use std::cell::RefCell;

use tiletrace_core::{Answer, MAX_SIDE, Puzzle};
use wasm_bindgen::prelude::*;

const CAPACITY: usize = MAX_SIDE * (MAX_SIDE + 1);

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

/// `puzzle` is an index in `Puzzle::ALL`. It returns a count, or -1 if the lines are no plain
/// board. An order is written over the lines, and then it returns -2 less its length.
#[wasm_bindgen]
pub fn plain_answer(puzzle: usize, length: usize, height: usize) -> i32 {
    LINES.with_borrow_mut(|lines| {
        let input = Puzzle::ALL.get(puzzle).zip(lines.get(..length));
        match input.and_then(|(puzzle, lines)| puzzle.plain_answer(lines, height)) {
            None => -1,
            Some(Answer::Count(count)) => count as i32,
            Some(Answer::Order(order)) => {
                lines[..order.len()].copy_from_slice(order.as_bytes());
                -2 - order.len() as i32
            }
        }
    })
}
