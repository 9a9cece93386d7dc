//! How programs play Sacheon.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::sacheon::IMPOSSIBLE;

use super::{Call, Habits};
use crate::history::State;
use crate::rounds::has_only_holes;

pub const HABITS: Habits = Habits {
    calibration_boards: &["BCCB", "BB/CC"],
    fits_answer: |boards, got| {
        is_order_of(boards, got) || got == IMPOSSIBLE && grid::tiles(boards[boards.len() - 1]) > 0
    },
    explains_answer: is_order_of,
    // Tiles stay in place, so a board that is its own mirror image remains so, and either way up will do.
    idle: None,
    has_walls: true,
    // Pairs come back in the course of a search through orders, which is no new start.
    most_origins: 1,
    round_ends: |call, _, states| by_letter(call, states),
    can_follow: |print, before, _| has_only_holes(print, before),
    prints_letters: true,
};

fn is_order_of(boards: &[&Grid], got: &str) -> bool {
    let gone = |pair: &[&Grid]| {
        let left = grid::letters(pair[1]);
        grid::letters(pair[0]).into_iter().filter(move |letter| !left.contains(letter))
    };
    boards.windows(2).flat_map(gone).eq(got.bytes())
}

/// A round lasts while one letter goes, and a pair that is put back undoes its round. A program that
/// tries many orders ends with none, so the one that it returned is taken, or else the right one if it got there.
fn by_letter(&Call { start, right, got, .. }: &Call, states: &[State]) -> Vec<usize> {
    let mut path: Vec<(usize, Vec<u8>)> = Vec::new();
    let (mut returned, mut stuck) = (None, None);
    for (at, state) in states.iter().enumerate() {
        let mut gone = grid::letters(start);
        gone.retain(|&letter| grid::count(&state.grid, letter) < grid::count(start, letter));
        let kept =
            path.iter().take_while(|(_, letters)| letters.iter().all(|each| gone.contains(each)));
        path.truncate(kept.count());
        gone.retain(|letter| !path.iter().any(|(_, letters)| letters.contains(letter)));
        if !gone.is_empty() {
            path.push((at, gone));
        } else if let Some(last) = path.last_mut().filter(|last| last.0 + 1 == at) {
            last.0 = at;
        }
        let ends = || Some(path.iter().map(|round| round.0).collect::<Vec<_>>());
        let is_whole = grid::tiles(&state.grid) + 2 * path.len() == grid::tiles(start);
        if is_whole
            && path.iter().flat_map(|round| round.1.clone()).eq(got.unwrap_or_default().bytes())
        {
            returned = returned.or_else(ends);
        }
        if path.iter().map(|round| &states[round.0].grid).eq(right) {
            stuck = stuck.or_else(ends);
        }
    }
    let last: Vec<usize> = path.iter().map(|round| round.0).collect();
    let is_unwound = |ends: &Vec<usize>| ends.len() > last.len() && last.is_empty();
    returned.filter(is_unwound).or(stuck.filter(is_unwound)).unwrap_or(last)
}
