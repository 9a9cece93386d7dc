//! How programs tend to play each puzzle.

mod friends4;
mod sacheon;

use tiletrace_core::Puzzle;
use tiletrace_core::grid::Grid;

use crate::history::State;
use crate::recording::Recording;

pub fn habits(puzzle: Puzzle) -> &'static Habits {
    match puzzle {
        Puzzle::Friends4 => &friends4::HABITS,
        Puzzle::Sacheon => &sacheon::HABITS,
    }
}

pub struct Habits {
    /// A board with easy moves all over it.
    pub easy: &'static str,
    /// A board of any size with no move and no symmetry. A run on it shows which way up the program holds a board.
    pub idle: Option<fn([usize; 2]) -> Grid>,
    /// Whether a star is a wall. A program may then also put one, or a sign of its own, where a tile was.
    pub has_walls: bool,
    /// How many of the times that a variable holds the starting board may be the start of the play.
    pub most_origins: usize,
    /// The places of the states that end a round.
    pub round_ends: fn(&Call, &[State]) -> Vec<usize>,
    /// Whether one print can follow from another. With `is_lenient`, a faulty move may have come between them.
    pub can_follow: fn(print: &Grid, before: &Grid, is_lenient: bool) -> bool,
    /// Whether programs print a tile's letter, or an order of letters, beside their boards.
    pub prints_letters: bool,
}

/// What is known of a recorded call.
pub struct Call<'a> {
    pub recording: &'a Recording,
    /// The call on the idle board, if it returned.
    pub idle: Option<&'a Recording>,
    pub start: &'a Grid,
    /// The board after each round of the right play.
    pub right: &'a [Grid],
    /// What the program returned, or nothing.
    pub got: &'a str,
}
