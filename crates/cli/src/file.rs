//! Reads a text file in any of the encodings that the page reads.

use std::io::Read;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde_json::json;
use tiletrace_core::parse::MAX_TEXT_BYTES;

use crate::words::Words;

/// The reader's limit, in UTF-16 with a byte order mark.
const MOST_BYTES: usize = 2 * MAX_TEXT_BYTES + 2;

/// `-` is standard input. Fails with a message.
pub fn read(path: &Path, words: &Words) -> Result<String, String> {
    read_as(path, &[], words)
}

/// Code may also be in Latin-1. Any bytes are, but only its comments can be misread.
pub fn read_code(path: &Path, words: &Words) -> Result<String, String> {
    read_as(path, &[WINDOWS_1252], words).map(|text| tiletrace_check::source::cleaned(&text))
}

fn read_as(path: &Path, more: &[&'static Encoding], words: &Words) -> Result<String, String> {
    let name = path.display().to_string();
    let source: std::io::Result<Box<dyn Read>> = match name.as_str() {
        "-" => Ok(Box::new(std::io::stdin())),
        _ => std::fs::File::open(path).map(|file| Box::new(file) as _),
    };
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
    let say = |key| words.page.say(key, &json!({ "name": name }));
    if read.map_err(|error| format!("{name}: {error}"))? > MOST_BYTES {
        return Err(say("file_too_large"));
    }
    decode(&bytes, more).ok_or_else(|| say("file_not_text"))
}

fn decode(bytes: &[u8], more: &[&'static Encoding]) -> Option<String> {
    // Without a mark, UTF-16 shows in the zero that comes with each ASCII character. Zeros are empty
    // cells too, but then some capital has a neighbour that is no zero.
    let head = &bytes[..bytes.len().min(2000)];
    let [even, odd] =
        [0, 1].map(|parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count());
    let is_beside = |a: u8, b: u8| {
        a.is_ascii_uppercase() && matches!(b, b'A'..=b'Z' | b' ' | b',' | b'\t' | b'\r' | b'\n')
    };
    let is_narrow =
        head.chunks_exact(2).any(|pair| is_beside(pair[0], pair[1]) || is_beside(pair[1], pair[0]));
    let (encodings, mark) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (vec![encoding], mark),
        None if even + odd > head.len() / 8 && !is_narrow && bytes.len().is_multiple_of(2) => {
            (vec![if odd > even { UTF_16LE } else { UTF_16BE }], 0)
        }
        // The web's EUC-KR is CP949.
        None => ([&[UTF_8, EUC_KR], more].concat(), 0),
    };
    let text = encodings.iter().find_map(|encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])
    })?;
    // A zero may be an empty cell, but with other control characters it marks a binary file.
    let is_binary = text.contains('\0') && text.contains(|c| matches!(c, '\x01'..='\x08'));
    (!is_binary).then(|| text.into_owned())
}
