//! Thin bindings for `tiletrace-script`. A module of its own, so that only those who check JavaScript fetch it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "import('../../../crates/check/drivers/judge.js').Script")]
pub fn split(source: &str) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(&tiletrace_script::split(source))?)
}
