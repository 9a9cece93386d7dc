//! The page's "Random". On a uniformly random board almost nothing happens: the answer is 0, or
//! IMPOSSIBLE.

use tiletrace_core::{Board, Puzzle};

use crate::puzzles::describe;
use crate::random::Random;

/// A long cascade, or a solvable board on which many letters have to wait.
pub fn random_board(puzzle: Puzzle, seed: u32) -> Board {
    let random = &mut Random::new(seed);
    let description = describe(puzzle);
    let sides = [random.within(6..=8), random.within(6..=9)];
    let boards = (0..40).map(|_| (description.lively_board)(random, sides));
    boards
        .max_by_key(description.interest)
        .expect("there are 40 boards")
}
