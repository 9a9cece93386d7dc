//! Thin bindings for `tiletrace-check`. A module of its own, so that the page loads it on demand.

use serde::Serialize;
use tiletrace_check::{Cause, Phase, Random, Request, Run, Runner, generate, mistakes};
use tiletrace_core::{Board, Puzzle};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "../../../web/wasm/checker-types.js";"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.Runner")]
    pub type PageRunner;

    #[wasm_bindgen(method, js_name = run)]
    fn start_run(
        this: &PageRunner,
        rows: Vec<String>,
        limit_ms: u32,
        is_fresh: bool,
    ) -> js_sys::Promise;

    #[wasm_bindgen(method)]
    fn now(this: &PageRunner) -> f64;

    #[wasm_bindgen(method, js_name = progress)]
    fn show_progress(this: &PageRunner, phase: JsValue, boards: usize, planned: usize);
}

impl Runner for PageRunner {
    async fn run(&mut self, request: Request<'_>) -> Run {
        let reply = JsFuture::from(self.start_run(
            request.board.row_strings(),
            request.limit_ms,
            request.is_fresh,
        ))
        .await;
        let run = reply.ok().and_then(|reply| serde_wasm_bindgen::from_value(reply).ok());
        run.unwrap_or_else(|| Run::unjudged(Cause::RuntimeLimit, ""))
    }

    fn now_ms(&self) -> f64 {
        self.now()
    }

    fn progress(&mut self, phase: Phase, boards: usize, planned: usize) {
        self.show_progress(to_js(&phase).unwrap_or_default(), boards, planned);
    }
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn puzzle_named(name: &str) -> Result<Puzzle, JsError> {
    Puzzle::from_name(name).ok_or_else(|| JsError::new("unknown puzzle"))
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

#[wasm_bindgen]
pub fn most_printed() -> usize {
    tiletrace_check::MOST_PRINTED
}

#[wasm_bindgen]
pub fn random_board(puzzle: &str, seed: u32) -> Result<Vec<String>, JsError> {
    Ok(generate::worth_watching(puzzle_named(puzzle)?, &mut Random::new(seed)).row_strings())
}

#[wasm_bindgen(unchecked_return_type = "string[][]")]
pub fn traps(puzzle: &str) -> Result<JsValue, JsError> {
    to_js(&tiletrace_check::traps(puzzle_named(puzzle)?))
}

#[wasm_bindgen(unchecked_return_type = "T.Suspect[]")]
pub fn suspects(
    puzzle: &str,
    rows: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "T.Run")] seen: JsValue,
) -> Result<JsValue, JsError> {
    let board = Board::from_rows(&rows).ok_or_else(|| JsError::new("not a board"))?;
    to_js(&mistakes::suspects(
        puzzle_named(puzzle)?,
        &board,
        &serde_wasm_bindgen::from_value(seen)?,
    ))
}

#[wasm_bindgen(unchecked_return_type = "T.Verdict")]
pub async fn search(puzzle: String, seed: u32, mut runner: PageRunner) -> Result<JsValue, JsError> {
    to_js(&tiletrace_check::search(puzzle_named(&puzzle)?, seed, &mut runner).await)
}
