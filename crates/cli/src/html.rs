//! `tiletrace walk --html`: one file that holds a walk and the player, and works offline.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use tiletrace_check::Ending;
use tiletrace_core::Puzzle;
use tiletrace_walk::{Followed, Walk};

use crate::words::Words;

/// Each file that tiletrace writes starts with this, then has its language, and then the marker.
const FILE_START: &str = "<!doctype html>\n<html lang=";
const FILE_MARKER: &str = "data-tiletrace-file=";
/// Enough of a file's start to hold both of those.
const HEAD_BYTES: u64 = 64;

/// What the file shows.
pub struct WalkedRun<'a> {
    pub puzzle: Puzzle,
    pub code: &'a str,
    pub followed: &'a Followed,
    pub ending: &'a Ending,
}

/// `player` is the path of `tile-trace.js`. Fails with a message.
pub fn write(path: &Path, run: &WalkedRun, player: &Path, words: &Words) -> Result<(), String> {
    let not_written = |error| explain("not_written", path, &error, words);
    if holds_other_work(path).map_err(not_written)? {
        let values = json!({ "name": path.to_string_lossy() });
        return Err(words.command.say("would_overwrite", &values));
    }
    let script =
        fs::read_to_string(player).map_err(|error| explain("no_player", player, &error, words))?;
    let document = document(run, &script, words.language);
    fs::write(path, document).map_err(not_written)
}

fn explain(id: &str, path: &Path, error: &io::Error, words: &Words) -> String {
    let values = json!({ "name": path.to_string_lossy(), "cause": error.to_string() });
    words.command.say(id, &values)
}

/// Whether writing to `path` would destroy something other than an earlier file of ours. That is
/// decided by what the file holds, since a slip such as `--html other.py` can name any file.
fn holds_other_work(path: &Path) -> io::Result<bool> {
    if !path.is_file() {
        return Ok(false);
    }
    let mut head = Vec::new();
    File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    let head = String::from_utf8_lossy(&head);
    let is_ours = head.starts_with(FILE_START) && head.contains(FILE_MARKER);
    Ok(!head.is_empty() && !is_ours)
}

/// The `walk` attribute, as `web/player/walk/attribute.js` reads it.
fn walk_attribute(walk: &Walk, code: &str) -> String {
    let mut fields = json!(walk);
    fields["code"] = code.into();
    let zipped = gzip(&fields.to_string()).expect("writing to memory cannot fail");
    format!("v1-{}", BASE64_STANDARD.encode(zipped))
}

fn gzip(text: &str) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(text.as_bytes())?;
    encoder.finish()
}

/// The attributes that put the program's own play beside the right one. There are none unless the
/// two differ.
fn comparison_attributes(run: &WalkedRun) -> String {
    let Some(play) = &run.followed.play else {
        return String::new();
    };
    if play.differs.is_none() {
        return String::new();
    }
    let rounds: Vec<String> = play
        .round_ends
        .iter()
        .map(|&end| play.changes[end].rows.slashed())
        .collect();
    let answer = match run.ending {
        Ending::Hung => "hung".into(),
        ending => ending.returned().unwrap_or("threw".into()),
    };
    let answer = answer.replace('&', "&amp;").replace('"', "&quot;");
    format!(r#" versus="{}" versus-answer="{answer}""#, rounds.join(";"))
}

fn document(run: &WalkedRun, script: &str, language: &str) -> String {
    let puzzle = run.puzzle.name();
    let board = run.followed.walk.rows.slashed();
    let comparison = comparison_attributes(run);
    let walk = walk_attribute(&run.followed.walk, run.code);
    // Either of these would end the script element early, or hide its end.
    let script = script
        .replace("</script", "\\x3c/script")
        .replace("<!--", "\\x3c!--");
    format!(
        r#"{FILE_START}"{language}" {FILE_MARKER}"1">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>tiletrace</title>
<main style="max-width:1100px;margin:16px auto"><tile-trace puzzle="{puzzle}" board="{board}"{comparison} walk="{walk}"></tile-trace></main>
<script>{script}</script>
</html>
"#
    )
}
