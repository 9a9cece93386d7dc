//! What the reader gives for each board: the board, or why it cannot be read. The package's users
//! see these types, so their fields keep their names.

use serde::Serialize;

use super::text::Place;
use crate::{Answer, Board, Problem, Puzzle};

/// One board of a text. The refusal is boxed because it is large.
pub type Entry = Result<Reading, Box<Refusal>>;

/// A board that was read, with what the text says about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Reading {
    pub rows: Board,
    pub puzzle: Puzzle,
    /// The answer that the text states.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<Answer>,
    /// What the text says that the user's code returned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub got: Option<Got>,
    pub warnings: Vec<Problem>,
    /// Where the board starts.
    pub line: usize,
    pub column: usize,
    /// Where each row stands in the text.
    pub places: Vec<Place>,
}

/// What the user's code returned, according to a pasted test report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Got {
    Number(i32),
    /// An order, or what the text says of a crash or a hang.
    Text(String),
}

/// A board that could not be read, and why.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Refusal {
    pub error: Problem,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<RefusedBoard>,
    /// Doubts about which rows belong to the draft. One of them may be the error's real cause.
    pub warnings: Vec<Problem>,
    /// Where each row stands in the text, if the error is about rows.
    pub places: Vec<Place>,
}

/// A grid of valid cells that breaks its puzzle's rules, as when a letter has no partner. It is
/// given so that an editor can still show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RefusedBoard {
    pub rows: Board,
    pub puzzle: Puzzle,
}

impl From<Problem> for Box<Refusal> {
    fn from(error: Problem) -> Self {
        Box::new(Refusal {
            error,
            ..Refusal::default()
        })
    }
}
