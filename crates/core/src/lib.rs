//! Reads and solves the Friends4 and Sacheon puzzles. No wasm, no I/O, and no input makes it panic.

mod board;
pub mod friends4;
mod lanes;
pub mod parse;
pub mod plain;
mod problem;
mod puzzle;
pub mod sacheon;

pub use board::{Board, Cell, EMPTY, MAX_SIDE, WALL};
pub use problem::{Code, Letter, Problem, Reason};
pub use puzzle::{Answer, Puzzle};
