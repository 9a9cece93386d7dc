//! Checks the types of arguments, and their sizes before anything is copied.

use js_sys::{Array, JsString};
use tiletrace_core::rows::{MAX_TEXT_BYTES, Reading, read_rows};
use tiletrace_core::{ErrorCode, MAX_SIDE, Problem, Puzzle};
use wasm_bindgen::prelude::*;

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

/// `None` for `undefined`.
pub fn puzzle(name: &JsValue) -> Result<Option<Puzzle>, Box<Problem>> {
    if name.is_undefined() {
        return Ok(None);
    }
    let name = string(name, MAX_TEXT_BYTES)?;
    let puzzle = Puzzle::from_name(&name).map(Some);
    puzzle.ok_or_else(|| {
        Box::new(Problem {
            text: Some(name),
            ..Problem::new(ErrorCode::UnknownPuzzle)
        })
    })
}

fn rows(array: &Array) -> Result<Vec<String>, Box<Problem>> {
    let mut room = MAX_TEXT_BYTES;
    let mut rows = Vec::new();
    // One row past the limit is enough for the board to be refused.
    for index in 0..array.length().min(MAX_SIDE as u32 + 1) {
        let row = string(&array.get(index), room).map_err(|mut problem| {
            (problem.line, problem.column) = (Some(rows.len() + 1), Some(1));
            problem
        })?;
        room = room.saturating_sub(row.len());
        rows.push(row);
    }
    Ok(rows)
}

pub fn string(value: &JsValue, room: usize) -> Result<String, Box<Problem>> {
    // Too many UTF-16 units means too many bytes, so a huge string is refused without being copied.
    if value
        .dyn_ref::<JsString>()
        .is_some_and(|string| string.length() as usize > room)
    {
        return Err(Box::new(Problem::past_limit(
            ErrorCode::TextTooLong,
            MAX_TEXT_BYTES,
        )));
    }
    value.as_string().ok_or_else(|| wrong_type(value))
}

fn wrong_type(value: &JsValue) -> Box<Problem> {
    let text = match value {
        _ if value.is_null() => Some("null".into()),
        _ if Array::is_array(value) => Some("array".into()),
        _ => value.js_typeof().as_string(),
    };
    Box::new(Problem {
        text,
        ..Problem::new(ErrorCode::WrongType)
    })
}
