//! A program's run line by line, and its own play, found in a recording of its variables or in what
//! it printed.

mod copies;
mod follow;
mod history;
pub mod instrument;
mod interpretation;
mod layout;
mod printed;
mod puzzles;
mod recording;
mod rounds;
mod signs;
pub mod tokens;
mod trust;
mod turns;
mod walk;

pub use follow::{Followed, OwnPlay, follow, idle_board};
pub use printed::{Origin, PrintedPlay, printed_play};
pub use recording::{RECORDING_MS, Recorder, Recording, Write};
pub use trust::calibration_boards;
pub use walk::Walk;
