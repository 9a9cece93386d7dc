//! Finds which job of the algorithm failed, and which code did that job.
//!
//! Guessing the one guilty line does not work. But the boards show which job failed: if the right
//! blocks went and others are left in mid-air, it was the fall. And the recording shows which loop
//! or function did that job, since it has the line of each change. That code is the *focus*.
//!
//! | Module | Does |
//! | --- | --- |
//! | `evidence` | Holds all that is known of the failed call |
//! | `code`, `names`, `flow` | Answer questions about the source, such as which loops a line runs in |
//! | `general` | Handles what can go wrong in any puzzle: a misused letter, a crash or a hang |
//!
//! Each folder of `puzzles/` has a `focus.rs`, which tells that puzzle's own jobs apart.
//! Where the evidence is thin there is no focus, since a false one would mislead.

pub mod code;
pub mod evidence;
pub mod flow;
pub mod general;
mod job;
pub mod names;
mod symptom;

use serde::Serialize;

use crate::orientation::Cell;
use crate::outline::LineRange;
use crate::puzzles::conventions;
use code::Lines;
use evidence::Evidence;
pub use evidence::Failure;
pub use job::Job;
pub use symptom::Symptom;

/// The part of a wrong program to look at. It does not claim that any one line is at fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Focus {
    pub job: Job,
    /// What shows that the job failed. The verdict puts it into words.
    #[serde(skip)]
    pub symptom: Symptom,
    /// The round in which the job failed, from 1, if it failed in one.
    pub round: Option<usize>,
    /// The code that does the job, in order.
    pub lines: Vec<LineRange>,
    /// The first and the last step of the walk in which those lines did the job wrongly. Other
    /// lines may run in between. There are none if the walk was cut before then.
    pub steps: Option<[usize; 2]>,
    /// The cells that are wrong after the last of those steps.
    pub wrong_cells: Vec<Cell>,
    /// The letter of the pair that the job was about.
    pub tile: Option<char>,
}

impl Focus {
    pub fn has_line(&self, line: u32) -> bool {
        self.lines.iter().any(|&range| code::contains(range, line))
    }

    pub(crate) fn new(job: Job, symptom: Symptom, lines: &Lines, evidence: &Evidence) -> Self {
        Self {
            job,
            symptom,
            round: None,
            lines: evidence.code.as_ranges(lines),
            steps: None,
            wrong_cells: Vec::new(),
            tile: None,
        }
    }
}

/// `misused_letter` is one whose renaming was seen to make the program right.
pub fn find(evidence: &Evidence, misused_letter: Option<char>) -> Option<Focus> {
    if let Some(letter) = misused_letter
        && let Some(focus) = general::of_letter(evidence, letter)
    {
        return Some(focus);
    }
    let focus = match evidence.failure {
        Failure::Crash => general::of_crash(evidence),
        _ => (conventions(evidence.call.puzzle).focus)(evidence),
    };
    focus.filter(|focus| !focus.lines.is_empty())
}
