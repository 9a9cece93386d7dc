//! Board generators. No I/O.

pub mod generate;
mod grid;
mod random;

pub use random::Random;
