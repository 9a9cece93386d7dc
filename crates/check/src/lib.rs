//! Finds a small board on which a solution is wrong, and names the likely mistake.
//!
//! This crate does no I/O. The page and the command each bring a [`Runner`], which calls the user's
//! `solution` on one board and reports how that went as a [`Run`].
//!
//! # How a verdict comes about
//!
//! [`examine`] takes these steps. Its code is in `search/`.
//!
//! | Step | What happens | Module |
//! | --- | --- | --- |
//! | Plan | A seed gives stages of boards, from the smallest to the judge's largest | `plan` |
//! | Scan | The program runs on each board, until it fails on some | `search::scan` |
//! | Shrink | A failing board is simplified for as long as it still fails | `shrink` |
//! | Confirm | The failure must show again in a new process | `search::confirm`, `endless` |
//! | Diagnose | More runs show which known mistake it acts like | `renaming`, `diagnosis` |
//!
//! The result is a [`Verdict`]: a pass, a counterexample, or the reason why neither can be claimed.
//! The caller may then add to it with [`follow_on_clearest_board`], which records the failing run
//! and finds the job that failed, and with [`add_crash_line`]. [`Verdict::wording`] chooses what to
//! tell the user.
//!
//! There are three other ways in:
//!
//! - [`try_board`] runs the program on one board of the user's choice.
//! - [`harness`] packs a fixed set of boards, the *deck*, into a Java or C++ file that the user
//!   runs elsewhere, and reads the verdict from its output.
//! - [`guess()`] has no program at all, only a wrong answer that the user typed in.
//!
//! All that depends on the puzzle is in a `Description`, and each folder of `puzzles/` gives one.
//!
//! # Mistakes
//!
//! A *mistake* is what the user is told, such as "blocks fall only part of the way". A *variant* is
//! one exact way to make it. A *model* is a program of ours that has one variant, and a *trap* is a
//! small board that exposes a mistake. `docs/development.md` has the steps for adding one.

pub mod compare;
mod crash;
mod deck;
mod description;
mod diagnosis;
mod endless;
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
mod showing;
mod shrink;
pub mod source;
mod trap;
mod verdict;
mod wording;

pub use crash::{CrashLocator, add_crash_line};
pub use fact::Fact;
pub use guess::{Guess, guess};
pub use mistake::{Mistake, Suspect};
pub use own_play::follow_verdict;
pub use random_board::random_board;
pub use run::{
    Ending, Leftover, MAX_PRINTED, Outcome, Phase, Request, Run, Runner, UnjudgedReason,
};
pub use search::{examine, try_board};
pub use showing::follow_on_clearest_board;
pub use trap::{Trap, traps};
pub use verdict::{Counterexample, ExampleCall, Verdict};
pub use wording::{FocusWording, Wording};

/// For unit tests: the board whose rows are written with slashes between them, as in `AA/AA`.
#[cfg(test)]
fn slashed_board(rows: &str) -> tiletrace_core::Board {
    use tiletrace_core::grid;
    grid::to_board(&grid::slashed(rows))
}
