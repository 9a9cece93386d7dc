//! How programs play Sacheon. A round is the removal of one letter.

mod decision;
mod focus;
mod jobs;
mod moves;

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::sacheon::IMPOSSIBLE;

use super::conventions::Conventions;
use crate::call::RecordedCall;
use crate::history::State;
use crate::recording::Recording;
use crate::rounds::has_only_holes;

pub const CONVENTIONS: Conventions = Conventions {
    calibration_boards: &["BCCB", "BB/CC"],
    // Tiles never move, so a symmetric board stays symmetric, and any layout that fits it will do.
    idle_board: None,
    has_walls: true,
    has_moving_tiles: false,
    // Pairs come back in the course of a search through orders, which is no new start.
    max_starting_points: 1,
    fits_answer,
    explains_answer: is_order_of_removal,
    round_ends,
    follow_up_board: focus::follow_up_board,
    focus: focus::find,
    can_follow,
    prints_letters: true,
};

fn fits_answer(boards: &[&Grid], answer: &str) -> bool {
    let has_tiles_left = grid::count_tiles(boards[boards.len() - 1]) > 0;
    is_order_of_removal(boards, answer) || (answer == IMPOSSIBLE && has_tiles_left)
}

/// Whether the answer lists the letters in the order in which they left these boards.
fn is_order_of_removal(boards: &[&Grid], answer: &str) -> bool {
    let mut order = Vec::new();
    for pair in boards.windows(2) {
        let remaining = grid::letters(pair[1]);
        let mut removed = grid::letters(pair[0]);
        removed.retain(|letter| !remaining.contains(letter));
        order.extend(removed);
    }
    order == answer.as_bytes()
}

/// Tiles only ever go, even in a faulty program.
fn can_follow(after: &Grid, before: &Grid, _is_lenient: bool) -> bool {
    has_only_holes(after, before)
}

/// A round lasts while one letter goes, and a pair that is put back undoes its round.
///
/// A program that tries many orders puts every pair back in the end. The order that it returned is
/// taken then, or else the right one, if it got there.
fn round_ends(call: &RecordedCall, _idle: Option<&Recording>, states: &[State]) -> Vec<usize> {
    let answer = call.answer.unwrap_or_default();
    let mut path = Path::default();
    let mut returned_ends = None;
    let mut right_ends = None;
    for (index, state) in states.iter().enumerate() {
        path.move_to(index, letters_gone(&call.start, &state.grid));

        let has_only_whole_pairs = grid::count_tiles(&state.grid) + 2 * path.rounds.len()
            == grid::count_tiles(&call.start);
        if returned_ends.is_none() && has_only_whole_pairs && path.spells(answer) {
            returned_ends = Some(path.ends());
        }
        let boards = path.rounds.iter().map(|round| &states[round.end].grid);
        if right_ends.is_none() && boards.eq(&call.right_rounds) {
            right_ends = Some(path.ends());
        }
    }

    let mut ends = path.ends();
    if ends.is_empty() {
        ends = returned_ends.unwrap_or_default();
    }
    if ends.is_empty() {
        ends = right_ends.unwrap_or_default();
    }
    // The recording may have broken off between the two tiles of the last pair.
    if call.is_cut_short(states) {
        ends.pop();
    }
    ends
}

/// The letters of which `board` lacks a tile.
fn letters_gone(start: &Grid, board: &Grid) -> Vec<u8> {
    let mut letters = grid::letters(start);
    letters.retain(|&letter| grid::count(board, letter) < grid::count(start, letter));
    letters
}

/// The rounds that lead from the starting board to the present one, without any that were undone.
#[derive(Default)]
struct Path {
    rounds: Vec<Round>,
}

struct Round {
    /// The letters that went in it. There are several if one write removed them all.
    letters: Vec<u8>,
    /// The index of its last state.
    end: usize,
}

impl Path {
    /// Makes the path lead to the state with this index, in which these letters are `gone`.
    fn move_to(&mut self, state_index: usize, gone: Vec<u8>) {
        let is_still_gone =
            |round: &&Round| round.letters.iter().all(|letter| gone.contains(letter));
        let kept_count = self.rounds.iter().take_while(is_still_gone).count();
        self.rounds.truncate(kept_count);

        let mut newly_gone = gone;
        newly_gone.retain(|&letter| !self.letters().any(|earlier| earlier == letter));
        if !newly_gone.is_empty() {
            self.rounds.push(Round {
                letters: newly_gone,
                end: state_index,
            });
        } else if let Some(last) = self.rounds.last_mut()
            && last.end + 1 == state_index
        {
            // The round goes on, as when the second tile of its pair goes.
            last.end = state_index;
        }
    }

    fn letters(&self) -> impl Iterator<Item = u8> {
        self.rounds.iter().flat_map(|round| &round.letters).copied()
    }

    fn spells(&self, order: &str) -> bool {
        self.letters().eq(order.bytes())
    }

    fn ends(&self) -> Vec<usize> {
        self.rounds.iter().map(|round| round.end).collect()
    }
}

#[cfg(test)]
mod tests {
    use tiletrace_core::Puzzle;

    use super::*;
    use crate::testing::{Script, call, states};

    fn ends_of(values: &[&str], answer: &str) -> Vec<usize> {
        let mut script = Script::on("AABB");
        for value in values {
            script = script.write("board", value);
        }
        let recording = script.returns(answer);
        let call = call(Puzzle::Sacheon, "AABB", &recording);
        round_ends(&call, None, &states(&recording))
    }

    #[test]
    fn a_round_ends_with_the_second_tile_of_its_pair() {
        assert_eq!(ends_of(&[".ABB", "..BB", "...B", "...."], "AB"), [1, 3]);
    }

    #[test]
    fn a_pair_that_is_put_back_undoes_its_round() {
        assert_eq!(ends_of(&["AA..", "AABB", "..BB", "...."], "AB"), [2, 3]);
    }

    #[test]
    fn of_many_orders_the_returned_one_is_taken_or_else_the_right_one() {
        let a_first = ["..BB", "....", "..BB", "AABB"];
        let b_first = ["AA..", "....", "AA..", "AABB"];
        let search = [a_first, b_first].concat();
        assert_eq!(ends_of(&search, "BA"), [4, 5]);
        assert_eq!(ends_of(&search, IMPOSSIBLE), [0, 1]);
    }
}
