//! Carries boards in from JavaScript and results out. No rule of either puzzle is here.

mod clock;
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

/// Every visitor and every reader of a post downloads this module, and the default allocator is a
/// tenth of its code.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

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

/// The puzzle of that name, or without a name the one that the rows seem to be for.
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
    let trace = clock::timed(|| reading.puzzle.solve(&reading.rows));
    Ok(merge(to_js(&trace), to_js(&reading)))
}
