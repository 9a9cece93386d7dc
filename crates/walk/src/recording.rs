//! What a driver captures of one call. It knows nothing of boards: any variable that is large enough is in it.

use std::collections::BTreeMap;

use serde::Deserialize;
use tiletrace_core::Board;

/// The time for a recorded call. The drivers end one well before this, unless the program catches that too.
pub const RECORDING_MS: u32 = 6_000;

#[expect(async_fn_in_trait, reason = "no recorder is sent between threads")]
pub trait Recorder {
    /// Calls the program on `board`, with its variables recorded. `None` if that cannot be done.
    async fn record(&mut self, board: &Board) -> Option<Recording>;
}

/// A variable's value, as lists of cells. A flat one has a single list.
pub type Snapshot = Vec<Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Recording {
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

/// A variable's new value.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Write {
    /// `function:variable`
    pub name: String,
    pub line: u32,
    /// The lines that ran since the write before, each once, the latest last.
    pub ran: Vec<u32>,
    /// A list that has not changed is null.
    pub lists: Vec<Option<Vec<String>>>,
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
        let (mut value, mut lists) = (Snapshot::new(), 0);
        for (at, write) in self.writes.iter().enumerate().filter(|(_, write)| write.name == name) {
            value.resize(write.lists.len(), Vec::new());
            for (own, new) in value.iter_mut().zip(&write.lists) {
                new.iter().for_each(|new| own.clone_from(new));
            }
            // To a driver, columns that have shrunk to one tile or none look like the cells of one flat list.
            match &value[..] {
                [cells] if cells.len() == lists && lists > 1 => {
                    show(
                        at,
                        &cells
                            .iter()
                            .map(|cell| cell.chars().map(String::from).collect())
                            .collect(),
                    );
                }
                _ => {
                    lists = value.len();
                    show(at, &value);
                }
            }
        }
    }

    /// The first cell that a write changed in place.
    pub(crate) fn new_cell(&self, name: &str, write: usize) -> Option<String> {
        let (mut before, mut found) = (Snapshot::new(), None);
        self.replay(name, |at, value| {
            if at == write {
                let mut cells = value.iter().flatten().zip(before.iter().flatten());
                found = cells.find(|(now, then)| now != then).map(|cells| cells.0.clone());
            } else if at < write {
                before.clone_from(value);
            }
        });
        found
    }

    /// The lines that ran after one write, or from the start, up to another, or to the end. The latest is last.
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

    pub(crate) fn count(&self, line: u32) -> u32 {
        self.counts.iter().find(|each| each.0 == line).map_or(0, |each| each.1)
    }
}
