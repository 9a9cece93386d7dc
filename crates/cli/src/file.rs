//! Reads a text file in any of the encodings that the page reads.

use std::io::Read;
use std::path::Path;

use serde_json::json;
use tiletrace_core::rows::MAX_TEXT_BYTES;

use crate::words::Words;

/// The reader's limit, in UTF-16 with a byte order mark.
const MAX_BYTES: usize = 2 * MAX_TEXT_BYTES + 2;

/// `-` is standard input. Fails with a message.
pub fn read(path: &Path, words: &Words) -> Result<String, String> {
    let name = path.display().to_string();
    let source: std::io::Result<Box<dyn Read>> = match name.as_str() {
        "-" => Ok(Box::new(std::io::stdin())),
        _ => std::fs::File::open(path).map(|file| Box::new(file) as _),
    };
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    let say = |key| words.page.say(key, &json!({ "name": name }));
    if read.map_err(|error| format!("{name}: {error}"))? > MAX_BYTES {
        return Err(say("file_too_large"));
    }
    tiletrace_text::decode(&bytes).ok_or_else(|| say("file_not_text"))
}
