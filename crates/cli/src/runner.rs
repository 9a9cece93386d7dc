//! Runs and records the user's solution, as the search asks.

use std::fs;
use std::path::Path;
use std::time::Instant;

use serde_json::json;
use tiletrace_check::source::{self, Language};
use tiletrace_check::{
    CrashLocator, Leftover, Outcome, Phase, Request, Run, Runner, UnjudgedReason,
};
use tiletrace_core::Board;
use tiletrace_instrument::{Instrumented, native};
use tiletrace_walk::{RECORDING_MS, Recorder, Recording};

use crate::failure::Failure;
use crate::program::Program;
use crate::progress::ProgressLine;
use crate::words::Words;
use crate::{cpp, language, process};

/// The file in which the Java and the C++ driver leave the tape of an instrumented copy.
const TAPE_FILE: &str = "tape.txt";

pub struct ProcessRunner<'a> {
    source: String,
    language: Language,
    program: Program,
    /// What records Java and C++. It is built for the first recording, since a pass needs none.
    copy: Option<InstrumentedCopy>,
    started: Instant,
    progress: ProgressLine<'a>,
}

impl<'a> ProcessRunner<'a> {
    /// Builds the solution, whose code `source` was read from `path`.
    pub fn new(path: &Path, source: &str, words: &'a Words) -> Result<Self, Failure> {
        process::stop_on_interrupt()
            .map_err(|error| Failure::new(UnjudgedReason::RuntimeLimit, error))?;
        let original = std::path::absolute(path)
            .map_err(|error| Failure::new(UnjudgedReason::UnreadableFile, error))?;
        // Python ends a line at a lone carriage return too, and `str::lines` does not.
        let source = source.replace("\r\n", "\n").replace('\r', "\n");
        let language = language::language_of(path, &source);
        let program = Program::build(&original, language, &source)?;
        Ok(Self {
            source,
            language,
            program,
            copy: None,
            started: Instant::now(),
            progress: ProgressLine::new(words),
        })
    }

    fn is_script(&self) -> bool {
        matches!(self.language, Language::JavaScript | Language::Python)
    }

    fn can_provide(&self, leftover: Leftover) -> bool {
        match leftover {
            Leftover::LastCall => self.program.is_running(),
            // Only a script has top-level calls of its own that the judge would run.
            Leftover::OwnExamples => self.is_script(),
        }
    }
}

impl Runner for ProcessRunner<'_> {
    async fn run(&mut self, request: Request<'_>) -> Run {
        if let Some(leftover) = request.leftover {
            if !self.can_provide(leftover) {
                return Run::unjudged(UnjudgedReason::RuntimeLimit, "");
            }
            let mode = json!(leftover);
            return self
                .program
                .call(request.board, mode.as_str(), request.limit_ms);
        }
        // Only a new process resets the globals of C++.
        if request.is_fresh || self.language == Language::Cpp {
            self.program.stop();
        }
        self.program.call(request.board, None, request.limit_ms)
    }

    fn now_ms(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1000.0
    }

    fn progress(&mut self, phase: Phase, boards: usize, planned: usize) {
        self.progress.show(phase, boards, planned);
    }
}

impl Recorder for ProcessRunner<'_> {
    fn code(&self) -> &str {
        &self.source
    }

    async fn record(&mut self, board: &Board) -> Option<Recording> {
        // A script's driver does the recording itself.
        if self.is_script() {
            let run = self.program.call(board, Some("record"), RECORDING_MS);
            return run.recording;
        }
        if self.copy.is_none() {
            self.copy = InstrumentedCopy::build(self.language, &self.source);
        }
        self.copy.as_mut()?.record(board)
    }
}

impl CrashLocator for ProcessRunner<'_> {
    async fn crash_line(&mut self, boards: &[&Board], _error: &str) -> Option<u32> {
        // The other languages' errors come with their lines.
        if self.language != Language::Cpp {
            return None;
        }
        // The executable is about to be overwritten.
        self.program.stop();
        cpp::crash_line(self.program.folder(), boards)
    }
}

/// A Java or C++ solution with probes added, built as a program of its own.
struct InstrumentedCopy {
    instrumented: Instrumented,
    program: Program,
}

impl InstrumentedCopy {
    /// `None` if no probes can be placed, or the copy does not compile.
    fn build(language: Language, source: &str) -> Option<Self> {
        let instrumented = source::instrumented(language, source, native::parse)?;
        let no_original = Path::new("");
        let program = Program::build(no_original, language, &instrumented.file()).ok()?;
        Some(Self {
            instrumented,
            program,
        })
    }

    fn record(&mut self, board: &Board) -> Option<Recording> {
        let run = self.program.call(board, None, RECORDING_MS);
        // Each recording gets a new process, so that it finds no state of the one before.
        self.program.stop();
        if matches!(run.outcome, Outcome::Hung | Outcome::Unjudged(_)) {
            return None;
        }
        let tape = fs::read_to_string(self.program.folder().join(TAPE_FILE)).ok()?;
        Some(self.instrumented.read(&tape, run.ending().returned()))
    }
}
