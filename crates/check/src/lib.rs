//! Finds a small board on which a solution is wrong, and names the likely mistake. No I/O: the page
//! and the command each bring a [`Runner`].

pub mod compare;
mod crash;
mod deck;
mod description;
mod diagnosis;
mod fact;
mod guess;
pub mod harness;
mod mistake;
pub mod models;
mod own_play;
mod plan;
mod puzzles;
mod random;
mod random_board;
mod renaming;
mod run;
mod search;
mod shrink;
pub mod source;
mod verdict;
mod wording;

pub use crash::{CrashLocator, add_crash_line};
pub use fact::Fact;
pub use guess::{Guess, guess};
pub use mistake::{Mistake, Suspect};
pub use own_play::follow_verdict;
pub use plan::{Trap, traps};
pub use random_board::random_board;
pub use run::{
    Ending, Leftover, MAX_PRINTED, Outcome, Phase, Request, Run, Runner, UnjudgedReason,
};
pub use search::{examine, try_board};
pub use verdict::{Counterexample, ExampleCall, Verdict};
pub use wording::Wording;
