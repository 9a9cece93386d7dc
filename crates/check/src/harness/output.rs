//! Reads the line of evidence that a harness prints, and makes a verdict of it.
//!
//! ```text
//! tiletrace-evidence:STAMP:STATUS:BOARD:BEFORE:GRADES:RESULT;
//! tiletrace-evidence:friends4:73102/5541:wrong:2:-1:2.k527_:c8;
//! ```
//!
//! | Field | Holds |
//! | --- | --- |
//! | `STAMP` | The puzzle, a colon and checksums. See [`stamp`] |
//! | `STATUS` | `pass`, `wrong`, `slow`, `unsteady` or `limit` |
//! | `BOARD` | The index in the deck of the first board that failed, or -1 |
//! | `BEFORE` | The index of the board that must be solved first for it to fail, or -1 |
//! | `GRADES` | A [`Grade`] for each board of the deck. A number repeats the grade after it |
//! | `RESULT` | How the call on `BOARD` ended. See [`result`] |

use serde::Serialize;
use tiletrace_core::{Board, Puzzle};
use tiletrace_instrument::Parser;
use tiletrace_walk::Followed;

use super::result;
use super::stamp::{self, Deck};
use super::walk::Tapes;
use crate::diagnosis::{Diagnosis, Grade};
use crate::{
    Counterexample, Run, Suspect, UnjudgedReason, Verdict, follow_verdict, renaming, source,
};

/// The line starts with this and a colon.
pub const LABEL: &str = "tiletrace-evidence";
/// How many fields colons part, with the stamp as two. The last may hold colons of its own.
const FIELD_COUNT: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Unread {
    NoEvidence,
    CutOff,
    /// The output comes from a harness of another release.
    OtherDeck,
}

/// What a harness's output tells.
pub struct Output {
    pub puzzle: Puzzle,
    pub verdict: Verdict,
    /// The one board that was tried, if the user chose one.
    pub only_board: Option<Board>,
    /// Whether the harness was made for the code that it was read with. Only then can its recording
    /// be read.
    pub is_of_code: bool,
    pub followed: Option<Followed>,
}

/// A line of evidence, with its boards looked up in the deck.
struct Evidence<'a> {
    status: &'a str,
    board: Option<&'a Board>,
    before: Option<&'a Board>,
    grades: Vec<Grade>,
    /// The call on `board`.
    run: Option<Run>,
}

/// Reads what the judge printed for `code`. The text may hold several runs. The last that can be
/// read counts, and if there is none, the error is that of the last.
pub fn read(text: &str, code: &str, parser: Parser) -> Result<Output, Unread> {
    let runs: Vec<&str> = text.split(&format!("{LABEL}:")).skip(1).collect();
    let mut error_of_last = None;
    for run in runs.into_iter().rev() {
        match read_run(run, code, parser) {
            Ok(output) => return Ok(output),
            Err(error) => error_of_last = error_of_last.or(Some(error)),
        }
    }
    Err(error_of_last.unwrap_or(Unread::NoEvidence))
}

/// `text` is all that one run printed after its label.
fn read_run(text: &str, code: &str, parser: Parser) -> Result<Output, Unread> {
    let (line, after_line) = text.split_once(';').ok_or(Unread::CutOff)?;
    // A console may have wrapped the line.
    let line = line.replace(['\r', '\n'], "");
    let fields: Vec<&str> = line.splitn(FIELD_COUNT, ':').collect();
    let [puzzle_name, details, status, board, before, grades, result] = fields[..] else {
        return Err(Unread::CutOff);
    };
    let stamp = stamp::read(puzzle_name, details, code).ok_or(Unread::OtherDeck)?;
    let deck = &stamp.deck;
    let evidence = Evidence {
        status,
        board: board_at(deck, board),
        before: board_at(deck, before),
        grades: expand_grades(grades, deck.boards.len()).ok_or(Unread::CutOff)?,
        run: result::read(result),
    };

    let mut verdict = evidence.verdict(deck).ok_or(Unread::CutOff)?;
    let followed = if stamp.is_of_code {
        follow(after_line, code, deck, evidence.board, &mut verdict, parser)
    } else {
        None
    };
    Ok(Output {
        puzzle: deck.puzzle,
        verdict,
        only_board: deck.only_board.clone(),
        is_of_code: stamp.is_of_code,
        followed,
    })
}

fn board_at<'a>(deck: &'a Deck, index: &str) -> Option<&'a Board> {
    let index: usize = index.parse().ok()?;
    deck.boards.get(index)
}

/// Turns `3.a` into the grades `...a`. `None` unless there is one for each board.
fn expand_grades(runs: &str, board_count: usize) -> Option<Vec<Grade>> {
    let mut grades = Vec::new();
    let mut count = 0;
    for byte in runs.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
        if byte.is_ascii_digit() {
            count = count * 10 + usize::from(byte - b'0');
            // A damaged number must not overflow, or ask for all memory.
            count = count.min(board_count + 1);
            continue;
        }
        grades.resize(grades.len() + count.max(1), Grade(byte));
        count = 0;
        if grades.len() > board_count {
            return None;
        }
    }
    (grades.len() == board_count).then_some(grades)
}

