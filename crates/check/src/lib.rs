//! Finds a small board on which a solution is wrong, and names the likely mistake. No I/O: the page
//! and the command each bring a [`Runner`].

mod description;
pub mod generate;
mod grid;
pub mod mistakes;
mod plan;
mod puzzles;
mod random;
mod run;
mod search;
mod shrink;

pub use plan::traps;
pub use random::Random;
pub use run::{Cause, MOST_PRINTED, Outcome, Phase, Request, Run, Runner};
pub use search::{Verdict, search};
