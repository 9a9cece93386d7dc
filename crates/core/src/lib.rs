//! The board, and the rules of Friends4 and Sacheon. Each rule exists once, here.
//!
//! ```text
//! row strings -> rows::read_rows -> Board -> Puzzle::answer -> Answer
//!                                         -> Puzzle::solve  -> Trace
//! ```
//!
//! Each puzzle has one solver, which reports what it does to a `Recorder`. For the answer alone the
//! recorder does nothing, and for a [`Trace`] it notes each round. A board that cannot be read
//! gives a [`Problem`], and `tiletrace-paste` finds the rows in a longer text.
//!
//! This crate knows nothing of wasm, does no I/O, and no input makes it panic.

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
