//! Finds a small board on which a solution is wrong, and names the likely mistake. No I/O: the page
//! and the command each bring a [`Runner`].

pub mod generate;
mod grid;
pub mod mistakes;
mod plan;
mod random;
mod run;
mod search;
mod shrink;
mod traps;

pub use random::Random;
pub use run::{Cause, Outcome, Phase, Request, Run, Runner};
pub use search::{Verdict, search};
pub use traps::traps;
