//! The rounds of the right play, and ways to compare other boards with them.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle};

/// The board after each round of the right play.
pub fn of_right_play(puzzle: Puzzle, board: &Board) -> Vec<Grid> {
    let Some(trace) = puzzle.solve(board) else {
        return Vec::new();
    };
    let mut rounds = Vec::new();
    trace.replay(board.clone(), &mut |moment, board| {
        if moment.round > 0 {
            rounds.push(grid::of(board));
        }
    });
    rounds
}

/// How many of a program's `rounds` end as the right ones do, before the first that does not.
pub fn count_right<'a>(rounds: impl IntoIterator<Item = &'a Grid>, right_rounds: &[Grid]) -> usize {
    let pairs = rounds.into_iter().zip(right_rounds);
    pairs.take_while(|(round, right)| round == right).count()
}

/// Whether `after` is `before` with tiles taken out, and none moved.
pub fn has_only_holes(after: &Grid, before: &Grid) -> bool {
    let mut pairs = after.iter().flatten().zip(before.iter().flatten());
    pairs.all(|(new, old)| new == old || !new.is_ascii_uppercase())
}
