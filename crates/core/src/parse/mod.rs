//! Reads boards.
//!
//! [`read_rows`] takes rows that are given apart: `text` folds look-alike characters, `split` cuts the
//! rows into `cells`, `guess` names the puzzle, and `reading` gives the board or says what is wrong.
//!
//! [`parse_boards`] first has to find the rows in pasted text. That is the `search` module and the
//! cargo feature of that name, which the embed goes without. Its comment explains how it decides.

mod cells;
mod chars;
mod entry;
mod found;
mod guess;
mod reading;
#[cfg(feature = "search")]
mod search;
mod split;
mod text;

use cells::Census;
pub use entry::{Draft, Entry, Got, Reading, Refusal};
use found::{Found, Row};
#[cfg(feature = "explain")]
pub use search::explain;
#[cfg(feature = "search")]
pub use search::{parse_boards, read_text};
pub use text::Place;
use text::Text;

use crate::Puzzle;

pub const MAX_TEXT_BYTES: usize = 4 << 20;
pub const MAX_BOARDS: usize = 10_000;
pub const MAX_BRACKET_DEPTH: usize = 32;

/// A board given row by row. Each row counts as one line.
pub fn read_rows(rows: &[String], puzzle: Option<Puzzle>) -> Entry {
    let (text, spans) = Text::rows(rows);
    let mut found = Found { rows: Row::each(spans), ..Found::default() };
    split::split(&text, &mut found, true);
    let board = reading::grid(&text, &found)?;
    let puzzle = puzzle.unwrap_or_else(|| guess::puzzle(&board, &Census::of(&text, &found.rows)).0);
    reading::entry(&text, &found, board, puzzle)
}
