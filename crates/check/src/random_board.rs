//! The board behind the page's "Random" button. It is not uniformly random, because on such a board
//! almost nothing happens: the answer is 0, or IMPOSSIBLE.

use tiletrace_core::{Board, Puzzle};

use crate::puzzles::describe;
use crate::random::{Random, Size};

/// How many boards are made, of which the most interesting is kept.
const CANDIDATES: usize = 40;

/// A long cascade, or a solvable board on which many letters have to wait.
pub fn random_board(puzzle: Puzzle, seed: u32) -> Board {
    let description = describe(puzzle);
    let mut random = Random::new(seed);
    let size = Size {
        height: random.within(6..=8),
        width: random.within(6..=9),
    };
    (0..CANDIDATES)
        .map(|_| (description.board_to_watch)(&mut random, size))
        .max_by_key(description.interest)
        .expect("there is at least one candidate")
}
