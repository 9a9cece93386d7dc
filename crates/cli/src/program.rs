//! A solution that is built in a temporary folder, and the process that serves it.

use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;
use tiletrace_check::source::Language;
use tiletrace_check::{Outcome, Run, UnjudgedReason};
use tiletrace_core::Board;

use crate::language;
use crate::launch::{Failure, Launch};
use crate::process::{Event, Process};

const LOAD_LIMIT: Duration = Duration::from_secs(10);

pub struct Program {
    /// That of the last call, if it is still there. It is declared before the folder, so that it
    /// ends before its files go.
    pub process: Option<Process>,
    pub folder: TempDir,
    launch: Launch,
}

impl Program {
    /// `original` is where the user's file lies, which is never written to.
    pub fn build(original: &Path, language: Language, source: &str) -> Result<Self, Failure> {
        let folder = TempDir::with_prefix("tiletrace-")
            .map_err(|error| (UnjudgedReason::RuntimeLimit, error.to_string()))?;
        let launch = language::prepare(folder.path(), original, language, source)?;
        Ok(Self {
            process: None,
            folder,
            launch,
        })
    }

    fn start(&self) -> Result<Process, Failure> {
        let mut process = self.launch.start()?;
        let (event, printed) = (process.wait(LOAD_LIMIT), process.take_printed());
        match event {
            Event::Reply(reply) if reply.starts_with(r#"{"outcome":"ready""#) => Ok(process),
            Event::Reply(reply) => match parse(&reply) {
                Run {
                    outcome: Outcome::Unjudged(cause),
                    text,
                    ..
                } => Err((cause, text)),
                Run { text, .. } => Err((UnjudgedReason::LoadFailed, text)),
            },
            Event::Stopped => Err((UnjudgedReason::Stopped, String::new())),
            Event::Exited(_) | Event::TimedOut => Err((UnjudgedReason::LoadFailed, printed)),
        }
    }

    /// Calls the solution, in a new process if there is none. `mode` is as in the protocol of
    /// [`Process`].
    pub fn call(&mut self, board: &Board, mode: Option<&str>, limit_ms: u32) -> Run {
        let mut process = match self.process.take().map_or_else(|| self.start(), Ok) {
            Ok(process) => process,
            Err((cause, detail)) => return Run::unjudged(cause, detail),
        };
        process.send(&(board.slashed() + &mode.map_or(String::new(), |mode| format!(" {mode}"))));
        let event = process.wait(Duration::from_millis(limit_ms.into()));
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
                status.map_or(String::new(), |status| status.to_string()),
            ),
            Event::TimedOut => Run::new(Outcome::Hung, ""),
            Event::Stopped => Run::unjudged(UnjudgedReason::Stopped, ""),
        };
        Run { printed, ..run }
    }
}

fn parse(reply: &str) -> Run {
    serde_json::from_str(reply)
        .unwrap_or_else(|error| Run::unjudged(UnjudgedReason::RuntimeLimit, error.to_string()))
}
