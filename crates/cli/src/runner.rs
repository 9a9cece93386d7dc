//! Runs the user's solution for the search, in a temporary folder.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tiletrace_check::{Cause, Leftover, Outcome, Phase, Request, Run, Runner};
use tiletrace_core::Board;
use tiletrace_walk::{RECORDING_MS, Recorder, Recording};

use crate::launch::{Failure, Launch};
use crate::marked::MarkedProgram;
use crate::process::{Event, IS_STOPPED, Process};
use crate::words::Words;
use crate::{cpp, language};

const LOAD_LIMIT: Duration = Duration::from_secs(10);
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

pub struct ProcessRunner<'a> {
    /// Declared before the folder, so that it ends before its files go.
    process: Option<Process>,
    folder: TempDir,
    launch: Launch,
    marked: MarkedProgram,
    words: &'a Words,
    started: Instant,
    /// When progress was last shown, and how wide it was.
    shown: Option<(Instant, usize)>,
}

impl<'a> ProcessRunner<'a> {
    pub fn new(path: &Path, source: &str, words: &'a Words) -> Result<Self, Failure> {
        let own_fault = |error: &dyn ToString| (Cause::RuntimeLimit, error.to_string());
        ctrlc::set_handler(|| IS_STOPPED.store(true, Ordering::Relaxed))
            .map_err(|error| own_fault(&error))?;
        let original = std::path::absolute(path)
            .map_err(|error| (Cause::UnreadableFile, error.to_string()))?;
        let folder = TempDir::with_prefix("tiletrace-").map_err(|error| own_fault(&error))?;
        let language = language::language_of(path, source);
        let launch = language::prepare(folder.path(), &original, language, source)?;
        let marked = MarkedProgram::new(language, source);
        Ok(Self {
            process: None,
            folder,
            launch,
            marked,
            words,
            started: Instant::now(),
            shown: None,
        })
    }

    fn start(&self) -> Result<Process, Run> {
        let mut process =
            self.launch.start().map_err(|(cause, detail)| Run::unjudged(cause, detail))?;
        let event = process.wait(LOAD_LIMIT);
        let printed = process.take_printed();
        match event {
            Event::Reply(reply) if reply.starts_with(r#"{"outcome":"ready""#) => Ok(process),
            Event::Reply(reply) => Err(parse(&reply)),
            Event::Stopped => Err(Run::unjudged(Cause::Stopped, "")),
            Event::Exited(_) | Event::TimedOut => Err(Run::unjudged(Cause::LoadFailed, printed)),
        }
    }

    fn ask(
        &mut self,
        mut process: Process,
        request: &Request<'_>,
        leftover: Option<Leftover>,
    ) -> Run {
        let leftover = json!(leftover).as_str().map_or(String::new(), |name| format!(" {name}"));
        process.send(&(request.board.row_strings().join("/") + &leftover));
        let event = process.wait(Duration::from_millis(request.limit_ms.into()));
        let printed = process.take_printed();
        let run = match event {
            Event::Reply(reply) => {
                self.process = Some(process);
                parse(&reply)
            }
            Event::Exited(_) if printed.contains("heap out of memory") => {
                Run::new(Outcome::Exhausted, "heap out of memory")
            }
            Event::Exited(status) => Run::new(
                Outcome::Threw,
                status.map(|status| status.to_string()).unwrap_or_default(),
            ),
            Event::TimedOut => Run::new(Outcome::Hung, ""),
            Event::Stopped => Run::unjudged(Cause::Stopped, ""),
        };
        Run { printed, ..run }
    }

    /// Finds the line of a crash that came with none, by solving these boards in turn.
    pub fn crash_line(&mut self, boards: &[&Board]) -> Option<u32> {
        // The program is about to be built over.
        self.process = None;
        let folder = self.folder.path();
        folder.join("solution.cpp").exists().then(|| cpp::crash_line(folder, boards))?
    }

    fn show(&mut self, text: &str) {
        // The last line is overwritten with spaces, since not every console knows the code that clears it.
        // One space for each of its bytes is enough, even for Hangul, which is two columns wide.
        eprint!("\r{}\r{text}", " ".repeat(self.shown.map_or(0, |(_, width)| width)));
        self.shown = Some((Instant::now(), text.len()));
    }
}

fn parse(reply: &str) -> Run {
    serde_json::from_str(reply)
        .unwrap_or_else(|error| Run::unjudged(Cause::RuntimeLimit, error.to_string()))
}

impl Runner for ProcessRunner<'_> {
    async fn run(&mut self, request: Request<'_>) -> Run {
        let kept = self.process.take().filter(|_| !request.is_fresh && !self.launch.cannot_reload);
        match kept.map_or_else(|| self.start(), Ok) {
            Ok(process) => self.ask(process, &request, None),
            Err(run) => run,
        }
    }

    async fn run_with(&mut self, leftover: Leftover, request: Request<'_>) -> Option<Run> {
        let process = match leftover {
            Leftover::LastCall => self.process.take()?,
            Leftover::OwnExamples if self.launch.is_script => {
                self.process.take().or_else(|| self.start().ok())?
            }
            Leftover::OwnExamples => return None,
        };
        Some(self.ask(process, &request, Some(leftover)))
    }

    fn now_ms(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1000.0
    }

    fn progress(&mut self, phase: Phase, boards: usize, planned: usize) {
        let is_due = phase != Phase::Searching
            || self.shown.is_none_or(|(when, _)| when.elapsed() > PROGRESS_EVERY);
        if is_due && std::io::stderr().is_terminal() {
            let key = json!(phase);
            self.show(&self.words.check.say(
                key.as_str().unwrap_or_default(),
                &json!({ "boards": boards, "planned": planned }),
            ));
        }
    }
}

impl Recorder for ProcessRunner<'_> {
    async fn record(&mut self, board: &Board) -> Option<Recording> {
        self.progress(Phase::Following, 0, 0);
        if !self.launch.is_script {
            return self.marked.record(board);
        }
        let mut process = self.process.take().or_else(|| self.start().ok())?;
        process.send(&format!("{} record", board.row_strings().join("/")));
        let Event::Reply(reply) = process.wait(Duration::from_millis(RECORDING_MS.into())) else {
            return None;
        };
        self.process = Some(process);
        serde_json::from_value(serde_json::from_str::<Value>(&reply).ok()?["recording"].take()).ok()
    }
}

impl Drop for ProcessRunner<'_> {
    fn drop(&mut self) {
        if self.shown.is_some() {
            self.show("");
        }
    }
}
