//! A program's own play, found in a recording of its variables or in what it printed.

mod copies;
mod follow;
mod history;
mod interpretation;
mod layout;
mod printed;
mod puzzles;
mod recording;
mod rounds;
mod trust;

pub use follow::{OwnPlay, follow};
pub use printed::{Origin, PrintedPlay, printed_play};
pub use recording::{RECORDING_MS, Recorder, Recording, Write};
