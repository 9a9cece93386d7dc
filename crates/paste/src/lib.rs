//! Finds boards, their answers and printed rounds in pasted text. The text may be a program, a blog
//! post, the judge's log or a program's output, so most of the work is telling rows from whatever
//! stands round them.
//!
//! # An example
//!
//! ```
//! use tiletrace_core::Answer;
//!
//! let text = r#"
//! moves = ["up", "down"]
//! assert solution(2, 3, ["AAB", "AAC"]) == 4
//! "#;
//! let entries = tiletrace_paste::parse_boards(text, None);
//!
//! assert_eq!(entries.len(), 1);
//! let reading = entries[0].as_ref().unwrap();
//! assert_eq!(reading.rows.row_strings(), ["AAB", "AAC"]);
//! assert_eq!(reading.expected, Some(Answer::Count(4)));
//! ```
//!
//! That text passes through six stages:
//!
//! 1. **Lex.** `markup` replaces HTML and escapes with the characters that they stand for, and
//!    `lexer` cuts the result into tokens and lines. Every later stage reads this `Source`.
//! 2. **Find.** `finders` collects each *candidate*: some rows that may be a board. Here `lists`
//!    finds two, `["up", "down"]` and `["AAB", "AAC"]`, and `size` finds the `2, 3` before the
//!    second. Text outside lists is cut into `possible_rows`, which `gather_rows` joins into
//!    candidates, and `non_rows` removes titles and answers from those.
//! 3. **Decide.** Each candidate is taken or skipped by the first rule that holds for it. `rules`
//!    has the rules that apply to every form of paste, and `forms` has those of each form. The
//!    first list is skipped as `prose_or_code`. The second is taken by `stated_size`.
//! 4. **Assign.** `answers` finds the answers that are stated round each board, and `assign`
//!    settles which board each belongs to. Here `assertions` sees that the result is compared with
//!    4.
//! 5. **Guess.** Unless the user chose a puzzle, `guess` picks one. An answer that is a count
//!    belongs to Friends4.
//! 6. **Warn.** `warnings` reports any text beside a board that is shaped like a row and was left
//!    out. There is none here. `tiletrace-core` then checks the board against its puzzle's rules.
//!
//! [`explain`] lists the rules that were applied, and `tiletrace solve --explain` prints them.
//!
//! # Changing the reader
//!
//! `forms/mod.rs` says where a new form of paste goes, and `docs/input.md` states the invariants to
//! keep. Reading must take time linear in the text, so every search round a token has a fixed
//! reach.
//!
//! A position in the text is an *offset* into `Source::chars`. An *index* counts tokens, lines or
//! boards.

mod answers;
mod assertions;
mod assign;
mod candidate;
mod code;
mod coordinates;
mod evidence;
mod finders;
mod forms;
mod gather_rows;
mod glued;
mod guess;
mod lexer;
mod lists;
mod lower_case_squares;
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
#[cfg(test)]
mod test_support;
mod unread;
mod variables;
mod warnings;
mod words;

use tiletrace_core::rows::{Entry, MAX_TEXT_BYTES, Place, Reading, Span, read_as};
use tiletrace_core::{ErrorCode, Problem, Puzzle};

use crate::assign::Taken;
use crate::candidate::Log;
use crate::finders::TooManyBoards;
use crate::source::Source;
use crate::warnings::Audit;
pub use forms::judge_log::{LoggedTest, logged_tests};
pub use prints::{PrintedLine, PrintedRow, printed_lines};

pub const MAX_BOARDS: usize = 10_000;

/// Reading a great many boards takes seconds. So the start of a text that is longer than this is
/// read first, and the text is refused at once if its start already has too many.
const MAX_UNSAMPLED_BYTES: usize = 1 << 20;

/// Every board in `text`, in order. Without a `puzzle`, each board's puzzle is guessed.
pub fn parse_boards(text: &str, puzzle: Option<Puzzle>) -> Vec<Entry> {
    if text.len() > MAX_TEXT_BYTES {
        return vec![past_limit(ErrorCode::TextTooLong, MAX_TEXT_BYTES)];
    }
    match sample_and_read(text, puzzle) {
        Ok(entries) => entries,
        Err(TooManyBoards) => vec![past_limit(ErrorCode::TooManyBoards, MAX_BOARDS)],
    }
}

