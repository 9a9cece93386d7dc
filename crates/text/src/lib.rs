//! Turns the bytes of a file into text. The command links it, and the page loads it as wasm when a
//! file is opened.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// `None` for a file that is no text.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn decode(bytes: &[u8]) -> Option<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector
        .guess(Some(b"kr"), Utf8Detection::Allow)
        .decode(bytes);
    // A zero may be an empty cell, but no text has these control characters.
    (!text.contains(|c| matches!(c, '\x01'..='\x06'))).then(|| text.into_owned())
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
