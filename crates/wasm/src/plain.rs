//! The fast path. JavaScript writes the joined rows straight into one buffer, because passing them
//! as a string costs more than solving a small board.

use std::cell::RefCell;

use tiletrace_core::{MAX_SIDE, plain};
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

/// -1 if the lines are no plain board.
#[wasm_bindgen]
pub fn plain_friends4(length: usize, height: usize) -> i32 {
    let answer = LINES.with_borrow(|lines| plain::friends4_answer(lines.get(..length)?, height));
    answer.map_or(-1, |count| count as i32)
}

/// Writes the answer over the lines and returns its length; -1 if the lines are no plain board.
#[wasm_bindgen]
pub fn plain_sacheon(length: usize, height: usize) -> i32 {
    LINES.with_borrow_mut(|lines| {
        let Some(order) =
            lines.get(..length).and_then(|lines| plain::sacheon_answer(lines, height))
        else {
            return -1;
        };
        lines[..order.len()].copy_from_slice(order.as_bytes());
        order.len() as i32
    })
}
