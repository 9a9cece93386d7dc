//! How programs tend to play each puzzle.

mod friends4;
mod sacheon;

use tiletrace_core::Puzzle;
use tiletrace_core::grid::{self, Grid};

use crate::history::State;
use crate::recording::Recording;

pub fn habits(puzzle: Puzzle) -> &'static Habits {
    match puzzle {
        Puzzle::Friends4 => &friends4::HABITS,
        Puzzle::Sacheon => &sacheon::HABITS,
    }
}

pub struct Habits {
    /// The most demanding first. The right play clears each, and none has a wall.
    pub calibration_boards: &'static [&'static str],
    /// Whether the answer is what one would make of these boards: the starting one, and the one after each round.
    pub fits_answer: fn(boards: &[&Grid], got: &str) -> bool,
    /// Whether the answer follows from those boards so exactly that the program must have played on them.
    pub explains_answer: fn(boards: &[&Grid], got: &str) -> bool,
    /// A board of any size with no move and no symmetry. A run on it shows which way up the program holds a board.
    pub idle: Option<fn([usize; 2]) -> Grid>,
    /// Whether a star is a wall. A program may then also put one, or a sign of its own, where a tile was.
    pub has_walls: bool,
    /// How many of the times that a variable holds the starting board may be the start of the play.
    pub most_origins: usize,
    /// The places of the states that end a round. `idle` is the call on the idle board, if it returned.
    pub round_ends: fn(&Call, idle: Option<&Recording>, &[State]) -> Vec<usize>,
    /// Whether one print can follow from another. With `is_lenient`, a faulty move may have come between them.
    pub can_follow: fn(print: &Grid, before: &Grid, is_lenient: bool) -> bool,
    /// Whether programs print a tile's letter, or an order of letters, beside their boards.
    pub prints_letters: bool,
}

/// What is known of a recorded call.
pub struct Call<'a> {
    pub puzzle: Puzzle,
    pub recording: &'a Recording,
    pub start: &'a Grid,
    /// The board after each round of the right play.
    pub right: &'a [Grid],
    /// What the program returns, if it does.
    pub got: Option<&'a str>,
    /// Whether that spells the right answer, in whatever type.
    pub is_right: bool,
}

impl<'a> Call<'a> {
    pub fn new(
        puzzle: Puzzle,
        recording: &'a Recording,
        start: &'a Grid,
        right: &'a [Grid],
        got: Option<&'a str>,
    ) -> Self {
        let spelt = |got: &str| got.replace(|sign| "[](){},'\" ".contains(sign), "");
        let answer = puzzle.answer(&grid::to_board(start)).map(|answer| answer.to_string());
        Self { puzzle, recording, start, right, got, is_right: got.map(spelt) == answer }
    }
}
