//! Finds which job of the algorithm failed, and which code did that job.

use serde::Serialize;

use crate::orientation::Cell;
use crate::outline::LineRange;

/// The part of a wrong program to look at. It does not claim that any one line is at fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Focus {
    pub job: Job,
    /// The round in which the job failed, from 1, if it failed in one.
    pub round: Option<usize>,
    /// The code that does the job, in order.
    pub lines: Vec<LineRange>,
    /// The first and the last step of the walk in which those lines did the job wrongly. Other
    /// lines may run in between. There are none if the walk was cut before then.
    pub steps: Option<[usize; 2]>,
    /// The cells that are wrong after the last of those steps.
    pub wrong_cells: Vec<Cell>,
    /// The letter of the pair that the job was about.
    pub tile: Option<char>,
}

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
