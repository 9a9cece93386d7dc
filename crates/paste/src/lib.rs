//! Finds boards, their answers and printed rounds in pasted text, and accounts for every line that
//! touches a board.
//!
//! 1. `markup` folds HTML and escapes, and `lexer` cuts the text into tokens and lines.
//! 2. `finders` gathers candidates for boards. `lists` gives those in brackets. The rest of the
//!    text is cut into `possible_rows`, which `gather_rows` joins into a `row_group`, asking
//!    `neighbours` about each. `slashed` and `unread` give the other forms. `glued` finds a row
//!    that other text touches, and `coordinates` the printed numbers that are no row.
//! 3. `non_rows` takes titles, rules and answers out of each candidate, and `rules` takes or skips
//!    it. `code` says whether it is only a piece of a program.
//! 4. `assign` gives each board the `size` and the `answers` that are stated for it, and `guess`
//!    its puzzle. In a program, those are found through its `variables` and `assertions`.
//! 5. `warnings` reports whatever is shaped like a row and was left out.
//!
//! A rule is a named test in an ordered table. The first that holds decides, and [`explain`] lists
//! it. `docs/input.md` states the invariants that all this keeps.

mod answers;
mod assertions;
mod assign;
mod candidate;
mod code;
mod coordinates;
mod finders;
mod gather_rows;
mod glued;
mod guess;
mod judge_log;
mod lexer;
mod lists;
mod lowered;
mod markup;
mod neighbours;
mod non_rows;
mod possible_rows;
mod prints;
mod removed_letters;
mod row_group;
mod rules;
mod scan;
mod size;
mod slashed;
mod source;
mod unread;
mod variables;
mod warnings;
mod words;

use tiletrace_core::rows::{Entry, MAX_TEXT_BYTES, Place, Reading, Span, read_as};
use tiletrace_core::{ErrorCode, Problem, Puzzle};

use crate::assign::Taken;
use crate::candidate::Log;
use crate::source::Source;
use crate::warnings::Audit;
use crate::words::answer;
pub use judge_log::{LoggedTest, logged_tests};
pub use prints::{PrintedLine, PrintedRow, printed_lines};

pub const MAX_BOARDS: usize = 10_000;

/// Every board in `text`, in order. Without a `puzzle`, each board's own is guessed.
pub fn parse_boards(text: &str, puzzle: Option<Puzzle>) -> Vec<Entry> {
    if text.len() > MAX_TEXT_BYTES {
        return vec![Err(Problem::past_limit(
            ErrorCode::TextTooLong,
            MAX_TEXT_BYTES,
        )
        .into())];
    }
    let read = |text: &str| read(&guess::lex_as(text, puzzle), puzzle, &mut Log(None));
    // Reading a great many boards takes seconds, so a long text is first judged by its start.
    let start = (text.len() / 8..)
        .find_map(|end| text.get(..end))
        .filter(|_| text.len() > 1 << 20);
    let entries = start
        .map_or(Some(Vec::new()), read)
        .and_then(|_| read(text));
    entries.unwrap_or_else(|| {
        vec![Err(Problem::past_limit(
            ErrorCode::TooManyBoards,
            MAX_BOARDS,
        )
        .into())]
    })
}

/// The one board in `text`. It may stand there several times, but no other may, sound or damaged.
pub fn read_text(text: &str, puzzle: Option<Puzzle>) -> Entry {
    let mut entries = parse_boards(text, puzzle).into_iter();
    let first = entries.next().ok_or(Problem::new(ErrorCode::NoBoard))??;
    let is_other = |entry: &Entry| !entry.as_ref().is_ok_and(|other| other.rows == first.rows);
    let Some(other) = entries.find(is_other).transpose()? else {
        return Ok(first);
    };
    let (line, column) = (Some(other.line), Some(other.column));
    Err(Problem {
        line,
        column,
        ..Problem::new(ErrorCode::SeveralBoards)
    }
    .into())
}

/// The rules that [`parse_boards`] applies, in the order of the text: where, which, and whether it
/// took the text there as a board or a row. The names are for people, and may change.
pub fn explain(text: &str, puzzle: Option<Puzzle>) -> Vec<(Place, &'static str, bool)> {
    let (source, mut log) = (guess::lex_as(text, puzzle), Log(Some(Vec::new())));
    read(&source, puzzle, &mut log);
    let mut notes = log.0.unwrap_or_default();
    notes.sort_by_key(|&(at, ..)| at);
    notes.dedup();
    let place = |at| source.place(Span::new(at, at));
    notes
        .into_iter()
        .map(|(at, rule, taken)| (place(at), rule, taken))
        .collect()
}

/// `None` if there are too many boards.
fn read(source: &Source, choice: Option<Puzzle>, log: &mut Log) -> Option<Vec<Entry>> {
    let mut found = finders::find(source, log)?;
    assign::sizes(source, &mut found);
    let mut boards: Vec<Taken> = found
        .into_iter()
        .map(|each| Taken::new(source, each))
        .collect();
    let mut audit = Audit::new(source, &boards);
    if source.may_have_orders {
        assign::lists_of_answers(source, &mut boards, log);
    }
    assign::answers(source, &mut boards);
    let puzzles = choice.map_or_else(
        || guess::puzzles(source, &boards, log),
        |it| vec![it; boards.len()],
    );
    for (board, &puzzle) in boards.iter_mut().zip(&puzzles) {
        let is_other = |span| answer(source, span).is_some_and(|it| it.puzzle() != puzzle);
        board.expected.take_if(|stated| is_other(stated.span));
        audit.allow_answer(board);
    }
    for index in 0..boards.len() {
        let warnings = audit.warnings(&boards, index).into_iter().flatten();
        boards[index].candidate.found.warnings.extend(warnings);
    }
    let entry = |(board, puzzle): (Taken, Puzzle)| {
        let reading = read_as(puzzle, source, &board.candidate.found, board.grid?)?;
        let expected = board
            .expected
            .and_then(|stated| answer(source, stated.span));
        Ok(Reading {
            expected,
            got: board.got,
            ..reading
        })
    };
    Some(boards.into_iter().zip(puzzles).map(entry).collect())
}
