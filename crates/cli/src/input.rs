//! The arguments that several subcommands share: a puzzle, a solution's file and a board.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tiletrace_check::{UnjudgedReason, source};
use tiletrace_core::{Board, Puzzle};

use crate::failure::Failure;
use crate::file;
use crate::words::Words;

#[derive(clap::Args)]
pub struct Solution {
    /// The puzzle that the file solves
    #[arg(long, value_parser = puzzle_parser())]
    pub puzzle: Puzzle,
    /// Your solution, unchanged: a .py, .js, .java or .cpp file (only the last two for a harness)
    pub file: PathBuf,
}

impl Solution {
    /// The file's code, without any harness or invisible characters.
    pub fn read(&self, words: &Words) -> Result<String, Failure> {
        match file::read(&self.file, words) {
            Ok(text) => Ok(source::cleaned(&text)),
            Err(message) => Err(Failure::new(UnjudgedReason::UnreadableFile, message)),
        }
    }
}

pub fn puzzle_parser() -> impl TypedValueParser<Value = Puzzle> {
    PossibleValuesParser::new(Puzzle::ALL.map(Puzzle::name))
        .try_map(|name| Puzzle::from_name(&name).ok_or("no such puzzle"))
}

/// Reads the value of `--board`. Fails with a message.
pub fn read_board(text: &str, puzzle: Puzzle, words: &Words) -> Result<Board, String> {
    match tiletrace_paste::read_text(text, Some(puzzle)) {
        Ok(reading) => Ok(reading.rows),
        Err(refusal) => Err(words.problems.render(&refusal.error.message())),
    }
}
