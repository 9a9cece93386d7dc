//! How programs tend to play each puzzle.
//!
//! The rest of the crate names no puzzle. It asks [`conventions`] for what differs between them,
//! such as where a round ends. Each puzzle has a module here that fills in one [`Conventions`].

mod conventions;
mod friends4;
mod sacheon;

use tiletrace_core::Puzzle;
use tiletrace_core::grid::Grid;

use crate::decoder::Decoder;
use conventions::Conventions;

pub fn conventions(puzzle: Puzzle) -> &'static Conventions {
    match puzzle {
        Puzzle::Friends4 => &friends4::CONVENTIONS,
        Puzzle::Sacheon => &sacheon::CONVENTIONS,
    }
}

/// The decoder for a starting board of this puzzle.
pub fn decoder_for(puzzle: Puzzle, start: &Grid) -> Decoder<'_> {
    Decoder::new(start, conventions(puzzle).has_walls)
}
