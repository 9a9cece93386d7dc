//! The board, the rules of Friends4 and Sacheon, and plain rows. No wasm, no I/O, and no input
//! makes it panic.

mod board;
pub mod friends4;
pub mod grid;
mod lanes;
mod message;
mod problem;
mod puzzle;
mod replay;
pub mod rows;
pub mod sacheon;

pub use board::{Board, Cell, EMPTY, MAX_SIDE, WALL};
pub use message::Message;
pub use problem::{ErrorCode, Letter, Problem, Reason};
pub use puzzle::{Answer, Puzzle, Trace};
pub use replay::Moment;
