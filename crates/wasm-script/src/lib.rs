//! The page's bindings for `tiletrace-instrument`: the text of a JavaScript solution goes in, and the
//! `Script` that its driver loads comes out. `web/wasm/script.js` loads them.
//!
//! The parser is large, so this is a wasm module of its own, which is fetched only when JavaScript
//! is run.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Splits a solution into its top-level statements. A syntax error is part of the result.
#[wasm_bindgen(unchecked_return_type = "import('../../../crates/check/drivers/driver.js').Script")]
pub fn split(source: &str) -> Result<JsValue, JsError> {
    let script = tiletrace_instrument::javascript::split(source);
    Ok(serde_wasm_bindgen::to_value(&script)?)
}
