//! A copy of a Java or C++ program that records its own run.
//!
//! The copy lives in a class or a namespace of its own, so a harness can hold it beside the
//! original. It writes a [tape](crate::tape), which only the same [`Instrumented`] can read.

use tiletrace_walk::Outline;

use crate::probes::{self, ProbeTable};
use crate::{Dialect, Program, cpp, java};

/// The drivers have room for this many probes, and as many grids.
const MAX_PROBES: usize = 4096;

pub struct Instrumented {
    /// The imports that `body` needs, unless it follows the original in one file.
    pub head: String,
    /// The instrumented copy, with its driver. Java's classes are inside `TiletraceInstrumented`.
    /// In C++, `TILETRACE_SOLUTION` names the function to call.
    pub body: String,
    /// The user's own code, to which the line numbers of a recording refer.
    pub source: String,
    pub(crate) outline: Outline,
    pub(crate) table: ProbeTable,
}

impl Instrumented {
    /// `None` if there is nothing to record, or too much. Even otherwise, the copy may not compile.
    pub fn new(program: &Program) -> Option<Self> {
        let (table, insertions) = probes::place(program);
        if table.functions.is_empty() || table.probes.len().max(table.grids.len()) > MAX_PROBES {
            return None;
        }
        let (head, body) = match program.dialect {
            Dialect::Java => java::wrap_copy(program, insertions)?,
            Dialect::Cpp => cpp::wrap_copy(program, insertions),
        };
        Some(Self {
            head,
            body,
            source: program.source().into(),
            outline: program.outline(),
            table,
        })
    }

    /// The whole program, as a file of its own.
    pub fn file(&self) -> String {
        format!("{}{}", self.head, self.body)
    }

    /// The line of each probe. Probe 0 stands for the time before any line, and has line 0.
    pub fn lines(&self) -> Vec<u32> {
        self.table.probes.iter().map(|probe| probe.line).collect()
    }
}

/// A driver without its comments and indents, which are for those who keep it.
pub fn without_comments(driver: &str) -> String {
    let lines = driver
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.flat_map(|line| [line, "\n"]).collect()
}
