//! Thin bindings for `tiletrace-script`. A module of its own, so that only those who check
//! JavaScript fetch it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(unchecked_return_type = "import('../../../crates/check/drivers/driver.js').Script")]
pub fn split(source: &str) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(&tiletrace_script::split(
        source,
    ))?)
}
