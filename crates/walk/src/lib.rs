//! A program's own play, found in a recording of its variables or in what it printed.

mod copies;
mod follow;
mod history;
mod layout;
mod printed;
mod puzzles;
mod recording;
mod rounds;

pub use follow::{OwnPlay, follow};
pub use printed::{PrintedPlay, printed_play};
pub use recording::{RECORDING_MS, Recorder, Recording, Write};
