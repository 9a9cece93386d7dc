//! What callers need in order to treat the puzzles alike. Each `match` here names every puzzle, so
//! the compiler lists what a new one must supply.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::replay::Moment;
use crate::rows::{Diagnostic, FoundBoard, Text};
use crate::{Board, Problem, friends4, sacheon};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Puzzle {
    Friends4,
    Sacheon,
}

impl Puzzle {
    pub const ALL: [Self; 2] = [Self::Friends4, Self::Sacheon];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|puzzle| puzzle.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Friends4 => "friends4",
            Self::Sacheon => "sacheon",
        }
    }

    /// The lengths that the judge allows for either side of a board.
    pub fn judge_sides(self) -> RangeInclusive<usize> {
        match self {
            Self::Friends4 => 2..=30,
            Self::Sacheon => 1..=100,
        }
    }

    /// Checks a board that was just read against the puzzle's rules, and gives any warnings.
    pub(crate) fn check_rules(
        self,
        text: &Text,
        found: &FoundBoard,
        board: &mut Board,
    ) -> Result<Vec<Diagnostic>, Box<Problem>> {
        match self {
            Self::Friends4 => Ok(friends4::check_rules(text, found, board)),
            Self::Sacheon => sacheon::check_rules(text, found),
        }
    }

    /// `None` for a Sacheon board on which some letter does not stand twice.
    pub fn answer(self, board: &Board) -> Option<Answer> {
        match self {
            Self::Friends4 => Some(Answer::Count(friends4::answer(board))),
            Self::Sacheon => sacheon::answer(board).map(Answer::Order),
        }
    }

    /// The fast path, for `height` equally long lines that hold only what the judge's boards do.
    /// Anything else gives `None`, and must go through [`crate::rows`] to be read or refused.
    pub fn plain_answer(self, lines: &[u8], height: usize) -> Option<Answer> {
        match self {
            Self::Friends4 => friends4::plain_answer(lines, height).map(Answer::Count),
            Self::Sacheon => sacheon::plain_answer(lines, height).map(Answer::Order),
        }
    }

    /// Whether a board with unchecked cells holds only characters that the judge's boards have.
    pub(crate) fn is_plain(self, board: &Board) -> bool {
        match self {
            Self::Friends4 => friends4::is_plain(board),
            Self::Sacheon => sacheon::is_plain(board),
        }
    }

    /// The answer, and all that happened on the way. `None` as for [`Self::answer`].
    pub fn solve(self, board: &Board) -> Option<Trace> {
        match self {
            Self::Friends4 => Some(Trace::Friends4(friends4::solve(board))),
            Self::Sacheon => sacheon::solve(board).map(Trace::Sacheon),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Trace {
    Friends4(friends4::Trace),
    Sacheon(sacheon::Trace),
}

impl Trace {
    /// Plays the trace on `board`, and shows that board after each round.
    pub fn replay(&self, board: Board, show: &mut dyn FnMut(Moment, &Board)) {
        match self {
            Self::Friends4(trace) => trace.replay(board, show),
            Self::Sacheon(trace) => trace.replay(board, show),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Answer {
    Count(u32),
    Order(String),
}

impl Answer {
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Count(_) => Puzzle::Friends4,
            Self::Order(_) => Puzzle::Sacheon,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(formatter),
            Self::Order(order) => order.fmt(formatter),
        }
    }
}
