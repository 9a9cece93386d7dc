//! Thin bindings for `tiletrace-check`. A module of its own, so that the page loads it on demand.

mod compiled;
mod plays;

use js_sys::Promise;
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tiletrace_check::source::Language;
use tiletrace_check::{
    CrashLocator, Phase, Request, Run, Runner, UnjudgedReason, Verdict, Wording, add_crash_line,
    follow_verdict, source,
};
use tiletrace_core::{Answer, Board, Puzzle};
use tiletrace_walk::{Followed, OwnPlay, RECORDING_MS, Recorder, Recording, Walk};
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
        ms: u32,
        is_fresh: bool,
        mode: JsValue,
    ) -> Promise;

    #[wasm_bindgen(method, js_name = crashLine)]
    fn start_crash_line(this: &PageRunner, boards: JsValue, error: &str) -> Promise;

    #[wasm_bindgen(method, getter)]
    fn source(this: &PageRunner) -> String;

    #[wasm_bindgen(method, getter)]
    fn doubt(this: &PageRunner) -> Option<String>;

    #[wasm_bindgen(method)]
    fn now(this: &PageRunner) -> f64;

    #[wasm_bindgen(method, js_name = progress)]
    fn show_progress(this: &PageRunner, phase: JsValue, boards: usize, planned: usize);
}

impl PageRunner {
    /// A failure accuses no one if the program may run otherwise on the judge.
    fn weighed(&self, verdict: Verdict) -> Verdict {
        match (&verdict, self.doubt()) {
            (Verdict::Counterexample(found), Some(doubt)) => {
                Verdict::unjudged(UnjudgedReason::RuntimeLimit, doubt, None, found.boards)
            }
            _ => verdict,
        }
    }

    async fn ask(
        &self,
        board: &Board,
        limit_ms: u32,
        is_fresh: bool,
        mode: impl Serialize,
    ) -> Option<Run> {
        let reply = self.start_run(board.row_strings(), limit_ms, is_fresh, to_js(&mode).ok()?);
        from_value(JsFuture::from(reply).await.ok()?).ok()
    }
}

impl Runner for PageRunner {
    async fn run(
        &mut self,
        Request {
            board,
            limit_ms,
            is_fresh,
            leftover,
        }: Request<'_>,
    ) -> Run {
        let run = self.ask(board, limit_ms, is_fresh, leftover).await;
        run.unwrap_or_else(|| Run::unjudged(UnjudgedReason::RuntimeLimit, ""))
    }

    fn now_ms(&self) -> f64 {
        self.now()
    }

    fn progress(&mut self, phase: Phase, boards: usize, planned: usize) {
        self.show_progress(to_js(&phase).unwrap_or_default(), boards, planned);
    }
}

impl Recorder for PageRunner {
    async fn record(&mut self, board: &Board) -> Option<Recording> {
        self.progress(Phase::Following, 0, 0);
        let run = self.ask(board, RECORDING_MS, false, "record").await?;
        let Some(tape) = &run.tape else {
            return run.recording;
        };
        Some(
            source::instrumented(Language::Cpp, &self.source())?
                .read(tape, run.ending().returned()),
        )
    }
}

impl CrashLocator for PageRunner {
    async fn crash_line(&mut self, boards: &[&Board], error: &str) -> Option<u32> {
        let reply = self.start_crash_line(to_js(&boards).ok()?, error);
        from_value(JsFuture::from(reply).await.ok()?).ok()
    }
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// What a binding gives back: its value as plain data, or an error to throw.
type Reply = Result<JsValue, JsError>;

fn puzzle_named(name: &str) -> Result<Puzzle, JsError> {
    Puzzle::from_name(name).ok_or_else(|| JsError::new("unknown puzzle"))
}

fn board_of(rows: &[String]) -> Result<Board, JsError> {
    Board::from_rows(rows).ok_or_else(|| JsError::new("not a board"))
}

fn to_js(value: &impl Serialize) -> Reply {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true))?)
}

#[derive(Serialize)]
struct Worded {
    wording: Wording,
    play: Option<OwnPlay>,
    walk: Option<Walk>,
    #[serde(flatten)]
    verdict: Verdict,
}

