//! What a variable really holds in the cells that are decoded as empty.
//!
//! A *sign* is a text in a cell that is no tile, such as `0` or `#`. Every sign is decoded as an
//! empty cell, but a program has two kinds: its *blank*, which does mean empty, and *flags*, which
//! it means to clear again. If a flag is never cleared, the board looks right though it is not.

use std::collections::BTreeSet;

use tiletrace_core::EMPTY;
use tiletrace_core::grid::{self, Grid};

use crate::call::RecordedCall;
use crate::decoder::Decoder;
use crate::interpretation::Interpretation;
use crate::layout::Layout;
use crate::puzzles::decoder_for;
use crate::recording::Lists;

/// Some programs put a tile in lower case to remove it, so all such letters count as this one sign.
pub const ANY_LOWER_CASE: &str = "a";

pub type Signs = BTreeSet<String>;

/// The signs in the empty cells at the end of one round.
#[derive(Default)]
pub struct RoundSigns {
    /// The signs after each write that leaves the round's last board. There may be several such
    /// writes, since turning a flag into a blank does not change the decoded board.
    moments: Vec<Signs>,
}

impl RoundSigns {
    /// The signs that the round left for good.
    pub fn last(&self) -> Signs {
        self.moments.last().cloned().unwrap_or_default()
    }

    /// Whether the empty cells held only blanks in the end.
    pub fn ends_clean(&self, blanks: &Signs) -> bool {
        let last = self.moments.last();
        last.is_none_or(|signs| are_blanks(signs, blanks))
    }

    /// Whether they held only blanks at some moment. The next round may flag empty cells before it
    /// changes a tile.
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
pub fn by_round(call: &RecordedCall, interpretation: &Interpretation) -> Vec<RoundSigns> {
    let decoder = decoder_for(call.puzzle, &call.start);
    let boards = interpretation.start_and_rounds(call);
    let end_writes = interpretation.round_end_writes();

    let mut rounds: Vec<RoundSigns> = boards.iter().map(|_| RoundSigns::default()).collect();
    call.recording
        .replay(interpretation.name, |write_index, value| {
            let Some(layout) = interpretation.layout_at(write_index) else {
                return;
            };
            let last_finished = end_writes.partition_point(|&end| end <= write_index);
            let board = boards[last_finished];
            if decoder.decode(value, layout).as_ref() == Some(board) {
                let signs = signs_in_empty_cells(&decoder, value, layout, board);
                rounds[last_finished].moments.push(signs);
            }
        });
    rounds
}

/// A cell that its list has lost counts as holding the empty text.
fn signs_in_empty_cells(decoder: &Decoder, value: &Lists, layout: Layout, board: &Grid) -> Signs {
    let mut signs = Signs::new();
    for [row, col] in grid::places(board, EMPTY) {
        let sign = decoder
            .text_in(value, layout, [row, col])
            .unwrap_or_default();
        // A dot of the starting board says nothing of what the program writes.
        let is_untouched = decoder.start[row][col] == EMPTY && sign == ".";
        if is_untouched {
            continue;
        }
        let is_lower_case = matches!(sign.as_bytes(), [b'a'..=b'z']);
        let sign = if is_lower_case { ANY_LOWER_CASE } else { sign };
        signs.insert(sign.to_owned());
    }
    signs
}

#[cfg(test)]
mod tests {
    use tiletrace_core::Puzzle;

    use super::*;
    use crate::interpretation;
    use crate::testing::{Script, call};

    /// The signs of the last round, where the board `AA.BB` takes these values.
    fn last_round(values: &[&str]) -> RoundSigns {
        let mut script = Script::on("AA.BB");
        for value in values {
            script = script.write("board", value);
        }
        let recording = script.returns("AB");
        let call = call(Puzzle::Sacheon, "AA.BB", &recording);
        let interpretations = interpretation::all(&call, None);
        by_round(&call, &interpretations[0]).pop().unwrap()
    }

    fn only(sign: &str) -> Signs {
        Signs::from([sign.to_owned()])
    }

    #[test]
    fn a_flag_that_becomes_a_blank_leaves_the_round_clean() {
        let round = last_round(&["##.BB", "00.BB"]);
        assert_eq!(round.last(), only("0"));
        assert!(round.ends_clean(&only("0")));
    }

    #[test]
    fn a_flag_on_an_empty_cell_spoils_only_the_end_of_the_round() {
        let round = last_round(&["00.BB", "0#.BB"]);
        assert!(round.was_ever_clean(&only("0")));
        assert!(!round.ends_clean(&only("0")));
    }

    #[test]
    fn with_no_known_blank_one_sign_is_clean_and_two_are_not() {
        assert!(last_round(&["##.BB"]).ends_clean(&Signs::new()));
        assert!(!last_round(&["0#.BB"]).ends_clean(&Signs::new()));
    }

    #[test]
    fn all_lower_case_letters_are_one_sign() {
        assert_eq!(last_round(&["aa.BB", "aa.bb"]).last(), only(ANY_LOWER_CASE));
    }
}
