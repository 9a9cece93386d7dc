//! The three sources of a play to show beside the right one.

use tiletrace_check::compare;
use wasm_bindgen::prelude::*;

use crate::{PageRunner, board_of, puzzle_named, to_js};

/// `got` is what the program returns on that board, if it returns.
#[wasm_bindgen(unchecked_return_type = "T.OwnPlay | undefined")]
pub async fn follow(
    puzzle: String,
    rows: Vec<String>,
    got: Option<String>,
    mut runner: PageRunner,
) -> Result<JsValue, JsError> {
    let (puzzle, board) = (puzzle_named(&puzzle)?, board_of(&rows)?);
    to_js(&tiletrace_walk::follow(puzzle, &board, got.as_deref(), &mut runner).await)
}

#[wasm_bindgen(unchecked_return_type = "T.PrintedPlay | undefined")]
pub fn printed_play(
    puzzle: &str,
    rows: Vec<String>,
    text: &str,
    may_be_turned: bool,
) -> Result<JsValue, JsError> {
    to_js(&tiletrace_walk::printed_play(
        puzzle_named(puzzle)?,
        &board_of(&rows)?,
        text,
        may_be_turned,
    ))
}

#[wasm_bindgen(unchecked_return_type = "T.Mistake[]")]
pub fn playable_mistakes(puzzle: &str) -> Result<JsValue, JsError> {
    to_js(&compare::playable(puzzle_named(puzzle)?))
}

#[wasm_bindgen(unchecked_return_type = "T.MistakenPlay | undefined")]
pub fn mistaken_play(
    puzzle: &str,
    rows: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "T.Mistake")] mistake: JsValue,
    got: &str,
) -> Result<JsValue, JsError> {
    let mistake = serde_wasm_bindgen::from_value(mistake)?;
    to_js(&compare::mistaken_play(puzzle_named(puzzle)?, &board_of(&rows)?, mistake, got))
}

#[wasm_bindgen(unchecked_return_type = "string[] | undefined")]
pub fn trap_for(
    puzzle: &str,
    #[wasm_bindgen(unchecked_param_type = "T.Mistake")] mistake: JsValue,
) -> Result<JsValue, JsError> {
    to_js(&compare::trap_for(puzzle_named(puzzle)?, serde_wasm_bindgen::from_value(mistake)?))
}
