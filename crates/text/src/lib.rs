//! Turns the bytes of a file into text. The command links this crate, and the page loads it as wasm
//! when a file is opened.
//!
//! Not every file is UTF-8: editors on Korean Windows often save as CP949. So the encoding is
//! guessed from the bytes, as a browser does for a page that names none.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector takes a top-level domain as a hint of the language. Most of our users are Korean.
const DOMAIN_HINT: &[u8] = b"kr";

/// `None` for a file that is no text, such as a picture.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn decode(bytes: &[u8]) -> Option<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let is_whole_file = true;
    detector.feed(bytes, is_whole_file);
    let encoding = detector.guess(Some(DOMAIN_HINT), Utf8Detection::Allow);

    // A byte order mark overrules the guess, which is how UTF-16 is read.
    let (text, _encoding_used, _had_errors) = encoding.decode(bytes);
    if text.contains(is_sign_of_binary) {
        return None;
    }
    Some(text.into_owned())
}

/// Control characters that no text has. Zero is not among them, since a program may print it for an
/// empty cell.
fn is_sign_of_binary(c: char) -> bool {
    matches!(c, '\x01'..='\x06')
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_is_read_from_utf8_and_from_cp949() {
        assert_eq!(decode("정답".as_bytes()).unwrap(), "정답");
        assert_eq!(decode(b"\xc1\xa4\xb4\xe4").unwrap(), "정답");
    }

    #[test]
    fn utf16_is_known_by_its_byte_order_mark() {
        assert_eq!(decode(b"\xff\xfeA\0B\0").unwrap(), "AB");
    }

    #[test]
    fn a_zero_is_text_and_the_start_of_a_zip_file_is_not() {
        assert_eq!(decode(b"A\0B").unwrap(), "A\0B");
        assert_eq!(decode(b"PK\x03\x04"), None);
    }
}
