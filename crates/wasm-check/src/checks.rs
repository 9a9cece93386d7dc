//! The bindings for checking and walking a program that the page can run.

use serde_wasm_bindgen::from_value;
use tiletrace_check::{
    Phase, Runner, Verdict, add_crash_line, follow_on_clearest_board, follow_verdict, source,
};
use wasm_bindgen::prelude::*;

use crate::convert::{JsResult, PageVerdict, parse_board, parse_puzzle, to_js};
use crate::runner::{JsRunner, PageRunner};

/// The code without invisible characters or a harness, and its likely language and puzzle.
#[wasm_bindgen(unchecked_return_type = "[string, T.SourceLanguage, T.Puzzle]")]
pub fn inspect(code: &str) -> JsResult {
    let cleaned = source::cleaned(code);
    let language = source::language(&cleaned);
    let puzzle = source::puzzle(&cleaned);
    to_js(&(cleaned, language, puzzle))
}

/// Searches for a board on which the program is wrong, and records its run there.
#[wasm_bindgen(unchecked_return_type = "T.Verdict")]
pub async fn examine(puzzle: String, seed: u32, runner: JsRunner) -> JsResult {
    let mut runner = PageRunner::new(runner);
    let puzzle = parse_puzzle(&puzzle)?;
    let verdict = tiletrace_check::examine(puzzle, seed, &mut runner).await;
    let mut verdict = runner.excuse_if_in_doubt(verdict);
    let followed = follow_on_clearest_board(puzzle, &mut verdict, &mut runner).await;
    add_crash_line(&mut verdict, &mut runner).await;
    to_js(&PageVerdict::new(verdict, None, followed))
}

/// Runs the program on one board. A thorough try uses a new worker, records the run, and looks for
/// the line of a crash.
#[wasm_bindgen(unchecked_return_type = "T.Verdict")]
pub async fn try_board(
    puzzle: String,
    rows: Vec<String>,
    is_thorough: bool,
    runner: JsRunner,
) -> JsResult {
    let mut runner = PageRunner::new(runner);
    let puzzle = parse_puzzle(&puzzle)?;
    let board = parse_board(&rows)?;
    let verdict = tiletrace_check::try_board(puzzle, &board, is_thorough, &mut runner).await;
    let mut verdict = runner.excuse_if_in_doubt(verdict);
    let mut followed = None;
    if is_thorough {
        runner.progress(Phase::Following, 0, 0);
        followed = follow_verdict(puzzle, &mut verdict, Some(&board), &mut runner).await;
        add_crash_line(&mut verdict, &mut runner).await;
    }
    to_js(&PageVerdict::new(verdict, puzzle.answer(&board), followed))
}

/// The walk of a program that is known to be right.
#[wasm_bindgen(unchecked_return_type = "T.Walk | undefined")]
pub async fn walk(puzzle: String, rows: Vec<String>, runner: JsRunner) -> JsResult {
    let mut runner = PageRunner::new(runner);
    let puzzle = parse_puzzle(&puzzle)?;
    let board = parse_board(&rows)?;
    let answer = puzzle.answer(&board).map(|answer| answer.to_string());
    let followed = tiletrace_walk::follow(puzzle, &board, answer.as_deref(), &mut runner).await;
    to_js(&followed.map(|followed| followed.walk))
}

/// The verdict on code that the page could not run.
#[wasm_bindgen(unchecked_return_type = "T.Verdict")]
pub fn unjudged(
    #[wasm_bindgen(unchecked_param_type = "T.UnjudgedReason")] cause: JsValue,
    detail: String,
) -> JsResult {
    let verdict = Verdict::unjudged(from_value(cause)?, detail, None, 0);
    to_js(&PageVerdict::new(verdict, None, None))
}

/// How much of what a program prints on one board a driver is to keep.
#[wasm_bindgen]
pub fn max_printed() -> usize {
    tiletrace_check::MAX_PRINTED
}
