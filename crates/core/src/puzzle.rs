//! What callers need in order to treat the two puzzles alike.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::{Board, friends4, sacheon};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Puzzle {
    Friends4,
    Sacheon,
}

impl Puzzle {
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Friends4, Self::Sacheon].into_iter().find(|puzzle| puzzle.name() == name)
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

    /// `None` for a Sacheon board on which some letter does not stand twice.
    pub fn answer(self, board: &Board) -> Option<Answer> {
        match self {
            Self::Friends4 => Some(Answer::Count(friends4::answer(board))),
            Self::Sacheon => sacheon::answer(board).map(Answer::Order),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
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
