//! `tiletrace traps`: prints the boards that expose the known mistakes, each with its answer.

use serde_json::json;
use tiletrace_core::Puzzle;

use crate::input::puzzle_parser;
use crate::report::{Report, json_line};
use crate::verdict::as_call;
use crate::words::Words;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_parser = puzzle_parser())]
    puzzle: Puzzle,
}

pub fn run(options: &Options, is_json: bool, words: &Words) -> Report {
    let mut output = String::new();
    for trap in tiletrace_check::traps(options.puzzle) {
        let answer = json!(options.puzzle.answer(&trap.board));
        if is_json {
            let fields = json!({ "name": trap.name, "board": trap.board, "answer": answer });
            output += &json_line(&fields);
        } else {
            let call = as_call(&trap.board);
            let title = words.check.get(&format!("trap_{}", trap.name));
            output += &format!("{call} == {answer}  # {title}\n");
        }
    }
    Report::success(output)
}
