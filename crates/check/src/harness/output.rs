//! Reads the line of evidence that a harness prints:
//!
//! ```text
//! tiletrace-evidence:PUZZLE:DECK/CODE:STATUS:BOARD:BEFORE:MARKS:RESULT;
//! ```
//!
//! `DECK` and `CODE` are checksums. If the deck was one board of the user's choice, a slash and
//! that board follow them. `BOARD` and `BEFORE` are places in the deck, or -1. `MARKS` has a
//! [`Mark`] for each board, and a number repeats the mark after it. `RESULT` is a letter for the
//! outcome, and then its text.

use serde::Serialize;
use tiletrace_core::{Answer, Board, Puzzle};
use tiletrace_walk::Followed;

use super::schedule::encoded_deck;
use super::walk::Tapes;
use super::{checksum, fingerprint};
use crate::diagnosis::{Diagnosis, Mark};
use crate::{
    Counterexample, Outcome, Run, Suspect, UnjudgedReason, Verdict, deck, follow_verdict, renaming,
    source,
};

/// A harness cuts a result off at this length.
const MAX_RESULT_LENGTH: usize = 120;
const LABEL: &str = "tiletrace-evidence:";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Unread {
    NoEvidence,
    CutOff,
    /// The output comes from a harness of another release.
    OtherDeck,
}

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

/// Of several runs in one text, the last counts.
pub fn read(text: &str, code: &str) -> Result<Output, Unread> {
    let lines: Vec<&str> = text.split(LABEL).skip(1).collect();
    let mut readings = lines.iter().rev().map(|line| read_run(line, code));
    let last = readings.next().ok_or(Unread::NoEvidence)?;
    last.or_else(|fault| readings.find_map(Result::ok).ok_or(fault))
}

/// In signs that the reader of pastes will not take for a board.
pub fn spelt(board: &Board) -> String {
    board
        .row_strings()
        .join("_")
        .to_lowercase()
        .replace('.', "0")
        .replace('*', "1")
}

fn unspelt(text: &str) -> Option<Board> {
    let rows = text.to_uppercase().replace('0', ".").replace('1', "*");
    Board::from_rows(&rows.split('_').collect::<Vec<_>>())
}

fn read_run(output: &str, code: &str) -> Result<Output, Unread> {
    let (line, rest) = output.split_once(';').ok_or(Unread::CutOff)?;
    // A console may have wrapped it.
    let line = line.replace(['\r', '\n'], "");
    let fields: Vec<&str> = line.splitn(7, ':').collect();
    let [puzzle, sums, status, board, before, marks, result] = fields[..] else {
        return Err(Unread::CutOff);
    };
    let puzzle = Puzzle::from_name(puzzle).ok_or(Unread::OtherDeck)?;
    let sums: Vec<&str> = sums.split('/').collect();
    let only_board = sums
        .get(2)
        .and_then(|text| unspelt(text))
        .filter(|board| puzzle.answer(board).is_some());
    let boards = only_board
        .clone()
        .map_or_else(|| deck::deck(puzzle), |board| vec![board]);
    if sums[0] != checksum(&encoded_deck(puzzle, &boards)).to_string() {
        return Err(Unread::OtherDeck);
    }
    let is_of_code = sums.get(1) == Some(&fingerprint(code).to_string().as_str());
    let marks = expanded(marks, boards.len()).ok_or(Unread::CutOff)?;
    let count = marks.iter().filter(|&&mark| mark != Mark::NOT_RUN).count();
    let at = |place: &str| -> Option<&Board> { boards.get(place.parse::<usize>().ok()?) };
    let unjudged = |cause| Verdict::unjudged(cause, String::new(), at(board), count);

    let mut verdict = match (status, at(board).zip(run_of(result)), at(before)) {
        ("pass", ..) => Verdict::pass(count),
        ("slow", ..) => unjudged(UnjudgedReason::TooSlow),
        ("unsteady", ..) => unjudged(UnjudgedReason::Unsteady),
        ("limit", ..) => unjudged(UnjudgedReason::RuntimeLimit),
        ("wrong", Some((board, run)), Some(before)) => {
            Counterexample::new(puzzle, board, run, count).after(before)
        }
        ("wrong", Some((board, run)), None) => {
            let suspects = match only_board {
                // One board is too little to name a cause.
                Some(_) => Vec::new(),
                None => diagnose(puzzle, board, &run, &boards, &marks),
            };
            Counterexample::new(puzzle, board, run, count).caused_by(suspects)
        }
        _ => return Err(Unread::CutOff),
    };
    let instrumented = source::instrumented(source::language(code), code).filter(|_| is_of_code);
    let tapes = instrumented
        .zip(at(board).or(only_board.as_ref()))
        .and_then(|(instrumented, board)| Tapes::read(rest, puzzle, &boards, board, &instrumented));
    // Tapes answer at once, so this never waits.
    let followed = tapes.and_then(|mut tapes| {
        pollster::block_on(follow_verdict(
            puzzle,
            &mut verdict,
            only_board.as_ref(),
            &mut tapes,
        ))
    });
    Ok(Output {
        puzzle,
        verdict,
        only_board,
        is_of_code,
        followed,
    })
}

/// The causes of `run`, the failure on `counterexample`, that the marks of the whole deck bear out.
fn diagnose(
    puzzle: Puzzle,
    counterexample: &Board,
    run: &Run,
    deck: &[Board],
    marks: &[Mark],
) -> Vec<Suspect> {
    let mut diagnosis = Diagnosis::new(puzzle, counterexample, run);
    let mut results = Vec::new();
    for (board, &mark) in deck.iter().zip(marks) {
        diagnosis.weigh(board, mark);
        if mark != Mark::NOT_RUN {
            results.push((board, mark == Mark::RIGHT));
        }
    }
    match renaming::suspect_in_results(puzzle, counterexample, &results) {
        Some(suspect) => vec![suspect],
        None => diagnosis.suspects(),
    }
}

fn expanded(runs: &str, length: usize) -> Option<Vec<Mark>> {
    let (mut marks, mut times) = (Vec::new(), 0);
    for byte in runs.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
        if byte.is_ascii_digit() {
            times = (times * 10 + usize::from(byte - b'0')).min(length + 1);
        } else if marks.len() <= length {
            marks.resize(marks.len() + std::mem::take(&mut times).max(1), Mark(byte));
        }
    }
    (marks.len() == length).then_some(marks)
}

/// As a harness writes a right result.
pub fn result_of(answer: &Answer) -> String {
    match answer {
        Answer::Count(count) => format!("c{count}"),
        Answer::Order(order) => format!("o{order}"),
    }
}

pub fn run_of(result: &str) -> Option<Run> {
    let (kind, text) = result.split_at_checked(1)?;
    let outcome = match kind {
        "c" => Outcome::Count,
        "o" => Outcome::Order,
        "x" => Outcome::Other,
        "t" => Outcome::Threw,
        "h" => Outcome::Hung,
        "e" => Outcome::Exhausted,
        _ => return None,
    };
    let end = if result.len() < MAX_RESULT_LENGTH {
        ""
    } else {
        "…"
    };
    Some(Run::new(outcome, format!("{text}{end}")))
}
