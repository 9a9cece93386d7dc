//! A solution that is built in a temporary folder, and the process of its driver.

use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use tempfile::TempDir;
use tiletrace_check::source::Language;
use tiletrace_check::{Outcome, Run, UnjudgedReason};
use tiletrace_core::Board;

use crate::failure::Failure;
use crate::language;
use crate::launch::Launch;
use crate::process::{Event, Process};

/// The time for a driver to start, and to run the solution's code outside `solution`.
const MAX_LOAD_TIME: Duration = Duration::from_secs(10);
/// How the first reply of a driver starts, if it has loaded the solution.
const READY_REPLY: &str = r#"{"outcome":"ready""#;
/// What Node prints as it dies for want of memory, which no driver can catch.
const NODE_OUT_OF_MEMORY: &str = "heap out of memory";

pub struct Program {
    /// The process of the last call, if it is still running. Fields are dropped in order, so this
    /// one comes first, to end before its files go.
    process: Option<Process>,
    folder: TempDir,
    launch: Launch,
}

impl Program {
    /// `original` is the path of the user's file, which is never written to.
    pub fn build(original: &Path, language: Language, source: &str) -> Result<Self, Failure> {
        let folder = TempDir::with_prefix("tiletrace-")
            .map_err(|error| Failure::new(UnjudgedReason::RuntimeLimit, error))?;
        let launch = language::prepare(folder.path(), original, language, source)?;
        Ok(Self {
            process: None,
            folder,
            launch,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn is_running(&self) -> bool {
        self.process.is_some()
    }

    /// Ends the process, so that the next call gets a new one.
    pub fn stop(&mut self) {
        self.process = None;
    }

    /// Calls the solution, in a new process if none is running. [`crate::process`] lists the modes.
    pub fn call(&mut self, board: &Board, mode: Option<&str>, limit_ms: u32) -> Run {
        let mut process = match self.take_or_start_process() {
            Ok(process) => process,
            Err(failure) => return failure.into_run(),
        };
        let mut request = board.slashed();
        if let Some(mode) = mode {
            request += &format!(" {mode}");
        }
        process.send(&request);
        let event = process.wait(Duration::from_millis(limit_ms.into()));
        let printed = process.take_printed();
        let run = match event {
            Event::Reply(reply) => {
                // Only a process that has replied is fit for another call.
                self.process = Some(process);
                parse_reply(&reply)
            }
            Event::Exited(status) => run_that_exited(status, &printed),
            Event::TimedOut => Run::new(Outcome::Hung, ""),
            Event::Stopped => Run::unjudged(UnjudgedReason::Stopped, ""),
        };
        Run { printed, ..run }
    }

    fn take_or_start_process(&mut self) -> Result<Process, Failure> {
        if let Some(process) = self.process.take() {
            return Ok(process);
        }
        let mut process = self.launch.start()?;
        let event = process.wait(MAX_LOAD_TIME);
        // This is taken in any case, so that it is not put down to the first board.
        let printed = process.take_printed();
        match event {
            Event::Reply(reply) if reply.starts_with(READY_REPLY) => Ok(process),
            Event::Reply(reply) => Err(load_failure(parse_reply(&reply))),
            Event::Stopped => Err(UnjudgedReason::Stopped.into()),
            Event::Exited(_) | Event::TimedOut => {
                Err(Failure::new(UnjudgedReason::LoadFailed, printed))
            }
        }
    }
}

fn parse_reply(reply: &str) -> Run {
    serde_json::from_str(reply)
        .unwrap_or_else(|error| Run::unjudged(UnjudgedReason::RuntimeLimit, error.to_string()))
}

/// `reply` is what a driver said in place of being ready.
fn load_failure(reply: Run) -> Failure {
    let reason = match reply.outcome {
        Outcome::Unjudged(reason) => reason,
        _ => UnjudgedReason::LoadFailed,
    };
    Failure::new(reason, reply.text)
}

fn run_that_exited(status: Option<ExitStatus>, printed: &str) -> Run {
    if printed.contains(NODE_OUT_OF_MEMORY) {
        return Run::new(Outcome::Exhausted, NODE_OUT_OF_MEMORY);
    }
    let text = status.map(|status| status.to_string());
    Run::new(Outcome::Threw, text.unwrap_or_default())
}
