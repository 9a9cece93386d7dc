//! Boards on which something happens. On uniform random ones almost nothing does: Friends4's answer
//! is 0, and Sacheon's is IMPOSSIBLE.

pub mod friends4;
pub mod sacheon;

use tiletrace_core::{Board, Puzzle};

use crate::Random;

/// A long cascade, or a solvable Sacheon board on which many letters have to wait.
pub fn worth_watching(puzzle: Puzzle, random: &mut Random) -> Board {
    let (height, width) = (random.within(6..=8), random.within(6..=9));
    let boards = (0..40).map(|_| match puzzle {
        Puzzle::Friends4 => friends4::cascade(random, height, width, 5),
        Puzzle::Sacheon => sacheon::solvable(random, height - 1, width, 8, 35),
    });
    let interest = |board: &Board| match puzzle {
        Puzzle::Friends4 => tiletrace_core::friends4::solve(board).rounds.len(),
        Puzzle::Sacheon => {
            let rounds =
                tiletrace_core::sacheon::solve(board).map_or(Vec::new(), |trace| trace.rounds);
            rounds.iter().map(|round| round.skipped.len().min(2) + round.path.len()).sum()
        }
    };
    boards.max_by_key(interest).expect("there are 40 boards")
}
