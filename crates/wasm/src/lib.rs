//! The solver's bindings. They carry boards in from JavaScript and results out, and hold no rule of
//! either puzzle.
//!
//! `input.rs` turns an argument into a board, `tiletrace-core` solves it, and `output.rs` turns the
//! result into JavaScript values. The crate is built twice. The package and the page get all of
//! it. The embed script is only ever given rows, so it leaves out the `paste` feature: the reader
//! of pasted text (`text.rs`) and the fast path (`plain.rs`).

mod input;
mod output;
#[cfg(feature = "paste")]
mod plain;
#[cfg(feature = "paste")]
mod text;

use output::{merge, to_error, to_js};
use tiletrace_core::Puzzle;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "../../../web/wasm/types.js";"#;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(unchecked_return_type = "T.Friends4Result")]
pub fn solve_friends4(
    #[wasm_bindgen(unchecked_param_type = "T.BoardInput")] board: &JsValue,
) -> Result<JsValue, JsValue> {
    solve(board, Puzzle::Friends4)
}

#[wasm_bindgen(unchecked_return_type = "T.SacheonResult")]
pub fn solve_sacheon(
    #[wasm_bindgen(unchecked_param_type = "T.BoardInput")] board: &JsValue,
) -> Result<JsValue, JsValue> {
    solve(board, Puzzle::Sacheon)
}

/// The puzzle that `name` names. With no name, the puzzle is guessed from the rows.
#[wasm_bindgen(unchecked_return_type = "T.Puzzle")]
pub fn puzzle_of(
    #[wasm_bindgen(unchecked_param_type = "string[]")] rows: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string | undefined")] name: &JsValue,
) -> Result<JsValue, JsValue> {
    let puzzle = match input::puzzle(name).map_err(to_error)? {
        Some(puzzle) => puzzle,
        None => input::read(rows, None).map_err(to_error)?.puzzle,
    };
    Ok(to_js(&puzzle))
}

fn solve(board: &JsValue, puzzle: Puzzle) -> Result<JsValue, JsValue> {
    let reading = input::read(board, Some(puzzle)).map_err(to_error)?;
    let trace = reading.puzzle.solve(&reading.rows);
    Ok(merge(to_js(&trace), to_js(&reading)))
}
