//! What differs between the puzzles. This is the one file of the crate that names them: all other
//! code calls [`describe`], and works with the [`Description`] that it gets.
//!
//! Each puzzle's folder has the same files:
//!
//! | File | Holds |
//! | --- | --- |
//! | `mod.rs` | The description, which points to the rest |
//! | `generate.rs` | Ways to make a random board of a given size |
//! | `recipes.rs` | Which of those a search uses, at which sizes and how often |
//! | `traps.rs`, `extremes.rs` | The fixed boards |
//! | `simplify.rs` | The changes that the shrinker may make |
//! | `mistakes.rs` | The variants of each mistake |
//! | `play.rs` | A solution that can be given any one of those variants |
//! | `fact.rs` | What can be said of a wrong answer |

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
