//! `tiletrace walk`

use std::io::Write;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Map, Value, json};
use tiletrace_check::{Ending, Verdict, follow_verdict, try_board};
use tiletrace_core::{Answer, Board, Puzzle};
use tiletrace_walk::{Followed, Walk};

use crate::check::{board_of, read, unjudged};
use crate::runner::ProcessRunner;
use crate::verdict::describe;
use crate::words::{Words, printable};

/// Where `npm run build` leaves the player, in the checkout that this command was built from.
pub const BUILT_PLAYER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../dist/site/tile-trace.js");

pub struct Output {
    pub json: bool,
    pub html: Option<PathBuf>,
    pub player: PathBuf,
}

struct Walked {
    code: String,
    followed: Followed,
    ending: Ending,
    /// The right answer, if the program gave another.
    expected: Option<Answer>,
}

/// What to print, and the exit code.
pub fn run(
    path: &Path,
    puzzle: Puzzle,
    rows: &str,
    output: &Output,
    words: &Words,
) -> (String, u8) {
    let report = walk(path, puzzle, rows, words).and_then(|walked| {
        if let Some(file) = &output.html {
            let failed = |key, path: &Path, error: std::io::Error| {
                words.check.say(
                    key,
                    &json!({ "name": path.to_string_lossy(), "cause": error.to_string() }),
                )
            };
            let script = std::fs::read_to_string(&output.player)
                .map_err(|error| failed("no_player", &output.player, error))?;
            // The same file under another name would be lost just as well.
            if file
                .canonicalize()
                .is_ok_and(|file| path.canonicalize().is_ok_and(|path| path == file))
            {
                return Err(words.check.say("would_overwrite", &json!({})));
            }
            std::fs::write(file, as_html(&walked, puzzle, &script, words))
                .map_err(|error| failed("not_written", file, error))?;
        }
        Ok(match (output.json, &output.html) {
            (true, _) => format!("{}\n", as_json(&walked)),
            (false, None) => printable(&as_text(&walked, words)),
            (false, Some(_)) => String::new(),
        })
    });
    match report {
        Ok(report) => (report, 0),
        Err(message) if output.json => {
            (format!("{}\n", json!({ "error": { "message": message } })), 2)
        }
        Err(message) => {
            eprintln!("{}", printable(&message));
            (String::new(), 2)
        }
    }
}

fn walk(path: &Path, puzzle: Puzzle, rows: &str, words: &Words) -> Result<Walked, String> {
    let board = board_of(rows, puzzle, words)?;
    let failed = |failure| describe(&unjudged(failure), words);
    // A step's line must be the same one in the listing, whatever ends the file's lines.
    let code = read(path, words).map_err(failed)?.replace("\r\n", "\n").replace('\r', "\n");
    let mut runner = ProcessRunner::new(path, &code, words).map_err(failed)?;
    let mut verdict = pollster::block_on(try_board(puzzle, &board, true, &mut runner));
    let ending = match &verdict {
        Verdict::Counterexample(found) => found.ending.clone(),
        Verdict::Pass { .. } => puzzle.answer(&board).map_or(Ending::Hung, Ending::from),
        Verdict::Unjudged { .. } => return Err(describe(&verdict, words)),
    };
    let followed =
        pollster::block_on(follow_verdict(puzzle, &mut verdict, Some(&board), &mut runner));
    let followed = followed.ok_or_else(|| words.check.say("not_walked", &json!({})))?;
    let expected = puzzle.answer(&board).filter(|_| !matches!(verdict, Verdict::Pass { .. }));
    Ok(Walked { code, followed, ending, expected })
}

fn as_json(Walked { followed: Followed { walk, .. }, ending, .. }: &Walked) -> Value {
    let steps = walk.in_full().map(|(step, function, variables)| {
        let vars: Map<String, Value> = variables.into_iter().map(|(name, text)| (name.into(), text.into())).collect();
        json!({ "line": step.line, "function": function, "reads": step.reads, "writes": step.writes, "vars": vars })
    });
    let Walk { variable, round_ends, astray, findings, is_cut, .. } = walk;
    json!({
        "answer": ending.returned().map(|_| json!(ending)["got"].take()),
        "outcome": json!(ending)["outcome"],
        "steps": steps.collect::<Vec<_>>(),
        "variable": variable,
        "round_ends": round_ends,
        "astray": astray,
        "findings": findings,
        "is_cut": is_cut,
    })
}

