//! Printed rounds and known mistakes, as plays to show beside the right one.

use serde_wasm_bindgen::from_value;
use tiletrace_check::compare;
use wasm_bindgen::prelude::*;

use crate::{Reply, board_of, puzzle_named, to_js};

#[wasm_bindgen(unchecked_return_type = "T.PrintedPlay | undefined")]
pub fn printed_play(
    puzzle: &str,
    rows: Vec<String>,
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "T.Origin")] origin: JsValue,
) -> Reply {
    let (puzzle, board) = (puzzle_named(puzzle)?, board_of(&rows)?);
    to_js(&tiletrace_walk::printed_play(
        puzzle,
        &board,
        text,
        from_value(origin)?,
    ))
}

#[wasm_bindgen(unchecked_return_type = "T.Mistake[]")]
pub fn playable_mistakes(puzzle: &str) -> Reply {
    to_js(&compare::playable(puzzle_named(puzzle)?))
}

#[wasm_bindgen(unchecked_return_type = "T.MistakenPlay | undefined")]
pub fn mistaken_play(
    puzzle: &str,
    rows: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "T.Mistake")] mistake: JsValue,
    got: Option<String>,
) -> Reply {
    let (puzzle, board) = (puzzle_named(puzzle)?, board_of(&rows)?);
    to_js(&compare::mistaken_play(
        puzzle,
        &board,
        from_value(mistake)?,
        got.as_deref(),
    ))
}

#[wasm_bindgen(unchecked_return_type = "string[] | undefined")]
pub fn trap_for(
    puzzle: &str,
    #[wasm_bindgen(unchecked_param_type = "T.Mistake")] mistake: JsValue,
) -> Reply {
    to_js(&compare::trap_for(
        puzzle_named(puzzle)?,
        from_value(mistake)?,
    ))
}
