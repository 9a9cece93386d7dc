//! `tiletrace harness`: prints a Java or C++ file with a harness added, to run on the judge.

use serde_json::json;
use tiletrace_check::UnjudgedReason;
use tiletrace_check::harness::{self, MAX_RECORDED_CELLS};
use tiletrace_core::Board;
use tiletrace_instrument::native;

use crate::failure::Failure;
use crate::input::{Solution, read_board};
use crate::language::language_of;
use crate::report::{Exit, Report, printable};
use crate::verdict::describe;
use crate::words::Words;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    solution: Solution,
    /// Try and record only this board, with / between its rows
    #[arg(long)]
    board: Option<String>,
    /// Leave out the instrumented copy that records a walk, if that does not compile
    #[arg(long, conflicts_with = "board")]
    plain: bool,
}

/// The output is only ever code, so that it can be piped. Messages go to standard error.
pub fn run(options: &Options, words: &Words) -> Report {
    match file_with_harness(options, words) {
        Ok(file) => {
            eprintln!("{}", words.check.get("never_submit"));
            Report::success(file)
        }
        Err(message) => {
            eprintln!("{}", printable(&message));
            Report {
                output: String::new(),
                exit: Exit::Trouble,
            }
        }
    }
}

/// Fails with a message.
fn file_with_harness(options: &Options, words: &Words) -> Result<String, String> {
    let solution = &options.solution;
    let board = chosen_board(options, words)?;
    let source = solution
        .read(words)
        .map_err(|failure| explain(failure, words))?;
    let language = language_of(&solution.file, &source);
    let say = |id: &str| words.check.get(id);
    let file = harness::add(
        solution.puzzle,
        language,
        &source,
        board.as_ref(),
        options.plain,
        &say,
        native::parse,
    );
    file.map_err(|reason| explain(reason.into(), words))
}

/// The board of `--board`, if there is one. Fails with a message.
fn chosen_board(options: &Options, words: &Words) -> Result<Option<Board>, String> {
    let Some(text) = &options.board else {
        return Ok(None);
    };
    let board = read_board(text, options.solution.puzzle, words)?;
    if board.area() > MAX_RECORDED_CELLS {
        let values = json!({ "limit": MAX_RECORDED_CELLS });
        return Err(words.command.say("too_large_to_record", &values));
    }
    Ok(Some(board))
}

fn explain(failure: Failure, words: &Words) -> String {
    match failure.reason {
        // The usual message lists the languages that `check` takes, which are more.
        UnjudgedReason::UnknownLanguage => words.command.get("harness_languages"),
        _ => describe(&failure.into_verdict(), words),
    }
}
