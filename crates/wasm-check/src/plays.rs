//! The bindings that need no program to run: boards to watch, guesses from a typed answer, and
//! plays to show beside the right one.

use serde_wasm_bindgen::from_value;
use tiletrace_check::compare;
use wasm_bindgen::prelude::*;

use crate::convert::{JsResult, parse_board, parse_puzzle, to_js};

/// The rows of a board that is good to watch.
#[wasm_bindgen]
pub fn random_board(puzzle: &str, seed: u32) -> Result<Vec<String>, JsError> {
    let puzzle = parse_puzzle(puzzle)?;
    Ok(tiletrace_check::random_board(puzzle, seed).row_strings())
}

/// Small boards that between them expose every known mistake.
#[wasm_bindgen(unchecked_return_type = "T.Trap[]")]
pub fn traps(puzzle: &str) -> JsResult {
    let puzzle = parse_puzzle(puzzle)?;
    to_js(&tiletrace_check::traps(puzzle))
}

/// The mistakes that would end on this board as the user's program did.
#[wasm_bindgen(unchecked_return_type = "T.Guess")]
pub fn guess(
    puzzle: &str,
    rows: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "T.Run")] observed: JsValue,
) -> JsResult {
    let board = parse_board(&rows)?;
    let puzzle = parse_puzzle(puzzle)?;
    let observed = from_value(observed)?;
    to_js(&tiletrace_check::guess(puzzle, &board, &observed))
}

/// The rounds that a program printed as `text`, as a play of this board.
#[wasm_bindgen(unchecked_return_type = "T.PrintedPlay | undefined")]
pub fn printed_play(
    puzzle: &str,
    rows: Vec<String>,
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "T.Origin")] origin: JsValue,
) -> JsResult {
    let puzzle = parse_puzzle(puzzle)?;
    let board = parse_board(&rows)?;
    let origin = from_value(origin)?;
    to_js(&tiletrace_walk::printed_play(puzzle, &board, text, origin))
}

/// The mistakes that `mistaken_play` can play.
#[wasm_bindgen(unchecked_return_type = "T.Mistake[]")]
pub fn playable_mistakes(puzzle: &str) -> JsResult {
    let puzzle = parse_puzzle(puzzle)?;
    to_js(&compare::playable(puzzle))
}

/// How a mistake plays a board, if it makes a difference there. `got` is the user's wrong answer,
/// which picks among the mistake's forms.
#[wasm_bindgen(unchecked_return_type = "T.MistakenPlay | undefined")]
pub fn mistaken_play(
    puzzle: &str,
    rows: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "T.Mistake")] mistake: JsValue,
    got: Option<String>,
) -> JsResult {
    let puzzle = parse_puzzle(puzzle)?;
    let board = parse_board(&rows)?;
    let mistake = from_value(mistake)?;
    to_js(&compare::mistaken_play(
        puzzle,
        &board,
        mistake,
        got.as_deref(),
    ))
}

/// The rows of a trap that shows the mistake.
#[wasm_bindgen(unchecked_return_type = "string[] | undefined")]
pub fn trap_for(
    puzzle: &str,
    #[wasm_bindgen(unchecked_param_type = "T.Mistake")] mistake: JsValue,
) -> JsResult {
    let puzzle = parse_puzzle(puzzle)?;
    let mistake = from_value(mistake)?;
    to_js(&compare::trap_for(puzzle, mistake))
}
