//! The page's object that runs the user's program in the sandbox. This file gives it the three
//! traits through which the checker runs a program, records it and locates its crash.

use js_sys::Promise;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::from_value;
use tiletrace_check::source::{self, Language};
use tiletrace_check::{
    Counterexample, CrashLocator, Phase, Request, Run, Runner, UnjudgedReason, Verdict,
};
use tiletrace_core::Board;
use tiletrace_walk::{RECORDING_MS, Recorder, Recording};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Performance;

use crate::convert::{PageVerdict, to_js};
use crate::parser::parse;

/// The mode that asks for a recording. The other modes are the names of `Leftover`.
const RECORD_MODE: &str = "record";

#[wasm_bindgen]
extern "C" {
    /// `Runner` in `web/wasm/checker-types.d.ts` describes its members.
    #[wasm_bindgen(typescript_type = "T.Runner")]
    pub type JsRunner;

    #[wasm_bindgen(method, js_name = run)]
    fn start_run(
        this: &JsRunner,
        rows: Vec<String>,
        limit_ms: u32,
        is_fresh: bool,
        mode: JsValue,
    ) -> Promise;

    #[wasm_bindgen(method, js_name = crashLine)]
    fn start_crash_line(this: &JsRunner, boards: JsValue, error: &str) -> Promise;

    #[wasm_bindgen(method, getter)]
    fn source(this: &JsRunner) -> String;

    /// Why the program may run otherwise on the judge than here, such as `long: 32 bits`.
    #[wasm_bindgen(method, getter)]
    fn doubt(this: &JsRunner) -> Option<String>;

    #[wasm_bindgen(method, js_name = progress)]
    fn show_progress(this: &JsRunner, phase: JsValue, boards: usize, planned: usize);

    #[wasm_bindgen(method, js_name = found)]
    fn show_found(this: &JsRunner, verdict: JsValue);

    /// The global of that name. It is not reached through `window`, which Node lacks.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

pub struct PageRunner {
    js: JsRunner,
    /// A copy of `js.source`, since Rust cannot borrow a string of JavaScript's.
    code: String,
    /// The recordings that were cut, with their boards. Each takes long to make, and that of an
    /// endless loop is wanted both for the verdict and for the walk.
    cut_recordings: Vec<(Board, Recording)>,
}

impl PageRunner {
    pub fn new(js: JsRunner) -> Self {
        let code = js.source();
        Self {
            js,
            code,
            cut_recordings: Vec::new(),
        }
    }

    /// Turns a counterexample into an unjudged verdict, if the program may run otherwise on the
    /// judge. The failure may then be ours, and not the user's.
    pub fn excuse_if_in_doubt(&self, verdict: Verdict) -> Verdict {
        if let Verdict::Counterexample(counterexample) = &verdict
            && let Some(doubt) = self.js.doubt()
        {
            return Verdict::unjudged(
                UnjudgedReason::RuntimeLimit,
                doubt,
                None,
                counterexample.boards,
            );
        }
        verdict
    }

    /// Calls the program once. `None` if the page cannot make a call in this mode.
    async fn call(
        &self,
        board: &Board,
        limit_ms: u32,
        is_fresh: bool,
        mode: impl Serialize,
    ) -> Option<Run> {
        let mode = to_js(&mode).ok()?;
        let promise = self
            .js
            .start_run(board.row_strings(), limit_ms, is_fresh, mode);
        value_of(promise).await
    }

    async fn record_anew(&self, board: &Board) -> Option<Recording> {
        let is_fresh = false;
        let run = self
            .call(board, RECORDING_MS, is_fresh, RECORD_MODE)
            .await?;
        // JavaScript and Python give a recording. C++ gives a tape, which can be read only with the
        // probes that wrote it.
        let Some(tape) = &run.tape else {
            return run.recording;
        };
        let instrumented = source::instrumented(Language::Cpp, &self.code, parse)?;
        Some(instrumented.read(tape, run.ending().returned()))
    }
}

/// Waits for a promise. `None` if it is rejected, or gives something other than a `T`.
async fn value_of<T: DeserializeOwned>(promise: Promise) -> Option<T> {
    let value = JsFuture::from(promise).await.ok()?;
    from_value(value).ok()
}

impl Runner for PageRunner {
    async fn run(&mut self, request: Request<'_>) -> Run {
        let run = self
            .call(
                request.board,
                request.limit_ms,
                request.is_fresh,
                request.leftover,
            )
            .await;
        run.unwrap_or_else(|| Run::unjudged(UnjudgedReason::RuntimeLimit, ""))
    }

    fn now_ms(&self) -> f64 {
        PERFORMANCE.with(Performance::now)
    }

    fn progress(&mut self, phase: Phase, boards: usize, planned: usize) {
        let phase = to_js(&phase).unwrap_or_default();
        self.js.show_progress(phase, boards, planned);
    }

    fn found(&mut self, counterexample: &Counterexample) {
        if self.js.doubt().is_some() {
            return;
        }
        let verdict = Verdict::Counterexample(counterexample.clone());
        if let Ok(verdict) = to_js(&PageVerdict::new(verdict, None, None)) {
            self.js.show_found(verdict);
        }
    }
}

impl Recorder for PageRunner {
    fn code(&self) -> &str {
        &self.code
    }

    async fn record(&mut self, board: &Board) -> Option<Recording> {
        let mut kept = self.cut_recordings.iter();
        if let Some((_, recording)) = kept.find(|(recorded_board, _)| recorded_board == board) {
            return Some(recording.clone());
        }
        let recording = self.record_anew(board).await?;
        if recording.is_cut {
            self.cut_recordings.push((board.clone(), recording.clone()));
        }
        Some(recording)
    }
}

impl CrashLocator for PageRunner {
    async fn crash_line(&mut self, boards: &[&Board], error: &str) -> Option<u32> {
        let boards = to_js(&boards).ok()?;
        value_of(self.js.start_crash_line(boards, error)).await
    }
}
