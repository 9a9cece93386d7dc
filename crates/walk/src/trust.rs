//! Which variables may be taken for the board. Many look like one and are not, such as a grid of letters beside a table
//! of flags. So the program is first recorded on a board that it gets right, where its board must replay the right play.

use std::collections::{BTreeMap, BTreeSet};

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, EMPTY, Puzzle, WALL};

use crate::interpretation::{self, Interpretation};
use crate::layout::Decoder;
use crate::puzzles::{Call, habits};
use crate::recording::Recorder;
use crate::rounds;

pub enum Trust {
    /// Each variable that replayed the right play, with the signs that stood for empty in it.
    Calibrated(BTreeMap<String, BTreeSet<String>>),
    /// The program got none of the boards right.
    Uncalibrated { ever_returns: bool },
}

pub fn calibration_boards(puzzle: Puzzle) -> impl Iterator<Item = Board> {
    habits(puzzle).calibration_boards.iter().map(|rows| grid::to_board(&grid::slashed(rows)))
}

pub async fn calibrate(puzzle: Puzzle, recorder: &mut impl Recorder) -> Option<Trust> {
    let mut ever_returns = false;
    for board in calibration_boards(puzzle) {
        let recording = recorder.record(&board).await?;
        let (start, right) = (grid::of(&board), rounds::right(puzzle, &board));
        let call = Call::new(puzzle, &recording, &start, &right, recording.returned.as_deref());
        ever_returns |= call.got.is_some();
        if !call.is_right {
            continue;
        }
        // A wall in a tile's place does no harm on a board where no route crosses it.
        let unwalled = |state| grid::mapped(state, |cell| if cell == WALL { EMPTY } else { cell });
        let mut variables = BTreeMap::<_, BTreeSet<_>>::new();
        for each in &interpretation::all(&call, None) {
            if each.rounds().map(unwalled).eq(right.iter().cloned()) {
                variables.entry(each.name.to_owned()).or_default().extend(signs(&call, each));
            }
        }
        return Some(Trust::Calibrated(variables));
    }
    Some(Trust::Uncalibrated { ever_returns })
}

impl Trust {
    /// What the variable holds in an empty cell, as far as the right play has shown that.
    pub fn blanks(&self, name: &str) -> BTreeSet<String> {
        match self {
            Self::Calibrated(variables) => variables.get(name).cloned().unwrap_or_default(),
            Self::Uncalibrated { .. } => BTreeSet::new(),
        }
    }

    /// Whether the variable may be the board at all.
    pub fn admits(&self, call: &Call, reading: &Interpretation) -> bool {
        match *self {
            Self::Calibrated(ref variables) => {
                variables.contains_key(reading.name) || explains_answer(call, reading)
            }
            // The argument holds the board and never changes, even where the program plays on something else.
            Self::Uncalibrated { ever_returns } => {
                !reading.states.is_empty() || !ever_returns && call.got.is_none()
            }
        }
    }

    /// Whether the rounds that were read are all that happened to the tiles of a variable that was admitted.
    pub fn confirms(&self, call: &Call, reading: &Interpretation) -> bool {
        explains_answer(call, reading)
            || match self {
                // Any other sign is a mark that was left, and the program may well take that for a tile.
                Self::Calibrated(variables) => {
                    signs(call, reading).is_subset(&variables[reading.name])
                }
                Self::Uncalibrated { .. } => match call.got {
                    None => true,
                    // A program that forgets to return says nothing against boards that are all right.
                    Some("None" | "undefined") => reading.rounds().eq(call.right),
                    Some(got) => (habits(call.puzzle).fits_answer)(&boards(call, reading), got),
                },
            }
    }
}

/// A bug that spoils the board may do so even where the answer is right. Its wrong answers then give it away.
pub fn explains_answer(call: &Call, reading: &Interpretation) -> bool {
    let explains = |got| (habits(call.puzzle).explains_answer)(&boards(call, reading), got);
    !call.is_right && !reading.ends.is_empty() && call.got.is_some_and(explains)
}

fn boards<'a>(call: &Call<'a>, reading: &'a Interpretation) -> Vec<&'a Grid> {
    [call.start].into_iter().chain(reading.rounds()).collect()
}

/// What the variable holds where a tile has gone, at the ends of its rounds.
fn signs(call: &Call, reading: &Interpretation) -> BTreeSet<String> {
    let decoder = Decoder::new(call.puzzle, call.start);
    let mut ends = reading.ends.iter().map(|&end| &reading.states[end]).peekable();
    let mut signs = BTreeSet::new();
    call.recording.replay(reading.name, |at, value| {
        let Some(state) = ends.next_if(|state| state.at == at) else { return };
        let emptied = grid::places(&state.grid, EMPTY).into_iter();
        let emptied = emptied.filter(|&[row, col]| call.start[row][col].is_ascii_uppercase());
        for sign in emptied.filter_map(|cell| decoder.held(value, state.layout, cell)) {
            // Some programs put a tile in lower case to remove it, so all such letters are one sign.
            let is_lowered = matches!(sign.as_bytes(), [b'a'..=b'z']);
            signs.insert(if is_lowered { "a" } else { sign }.to_owned());
        }
    });
    signs
}
