//! Finds boards in pasted text.
//!
//! `text` cleans the characters and `tokens` cuts them up. `lists`, `statements` and `blocks` then
//! propose candidates, each from what the one before left over. `context` looks round a candidate for
//! a size and an answer, `cells` splits its rows, `evidence` decides whether it is meant as a board,
//! and `reading` gives the board or says what is wrong with it.

mod answers;
mod blocks;
mod candidate;
mod cells;
mod context;
mod evidence;
mod guess;
mod lines;
mod lists;
mod markup;
mod reading;
mod statements;
mod text;
mod tokens;

use std::collections::BinaryHeap;

use candidate::{Candidate, Form, Found, Rows};
pub use reading::{Draft, Reading, Refusal};
use text::Text;

use crate::{Code, Problem, Puzzle};

pub const MAX_TEXT_BYTES: usize = 4 << 20;
pub const MAX_BRACKET_DEPTH: usize = 32;

pub type Entry = Result<Reading, Box<Refusal>>;

/// Every board in `source`, in order. Without a `puzzle`, each board's own is guessed.
pub fn parse_boards(source: &str, puzzle: Option<Puzzle>) -> Vec<Entry> {
    if source.len() > MAX_TEXT_BYTES {
        return vec![Err(Problem::past_limit(Code::TextTooLong, MAX_TEXT_BYTES).into())];
    }
    let text = Text::pasted(source);
    match find_all(&text) {
        Ok(found) => found.iter().map(|found| reading::read(&text, found, puzzle)).collect(),
        Err(at) => {
            let problem = Problem::past_limit(Code::NestedTooDeep, MAX_BRACKET_DEPTH);
            vec![Err(text.place(problem, at).into())]
        }
    }
}

/// The one board in `source`. It may stand there several times, but no other may, sound or damaged.
pub fn read_text(source: &str, puzzle: Option<Puzzle>) -> Entry {
    let mut entries = parse_boards(source, puzzle).into_iter();
    let first = entries.next().ok_or(Problem::new(Code::NoBoard))??;
    for entry in entries {
        let other = entry?;
        if other.rows != first.rows {
            let (line, column) = (Some(other.line), Some(other.column));
            return Err(Problem { line, column, ..Problem::new(Code::SeveralBoards) }.into());
        }
    }
    Ok(first)
}

/// A board given row by row. Each row counts as one line.
pub fn read_rows(rows: &[String], puzzle: Option<Puzzle>) -> Entry {
    let (text, spans) = Text::rows(rows);
    let whole = text::Span::new(0, text.chars.len());
    let candidate = Candidate::new(Form::List, whole, Rows::Text(spans), true);
    reading::read(&text, &Found::new(&text, candidate, None), puzzle)
}

/// Fails with the place where brackets nest too deep.
fn find_all(text: &Text) -> Result<Vec<Found>, usize> {
    let tokens = tokens::tokenize(text);
    let context = context::Context::new(text, &tokens);
    let mut found = Vec::new();
    let mut claimed = vec![false; text.chars.len() + 1];
    let mut consider = |candidate, claimed: &mut [bool]| {
        if let Some(board) = evidence::weigh(&context, candidate, claimed) {
            claimed[board.span.start..board.span.end].fill(true);
            found.push(Some(board));
        }
    };
    lists::find(text, &tokens, &mut |candidate| consider(candidate, &mut claimed))?;
    for candidate in statements::find(text, &tokens, &claimed) {
        consider(candidate, &mut claimed);
    }
    for candidate in blocks::find(&context, lines::classify(text, &claimed)) {
        consider(candidate, &mut claimed);
    }

    // A heap sort is a fraction of the size of the standard sort in the embed.
    let starts = found.iter().flatten().map(|board| board.span.start);
    let order = BinaryHeap::from_iter(starts.zip(0..)).into_sorted_vec();
    let in_order = order.iter().filter_map(|&(_, index): &(_, usize)| found[index].take());
    let mut found: Vec<Found> = in_order.collect();
    answers::prefer_those_above(&mut found);
    Ok(answers::absorb_lists(text, found))
}
