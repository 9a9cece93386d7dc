//! Reads the line of evidence that a harness prints:
//!
//! ```text
//! tiletrace-evidence:PUZZLE:DECK/CODE:STATUS:BOARD:BEFORE:MARKS:RESULT;
//! ```
//!
//! `DECK` and `CODE` are checksums. `BOARD` and `BEFORE` are places in the deck, or -1. `MARKS` has a [`Mark`] for each board, and a number repeats
//! the mark after it. `RESULT` is a letter for the outcome, and then its text.

use serde::Serialize;
use tiletrace_core::{Board, Puzzle};

use super::checksum;
use super::schedule::encoded_deck;
use crate::diagnosis::{Diagnosis, Mark};
use crate::{Cause, Outcome, Run, Verdict, deck};

/// A harness cuts a result off at this length.
const LONGEST_RESULT: usize = 120;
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
    /// The [fingerprint](super::fingerprint) of the code that the harness was made for.
    pub fingerprint: u32,
}

/// Of several runs in one text, the last counts.
pub fn read(text: &str) -> Result<Output, Unread> {
    let lines: Vec<&str> = text.split(LABEL).skip(1).collect();
    let mut readings = lines.iter().rev().map(|line| read_line(line));
    let last = readings.next().ok_or(Unread::NoEvidence)?;
    last.or_else(|fault| readings.find_map(Result::ok).ok_or(fault))
}

fn read_line(line: &str) -> Result<Output, Unread> {
    // A console may have wrapped it.
    let line = line.split_once(';').ok_or(Unread::CutOff)?.0.replace(['\r', '\n'], "");
    let fields: Vec<&str> = line.splitn(7, ':').collect();
    let [puzzle, sums, status, board, before, marks, result] = fields[..] else {
        return Err(Unread::CutOff);
    };
    let puzzle = Puzzle::from_name(puzzle).ok_or(Unread::OtherDeck)?;
    let boards = deck::deck(puzzle);
    let code = sums.strip_prefix(&format!("{}/", checksum(&encoded_deck(puzzle, &boards))));
    let fingerprint = code.and_then(|sum| sum.parse().ok()).ok_or(Unread::OtherDeck)?;
    let marks = expanded(marks, boards.len()).ok_or(Unread::CutOff)?;
    let count = marks.iter().filter(|&&mark| mark != Mark::NOT_RUN).count();
    let at = |place: &str| -> Option<&Board> { boards.get(place.parse::<usize>().ok()?) };
    let unjudged = |cause| Verdict::unjudged(cause, String::new(), at(board), count);

    let verdict = match (status, at(board).zip(run_of(result)), at(before)) {
        ("pass", ..) => Verdict::pass(count),
        ("slow", ..) => unjudged(Cause::TooSlow),
        ("unsteady", ..) => unjudged(Cause::Unsteady),
        ("limit", ..) => unjudged(Cause::RuntimeLimit),
        ("wrong", Some((board, run)), Some(before)) => {
            Verdict::wrong_after(puzzle, [before, board], run, count)
        }
        ("wrong", Some((board, run)), None) => {
            let mut diagnosis = Diagnosis::new(puzzle, board, &run);
            boards.iter().zip(marks).for_each(|(board, mark)| diagnosis.weigh(board, mark));
            Verdict::wrong(puzzle, board, run, diagnosis.suspects(), count)
        }
        _ => return Err(Unread::CutOff),
    };
    Ok(Output { puzzle, verdict, fingerprint })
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

fn run_of(result: &str) -> Option<Run> {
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
    Some(Run::new(
        outcome,
        if result.len() < LONGEST_RESULT { text.into() } else { format!("{text}…") },
    ))
}
