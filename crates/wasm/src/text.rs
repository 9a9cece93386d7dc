//! Reads pasted text, for the package and the page.

use tiletrace_core::rows::MAX_TEXT_BYTES;
use wasm_bindgen::prelude::*;

use crate::input;
use crate::output::{to_error, to_js};

/// The answer alone, for a board that is not plain rows.
#[wasm_bindgen(unchecked_return_type = "number | string")]
pub fn answer(
    #[wasm_bindgen(unchecked_param_type = "T.BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "T.Puzzle")] puzzle: &JsValue,
) -> Result<JsValue, JsValue> {
    let puzzle = input::puzzle(puzzle).map_err(to_error)?;
    let reading = input::read(board, puzzle).map_err(to_error)?;
    Ok(to_js(&reading.puzzle.answer(&reading.rows)))
}

#[wasm_bindgen(unchecked_return_type = "T.Entry[]")]
pub fn parse_boards(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "T.Puzzle | undefined")] puzzle: &JsValue,
) -> Result<js_sys::Array, JsValue> {
    let puzzle = input::puzzle(puzzle).map_err(to_error)?;
    let entries = match input::string(text, MAX_TEXT_BYTES) {
        Ok(text) => tiletrace_paste::parse_boards(&text, puzzle),
        // Text that is too long is a fault of the paste, and not of the call.
        Err(problem) if text.is_string() => vec![Err((*problem).into())],
        Err(problem) => return Err(to_error(problem)),
    };
    let array = js_sys::Array::new();
    for entry in &entries {
        array.push(&match entry {
            Ok(reading) => to_js(reading),
            Err(refusal) => to_js(refusal),
        });
    }
    Ok(array)
}
