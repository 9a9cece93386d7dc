//! A program's own play: the changes to its board, and where they leave the right play.

use serde::Serialize;
use tiletrace_core::{Board, WALL, grid};

use crate::call::RecordedCall;
use crate::history::State;
use crate::interpretation::Interpretation;
use crate::puzzles::conventions;

/// What a program did to its board, compared with the right play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct OwnPlay {
    /// The name of the variable that holds the board.
    pub variable: String,
    /// What the program writes in place of its first tile, if the puzzle has a sign for empty and
    /// this is another.
    pub blank: Option<String>,
    pub changes: Vec<Change>,
    /// The indexes of the `changes` that end a round.
    pub round_ends: Vec<usize>,
    /// The first round, from 1, that does not end as the right play's does.
    pub differs: Option<usize>,
    /// The index of the change at which that round goes wrong: the one from which a tile that
    /// should stay is gone, or else the round's last. There is none if the program never plays the
    /// round.
    pub leaves: Option<usize>,
    /// The lines that ran after the last change, each once, the latest last.
    pub last_lines: Vec<u32>,
    /// Whether the recording ended before the program did.
    pub is_cut: bool,
    /// Whether the recording ended before the last round of the right play, with no difference so
    /// far. Nothing is known of the rest.
    pub misses_rounds: bool,
}

/// The board, upright, after a line changed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Change {
    pub line: u32,
    pub rows: Board,
}

impl OwnPlay {
    pub(crate) fn new(call: &RecordedCall, board: &Interpretation, blank: Option<String>) -> Self {
        let recording = call.recording;
        let to_change = |state: &State| Change {
            line: recording.writes[state.write_index].line,
            rows: grid::to_board(&state.grid),
        };
        let differs = first_wrong_round(call, board);
        let last_change = board.states.last().map(|state| state.write_index);
        Self {
            variable: board.short_name().to_owned(),
            blank,
            changes: board.states.iter().map(to_change).collect(),
            round_ends: board.round_ends.clone(),
            differs,
            leaves: differs.and_then(|round| first_wrong_change(call, board, round)),
            last_lines: recording.lines_between(last_change, None),
            is_cut: recording.is_cut,
            misses_rounds: differs.is_none() && board.round_ends.len() < call.right_rounds.len(),
        }
    }
}

/// Finds [`OwnPlay::blank`]. Only a puzzle with walls has empty cells in its input, and so a sign
/// of its own for them.
pub fn unusual_blank(call: &RecordedCall, board: &Interpretation) -> Option<String> {
    if !conventions(call.puzzle).has_walls || board.holds_numbers {
        return None;
    }
    let first_change = board.states.first()?;
    // A wall in a tile's place is drawn as one, and needs no remark.
    let is_wall = grid::count(&first_change.grid, WALL) != grid::count(&call.start, WALL);
    if is_wall {
        return None;
    }
    let sign = call
        .recording
        .first_changed_text(board.name, first_change.write_index)?;
    (sign != ".").then_some(sign)
}

/// The first round, from 1, that ends on another board than in the right play, or that the program
/// never plays.
fn first_wrong_round(call: &RecordedCall, board: &Interpretation) -> Option<usize> {
    let right_count = board.count_right_rounds(call);
    let has_wrong_round = right_count < board.round_ends.len();
    let stops_early = right_count < call.right_rounds.len() && !call.is_cut_short(&board.states);
    (has_wrong_round || stops_early).then_some(right_count + 1)
}

/// The index of the change after which a tile that should stay is missing for the rest of `round`.
/// If there is no such change, it is the round's last. `None` if the program stopped before that
/// round.
fn first_wrong_change(call: &RecordedCall, board: &Interpretation, round: usize) -> Option<usize> {
    let round_index = round - 1;
    let last = *board.round_ends.get(round_index)?;
    let first = match round_index {
        0 => 0,
        _ => board.round_ends[round_index - 1] + 1,
    };
    // A round that the right play does not have is wrong from its first change.
    let Some(right_board) = call.right_rounds.get(round_index) else {
        return Some(first);
    };
    // A tile may be gone for a moment while it falls, so the search goes back from the round's end.
    let lacks_a_tile = |&index: &usize| !grid::is_within(right_board, &board.states[index].grid);
    let earliest = (first..=last).rev().take_while(lacks_a_tile).last();
    Some(earliest.unwrap_or(last))
}

#[cfg(test)]
mod tests {
    use tiletrace_core::Puzzle;

    use super::*;
    use crate::interpretation;
    use crate::recording::Recording;
    use crate::testing::{Script, call};

    fn play_of(recording: &Recording) -> OwnPlay {
        let call = call(Puzzle::Sacheon, "AABB", recording);
        let board = &interpretation::all(&call, None)[0];
        OwnPlay::new(&call, board, unusual_blank(&call, board))
    }

    #[test]
    fn a_round_goes_wrong_at_the_first_tile_that_should_have_stayed() {
        let script = Script::on("AABB")
            .write("board", "AA0B")
            .write("board", "AA00");
        let play = play_of(&script.returns("B"));
        assert_eq!(play.differs, Some(1));
        assert_eq!(play.leaves, Some(0));
        assert_eq!(play.blank.as_deref(), Some("0"));
    }

    #[test]
    fn a_program_that_stops_early_has_last_lines_but_no_wrong_change() {
        let script = Script::on("AABB").write("board", "..BB").run(&[7, 8]);
        let play = play_of(&script.returns("A"));
        assert_eq!(play.differs, Some(2));
        assert_eq!(play.leaves, None);
        assert_eq!(play.last_lines, [7, 8]);
    }

    #[test]
    fn a_round_in_which_the_recording_breaks_off_is_not_blamed() {
        let script = Script::on("AABB").run(&[2]).write("board", "..BB");
        let play = play_of(&script.run(&[2]).write("board", "...B").cut());
        assert_eq!(play.differs, None);
        assert!(play.misses_rounds);
    }
}
