//! Reads and solves the Friends4 and Sacheon puzzles. No wasm, no I/O, and no input makes it panic.

mod board;
pub mod friends4;
mod lanes;
pub mod parse;
mod problem;
mod puzzle;
mod replay;
pub mod sacheon;

pub use board::{Board, Cell, EMPTY, MAX_SIDE, WALL};
pub use problem::{Code, Letter, Problem, Reason};
pub use puzzle::{Answer, Puzzle, Trace};
pub use replay::Moment;

/// The short way in, for rows that need no reading: `height` lines of equal length in the judge's own
/// alphabet. Anything else gives `None`, and goes through [`parse`] to be read or refused.
pub mod plain {
    pub use crate::friends4::plain_answer as friends4_answer;
    pub use crate::sacheon::plain_answer as sacheon_answer;
}
