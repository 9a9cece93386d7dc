//! The recording that a harness prints after its verdict:
//!
//! ```text
//! tiletrace-walk:COMPANION,RESULT,TAPE:COMPANION,RESULT,TAPE:,RESULT,TAPE;
//! ```
//!
//! The last tape is that of the verdict's board. The others are of the boards that show which
//! variable to trust, and each has its place among the [`companions`]. The line is packed: `~` and
//! three digits repeat earlier text, by how far back that starts (two digits) and how long it is,
//! less 5.

use std::collections::BTreeSet;

use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::instrument::Instrumented;
use tiletrace_walk::instrument::tape::digit;
use tiletrace_walk::{Recorder, Recording};

use super::output::{result_of, run_of};

/// A larger board's recording would not fit the output.
pub const MAX_RECORDED_CELLS: usize = 100;
/// The first board of the deck to fail is seldom larger, and each size makes the harness longer.
const LIKELY_CELLS: usize = 36;
const LABEL: &str = "tiletrace-walk:";
/// Far more than a harness prints.
const MAX_LINE_LENGTH: usize = 8000;

/// Each board, and its right result if it goes with a board of any size. A harness stops at the
/// first that it gets right.
fn companions(puzzle: Puzzle, boards: &[Board]) -> Vec<(Board, Option<String>)> {
    let likely = boards
        .iter()
        .filter(|board| boards.len() == 1 || board.area() <= LIKELY_CELLS);
    let sizes: BTreeSet<_> = likely
        .map(|board| [board.height(), board.width()])
        .collect();
    let sized = sizes
        .into_iter()
        .filter_map(|sides| tiletrace_walk::idle_board(puzzle, sides));
    let any = tiletrace_walk::calibration_boards(puzzle).map(|board| {
        let right = puzzle.answer(&board).as_ref().map(result_of);
        (board, right)
    });
    sized.map(|board| (board, None)).chain(any).collect()
}

pub fn encoded_companions(puzzle: Puzzle, boards: &[Board]) -> String {
    let entry = |(board, right): (Board, Option<String>)| {
        board.slashed() + &right.map_or(String::new(), |right| format!(":{right}"))
    };
    companions(puzzle, boards)
        .into_iter()
        .map(entry)
        .collect::<Vec<_>>()
        .join(" ")
}

/// `None` if the line is cut off or damaged.
fn unpacked(packed: &[u8]) -> Option<String> {
    let (mut text, mut rest) = (Vec::new(), packed);
    loop {
        rest = match rest {
            [b'~', digits @ ..] => {
                let digits: Vec<usize> = digits
                    .iter()
                    .take(3)
                    .map_while(|&each| digit(each))
                    .collect();
                let &[high, low, length] = &digits[..] else {
                    return None;
                };
                let back = Some(high * 64 + low).filter(|back| (1..=text.len()).contains(back))?;
                (0..length + 5).for_each(|_| text.push(text[text.len() - back]));
                &rest[4..]
            }
            [letter, more @ ..] if digit(*letter).is_some() || b",:-".contains(letter) => {
                text.push(*letter);
                more
            }
            [b';', ..] => return String::from_utf8(text).ok(),
            _ => return None,
        };
    }
}

/// Stands in for the program, with what it recorded on the judge.
pub struct Tapes(Vec<(Board, Recording)>);

impl Tapes {
    /// `output` is what follows a line of evidence, and `board` the board of its verdict.
    pub fn read(
        output: &str,
        puzzle: Puzzle,
        boards: &[Board],
        board: &Board,
        instrumented: &Instrumented,
    ) -> Option<Self> {
        let line = output.split_once(LABEL)?.1.bytes().take(MAX_LINE_LENGTH);
        // A console may have wrapped it.
        let text = unpacked(
            &line
                .filter(|byte| !byte.is_ascii_whitespace())
                .collect::<Vec<_>>(),
        )?;
        let companions = companions(puzzle, boards);
        let tapes = text.split(':').map(|section| {
            let [place, result, tape] = section.split(',').collect::<Vec<_>>()[..] else {
                return None;
            };
            let of = if place.is_empty() {
                board
            } else {
                &companions.get(place.parse::<usize>().ok()?)?.0
            };
            Some((
                of.clone(),
                instrumented.read(tape, run_of(result)?.ending().returned()),
            ))
        });
        // The verdict's board may be a companion too, and its last tape is the one with steps.
        tapes.rev().collect::<Option<_>>().map(Self)
    }
}

impl Recorder for Tapes {
    async fn record(&mut self, board: &Board) -> Option<Recording> {
        self.0
            .iter()
            .find(|tape| tape.0 == *board)
            .map(|tape| tape.1.clone())
    }
}
