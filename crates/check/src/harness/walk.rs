//! Reads the recording that a harness prints after its evidence.
//!
//! ```text
//! tiletrace-walk:COMPANION,RESULT,TAPE:COMPANION,RESULT,TAPE:,RESULT,TAPE;
//! ```
//!
//! The last tape is that of the verdict's board. To tell which variable holds the board, a walk
//! also needs the program's runs on a few other boards. A harness cannot be asked for those later,
//! so it carries them as *companions*, and records them first. `COMPANION` is an index among them.
//!
//! The line is packed. `~` and three digits stand for a repeat of earlier text: two digits say how
//! far back it starts, and one how much longer it is than [`MIN_REPEAT_CHARS`].

use std::collections::BTreeSet;

use tiletrace_core::{Board, Puzzle};
use tiletrace_instrument::Instrumented;
use tiletrace_instrument::tape::{DIGITS, digit};
use tiletrace_walk::{Recorder, Recording, calibration_boards, idle_board};

use super::limits::MIN_REPEAT_CHARS;
use super::result;
use super::stamp::Deck;

/// The line starts with this and a colon.
pub const LABEL: &str = "tiletrace-walk";
/// Far more than a harness prints. It bounds what a damaged line can unpack to.
const MAX_LINE_BYTES: usize = 8000;
/// Boards of the deck up to this size get a companion of their own size. The first board to fail is
/// seldom larger, and each size makes the harness longer.
const MAX_ACCOMPANIED_CELLS: usize = 36;

struct Companion {
    board: Board,
    /// The right result of a calibration board. A harness records those in turn, until the program
    /// gets one right. An idle board has none, and is recorded if it has the failing board's size.
    right_result: Option<String>,
}

fn companions(puzzle: Puzzle, boards: &[Board]) -> Vec<Companion> {
    let mut sizes = BTreeSet::new();
    for board in boards {
        if boards.len() == 1 || board.area() <= MAX_ACCOMPANIED_CELLS {
            sizes.insert([board.height(), board.width()]);
        }
    }
    let mut companions = Vec::new();
    for size in sizes {
        if let Some(board) = idle_board(puzzle, size) {
            companions.push(Companion {
                board,
                right_result: None,
            });
        }
    }
    for board in calibration_boards(puzzle) {
        companions.push(Companion {
            right_result: puzzle.answer(&board).as_ref().map(result::write),
            board,
        });
    }
    companions
}

/// The companions as a harness holds them, such as `AB/CD AA/AA:c4`.
pub fn encode_companions(puzzle: Puzzle, boards: &[Board]) -> String {
    let mut entries = Vec::new();
    for companion in companions(puzzle, boards) {
        let rows = companion.board.slashed();
        entries.push(match companion.right_result {
            Some(result) => format!("{rows}:{result}"),
            None => rows,
        });
    }
    entries.join(" ")
}

/// The text of a packed line, up to its semicolon. `None` if the line is cut off or damaged.
fn unpack(line: &str) -> Option<String> {
    // A console may have wrapped the line.
    let mut bytes = line
        .bytes()
        .take(MAX_LINE_BYTES)
        .filter(|byte| !byte.is_ascii_whitespace());
    let mut text = Vec::new();
    loop {
        match bytes.next()? {
            b';' => return String::from_utf8(text).ok(),
            b'~' => {
                let high = digit(bytes.next()?)?;
                let low = digit(bytes.next()?)?;
                let length = MIN_REPEAT_CHARS + digit(bytes.next()?)?;
                append_repeat(&mut text, high * DIGITS.len() + low, length)?;
            }
            byte if digit(byte).is_some() || b",:-".contains(&byte) => text.push(byte),
            _ => return None,
        }
    }
}

/// `None` if `distance` leads outside the text.
fn append_repeat(text: &mut Vec<u8>, distance: usize, length: usize) -> Option<()> {
    let start = text.len().checked_sub(distance)?;
    // A repeat may run on into itself, so it is copied a byte at a time.
    for index in start..start + length {
        let byte = *text.get(index)?;
        text.push(byte);
    }
    Some(())
}

struct Tape {
    board: Board,
    recording: Recording,
}

/// Stands in for the program as a [`Recorder`], with what it recorded on the judge.
pub struct Tapes {
    code: String,
    tapes: Vec<Tape>,
}

impl Tapes {
    /// `text` is what follows a line of evidence, and `walked_board` the board of its verdict.
    /// `None` if there is no recording, or a damaged one.
    pub fn read(
        text: &str,
        deck: &Deck,
        walked_board: &Board,
        instrumented: &Instrumented,
    ) -> Option<Self> {
        let (_, line) = text.split_once(&format!("{LABEL}:"))?;
        let line = unpack(line)?;
        let companions = companions(deck.puzzle, &deck.boards);
        let mut tapes = Vec::new();
        for section in line.split(':') {
            let fields: Vec<&str> = section.split(',').collect();
            let [companion, result, tape] = fields[..] else {
                return None;
            };
            let board = if companion.is_empty() {
                walked_board
            } else {
                let index: usize = companion.parse().ok()?;
                &companions.get(index)?.board
            };
            let returned = result::read(result)?.ending().returned();
            tapes.push(Tape {
                board: board.clone(),
                recording: instrumented.read(tape, returned),
            });
        }
        Some(Self {
            code: instrumented.source.clone(),
            tapes,
        })
    }
}

impl Recorder for Tapes {
    fn code(&self) -> &str {
        &self.code
    }

    async fn record(&mut self, board: &Board) -> Option<Recording> {
        // The verdict's board may be a companion too. Only its last tape has steps.
        let tape = self.tapes.iter().rfind(|tape| tape.board == *board)?;
        Some(tape.recording.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_copies_earlier_text() {
        assert_eq!(unpack("abcdef,~071;").unwrap(), "abcdef,abcdef");
    }

    #[test]
    fn a_repeat_may_run_on_into_itself() {
        assert_eq!(unpack("ab~020;").unwrap(), "abababa");
    }

    #[test]
    fn a_line_may_be_wrapped_and_ends_at_its_semicolon() {
        assert_eq!(unpack("ab~0\r\n20;\nexample: -1").unwrap(), "abababa");
    }

    #[test]
    fn a_damaged_line_is_refused() {
        for line in ["no end", "ab~02;", "ab~030;", "ab~000;", "a?b;"] {
            assert_eq!(unpack(line), None, "{line}");
        }
    }

    #[test]
    fn a_chosen_board_gets_an_idle_companion_however_large_it_is() {
        let large = Board::from_rows(&["AAAAAAAAAA"; 10]).unwrap();
        let idle_count = |boards: &[Board]| {
            let mut companions = companions(Puzzle::Friends4, boards);
            companions.retain(|companion| companion.right_result.is_none());
            companions.len()
        };
        assert_eq!(idle_count(std::slice::from_ref(&large)), 1);
        assert_eq!(idle_count(&[large.clone(), large]), 0);
    }
}
