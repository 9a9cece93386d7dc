//! What a variable holds in the cells that are read as empty.
//!
//! Whatever is not a tile is read as empty: the program's own sign for that, which is its *blank*,
//! and also any sign with which it flags a cell for a while. If such a flag is never cleared, the
//! board looks right though it is not.

use std::collections::BTreeSet;

use tiletrace_core::EMPTY;
use tiletrace_core::grid::{self, Grid};

use crate::interpretation::Interpretation;
use crate::layout::{Decoder, Layout};
use crate::puzzles::Call;
use crate::recording::Snapshot;

pub type Signs = BTreeSet<String>;

/// The signs in the empty cells, each time that the variable holds the board on which one round
/// ended. There may be several such times, since a write that turns a flag into a blank leaves the
/// board as it is read.
#[derive(Default)]
pub struct RoundSigns {
    moments: Vec<Signs>,
}

impl RoundSigns {
    /// The signs that the round left for good.
    pub fn last(&self) -> Signs {
        self.moments.last().cloned().unwrap_or_default()
    }

    /// Whether the empty cells held only blanks in the end.
    pub fn ends_clean(&self, blanks: &Signs) -> bool {
        self.moments
            .last()
            .is_none_or(|signs| are_blanks(signs, blanks))
    }

    /// Whether they did at some time. The next round may have flagged empty cells before it changed
    /// a tile.
    pub fn was_ever_clean(&self, blanks: &Signs) -> bool {
        self.moments.is_empty() || self.moments.iter().any(|signs| are_blanks(signs, blanks))
    }
}

/// If no blank is known, a sign that stands alone is taken for it. Of two signs, either may be a
/// flag.
fn are_blanks(signs: &Signs, blanks: &Signs) -> bool {
    if blanks.is_empty() {
        signs.len() <= 1
    } else {
        signs.is_subset(blanks)
    }
}

/// The signs of the starting board, and then those of each round.
pub fn by_round(call: &Call, reading: &Interpretation) -> Vec<RoundSigns> {
    let decoder = Decoder::new(call.puzzle, call.start);
    let boards: Vec<&Grid> = [call.start].into_iter().chain(reading.rounds()).collect();
    let end_writes: Vec<usize> = reading
        .ends
        .iter()
        .map(|&end| reading.states[end].at)
        .collect();
    let mut rounds: Vec<RoundSigns> = boards.iter().map(|_| RoundSigns::default()).collect();
    call.recording.replay(reading.name, |at, value| {
        let Some(layout) = reading.layout_at(at) else {
            return;
        };
        let round = end_writes.partition_point(|&end| end <= at);
        if decoder.read(value, layout).as_ref() == Some(boards[round]) {
            let signs = signs_in_empty_cells(&decoder, value, layout, boards[round]);
            rounds[round].moments.push(signs);
        }
    });
    rounds
}

/// A cell that its list no longer has counts as holding the empty text.
fn signs_in_empty_cells(
    decoder: &Decoder,
    value: &Snapshot,
    layout: Layout,
    board: &Grid,
) -> Signs {
    let mut signs = Signs::new();
    for [row, col] in grid::places(board, EMPTY) {
        let sign = decoder.held(value, layout, [row, col]).unwrap_or_default();
        // A dot of the starting board says nothing of what the program writes.
        let is_untouched = decoder.start[row][col] == EMPTY && sign == ".";
        if is_untouched {
            continue;
        }
        // Some programs put a tile in lower case to remove it, so all such letters are one sign.
        let is_lower_case = matches!(sign.as_bytes(), [b'a'..=b'z']);
        signs.insert(if is_lower_case { "a" } else { sign }.to_owned());
    }
    signs
}
