//! What [`printed_play`](super::printed_play) is told of a text, and what it returns.

use serde::{Deserialize, Serialize};
use tiletrace_core::Board;

/// Where a text with printed boards comes from. That says what else it may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Origin {
    /// The program printed all of it.
    Output,
    /// It is the log of a run, which states the input too.
    Log,
    /// It may be any list of boards. The starting board was read from it, and so may be a turned
    /// print itself.
    Paste,
}

/// The rounds that a program printed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct PrintedPlay {
    /// The starting board, upright.
    pub board: Board,
    /// The board after each round.
    pub rounds: Vec<Board>,
    /// The last board as it was printed, if its blocks float and `rounds` has them fallen. It may
    /// be from before the fall, or from after a fall that did nothing.
    pub unfallen: Option<Board>,
    /// Whether the prints were taken to be turned or flipped.
    pub is_turned: bool,
    /// The line, from 1, of the first print that cannot follow from those rounds. Nothing from
    /// there on was read.
    pub unread_from: Option<usize>,
    /// Whether the rounds are only the first ones of the right play. The program may have gone on
    /// without printing.
    pub ends_early: bool,
    /// How many of the rounds were not printed. They are taken to be right.
    pub skipped: usize,
}