fn worded(verdict: Verdict, only_board: Option<Answer>, followed: Option<Followed>) -> Worded {
    let (play, walk) = followed.map_or((None, None), |each| (each.play, Some(each.walk)));
    Worded {
        wording: verdict.wording(only_board.as_ref()),
        play,
        walk,
        verdict,
    }
}

/// The verdict on code that the page could not run.
#[wasm_bindgen(unchecked_return_type = "T.Verdict")]
pub fn unjudged(
    #[wasm_bindgen(unchecked_param_type = "T.UnjudgedReason")] cause: JsValue,
    detail: String,
) -> Reply {
    to_js(&worded(
        Verdict::unjudged(from_value(cause)?, detail, None, 0),
        None,
        None,
    ))
}

#[wasm_bindgen]
pub fn max_printed() -> usize {
    tiletrace_check::MAX_PRINTED
}

#[wasm_bindgen]
pub fn random_board(puzzle: &str, seed: u32) -> Result<Vec<String>, JsError> {
    Ok(tiletrace_check::random_board(puzzle_named(puzzle)?, seed).row_strings())
}

#[wasm_bindgen(unchecked_return_type = "T.Trap[]")]
pub fn traps(puzzle: &str) -> Reply {
    to_js(&tiletrace_check::traps(puzzle_named(puzzle)?))
}

#[wasm_bindgen(unchecked_return_type = "T.Guess")]
pub fn guess(
    puzzle: &str,
    rows: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "T.Run")] seen: JsValue,
) -> Reply {
    let board = board_of(&rows)?;
    to_js(&tiletrace_check::guess(
        puzzle_named(puzzle)?,
        &board,
        &from_value(seen)?,
    ))
}

#[wasm_bindgen(unchecked_return_type = "T.Verdict")]
pub async fn examine(puzzle: String, seed: u32, mut runner: PageRunner) -> Reply {
    let puzzle = puzzle_named(&puzzle)?;
    let verdict = tiletrace_check::examine(puzzle, seed, &mut runner).await;
    let mut verdict = runner.weighed(verdict);
    let followed = follow_verdict(puzzle, &mut verdict, None, &mut runner).await;
    add_crash_line(&mut verdict, &mut runner).await;
    to_js(&worded(verdict, None, followed))
}

/// A thorough try has a fresh start, and follows the program's board.
#[wasm_bindgen(unchecked_return_type = "T.Verdict")]
pub async fn try_board(
    puzzle: String,
    rows: Vec<String>,
    is_thorough: bool,
    mut runner: PageRunner,
) -> Reply {
    let (puzzle, board) = (puzzle_named(&puzzle)?, board_of(&rows)?);
    let verdict = tiletrace_check::try_board(puzzle, &board, is_thorough, &mut runner).await;
    let mut verdict = runner.weighed(verdict);
    let mut followed = None;
    if is_thorough {
        followed = follow_verdict(puzzle, &mut verdict, Some(&board), &mut runner).await;
        add_crash_line(&mut verdict, &mut runner).await;
    }
    to_js(&worded(verdict, puzzle.answer(&board), followed))
}

/// The walk of a program that is known to be right.
#[wasm_bindgen(unchecked_return_type = "T.Walk | undefined")]
pub async fn walk(puzzle: String, rows: Vec<String>, mut runner: PageRunner) -> Reply {
    let (puzzle, board) = (puzzle_named(&puzzle)?, board_of(&rows)?);
    let answer = puzzle.answer(&board).map(|answer| answer.to_string());
    let followed = tiletrace_walk::follow(puzzle, &board, answer.as_deref(), &mut runner).await;
    to_js(&followed.map(|each| each.walk))
}

/// The code without unseen characters or a harness, and its likely language and puzzle.
#[wasm_bindgen(unchecked_return_type = "[string, T.SourceLanguage, T.Puzzle]")]
pub fn inspect(code: &str) -> Reply {
    let code = source::cleaned(code);
    to_js(&(&code, source::language(&code), source::puzzle(&code)))
}
