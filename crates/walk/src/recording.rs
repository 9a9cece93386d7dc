//! What a driver captures of one call. It knows nothing of boards: any variable that is large
//! enough is in it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use tiletrace_core::Board;

/// The time for a recorded call. The drivers end one well before this, unless the program catches
/// that too.
pub const RECORDING_MS: u32 = 6_000;

#[expect(async_fn_in_trait, reason = "no recorder is sent between threads")]
pub trait Recorder {
    /// Calls the program on `board`, with its variables recorded. `None` if that cannot be done.
    async fn record(&mut self, board: &Board) -> Option<Recording>;
}

/// A variable's value, as lists of cells. A flat one has a single list.
pub type Snapshot = Vec<Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Recording {
    /// The first lines that ran, in full. There is a limit to these, and the rest of the recording
    /// may go on past it.
    pub steps: Vec<RecordedStep>,
    pub has_more_steps: bool,
    pub writes: Vec<Write>,
    /// The lines that ran after the last write.
    pub ran: Vec<u32>,
    /// Each line that ran, and how often.
    pub counts: Vec<(u32, u32)>,
    /// What the call returned, as text, if it came to an end by itself.
    pub returned: Option<String>,
    /// Whether the recorder ended the call, having reached one of its bounds.
    pub is_cut: bool,
}

/// One line that ran.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RecordedStep {
    pub line: u32,
    pub function: String,
    /// Whether the line only goes on, after a function that it called or a turn of its loop.
    pub is_resumed: bool,
    /// Each cell as its variable's name, a list of that variable, and a place in the list.
    pub reads: Vec<(String, usize, usize)>,
    pub vars: Vec<Variable>,
}

/// A name; the value as text, if that is short; and the pairs of numbers that it holds, which may
/// be places.
pub type Variable = (String, String, Option<Vec<[f64; 2]>>);

/// A variable's new value.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Write {
    /// `function:variable`
    pub name: String,
    pub line: u32,
    /// The step that made it, from 1. It is 0 for the arguments.
    pub step: usize,
    /// The lines that ran since the write before, each once, the latest last.
    pub ran: Vec<u32>,
    /// A list that has not changed is null.
    pub lists: Vec<Option<Vec<String>>>,
}

/// A variable's value in the course of its writes.
#[derive(Default)]
pub(crate) struct Held {
    value: Snapshot,
    lists: usize,
}

impl Held {
    pub fn after(&mut self, write: &Write) -> Cow<'_, Snapshot> {
        self.value.resize(write.lists.len(), Vec::new());
        for (own, new) in self.value.iter_mut().zip(&write.lists) {
            new.iter().for_each(|new| own.clone_from(new));
        }
        match &self.value[..] {
            // To a driver, columns that have shrunk to one tile or none look like the cells of one
            // flat list.
            [cells] if cells.len() == self.lists && self.lists > 1 => Cow::Owned(
                cells
                    .iter()
                    .map(|cell| cell.chars().map(String::from).collect())
                    .collect(),
            ),
            _ => {
                self.lists = self.value.len();
                Cow::Borrowed(&self.value)
            }
        }
    }
}

impl Recording {
    /// In the order in which they first appear.
    pub(crate) fn names(&self) -> Vec<&str> {
        let mut first = BTreeMap::new();
        for (at, write) in self.writes.iter().enumerate() {
            first.entry(write.name.as_str()).or_insert(at);
        }
        let mut names: Vec<&str> = first.keys().copied().collect();
        names.sort_by_key(|name| first[name]);
        names
    }

    /// Shows each value of a variable, with the place of its write.
    pub(crate) fn replay(&self, name: &str, mut show: impl FnMut(usize, &Snapshot)) {
        let mut held = Held::default();
        for (at, write) in self
            .writes
            .iter()
            .enumerate()
            .filter(|(_, write)| write.name == name)
        {
            show(at, &held.after(write));
        }
    }

    /// The first cell that a write changed in place.
    pub(crate) fn new_cell(&self, name: &str, write: usize) -> Option<String> {
        let (mut before, mut found) = (Snapshot::new(), None);
        self.replay(name, |at, value| {
            if at == write {
                let mut cells = value.iter().flatten().zip(before.iter().flatten());
                found = cells
                    .find(|(now, then)| now != then)
                    .map(|cells| cells.0.clone());
            } else if at < write {
                before.clone_from(value);
            }
        });
        found
    }

    /// The lines that ran after one write, or from the start, up to another, or to the end. The
    /// latest is last.
    pub(crate) fn lines_between(&self, after: Option<usize>, until: Option<usize>) -> Vec<u32> {
        let writes = &self.writes
            [after.map_or(0, |at| at + 1)..until.map_or(self.writes.len(), |at| at + 1)];
        let tail = if until.is_none() { &self.ran[..] } else { &[] };
        let mut lines = Vec::new();
        for &line in writes.iter().flat_map(|write| &write.ran).chain(tail).rev() {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines.reverse();
        lines
    }

    /// How many times a line ran, in all.
    pub(crate) fn lines_run(&self) -> usize {
        self.counts.iter().map(|&(_, count)| count as usize).sum()
    }

    pub(crate) fn count(&self, line: u32) -> u32 {
        self.counts
            .iter()
            .find(|each| each.0 == line)
            .map_or(0, |each| each.1)
    }
}