impl Evidence<'_> {
    fn boards_run(&self) -> usize {
        let is_run = |grade: &&Grade| **grade != Grade::NOT_RUN;
        self.grades.iter().filter(is_run).count()
    }

    /// `None` if the line is damaged.
    fn verdict(&self, deck: &Deck) -> Option<Verdict> {
        let boards_run = self.boards_run();
        let reason = match self.status {
            "pass" => return Some(Verdict::pass(boards_run)),
            "wrong" => return self.counterexample(deck),
            "slow" => UnjudgedReason::TooSlow,
            "unsteady" => UnjudgedReason::Unsteady,
            "limit" => UnjudgedReason::RuntimeLimit,
            _ => return None,
        };
        Some(Verdict::unjudged(
            reason,
            String::new(),
            self.board,
            boards_run,
        ))
    }

    fn counterexample(&self, deck: &Deck) -> Option<Verdict> {
        let board = self.board?;
        let run = self.run.as_ref()?;
        let found = Counterexample::new(deck.puzzle, board, run.clone(), self.boards_run());
        if let Some(before) = self.before {
            return Some(found.after(before));
        }
        if deck.only_board.is_some() {
            // One board is too little to name a cause.
            return Some(found.caused_by(Vec::new()));
        }
        Some(found.caused_by(self.suspects(deck, board, run)))
    }

    /// The mistakes that would explain both the failure and the grades of the whole deck.
    fn suspects(&self, deck: &Deck, counterexample: &Board, run: &Run) -> Vec<Suspect> {
        let mut diagnosis = Diagnosis::new(deck.puzzle, counterexample, run);
        let mut results = Vec::new();
        for (board, &grade) in deck.boards.iter().zip(&self.grades) {
            diagnosis.weigh(board, grade);
            if grade != Grade::NOT_RUN {
                results.push((board, grade == Grade::RIGHT));
            }
        }
        match renaming::suspect_in_results(deck.puzzle, counterexample, &results) {
            Some(suspect) => vec![suspect],
            None => diagnosis.suspects(),
        }
    }
}

/// The walk that is recorded in `text`, if there is a whole one. It may rule out some of the
/// verdict's suspects.
fn follow(
    text: &str,
    code: &str,
    deck: &Deck,
    failed_board: Option<&Board>,
    verdict: &mut Verdict,
    parser: Parser,
) -> Option<Followed> {
    let only_board = deck.only_board.as_ref();
    let walked_board = failed_board.or(only_board)?;
    let instrumented = source::instrumented(source::language(code), code, parser)?;
    let mut tapes = Tapes::read(text, deck, walked_board, &instrumented)?;
    // Tapes answer at once, so this never waits.
    pollster::block_on(follow_verdict(deck.puzzle, verdict, only_board, &mut tapes))
}

#[cfg(test)]
mod tests {
    use tiletrace_instrument::native::parse;

    use super::*;
    use crate::Ending;

    const CODE: &str = "int solution(int m, int n, vector<string> board) { return 0; }";

    /// A line of evidence from a harness for the one board `AA/AA`, whose answer is 4.
    fn line(fields: &str) -> String {
        let deck = Deck::new(Puzzle::Friends4, Board::from_rows(&["AA", "AA"]));
        format!("{LABEL}:{}:{fields};\n", stamp::write(&deck, CODE))
    }

    fn verdict(text: &str) -> Result<Verdict, Unread> {
        Ok(read(text, CODE, parse)?.verdict)
    }

    #[test]
    fn a_failure_has_its_board_and_its_result() {
        let text = line("wrong:0:-1:!:tvector::at");
        let Ok(Verdict::Counterexample(found)) = verdict(&text) else {
            panic!("no counterexample");
        };
        assert_eq!(found.board.slashed(), "AA/AA");
        assert_eq!(found.ending, Ending::Threw("vector::at".into()));
    }

    #[test]
    fn a_slow_board_is_no_counterexample() {
        let board = Board::from_rows(&["AA", "AA"]);
        let slow = Verdict::unjudged(UnjudgedReason::TooSlow, String::new(), board.as_ref(), 1);
        assert_eq!(verdict(&line("slow:0:-1:~:h")), Ok(slow));
    }

    #[test]
    fn a_line_that_a_console_wrapped_is_read() {
        assert_eq!(verdict(&line("pa\r\nss:-1:-1:.:")), Ok(Verdict::pass(1)));
    }

    #[test]
    fn the_last_whole_run_counts() {
        let wrong = line("wrong:0:-1:k:c0");
        let pass = line("pass:-1:-1:.:");
        let cut_off = &wrong[..wrong.len() - 5];
        assert_eq!(
            verdict(&format!("{wrong}{pass}{cut_off}")),
            Ok(Verdict::pass(1))
        );
    }

    #[test]
    fn a_damaged_line_gives_no_verdict() {
        for fields in [
            "wrong:7:-1:k:c0",
            "wrong:0:-1:k:",
            "pass:-1:-1:2.:",
            "done:-1:-1:.:",
        ] {
            assert_eq!(verdict(&line(fields)), Err(Unread::CutOff), "{fields}");
        }
    }

    #[test]
    fn a_number_repeats_a_grade() {
        let grades = vec![Grade::RIGHT, Grade::RIGHT, Grade(b'k'), Grade::NOT_RUN];
        assert_eq!(expand_grades("2.k_", 4), Some(grades));
        assert_eq!(expand_grades("2.k", 4), None);
        assert_eq!(expand_grades("99999999999999999999999.", 4), None);
    }
}
