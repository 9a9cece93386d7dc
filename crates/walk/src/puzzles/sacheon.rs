//! How programs play Sacheon.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::sacheon::IMPOSSIBLE;

use super::{Call, Conventions};
use crate::history::State;
use crate::rounds::has_only_holes;

pub const CONVENTIONS: Conventions = Conventions {
    calibration_boards: &["BCCB", "BB/CC"],
    fits_answer: |boards, got| {
        is_order_of(boards, got) || got == IMPOSSIBLE && grid::tiles(boards[boards.len() - 1]) > 0
    },
    explains_answer: is_order_of,
    // Tiles stay in place, so a board that is its own mirror image remains so, and either way up
    // will do.
    idle: None,
    has_walls: true,
    // Pairs come back in the course of a search through orders, which is no new start.
    max_origins: 1,
    round_ends: |call, _, states| by_letter(call, states),
    can_follow: |print, before, _| has_only_holes(print, before),
    prints_letters: true,
};

fn is_order_of(boards: &[&Grid], got: &str) -> bool {
    let gone = |pair: &[&Grid]| {
        let left = grid::letters(pair[1]);
        grid::letters(pair[0])
            .into_iter()
            .filter(move |letter| !left.contains(letter))
    };
    boards.windows(2).flat_map(gone).eq(got.bytes())
}

/// A round on the way to some board: the letters that went in it, and the place of its last state.
struct Round {
    letters: Vec<u8>,
    end: usize,
}

/// A round lasts while one letter goes, and a pair that is put back undoes its round. A program
/// that tries many orders ends with none, so the one that it returned is taken, or else the right
/// one if it got there.
fn by_letter(call: &Call, states: &[State]) -> Vec<usize> {
    let ends_of = |path: &[Round]| path.iter().map(|round| round.end).collect::<Vec<_>>();
    let mut path = Vec::new();
    let mut returned_order = None;
    let mut right_order = None;
    for (place, state) in states.iter().enumerate() {
        update_path(&mut path, place, letters_gone(call.start, &state.grid));

        let has_only_whole_pairs =
            grid::tiles(&state.grid) + 2 * path.len() == grid::tiles(call.start);
        let order = path.iter().flat_map(|round| round.letters.iter().copied());
        if has_only_whole_pairs && order.eq(call.got.unwrap_or_default().bytes()) {
            returned_order.get_or_insert_with(|| ends_of(&path));
        }
        if path
            .iter()
            .map(|round| &states[round.end].grid)
            .eq(call.right)
        {
            right_order.get_or_insert_with(|| ends_of(&path));
        }
    }

    let mut ends = ends_of(&path);
    if ends.is_empty() {
        let mut orders = [returned_order, right_order].into_iter().flatten();
        ends = orders.find(|order| !order.is_empty()).unwrap_or_default();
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

/// Makes `path` lead to the state at `place`, in which these letters are `gone`.
fn update_path(path: &mut Vec<Round>, place: usize, mut gone: Vec<u8>) {
    let is_still_gone = |round: &&Round| round.letters.iter().all(|letter| gone.contains(letter));
    let kept = path.iter().take_while(is_still_gone).count();
    path.truncate(kept);

    gone.retain(|letter| !path.iter().any(|round| round.letters.contains(letter)));
    if !gone.is_empty() {
        path.push(Round {
            letters: gone,
            end: place,
        });
    } else if let Some(last) = path.last_mut().filter(|last| last.end + 1 == place) {
        last.end = place;
    }
}
