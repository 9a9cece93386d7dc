//! What each puzzle must say about the programs that solve it.

use tiletrace_core::grid::Grid;

use crate::call::RecordedCall;
use crate::history::State;
use crate::recording::Recording;

pub struct Conventions {
    /// Small boards that even a faulty program may get right, the most demanding first. The right
    /// play clears each, and none has a wall.
    pub calibration_boards: &'static [&'static str],
    /// Builds a board of any size with no move and no symmetry. `None` if the puzzle needs none.
    pub idle_board: Option<fn(sides: [usize; 2]) -> Grid>,
    /// Whether a star is a wall. A program may then also put one, or a sign of its own, where a
    /// tile was.
    pub has_walls: bool,
    /// How many of the times that a variable holds the starting board may be the start of the play.
    pub max_starting_points: usize,

    /// Whether the answer agrees with these boards: the starting one, and the one after each round.
    pub fits_answer: fn(boards: &[&Grid], answer: &str) -> bool,
    /// Whether the answer follows from those boards so exactly that the program must have played on
    /// them.
    pub explains_answer: fn(boards: &[&Grid], answer: &str) -> bool,
    /// The indexes of the states that end a round. A round in which the recording breaks off has no
    /// end. `idle` is the recording on the idle board.
    pub round_ends: fn(&RecordedCall, idle: Option<&Recording>, &[State]) -> Vec<usize>,

    /// Whether one printed board can follow from another. With `is_lenient`, a faulty move may have
    /// come between them.
    pub can_follow: fn(after: &Grid, before: &Grid, is_lenient: bool) -> bool,
    /// Whether programs print a tile's letter, or an order of letters, beside their boards.
    pub prints_letters: bool,
}
