//! A recording, together with the board that it was made on and what should have happened there.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle};

use crate::history::State;
use crate::recording::Recording;
use crate::rounds;

/// What may surround the right answer if it has the wrong type, as in `['A', 'B']` for `AB`.
const ANSWER_PUNCTUATION: [char; 10] = ['[', ']', '(', ')', '{', '}', ',', '\'', '"', ' '];

/// All that is known of the call that is being followed.
pub struct RecordedCall<'a> {
    pub puzzle: Puzzle,
    pub recording: &'a Recording,
    /// The board that the program was given.
    pub start: Grid,
    /// The board after each round of the right play.
    pub right_rounds: Vec<Grid>,
    /// What the program returns on this board, if it does. This may be known from another call,
    /// even if the recording was cut.
    pub answer: Option<&'a str>,
    /// Whether that spells the right answer, in whatever type.
    pub has_right_answer: bool,
}

/// A call on the idle board. That has no symmetry, so it shows each variable's layout beyond doubt.
/// It has no move either, so it shows which lines run in an iteration that finds nothing.
pub struct IdleCall {
    pub start: Grid,
    pub recording: Recording,
}

impl<'a> RecordedCall<'a> {
    pub fn new(
        puzzle: Puzzle,
        board: &Board,
        recording: &'a Recording,
        answer: Option<&'a str>,
    ) -> Self {
        let bare_answer = answer.map(|answer| answer.replace(ANSWER_PUNCTUATION, ""));
        let right_answer = puzzle.answer(board).map(|answer| answer.to_string());
        Self {
            puzzle,
            recording,
            start: grid::of(board),
            right_rounds: rounds::of_right_play(puzzle, board),
            answer,
            has_right_answer: bare_answer.is_some() && bare_answer == right_answer,
        }
    }

    /// Whether the program seems to loop for ever without changing its board. `states` is that
    /// board's history.
    pub fn is_stuck_in_loop(&self, states: &[State]) -> bool {
        let recording = self.recording;
        if !recording.is_cut || self.answer.is_some() {
            return false;
        }
        let last_change_step = match states.last() {
            Some(state) => recording.writes[state.write_index].step,
            None => 0,
        };
        // A change past the last recorded step may have come at any later time.
        let is_time_known = last_change_step <= recording.steps.len();
        // A slow program keeps changing its board, so it would not be idle for half of its run.
        let changed_only_in_first_half = 2 * last_change_step <= recording.lines_run();
        is_time_known && changed_only_in_first_half
    }

    /// Whether the recording ends while the play goes on. Nothing is known then of the round in
    /// progress, or of later ones, even if the program crashes or hangs in the end.
    pub fn is_cut_short(&self, states: &[State]) -> bool {
        self.recording.is_cut && !self.is_stuck_in_loop(states)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Script, call, states};

    #[test]
    fn a_right_answer_may_have_the_wrong_type() {
        let is_right = |answer| {
            let recording = Script::on("AABB").returns(answer);
            call(Puzzle::Sacheon, "AABB", &recording).has_right_answer
        };
        assert!(is_right("['A', 'B']"));
        assert!(!is_right("['B', 'A']"));
    }

    #[test]
    fn a_cut_recording_is_stuck_in_loop_only_if_the_board_stopped_changing_early() {
        let is_stuck_in_loop = |before: &[u32], after: &[u32]| {
            let script = Script::on("AA").run(before).write("board", "..");
            let recording = script.run(after).cut();
            call(Puzzle::Sacheon, "AA", &recording).is_stuck_in_loop(&states(&recording))
        };
        assert!(is_stuck_in_loop(&[2], &[3, 3, 3]));
        assert!(!is_stuck_in_loop(&[2, 2, 2], &[3]));
    }
}
