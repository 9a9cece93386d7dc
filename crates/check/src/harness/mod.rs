//! Checks Java and C++ with nothing installed: the user's file, with the deck and a little code added, is run
//! by the judge's own Run button, and what it prints is read back.

mod cpp;
mod java;
mod output;

use tiletrace_core::{Answer, Board, Puzzle};

pub use output::{Unread, read};

use crate::puzzles::describe;
use crate::source::{self, BEGIN, END, Language};
use crate::{Cause, deck};

/// A board with more cells is run even when time is short.
const LARGE_AREA: usize = 100;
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
        Language::Cpp => (source.clone(), cpp::adapt(&source)?, ""),
        _ => return Err(Cause::UnknownLanguage),
    };
    let boards = deck::deck(puzzle);
    let data = encoded(puzzle, &boards);
    let lines: Vec<String> = data
        .as_bytes()
        .chunks(LINE_LENGTH)
        .map(|line| format!("\"{}\"", String::from_utf8_lossy(line)))
        .collect();
    let small = boards.iter().filter(|board| deck::is_small(puzzle, board)).count();
    let large = boards.iter().filter(|board| board.height() * board.width() <= LARGE_AREA).count();
    let is_count = matches!(puzzle.answer(&boards[0]), Some(Answer::Count(_)));
    let value = |key: &str| match key {
        "DECK" => lines.join(&format!("{joint}\n")),
        "NAME" => format!("{}:{}", puzzle.name(), checksum(&data)),
        "SMALL" => small.to_string(),
        "LARGE" => large.to_string(),
        "KIND" => if is_count { "c" } else { "o" }.into(),
        "DULL" => describe(puzzle).dull_answer.into(),
        "SHARES" => describe(puzzle).shares_process.to_string(),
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

/// `WIDTH:CELLS:ANSWER` for each board, with spaces between. A number repeats the cell after it, and the dull
/// answer is left out.
fn encoded(puzzle: Puzzle, boards: &[Board]) -> String {
    let entry = |board: &Board| {
        let cells: Vec<u8> = board.rows().flatten().copied().collect();
        let runs = cells.chunk_by(|a, b| a == b).map(|run| match run.len() {
            length @ 3.. => format!("{length}{}", char::from(run[0])),
            _ => String::from_utf8_lossy(run).into_owned(),
        });
        let answer = puzzle.answer(board).map(|answer| answer.to_string());
        let answer =
            answer.filter(|answer| answer != describe(puzzle).dull_answer).unwrap_or_default();
        format!("{}:{}:{answer}", board.width(), runs.collect::<String>())
    };
    boards.iter().map(entry).collect::<Vec<_>>().join(" ")
}

/// Output refers to boards by their place, so it must come from the same deck.
fn checksum(data: &str) -> u32 {
    data.bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 999_983)
}
