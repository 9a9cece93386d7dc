//! The jobs into which every solution of a puzzle divides.

use serde::Serialize;

/// One thing that every solution must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Job {
    /// Treating all letters alike.
    Letter,
    /// Running without an error.
    Crash,
    /// Finding the squares, and erasing them.
    Find,
    /// Letting blocks fall.
    Fall,
    /// Both at once, in a program that erases a block by shifting others over it.
    RemoveAndFall,
    /// Playing another round for as long as there is a move, and no longer.
    Repeat,
    /// Counting the blocks that went.
    Count,
    /// Deciding whether a pair can be joined.
    Route,
    /// Choosing among the pairs that can be.
    Order,
    /// Stopping when no pair can be joined, and giving the answer.
    Ending,
}
