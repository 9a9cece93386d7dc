//! Java and C++: the harness, and what the page needs to run C++ itself.

use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tiletrace_check::harness::{self, Output};
use tiletrace_check::source::{self, Language};
use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::instrument::{Instrumented, tape};
use wasm_bindgen::prelude::*;

use crate::{Reply, Worded, board_of, puzzle_named, to_js, worded};

/// With `rows`, it tries and records only that board.
#[wasm_bindgen(unchecked_return_type = "{ Ok?: string, Err?: T.UnjudgedReason }")]
pub fn add_harness(
    puzzle: &str,
    #[wasm_bindgen(unchecked_param_type = "T.SourceLanguage")] language: JsValue,
    code: &str,
    #[wasm_bindgen(unchecked_param_type = "(key: string) => string")] say: &js_sys::Function,
    is_plain: bool,
    rows: Option<Vec<String>>,
) -> Reply {
    let say = |key: &str| {
        let text = say.call1(&JsValue::NULL, &key.into()).unwrap_or_default();
        text.as_string().unwrap_or_default()
    };
    let (puzzle, board) = (
        puzzle_named(puzzle)?,
        rows.as_deref().map(board_of).transpose()?,
    );
    to_js(&harness::add(
        puzzle,
        from_value(language)?,
        code,
        board.as_ref(),
        is_plain,
        &say,
    ))
}

#[wasm_bindgen]
pub fn max_recorded_cells() -> usize {
    harness::MAX_RECORDED_CELLS
}

#[derive(Serialize)]
struct Printed {
    puzzle: Puzzle,
    verdict: Worded,
    only_board: Option<Board>,
    is_of_code: bool,
}

#[wasm_bindgen(unchecked_return_type = "{ Ok?: T.HarnessOutput, Err?: T.Unread }")]
pub fn read_harness_output(text: &str, code: &str) -> Reply {
    let printed = |Output {
                       puzzle,
                       verdict,
                       only_board,
                       is_of_code,
                       followed,
                   }| {
        let answer = only_board.as_ref().and_then(|board| puzzle.answer(board));
        Printed {
            puzzle,
            verdict: worded(verdict, answer, followed),
            only_board,
            is_of_code,
        }
    };
    to_js(&harness::read(text, code).map(printed))
}

#[derive(Serialize)]
struct CppProgram {
    instrumented: Option<String>,
    lines: Vec<u32>,
    max_steps: usize,
    common_headers: String,
    wide_type: Option<String>,
}

#[wasm_bindgen(unchecked_return_type = "T.CppProgram")]
pub fn cpp_program(code: &str) -> Reply {
    let instrumented = source::instrumented(Language::Cpp, code);
    to_js(&CppProgram {
        instrumented: instrumented.as_ref().map(Instrumented::file),
        lines: instrumented
            .as_ref()
            .map(Instrumented::lines)
            .unwrap_or_default(),
        max_steps: tape::MAX_STEPS,
        common_headers: source::common_headers(),
        wide_type: source::wide_type(code).map(Into::into),
    })
}