/// The one board in `text`. It may stand there several times. Any other board, sound or damaged, is
/// an error.
pub fn read_text(text: &str, puzzle: Option<Puzzle>) -> Entry {
    let mut entries = parse_boards(text, puzzle).into_iter();
    let Some(first) = entries.next() else {
        return Err(Problem::new(ErrorCode::NoBoard).into());
    };
    let first = first?;
    for entry in entries {
        let other = entry?;
        if other.rows != first.rows {
            let problem = Problem {
                line: Some(other.line),
                column: Some(other.column),
                ..Problem::new(ErrorCode::SeveralBoards)
            };
            return Err(problem.into());
        }
    }
    Ok(first)
}

/// The rules that [`parse_boards`] applies, in the order of the text. Each item has the place, the
/// rule's name, and whether the rule took the text there as a board or a row. The names are for
/// people, and may change.
pub fn explain(text: &str, puzzle: Option<Puzzle>) -> Vec<(Place, &'static str, bool)> {
    let source = guess::lex_as(text, puzzle);
    let mut log = Log::enabled();
    // Even if there are too many boards, the log explains those that were found.
    let _ = read(&source, puzzle, &mut log);

    let mut explanation = Vec::new();
    for entry in log.into_sorted_entries() {
        let place = source.place(Span::new(entry.offset, entry.offset));
        explanation.push((place, entry.rule, entry.is_taken));
    }
    explanation
}

fn past_limit(code: ErrorCode, limit: usize) -> Entry {
    Err(Problem::past_limit(code, limit).into())
}

fn sample_and_read(text: &str, choice: Option<Puzzle>) -> Result<Vec<Entry>, TooManyBoards> {
    if text.len() > MAX_UNSAMPLED_BYTES {
        let sample = guess::lex_as(first_eighth(text), choice);
        read(&sample, choice, &mut Log::disabled())?;
    }
    read(&guess::lex_as(text, choice), choice, &mut Log::disabled())
}

fn first_eighth(text: &str) -> &str {
    let mut end = text.len() / 8;
    while !text.is_char_boundary(end) {
        end += 1;
    }
    &text[..end]
}

/// Runs every stage after lexing. `choice` is the puzzle that the user chose, if any.
fn read(
    source: &Source,
    choice: Option<Puzzle>,
    log: &mut Log,
) -> Result<Vec<Entry>, TooManyBoards> {
    let mut candidates = finders::find(source, log)?;
    assign::sizes(source, &mut candidates);
    let mut boards: Vec<Taken> = candidates
        .into_iter()
        .map(|candidate| Taken::new(source, candidate))
        .collect();

    // The audit starts before lists of answers are dropped, so that their text is accounted for.
    let mut audit = Audit::new(source, &boards);
    if source.may_have_orders {
        assign::lists_of_answers(source, &mut boards, log);
    }
    assign::answers(source, &mut boards);

    let puzzles = match choice {
        Some(puzzle) => vec![puzzle; boards.len()],
        None => guess::puzzles(source, &boards, log),
    };
    for (board, &puzzle) in boards.iter_mut().zip(&puzzles) {
        drop_answer_of_other_puzzle(source, board, puzzle);
        audit.allow_answer(board);
    }

    for index in 0..boards.len() {
        let warnings = audit.warnings(&boards, index).into_iter().flatten();
        boards[index].candidate.found.warnings.extend(warnings);
    }

    let entries = boards
        .into_iter()
        .zip(puzzles)
        .map(|(board, puzzle)| to_entry(source, board, puzzle));
    Ok(entries.collect())
}

/// Forgets an answer of the wrong kind for `puzzle`, such as a count beside a Sacheon board.
fn drop_answer_of_other_puzzle(source: &Source, board: &mut Taken, puzzle: Puzzle) {
    if let Some(answer) = board.expected_answer(source)
        && answer.puzzle() != puzzle
    {
        board.expected = None;
    }
}

fn to_entry(source: &Source, board: Taken, puzzle: Puzzle) -> Entry {
    let expected = board.expected_answer(source);
    let reading = read_as(puzzle, source, &board.candidate.found, board.grid?)?;
    Ok(Reading {
        expected,
        got: board.got,
        ..reading
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::rules_applied;

    #[test]
    fn the_example_is_decided_by_the_rules_that_the_overview_names() {
        let text = "moves = [\"up\", \"down\"]\nassert solution(2, 3, [\"AAB\", \"AAC\"]) == 4";
        let rules = rules_applied(text);
        assert_eq!(rules[0], "- prose_or_code");
        assert!(rules.ends_with(&["+ stated_size".into(), "+ stated_answer".into()]));
    }

    #[test]
    fn a_sample_does_not_end_inside_a_character() {
        assert_eq!(first_eighth("가나다"), "가");
    }
}