fn listed(cells: &[[usize; 2]]) -> String {
    cells.iter().map(|cell| format!("{cell:?}")).collect::<Vec<_>>().join(" ")
}

fn as_text(
    Walked { code, followed: Followed { walk, .. }, ending, expected }: &Walked,
    words: &Words,
) -> String {
    let say = |key: &str, values| words.walk.say(key, &values);
    let lines: Vec<&str> = code.lines().collect();
    let mut text = String::new();
    for (at, step) in walk.steps.iter().enumerate() {
        let line = lines.get(step.line as usize - 1).map_or("", |line| line.trim());
        let mut effects: Vec<String> = Vec::new();
        if !step.reads.is_empty() {
            effects.push(say("reads", json!({ "cells": listed(&step.reads) })));
        }
        effects.extend(
            step.writes.iter().map(|(row, col, text)| format!("[{row}, {col}] ← {text:?}")),
        );
        effects.extend(
            step.vars
                .iter()
                .filter_map(|(name, value)| Some(format!("{name} = {}", value.as_ref()?.text()))),
        );
        let mark = if effects.is_empty() { "" } else { "  # " };
        text += &format!("{:>4}  {line}{mark}{}\n", step.line, effects.join("; "));
        if walk.astray == Some(at + 1) {
            text += &format!("^^^^  {}\n", say("astray", json!({})));
        }
    }
    for finding in &walk.findings {
        let mut values = json!(finding);
        let cells: Vec<[usize; 2]> =
            serde_json::from_value(values["cells"].take()).unwrap_or_default();
        [values["cells"], values["variable"]] = [listed(&cells).into(), json!(walk.variable)];
        text +=
            &format!("{}\n", words.walk.say(values["kind"].as_str().unwrap_or_default(), &values));
    }
    if walk.is_cut {
        text += &format!("{}\n", say("cut", json!({ "count": walk.steps.len() })));
    }
    let end = match ending {
        Ending::Hung => words.check.say("harness_hung", &json!({})),
        Ending::Threw(error) | Ending::Exhausted(error) => error.clone(),
        returned => say("returned", json!({ "value": returned.text() })),
    };
    let right = expected
        .as_ref()
        .map(|answer| format!("{}: {answer}\n", words.check.say("harness_expected", &json!({}))));
    format!("{text}{end}\n{}", right.unwrap_or_default())
}

/// As `web/player/walk/attribute.js` reads it.
fn packed(walk: &Walk, code: &str) -> String {
    let mut fields = json!(walk);
    fields["code"] = code.into();
    let mut zipper = GzEncoder::new(Vec::new(), Compression::best());
    let zipped = zipper.write_all(fields.to_string().as_bytes()).and_then(|()| zipper.finish());
    format!("v1-{}", BASE64_STANDARD.encode(zipped.expect("memory takes all that is written")))
}

fn as_html(
    Walked { code, followed, ending, .. }: &Walked,
    puzzle: Puzzle,
    script: &str,
    words: &Words,
) -> String {
    let Followed { walk, play } = followed;
    let slashed = |board: &Board| board.row_strings().join("/");
    // Only a play that differs has something to show beside the right one.
    let versus =
        play.as_ref().filter(|play| play.differs.is_some()).map_or(String::new(), |play| {
            let rounds: Vec<String> =
                play.round_ends.iter().map(|&end| slashed(&play.changes[end].rows)).collect();
            let answer = match ending {
                Ending::Hung => "hung".into(),
                _ => ending.returned().unwrap_or("threw".into()),
            };
            let answer = answer.replace('&', "&amp;").replace('"', "&quot;");
            format!(r#" versus="{}" versus-answer="{answer}""#, rounds.join(";"))
        });
    let (language, name, board) = (words.language, puzzle.name(), slashed(&walk.rows));
    let (walk, script) = (
        packed(walk, code),
        script.replace("</script", "\\x3c/script").replace("<!--", "\\x3c!--"),
    );
    format!(
        r#"<!doctype html>
<html lang="{language}" data-tiletrace-file="1">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>tiletrace</title>
<main style="max-width:1100px;margin:16px auto"><tile-trace puzzle="{name}" board="{board}"{versus} walk="{walk}"></tile-trace></main>
<script>{script}</script>
</html>
"#
    )
}
