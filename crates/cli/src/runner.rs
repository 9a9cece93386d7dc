//! Runs and records the user's solution for the search, and shows its progress.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use serde_json::json;
use tiletrace_check::source::{self, Language};
use tiletrace_check::{
    CrashLocator, Leftover, Outcome, Phase, Request, Run, Runner, UnjudgedReason,
};
use tiletrace_core::Board;
use tiletrace_walk::instrument::Instrumented;
use tiletrace_walk::{RECORDING_MS, Recorder, Recording};

use crate::launch::Failure;
use crate::process::IS_STOPPED;
use crate::program::Program;
use crate::words::Words;
use crate::{cpp, language};

const PROGRESS_EVERY: Duration = Duration::from_millis(100);

pub struct ProcessRunner<'a> {
    source: &'a str,
    language: Language,
    program: Program,
    /// Java and C++ are recorded by an instrumented copy. It is built for the first recording,
    /// since a pass needs none.
    copy: Option<(Instrumented, Program)>,
    words: &'a Words,
    started: Instant,
    /// When progress was last shown, and how wide it was.
    shown: Option<(Instant, usize)>,
}

impl<'a> ProcessRunner<'a> {
    pub fn new(path: &Path, source: &'a str, words: &'a Words) -> Result<Self, Failure> {
        ctrlc::set_handler(|| IS_STOPPED.store(true, Ordering::Relaxed))
            .map_err(|error| (UnjudgedReason::RuntimeLimit, error.to_string()))?;
        let original = std::path::absolute(path)
            .map_err(|error| (UnjudgedReason::UnreadableFile, error.to_string()))?;
        let language = language::language_of(path, source);
        let (program, started) = (Program::build(&original, language, source)?, Instant::now());
        Ok(Self {
            source,
            language,
            program,
            copy: None,
            words,
            started,
            shown: None,
        })
    }

    /// The judge runs the examples in a script's file, and a script's driver can record it.
    fn is_script(&self) -> bool {
        matches!(self.language, Language::JavaScript | Language::Python)
    }

    fn show(&mut self, text: &str) {
        // The last line is overwritten with spaces, since not every console knows the code that
        // clears it. One space for each of its bytes is enough, even for Hangul, which is two
        // columns wide.
        eprint!(
            "\r{}\r{text}",
            " ".repeat(self.shown.map_or(0, |(_, width)| width))
        );
        self.shown = Some((Instant::now(), text.len()));
    }
}

impl Runner for ProcessRunner<'_> {
    async fn run(
        &mut self,
        Request {
            board,
            limit_ms,
            is_fresh,
            leftover,
        }: Request<'_>,
    ) -> Run {
        let is_possible = match leftover {
            Some(Leftover::LastCall) => self.program.process.is_some(),
            Some(Leftover::OwnExamples) => self.is_script(),
            None => true,
        };
        if !is_possible {
            return Run::unjudged(UnjudgedReason::RuntimeLimit, "");
        }
        // Only a new process resets the globals of C++.
        if leftover.is_none() && (is_fresh || self.language == Language::Cpp) {
            self.program.process = None;
        }
        self.program.call(board, json!(leftover).as_str(), limit_ms)
    }

    fn now_ms(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1000.0
    }

    fn progress(&mut self, phase: Phase, boards: usize, planned: usize) {
        let is_due = phase != Phase::Searching
            || self
                .shown
                .is_none_or(|(when, _)| when.elapsed() > PROGRESS_EVERY);
        if is_due && std::io::stderr().is_terminal() {
            let values = json!({ "boards": boards, "planned": planned });
            self.show(
                &self
                    .words
                    .check
                    .say(json!(phase).as_str().unwrap_or_default(), &values),
            );
        }
    }
}

impl Recorder for ProcessRunner<'_> {
    async fn record(&mut self, board: &Board) -> Option<Recording> {
        self.progress(Phase::Following, 0, 0);
        if self.is_script() {
            return self
                .program
                .call(board, Some("record"), RECORDING_MS)
                .recording;
        }
        if self.copy.is_none() {
            let instrumented = source::instrumented(self.language, self.source)?;
            let program =
                Program::build(Path::new(""), self.language, &instrumented.file()).ok()?;
            self.copy = Some((instrumented, program));
        }
        let (instrumented, copy) = self.copy.as_mut()?;
        let run = copy.call(board, None, RECORDING_MS);
        // Each recording gets a new process, so that it finds no state of the one before.
        copy.process = None;
        let has_ended = !matches!(run.outcome, Outcome::Hung | Outcome::Unjudged(_));
        let tape = std::fs::read_to_string(copy.folder.path().join("tape.txt")).ok()?;
        has_ended.then(|| instrumented.read(&tape, run.ending().returned()))
    }
}

impl CrashLocator for ProcessRunner<'_> {
    async fn crash_line(&mut self, boards: &[&Board], _error: &str) -> Option<u32> {
        // The other languages' errors come with their lines.
        if self.language != Language::Cpp {
            return None;
        }
        // The program is about to be built over.
        self.program.process = None;
        cpp::crash_line(self.program.folder.path(), boards)
    }
}

impl Drop for ProcessRunner<'_> {
    fn drop(&mut self) {
        if self.shown.is_some() {
            self.show("");
        }
    }
}
