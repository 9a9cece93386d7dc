//! Which variables may be taken for the board. Many look like one and are not, such as a grid of
//! letters beside a table of flags. So the program is first recorded on a board that it gets right,
//! where its board must replay the right play.

use std::collections::BTreeMap;

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, EMPTY, Puzzle, WALL};

use crate::interpretation::{self, Interpretation};
use crate::puzzles::{Call, conventions};
use crate::recording::Recorder;
use crate::rounds;
use crate::signs::{self, Signs};

pub enum Trust {
    /// Each variable that replayed the right play, with the signs that each round left in its empty
    /// cells.
    Calibrated(BTreeMap<String, Vec<Signs>>),
    /// The program got none of the boards right.
    Uncalibrated { ever_returns: bool },
}

pub fn calibration_boards(puzzle: Puzzle) -> impl Iterator<Item = Board> {
    conventions(puzzle)
        .calibration_boards
        .iter()
        .map(|rows| grid::to_board(&grid::slashed(rows)))
}

pub async fn calibrate(puzzle: Puzzle, recorder: &mut impl Recorder) -> Option<Trust> {
    let mut ever_returns = false;
    for board in calibration_boards(puzzle) {
        let recording = recorder.record(&board).await?;
        let (start, right) = (grid::of(&board), rounds::right(puzzle, &board));
        let call = Call::new(
            puzzle,
            &recording,
            &start,
            &right,
            recording.returned.as_deref(),
        );
        ever_returns |= call.got.is_some();
        if call.is_right {
            return Some(Trust::Calibrated(variables_that_replay(&call)));
        }
    }
    Some(Trust::Uncalibrated { ever_returns })
}

/// Each variable that replays the right play, with the signs that each round left in its empty
/// cells.
fn variables_that_replay(call: &Call) -> BTreeMap<String, Vec<Signs>> {
    // A wall in a tile's place does no harm on a board where no route crosses it.
    let without_walls =
        |state: &Grid| grid::mapped(state, |cell| if cell == WALL { EMPTY } else { cell });
    let mut variables = BTreeMap::<String, Vec<Signs>>::new();
    for reading in interpretation::all(call, None) {
        if reading
            .rounds()
            .map(without_walls)
            .eq(call.right.iter().cloned())
        {
            let rounds = signs::by_round(call, &reading);
            let signs_left = rounds.iter().map(|round| round.last());
            variables
                .entry(reading.name.to_owned())
                .or_default()
                .extend(signs_left);
        }
    }
    variables
}

impl Trust {
    /// What the variable holds in an empty cell, as far as the right play has shown that.
    pub fn blanks(&self, call: &Call, name: &str) -> Signs {
        let Self::Calibrated(variables) = self else {
            return Signs::new();
        };
        let rounds = variables.get(name).into_iter().flatten();
        // If a round left two signs, one may be a flag that did no harm on that board, and causes
        // this wrong answer.
        let sure = rounds.filter(|signs| call.is_right || signs.len() == 1);
        sure.flatten().cloned().collect()
    }

    /// Whether the variable may be the board at all.
    pub fn admits(&self, call: &Call, reading: &Interpretation) -> bool {
        match *self {
            Self::Calibrated(ref variables) => {
                variables.contains_key(reading.name) || explains_answer(call, reading)
            }
            // The argument holds the board and never changes, even where the program plays on
            // something else.
            Self::Uncalibrated { ever_returns } => {
                !reading.states.is_empty() || !ever_returns && call.got.is_none()
            }
        }
    }

    /// Whether the rounds that were read are all that happened to the tiles of a variable that was
    /// admitted.
    pub fn confirms(&self, call: &Call, reading: &Interpretation) -> bool {
        let is_board = match self {
            Self::Calibrated(_) => true,
            Self::Uncalibrated { .. } => {
                explains_answer(call, reading) || fits_answer(call, reading)
            }
        };
        is_board && (call.is_right || !self.may_have_left_flags(call, reading))
    }

    /// Whether a round may have left a flag on the board. That is read as an empty cell, but the
    /// program may take it for a tile. The round would then be called right, and a later one
    /// blamed.
    fn may_have_left_flags(&self, call: &Call, reading: &Interpretation) -> bool {
        let blanks = self.blanks(call, reading.name);
        let right_rounds = rounds::shared(reading.rounds(), call.right);
        // The first wrong round is checked too, since leftover flags would make its board
        // misleading. It is skipped if no blank is known, if the program did not return, or if its
        // boards already explain the answer.
        let checks_wrong_round =
            !blanks.is_empty() && call.got.is_some() && !explains_answer(call, reading);
        let last_checked = right_rounds + usize::from(checks_wrong_round);

        let rounds = signs::by_round(call, reading);
        let is_clean = |number: usize| {
            let round = &rounds[number];
            // The last round's signs are those that the program ended with. Any round is judged by
            // its last signs if no blank is known, since a moment when all its empty cells are
            // flagged would look clean too.
            let goes_by_last_signs = number == reading.ends.len() || blanks.is_empty();
            if goes_by_last_signs && !call.recording.is_cut {
                round.ends_clean(&blanks)
            } else {
                round.was_ever_clean(&blanks)
            }
        };
        !(0..=last_checked.min(reading.ends.len())).all(is_clean)
    }
}

/// Whether the answer is what one would make of the variable's boards, or there is no answer to
/// hold against them.
fn fits_answer(call: &Call, reading: &Interpretation) -> bool {
    // A recording that breaks off in round 1 has no round to show, and so none that could be
    // misread.
    if call.is_cut_short(&reading.states) && reading.ends.is_empty() {
        return true;
    }
    match call.got {
        None => true,
        // A program that forgets to return says nothing against boards that are all right.
        Some("None" | "undefined") => reading.rounds().eq(call.right),
        Some(got) => (conventions(call.puzzle).fits_answer)(&boards(call, reading), got),
    }
}

/// A bug that spoils the board may do so even where the answer is right. Its wrong answers then
/// give it away.
pub fn explains_answer(call: &Call, reading: &Interpretation) -> bool {
    let explains = |got| (conventions(call.puzzle).explains_answer)(&boards(call, reading), got);
    !call.is_right && !reading.ends.is_empty() && call.got.is_some_and(explains)
}

fn boards<'a>(call: &Call<'a>, reading: &'a Interpretation) -> Vec<&'a Grid> {
    [call.start].into_iter().chain(reading.rounds()).collect()
}
