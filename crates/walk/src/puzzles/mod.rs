//! How programs tend to play each puzzle.

mod friends4;
mod sacheon;

use tiletrace_core::Puzzle;
use tiletrace_core::grid::{self, Grid};

use crate::history::State;
use crate::recording::Recording;

pub fn conventions(puzzle: Puzzle) -> &'static Conventions {
    match puzzle {
        Puzzle::Friends4 => &friends4::CONVENTIONS,
        Puzzle::Sacheon => &sacheon::CONVENTIONS,
    }
}

pub struct Conventions {
    /// The most demanding first. The right play clears each, and none has a wall.
    pub calibration_boards: &'static [&'static str],
    /// Whether the answer is what one would make of these boards: the starting one, and the one
    /// after each round.
    pub fits_answer: fn(boards: &[&Grid], got: &str) -> bool,
    /// Whether the answer follows from those boards so exactly that the program must have played on
    /// them.
    pub explains_answer: fn(boards: &[&Grid], got: &str) -> bool,
    /// A board of any size with no move and no symmetry. A run on it shows which way up the program
    /// holds a board.
    pub idle: Option<fn([usize; 2]) -> Grid>,
    /// Whether a star is a wall. A program may then also put one, or a sign of its own, where a
    /// tile was.
    pub has_walls: bool,
    /// How many of the times that a variable holds the starting board may be the start of the play.
    pub max_origins: usize,
    /// The places of the states that end a round. One that the recording breaks off in has no end.
    /// `idle` is the call on the idle board.
    pub round_ends: fn(&Call, idle: Option<&Recording>, &[State]) -> Vec<usize>,
    /// Whether one print can follow from another. With `is_lenient`, a faulty move may have come
    /// between them.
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
        let answer = puzzle
            .answer(&grid::to_board(start))
            .map(|answer| answer.to_string());
        Self {
            puzzle,
            recording,
            start,
            right,
            got,
            is_right: got.map(spelt) == answer,
        }
    }

    /// Whether the program is in an endless loop that no longer changes the board whose `states`
    /// these are. It has no answer then, and most of the recording comes after the last change.
    pub fn has_stalled(&self, states: &[State]) -> bool {
        let recording = self.recording;
        if !recording.is_cut || self.got.is_some() {
            return false;
        }
        let last_change = states
            .last()
            .map_or(0, |state| recording.writes[state.at].step);
        // A change past the last recorded step may have come at any later time.
        let is_time_known = last_change <= recording.steps.len();
        is_time_known && 2 * last_change <= recording.lines_run()
    }

    /// Whether the recording ends while the play goes on. Nothing is known then of the round in
    /// progress, or of later ones, even if the program crashes or hangs in the end.
    pub fn is_cut_short(&self, states: &[State]) -> bool {
        self.recording.is_cut && !self.has_stalled(states)
    }
}
