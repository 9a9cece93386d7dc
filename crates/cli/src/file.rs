//! Reads a text file in any of the encodings that the page reads.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde_json::json;
use tiletrace_core::rows::MAX_TEXT_BYTES;

use crate::words::Words;

/// The size of the longest text that the reader takes, in UTF-16 with a byte order mark.
const MAX_FILE_BYTES: usize = 2 * MAX_TEXT_BYTES + 2;

/// The path `-` is standard input. Fails with a message.
pub fn read(path: &Path, words: &Words) -> Result<String, String> {
    let name = path.display().to_string();
    let bytes = read_start(path).map_err(|error| format!("{name}: {error}"))?;
    let values = json!({ "name": name });
    if bytes.len() > MAX_FILE_BYTES {
        return Err(words.page.say("file_too_large", &values));
    }
    tiletrace_text::decode(&bytes).ok_or_else(|| words.page.say("file_not_text", &values))
}

/// At most one byte more than the limit, which is enough to tell that a file is too large.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let reader: Box<dyn Read> = if path.as_os_str() == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    reader
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
