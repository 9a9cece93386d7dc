//! The one place in this crate that names the puzzles.

mod friends4;
mod sacheon;

use tiletrace_core::Puzzle;

use crate::description::Description;

pub fn describe(puzzle: Puzzle) -> &'static Description {
    match puzzle {
        Puzzle::Friends4 => &friends4::DESCRIPTION,
        Puzzle::Sacheon => &sacheon::DESCRIPTION,
    }
}
