//! Carries boards in from JavaScript and results out. No rule of either puzzle is here.

mod clock;
mod input;
mod plain;

use serde::Serialize;
use tiletrace_core::parse::{self, Reading};
use tiletrace_core::{Problem, Puzzle, friends4, sacheon};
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
    let (reading, trace) = clock::timed(|| {
        let reading = input::read(board, Puzzle::Friends4)?;
        let trace = friends4::solve(&reading.rows);
        Ok((reading, trace))
    })
    .map_err(to_error)?;
    Ok(merge(&reading, to_js(&trace)))
}

#[wasm_bindgen(unchecked_return_type = "T.SacheonResult")]
pub fn solve_sacheon(
    #[wasm_bindgen(unchecked_param_type = "T.BoardInput")] board: &JsValue,
) -> Result<JsValue, JsValue> {
    let (reading, trace) = clock::timed(|| {
        let reading = input::read(board, Puzzle::Sacheon)?;
        let trace = sacheon::solve(&reading.rows);
        Ok((reading, trace))
    })
    .map_err(to_error)?;
    Ok(merge(&reading, to_js(&trace)))
}

/// The answer alone, for a board that is not plain rows.
#[wasm_bindgen(unchecked_return_type = "number | string")]
pub fn answer(
    #[wasm_bindgen(unchecked_param_type = "T.BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "T.Puzzle")] puzzle: &JsValue,
) -> Result<JsValue, JsValue> {
    let puzzle = input::puzzle(puzzle).map_err(to_error)?;
    let reading = input::read(board, puzzle).map_err(to_error)?;
    Ok(to_js(&puzzle.answer(&reading.rows)))
}

#[wasm_bindgen(unchecked_return_type = "T.Entry[]")]
pub fn parse_boards(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "T.Puzzle | undefined")] puzzle: &JsValue,
) -> Result<js_sys::Array, JsValue> {
    let puzzle = (!puzzle.is_undefined()).then(|| input::puzzle(puzzle)).transpose().map_err(to_error)?;
    if !text.is_string() {
        return Err(to_error(input::wrong_type(text)));
    }
    let entries = match input::string(text, parse::MAX_TEXT_BYTES) {
        Ok(text) => parse::parse_boards(&text, puzzle),
        Err(problem) => vec![Err((*problem).into())],
    };
    let list = js_sys::Array::new();
    for entry in entries {
        list.push(&entry.as_ref().map_or_else(to_js, to_js));
    }
    Ok(list)
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::new()).unwrap_or_else(JsValue::from)
}

fn merge(reading: &Reading, trace: JsValue) -> JsValue {
    js_sys::Object::assign(trace.unchecked_ref::<js_sys::Object>(), to_js(reading).unchecked_ref()).into()
}

/// An `Error` with the problem's fields. The JavaScript side words its message.
#[expect(clippy::boxed_local, reason = "it is passed to `map_err`")]
fn to_error(problem: Box<Problem>) -> JsValue {
    let error: js_sys::Object = js_sys::Error::new("").into();
    js_sys::Object::assign(&error, to_js(&*problem).unchecked_ref()).into()
}
