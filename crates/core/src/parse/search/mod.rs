//! Finds boards in pasted text, and accounts for every line that touches one.
//!
//! | Term | Is |
//! | --- | --- |
//! | Part | A string, a list of cells or a whole line that stands in no list of rows |
//! | Candidate | Rows that may be a board. Its form says how they were written |
//! | Fact | A size or an answer that the text states. A weak answer may be something else |
//! | Rule | A named test in an ordered table. The first that holds decides, and [`explain`] lists it |
//!
//! 1. `markup` folds the text, and `lexer` cuts it into tokens and lines.
//! 2. `finders` has `lists` propose what stands in brackets. The rest is cut into `parts`. `growth` gathers
//!    those into a `block`, asking `touching` about each, or hands them to `slashed`. `unread` proposes
//!    forms that can only be named.
//! 3. `cuts` parts candidates, knowing their `size`, and `rules` takes or skips each.
//! 4. `facts` finds the answers round each board. `assign` gives them out, and picks the puzzles.
//! 5. `audit` warns of whatever is shaped like a row and was left out.
//!
//! `docs/input.md` states the invariants that this keeps.

mod assign;
mod audit;
mod block;
mod candidate;
mod cuts;
mod facts;
mod finders;
mod growth;
mod lexer;
mod lists;
mod markup;
mod parts;
mod rules;
mod scan;
mod size;
mod slashed;
mod source;
mod touching;
mod unread;
mod words;

use assign::Taken;
use audit::Audit;
use candidate::Log;
use source::Source;

use super::{Entry, MAX_BOARDS, MAX_TEXT_BYTES, Reading, reading};
use crate::{Code, Problem, Puzzle};

/// Every board in `source`, in order. Without a `puzzle`, each board's own is guessed.
pub fn parse_boards(source: &str, puzzle: Option<Puzzle>) -> Vec<Entry> {
    if source.len() > MAX_TEXT_BYTES {
        return vec![Err(Problem::past_limit(Code::TextTooLong, MAX_TEXT_BYTES).into())];
    }
    let read = |text: &str| read(&lexer::lex(markup::fold(text)), puzzle, &mut Log(None));
    // Reading a great many boards takes seconds, so a long text is first judged by its start.
    let start =
        &source[..(source.len() / 8..).find(|&at| source.is_char_boundary(at)).unwrap_or(0)];
    if start.len() > 1 << 17
        && let [Err(refusal)] = &read(start)[..]
        && refusal.error.code == Code::TooManyBoards
    {
        return vec![Err(refusal.clone())];
    }
    read(source)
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

/// The rules that [`parse_boards`] applies, in the order of the text: where, which, and whether it took
/// the text there as a board or a row. The names are for people, and may change.
#[cfg(feature = "explain")]
pub fn explain(source: &str, puzzle: Option<Puzzle>) -> Vec<(super::Place, &'static str, bool)> {
    let (source, mut log) = (lexer::lex(markup::fold(source)), Log(Some(Vec::new())));
    read(&source, puzzle, &mut log);
    let mut notes = log.0.unwrap_or_default();
    notes.sort_by_key(|&(at, ..)| at);
    notes.dedup();
    notes
        .into_iter()
        .map(|(at, rule, taken)| (source.place(super::text::Span::new(at, at)), rule, taken))
        .collect()
}

fn read(source: &Source, choice: Option<Puzzle>, log: &mut Log) -> Vec<Entry> {
    let may_have_pairs = choice.is_none_or(Puzzle::has_pairs);
    let mut found = finders::find(source, may_have_pairs, log);
    if found.len() > MAX_BOARDS {
        return vec![Err(Problem::past_limit(Code::TooManyBoards, MAX_BOARDS).into())];
    }
    assign::sizes(source, &mut found);
    let mut boards: Vec<Taken> =
        found.into_iter().map(|candidate| Taken::new(source, candidate)).collect();
    let mut audit = Audit::new(source, &boards, may_have_pairs);
    if may_have_pairs {
        assign::lists_of_answers(source, &mut boards, log);
    }
    assign::answers(source, &mut boards);
    let puzzles = choice
        .map_or_else(|| assign::puzzles(source, &boards, log), |puzzle| vec![puzzle; boards.len()]);
    for (board, puzzle) in boards.iter_mut().zip(&puzzles) {
        board.expected.take_if(|fact| words::is_order(source, fact.span) != puzzle.has_pairs());
        audit.allow_answer(board);
    }
    for index in 0..boards.len() {
        let warnings = audit.warnings(&boards, index).into_iter().flatten();
        boards[index].candidate.found.warnings.extend(warnings);
    }
    let entry = |(board, puzzle): (Taken, Puzzle)| {
        let reading = reading::entry(source, &board.candidate.found, board.grid?, puzzle)?;
        let expected = board.expected.and_then(|fact| words::answer(source, fact.span));
        Ok(Reading { expected, got: board.got, ..reading })
    };
    boards.into_iter().zip(puzzles).map(entry).collect()
}
