//! The solver's bindings. They carry boards in from JavaScript and results out, and hold no rule of
//! either puzzle.
//!
//! `input.rs` turns an argument into a board, and `plain.rs` does so more quickly for plain rows.
//! `tiletrace-core` solves it. `flat.rs` carries the result out, and `output.rs` all that is small
//! or rare. The crate is built twice. The package and the page get all of it. The embed script is
//! only ever given rows, so it leaves out the `paste` feature: the reader of pasted text (`text.rs`).

mod flat;
mod input;
mod output;
mod plain;
#[cfg(feature = "paste")]
mod text;

use js_sys::Array;
use output::{to_error, to_js};
use tiletrace_core::Puzzle;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "../../../web/wasm/types.js";"#;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// If the board's rows are in the buffer of `plain.rs`, `lines_length` is how many bytes they take.
/// Otherwise it is 0. The result is for `web/wasm/flat.js`.
#[wasm_bindgen]
pub fn solve_friends4(board: &JsValue, lines_length: usize) -> Result<Array, JsValue> {
    solve(board, lines_length, Puzzle::Friends4)
}

/// As [`solve_friends4`].
#[wasm_bindgen]
pub fn solve_sacheon(board: &JsValue, lines_length: usize) -> Result<Array, JsValue> {
    solve(board, lines_length, Puzzle::Sacheon)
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

fn solve(board: &JsValue, lines_length: usize, puzzle: Puzzle) -> Result<Array, JsValue> {
    let reading = match plain::read(board, lines_length, puzzle) {
        Some(reading) => reading,
        None => input::read(board, Some(puzzle)).map_err(to_error)?,
    };
    let trace = puzzle.solve(&reading.rows);
    let trace = trace.expect("a board that was read keeps to its puzzle's rules");
    Ok(flat::to_parts(&reading, &trace))
}
