//! Reads a board whose rows are already told apart. Finding the rows in a longer text is the job
//! of `tiletrace-paste`, which then uses the steps here.
//!
//! | Step | Gives | File |
//! | --- | --- | --- |
//! | Fold look-alike characters, such as `Ａ` to `A` | A [`Text`] | `text.rs` |
//! | Cut the rows into cells | A [`FoundBoard`] with its cells | `split/` |
//! | Read each cell by its [`Meaning`] | A `Board` | `reading.rs` |
//! | Guess the puzzle, unless the user chose one | A `Puzzle` | `guess.rs` |
//! | Hold the board to that puzzle's rules | A [`Reading`] or a [`Refusal`] | `reading.rs` |
//!
//! [`read_rows`] takes all those steps. Rows and cells stay [`Span`]s of the text throughout, so
//! that an error can give the line and column that it is about.

mod cells;
mod census;
mod chars;
mod entry;
mod found;
mod guess;
mod reading;
mod split;
mod text;

pub use cells::{Meaning, is_one_cell, meaning, split_by_character};
pub use census::Census;
pub use chars::{
    is_digit, is_hangul, is_jamo, is_letter, is_lower, is_one_of, is_quote, is_separator, is_space,
    is_tile,
};
pub use entry::{Entry, Got, Reading, Refusal, RefusedBoard};
pub use found::{Diagnostic, FoundBoard, Row, Size};
pub use guess::guess_puzzle;
pub use reading::{read_as, read_grid, read_plain_lines, read_rows};
pub use split::split_rows;
pub use text::{Place, Span, Text};

/// The longest text that is searched for boards: 4 MiB. The largest board fits many times over.
pub const MAX_TEXT_BYTES: usize = 4 << 20;

/// How deeply the brackets round a board may nest. Real code stays far below this.
pub const MAX_BRACKET_DEPTH: usize = 32;
