//! Records a Java or C++ solution, by building a marked copy of it apart from the one that is judged.

use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;
use tiletrace_check::Run;
use tiletrace_check::source::{self, Language};
use tiletrace_core::Board;
use tiletrace_walk::marks::Marked;
use tiletrace_walk::{RECORDING_MS, Recording};

use crate::language;
use crate::launch::Launch;
use crate::process::Event;

pub struct MarkedProgram {
    language: Language,
    marked: Option<Marked>,
    /// It is built for the first recording, since a program that passes needs none.
    built: Option<(Launch, TempDir)>,
}

impl MarkedProgram {
    pub fn new(language: Language, source: &str) -> Self {
        Self { language, marked: source::marked(language, source), built: None }
    }

    /// `None` if the copy does not compile, or does not come to an end.
    pub fn record(&mut self, board: &Board) -> Option<Recording> {
        let marked = self.marked.as_ref()?;
        if self.built.is_none() {
            let folder = TempDir::with_prefix("tiletrace-").ok()?;
            let launch =
                language::prepare(folder.path(), Path::new(""), self.language, &marked.file());
            self.built = Some((launch.ok()?, folder));
        }
        let (launch, folder) = self.built.as_ref()?;
        let (mut process, limit) =
            (launch.start().ok()?, Duration::from_millis(RECORDING_MS.into()));
        let Event::Reply(_) = process.wait(limit) else { return None };
        process.send(&board.row_strings().join("/"));
        let returned = match process.wait(limit) {
            Event::Reply(reply) => serde_json::from_str::<Run>(&reply).ok()?.ending().returned(),
            Event::Exited(_) => None,
            Event::TimedOut | Event::Stopped => return None,
        };
        let tape = std::fs::read_to_string(folder.path().join("tape.txt")).ok()?;
        Some(marked.read(&tape, returned))
    }
}
