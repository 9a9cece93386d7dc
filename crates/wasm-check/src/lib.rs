//! Thin bindings for `tiletrace-check`. A module of its own, so that the page loads it on demand.

use tiletrace_check::{Random, generate};
use tiletrace_core::Puzzle;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn puzzle_named(name: &str) -> Result<Puzzle, JsError> {
    Puzzle::from_name(name).ok_or_else(|| JsError::new("unknown puzzle"))
}

#[wasm_bindgen]
pub fn random_board(puzzle: &str, seed: u32) -> Result<Vec<String>, JsError> {
    Ok(generate::worth_watching(puzzle_named(puzzle)?, &mut Random::new(seed)).row_strings())
}
