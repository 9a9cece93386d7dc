//! The bindings for Java and C++: the harness, and what the page needs to run C++ itself.
//!
//! They need the parser of the code's language, which the page must have loaded.

use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tiletrace_check::harness::{self, Output};
use tiletrace_check::source::{self, Language};
use tiletrace_core::{Board, Puzzle};
use tiletrace_instrument::{Instrumented, guess, tape};
use wasm_bindgen::prelude::*;

use crate::convert::{JsResult, PageVerdict, parse_board, parse_puzzle, to_js};
use crate::parser::parse;

/// The code with a harness added. With `rows`, the harness tries and records only that board. `say`
/// gives the text of a message in the user's language.
#[wasm_bindgen(unchecked_return_type = "{ Ok?: string, Err?: T.UnjudgedReason }")]
pub fn add_harness(
    puzzle: &str,
    #[wasm_bindgen(unchecked_param_type = "T.SourceLanguage")] language: JsValue,
    code: &str,
    #[wasm_bindgen(unchecked_param_type = "(key: string) => string")] say: &js_sys::Function,
    is_plain: bool,
    rows: Option<Vec<String>>,
) -> JsResult {
    let puzzle = parse_puzzle(puzzle)?;
    let only_board = match rows {
        Some(rows) => Some(parse_board(&rows)?),
        None => None,
    };
    let language = from_value(language)?;
    let say = |key: &str| {
        let text = say.call1(&JsValue::NULL, &key.into()).unwrap_or_default();
        text.as_string().unwrap_or_default()
    };
    let file = harness::add(
        puzzle,
        language,
        code,
        only_board.as_ref(),
        is_plain,
        &say,
        parse,
    );
    to_js(&file)
}

/// The size of the largest board on which a harness records the program.
#[wasm_bindgen]
pub fn max_recorded_cells() -> usize {
    harness::MAX_RECORDED_CELLS
}

/// `T.HarnessOutput`, which describes the fields.
#[derive(Serialize)]
struct HarnessOutput {
    puzzle: Puzzle,
    verdict: PageVerdict,
    only_board: Option<Board>,
    is_of_code: bool,
}

impl HarnessOutput {
    fn new(output: Output) -> Self {
        let puzzle = output.puzzle;
        let only_answer = output
            .only_board
            .as_ref()
            .and_then(|board| puzzle.answer(board));
        Self {
            puzzle,
            verdict: PageVerdict::new(output.verdict, only_answer, output.followed),
            only_board: output.only_board,
            is_of_code: output.is_of_code,
        }
    }
}

/// Reads what a harness printed. `code` is what the editor holds.
#[wasm_bindgen(unchecked_return_type = "{ Ok?: T.HarnessOutput, Err?: T.Unread }")]
pub fn read_harness_output(text: &str, code: &str) -> JsResult {
    let output = harness::read(text, code, parse).map(HarnessOutput::new);
    to_js(&output)
}

/// `T.CppProgram`, which describes the fields.
#[derive(Serialize)]
struct CppProgram {
    instrumented: Option<String>,
    lines: Vec<u32>,
    max_steps: usize,
    common_headers: String,
    wide_type: Option<String>,
}

/// What the page needs to compile and record C++ code.
#[wasm_bindgen(unchecked_return_type = "T.CppProgram")]
pub fn cpp_program(code: &str) -> JsResult {
    let instrumented = source::instrumented(Language::Cpp, code, parse);
    let instrumented = instrumented.as_ref();
    to_js(&CppProgram {
        instrumented: instrumented.map(Instrumented::file),
        lines: instrumented.map(Instrumented::lines).unwrap_or_default(),
        max_steps: tape::MAX_RECORDED_STEPS,
        common_headers: source::common_headers(),
        wide_type: guess::wide_type(code).map(String::from),
    })
}
