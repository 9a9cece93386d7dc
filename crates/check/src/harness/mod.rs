//! Checks Java and C++ with nothing installed: the user's file, with the deck and a little code
//! added, is run by the judge's own Run button, and what it prints is read back.

mod cpp;
mod java;
mod output;
mod schedule;
mod walk;

use tiletrace_core::{Answer, Board, Puzzle};
use tiletrace_walk::instrument::{stripped, tape};

pub use output::{Output, Unread, read};
pub use walk::MAX_RECORDED_CELLS;

use crate::puzzles::describe;
use crate::source::{self, BEGIN, END, Language};
use crate::{UnjudgedReason, deck};

const LINE_LENGTH: usize = 150;
/// All that a harness prints stays under 4 kB, with the walk's label and the judge's own line.
const MAX_BYTES: usize = 3900;

/// The file to paste into the judge's editor. It searches the deck and records the smallest board
/// that fails, or else tries and records `only`. A plain one holds no instrumented copy: it records
/// nothing, and compiles wherever the user's code does. `say` words each `harness_*` key.
pub fn add(
    puzzle: Puzzle,
    language: Language,
    source: &str,
    only: Option<&Board>,
    is_plain: bool,
    say: &dyn Fn(&str) -> String,
) -> Result<String, UnjudgedReason> {
    let source = source::cleaned(source);
    let instrumented = source::instrumented(language, &source).filter(|_| !is_plain);
    let ((code, template), joint) = match language {
        Language::Java => (java::adapt(&source, instrumented.is_some())?, " +"),
        Language::Cpp => (cpp::adapt(&source, instrumented.is_some())?, ""),
        _ => return Err(UnjudgedReason::UnknownLanguage),
    };
    let boards = only.map_or_else(|| deck::deck(puzzle), |board| vec![board.clone()]);
    let data = schedule::encoded_deck(puzzle, &boards);
    let quoted = |line| format!("\"{}\"", String::from_utf8_lossy(line));
    let lines: Vec<String> = data.as_bytes().chunks(LINE_LENGTH).map(quoted).collect();
    let is_count = matches!(puzzle.answer(&boards[0]), Some(Answer::Count(_)));
    let value = |key: &str| match key {
        "DECK" => lines.join(&format!("{joint}\n")),
        "NAME" => {
            let board = only.map_or(String::new(), |board| format!("/{}", output::spelt(board)));
            format!(
                "{}:{}/{}{board}",
                puzzle.name(),
                checksum(&data),
                fingerprint(&source)
            )
        }
        "COMPANIONS" => walk::encoded_companions(puzzle, &boards),
        "DIGITS" => tape::DIGITS.into(),
        "MAX_CELLS" => MAX_RECORDED_CELLS.to_string(),
        "MAX_BYTES" => MAX_BYTES.to_string(),
        "STAGES" => schedule::stages(puzzle, &boards),
        "KIND" => if is_count { "c" } else { "o" }.into(),
        "DULL" => describe(puzzle).dull_answer.into(),
        _ => say(&format!("harness_{key}")).replace(['\\', '"', '\n'], "'"),
    };
    let filled: String = stripped(&template)
        .split('`')
        .enumerate()
        .map(|(at, part)| {
            if at % 2 == 1 {
                value(part)
            } else {
                part.into()
            }
        })
        .collect();
    let copy = instrumented
        .map(|instrumented| instrumented.body)
        .unwrap_or_default();
    Ok(format!(
        "{}\n\n{BEGIN}\n// {}\n{copy}{filled}{END}\n",
        code.trim_end(),
        value("comment")
    ))
}

/// What the judge's own call gets in place of an answer, by the last word of the type that
/// `solution` returns. If that call ran the user's code and it crashed or hung, the judge would
/// show nothing of what the harness printed.
fn dummy_for(returns: &str) -> Option<&'static str> {
    match returns {
        "int" | "long" | "Integer" => Some("-1"),
        "string" | "String" => Some("\"tiletrace\""),
        _ => None,
    }
}

/// Tells the code that a harness was made for from other code. Space does not count.
fn fingerprint(source: &str) -> u32 {
    checksum(
        &source::cleaned(source)
            .split_whitespace()
            .collect::<String>(),
    )
}

/// Output refers to boards by their place, so it must come from the same deck.
fn checksum(data: &str) -> u32 {
    data.bytes()
        .fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 999_983)
}
