//! Boards on which something happens. On uniform random ones almost nothing does: the answer is 0,
//! or IMPOSSIBLE.

use tiletrace_core::{Board, Puzzle};

use crate::Random;
use crate::puzzles::describe;
pub use crate::puzzles::generators::*;

/// A long cascade, or a solvable board on which many letters have to wait.
pub fn worth_watching(puzzle: Puzzle, random: &mut Random) -> Board {
    let description = describe(puzzle);
    let (height, width) = (random.within(6..=8), random.within(6..=9));
    let boards = (0..40).map(|_| (description.showpiece)(random, height, width));
    boards.max_by_key(description.interest).expect("there are 40 boards")
}
