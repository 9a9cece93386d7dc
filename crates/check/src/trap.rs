//! Traps: small, fixed boards that between them expose every modelled mistake.

use serde::Serialize;
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle};

use crate::Mistake;
use crate::puzzles::describe;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Trap {
    /// The trap's title is worded under the key `trap_NAME`.
    pub name: &'static str,
    pub board: Board,
    /// The mistake that the trap was made to show. It may expose others too.
    pub mistake: Mistake,
}

impl Trap {
    /// `rows` has slashes between the rows, as in `AA/AA`.
    pub(crate) fn new(name: &'static str, mistake: Mistake, rows: &str) -> Self {
        Self::from_grid(name, mistake, &grid::slashed(rows))
    }

    pub(crate) fn from_grid(name: &'static str, mistake: Mistake, grid: &Grid) -> Self {
        Self {
            name,
            board: grid::to_board(grid),
            mistake,
        }
    }
}

/// The traps of a puzzle, in the order in which they are shown to the user.
pub fn traps(puzzle: Puzzle) -> Vec<Trap> {
    (describe(puzzle).traps)()
}

pub fn trap_boards(puzzle: Puzzle) -> Vec<Board> {
    traps(puzzle).into_iter().map(|trap| trap.board).collect()
}
