//! Compares plays round by round.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle};

/// The board after each round of the right play.
pub fn right(puzzle: Puzzle, board: &Board) -> Vec<Grid> {
    let mut rounds = Vec::new();
    if let Some(trace) = puzzle.solve(board) {
        trace.replay(board.clone(), &mut |moment, board| {
            rounds.extend((moment.round > 0).then(|| grid::of(board)));
        });
    }
    rounds
}

/// How many rounds end alike from the start.
pub fn shared<'a>(own: impl IntoIterator<Item = &'a Grid>, right: &[Grid]) -> usize {
    own.into_iter()
        .zip(right)
        .take_while(|(own, right)| own == right)
        .count()
}

/// Whether no tile has moved.
pub fn has_only_holes(state: &Grid, before: &Grid) -> bool {
    state
        .iter()
        .flatten()
        .zip(before.iter().flatten())
        .all(|(now, then)| now == then || !now.is_ascii_uppercase())
}
