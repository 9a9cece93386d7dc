//! Turns JavaScript arguments into Rust values. Types and sizes are checked before anything is
//! copied, so a huge argument is refused at once.

use js_sys::{Array, JsString};
use tiletrace_core::rows::{MAX_TEXT_BYTES, Reading, read_rows};
use tiletrace_core::{ErrorCode, MAX_SIDE, Problem, Puzzle};
use wasm_bindgen::prelude::*;

/// Reads a board that is given as an array of rows, or as text. With no puzzle, that is guessed.
pub fn read(board: &JsValue, puzzle: Option<Puzzle>) -> Result<Reading, Box<Problem>> {
    let entry = match board.dyn_ref::<Array>() {
        Some(array) => read_rows(&rows(array)?, puzzle),
        #[cfg(feature = "paste")]
        None => tiletrace_paste::read_text(&string(board, MAX_TEXT_BYTES)?, puzzle),
        #[cfg(not(feature = "paste"))]
        None => return Err(wrong_type(board)),
    };
    entry.map_err(|refusal| Box::new(refusal.error))
}

/// The puzzle of that name, or `None` for `undefined`.
pub fn puzzle(name: &JsValue) -> Result<Option<Puzzle>, Box<Problem>> {
    if name.is_undefined() {
        return Ok(None);
    }
    let name = string(name, MAX_TEXT_BYTES)?;
    match Puzzle::from_name(&name) {
        Some(puzzle) => Ok(Some(puzzle)),
        None => Err(problem_about(ErrorCode::UnknownPuzzle, Some(name))),
    }
}

fn rows(array: &Array) -> Result<Vec<String>, Box<Problem>> {
    // One row past the limit is enough for the board to be refused.
    let row_count = array.length().min(MAX_SIDE as u32 + 1);
    let mut bytes_left = MAX_TEXT_BYTES;
    let mut rows = Vec::new();
    for index in 0..row_count {
        match string(&array.get(index), bytes_left) {
            Ok(row) => {
                bytes_left = bytes_left.saturating_sub(row.len());
                rows.push(row);
            }
            Err(mut problem) => {
                problem.line = Some(rows.len() + 1);
                problem.column = Some(1);
                return Err(problem);
            }
        }
    }
    Ok(rows)
}

pub fn string(value: &JsValue, max_bytes: usize) -> Result<String, Box<Problem>> {
    // Each UTF-16 unit is at least one byte, so the length shows a huge string without a copy.
    let length = value.dyn_ref::<JsString>().map_or(0, JsString::length);
    if length as usize > max_bytes {
        let problem = Problem::past_limit(ErrorCode::TextTooLong, MAX_TEXT_BYTES);
        return Err(Box::new(problem));
    }
    value.as_string().ok_or_else(|| wrong_type(value))
}

fn wrong_type(value: &JsValue) -> Box<Problem> {
    // `typeof` calls both of the first two "object".
    let type_name = if value.is_null() {
        Some("null".into())
    } else if Array::is_array(value) {
        Some("array".into())
    } else {
        value.js_typeof().as_string()
    };
    problem_about(ErrorCode::WrongType, type_name)
}

fn problem_about(code: ErrorCode, text: Option<String>) -> Box<Problem> {
    Box::new(Problem {
        text,
        ..Problem::new(code)
    })
}
