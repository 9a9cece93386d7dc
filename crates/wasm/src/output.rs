//! Errors and small results as JavaScript values.

use js_sys::Object;
use serde::Serialize;
use tiletrace_core::Problem;
use wasm_bindgen::prelude::*;

pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

/// An `Error` with the problem's fields. The JavaScript side words its message.
pub fn to_error(problem: impl AsRef<Problem>) -> JsValue {
    let fields = to_js(problem.as_ref());
    Object::assign(&js_sys::Error::new(""), fields.unchecked_ref()).into()
}
