//! Checks Java and C++ with nothing installed: the user's file, with the deck and a little code added, is run
//! by the judge's own Run button, and what it prints is read back.

mod cpp;
mod java;
mod output;
mod schedule;

use tiletrace_core::{Answer, Puzzle};

pub use output::{Output, Unread, read};

use crate::puzzles::describe;
use crate::source::{self, BEGIN, END, Language};
use crate::{Cause, deck};

const LINE_LENGTH: usize = 150;

/// The file to paste into the judge's editor. `say` words each `harness_*` key.
pub fn add(
    puzzle: Puzzle,
    language: Language,
    source: &str,
    say: &dyn Fn(&str) -> String,
) -> Result<String, Cause> {
    let source = source::cleaned(source);
    let (code, template, joint) = match language {
        Language::Java => java::adapt(&source).map(|(code, template)| (code, template, " +"))?,
        Language::Cpp => cpp::adapt(&source).map(|(code, template)| (code, template, ""))?,
        _ => return Err(Cause::UnknownLanguage),
    };
    let boards = deck::deck(puzzle);
    let data = schedule::encoded_deck(puzzle, &boards);
    let lines: Vec<String> = data
        .as_bytes()
        .chunks(LINE_LENGTH)
        .map(|line| format!("\"{}\"", String::from_utf8_lossy(line)))
        .collect();
    let is_count = matches!(puzzle.answer(&boards[0]), Some(Answer::Count(_)));
    let value = |key: &str| match key {
        "DECK" => lines.join(&format!("{joint}\n")),
        "NAME" => format!("{}:{}/{}", puzzle.name(), checksum(&data), fingerprint(&source)),
        "STAGES" => schedule::stages(puzzle, &boards),
        "KIND" => if is_count { "c" } else { "o" }.into(),
        "DULL" => describe(puzzle).dull_answer.into(),
        _ => say(&format!("harness_{key}")).replace(['\\', '"', '\n'], "'"),
    };
    // The template's comments are for those who keep it, and its indents would take 1.5 kB.
    let kept =
        template.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    let text: String = kept.flat_map(|line| [line, "\n"]).collect();
    let filled: String = text
        .split('`')
        .enumerate()
        .map(|(at, part)| if at % 2 == 1 { value(part) } else { part.into() })
        .collect();
    Ok(format!("{}\n\n{BEGIN}\n// {}\n{filled}{END}\n", code.trim_end(), value("comment")))
}

/// What the judge's own call gets in place of an answer, by the last word of the type that `solution` returns. If that
/// call ran the user's code and it crashed or hung, the judge would show nothing of what the harness printed.
fn dummy_for(returns: &str) -> Option<&'static str> {
    match returns {
        "int" | "long" | "Integer" => Some("-1"),
        "string" | "String" => Some("\"tiletrace\""),
        _ => None,
    }
}

/// Tells the code that a harness was made for from other code. Space does not count.
pub fn fingerprint(source: &str) -> u32 {
    checksum(&source::cleaned(source).split_whitespace().collect::<String>())
}

/// Output refers to boards by their place, so it must come from the same deck.
fn checksum(data: &str) -> u32 {
    data.bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 999_983)
}
