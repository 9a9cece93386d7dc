//! What this crate needs to know about a puzzle, to recognise a program's board and its rounds.
//! Each puzzle's `mod.rs` fills in one [`Conventions`].

use tiletrace_core::grid::Grid;

use crate::call::RecordedCall;
use crate::focus::Focus;
use crate::focus::evidence::Evidence;
use crate::history::State;
use crate::recording::Recording;

pub struct Conventions {
    /// Small boards that even a faulty program may get right, the most demanding first. None has
    /// a wall.
    pub calibration_boards: &'static [&'static str],
    /// Builds a board of any size with no move and no symmetry. A run on it shows how the program
    /// stores its board, and where its main loop starts. `None` if the puzzle needs none.
    pub idle_board: Option<fn(sides: [usize; 2]) -> Grid>,
    /// Whether `*` is a wall. If so, a program may also overwrite a removed tile with `*`, or with
    /// any other character.
    pub has_walls: bool,
    /// Whether tiles move within their columns. If not, a letter that a program writes is no move.
    pub has_moving_tiles: bool,
    /// A variable may hold the starting board several times, and only the first this many are tried
    /// as the start of the play. Sacheon has 1, because backtracking puts the board back.
    pub max_starting_points: usize,

    /// Weak evidence that a variable is the board: the answer does not contradict `boards`, which
    /// are the starting board and the one after each round.
    pub fits_answer: fn(boards: &[&Grid], answer: &str) -> bool,
    /// Strong evidence: the answer follows from `boards` so exactly that the program must have
    /// played on them.
    pub explains_answer: fn(boards: &[&Grid], answer: &str) -> bool,
    /// The indexes of the states that end a round. A round in which the recording breaks off has no
    /// end. `idle` is the recording on the idle board.
    pub round_ends: fn(&RecordedCall, idle: Option<&Recording>, &[State]) -> Vec<usize>,

    /// One more board on which to run a wrong program, if its answer there would tell two jobs apart.
    pub follow_up_board: fn(&Evidence) -> Option<Grid>,
    /// The focus of a program that gave a wrong answer, or none.
    pub focus: fn(&Evidence) -> Option<Focus>,

    /// Whether one printed board can follow from another. With `is_lenient`, a faulty move may have
    /// come between them.
    pub can_follow: fn(after: &Grid, before: &Grid, is_lenient: bool) -> bool,
    /// Whether programs print a tile's letter, or an order of letters, beside their boards.
    pub prints_letters: bool,
}
