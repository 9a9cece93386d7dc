//! Reads a board whose rows are given apart. `tiletrace-paste` first finds those in text.
//!
//! `text` folds look-alike characters, `split` cuts the rows into `cells`, `guess` names the
//! puzzle, and `reading` gives the board or says what is wrong.

mod cells;
mod chars;
mod entry;
mod found;
mod guess;
mod reading;
mod split;
mod text;

pub use self::{cells::*, chars::*, entry::*, found::*, guess::*, reading::*, split::*, text::*};

pub const MAX_TEXT_BYTES: usize = 4 << 20;
pub const MAX_BRACKET_DEPTH: usize = 32;
