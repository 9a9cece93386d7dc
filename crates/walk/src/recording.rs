//! What a driver records of one call of the user's program.
//!
//! A recording knows nothing of boards. It has every variable that is large enough to hold one.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tiletrace_core::Board;

use crate::outline::Outline;

/// How long a recorded call may take. A driver ends the call well before this by throwing an
/// exception, so the limit matters only if the program catches that.
pub const RECORDING_MS: u32 = 6_000;

/// Runs the user's program. The page and the command each have their own.
#[expect(async_fn_in_trait, reason = "no recorder is sent between threads")]
pub trait Recorder {
    /// The user's source. Line `n` of a recording is the `n`th of its [`str::lines`].
    fn code(&self) -> &str;

    /// Calls the program on `board`, with its variables recorded. `None` if that cannot be done.
    async fn record(&mut self, board: &Board) -> Option<Recording>;
}

/// A variable's value: its lists, with each item as text. A flat variable has a single list.
pub type Lists = Vec<Vec<String>>;

/// A position in [`Lists`]. It is `variable[list][item]` to the program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub list: usize,
    pub item: usize,
}

/// One call of the user's program, as a driver saw it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Recording {
    /// The shape of the code that ran.
    #[serde(default)]
    pub outline: Outline,
    /// The first lines that ran, in detail. Their number is limited, and the other fields go on
    /// past that limit.
    pub steps: Vec<RecordedStep>,
    /// Whether more lines ran than `steps` has room for.
    pub has_more_steps: bool,
    /// The calls of the user's functions that began within `steps`, in order of entry.
    #[serde(default)]
    pub calls: Vec<FunctionCall>,
    /// The changes of all variables, in the order in which they were made.
    pub writes: Vec<Write>,
    /// The lines that ran after the last write, each once, the latest last.
    pub ran: Vec<u32>,
    /// Each line that ran, and how often.
    pub counts: Vec<(u32, u32)>,
    /// What the call returned, as text, if it came to an end by itself.
    pub returned: Option<String>,
    /// Whether the driver ended the call, because it reached a limit.
    pub is_cut: bool,
}

/// One line that ran.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RecordedStep {
    pub line: u32,
    pub function: String,
    /// Whether the line had begun earlier, and goes on after a function that it called or after
    /// the body of its loop.
    pub is_resumed: bool,
    /// Whether the line is known to enter a loop, and not to go on to its next pass. Only Java and
    /// C++ say so. There, a pass of the loop round it may have no step in between.
    #[serde(default)]
    #[cfg_attr(feature = "types", ts(skip))]
    pub enters_loop: bool,
    /// Each read of `name[list][item]`, as `(name, list, item)`.
    pub reads: Vec<(String, usize, usize)>,
    /// The function's variables after the line, as `(name, text, pairs)`. The text is empty if the
    /// value is too long to show. The pairs of numbers that the value holds may turn out to be
    /// cells.
    pub vars: Vec<RecordedVariable>,
    /// How the line's condition came out, if it is an `if` or a `while`.
    #[serde(default)]
    pub condition: Option<bool>,
}

/// One call of a function that the user wrote.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FunctionCall {
    pub function: String,
    /// A short text for each argument. One that is too large to show is its parameter's name.
    pub args: Vec<String>,
    /// What it returned, as a short text. There is none if it returned nothing, or did not end.
    pub result: Option<String>,
    /// The first and the last step that ran during the call, from 1.
    pub first: usize,
    pub last: usize,
    /// How many calls it lies inside. It is 0 for `solution`.
    pub depth: usize,
}

/// An entry of [`RecordedStep::vars`].
pub type RecordedVariable = (String, String, Option<Vec<[f64; 2]>>);

/// A variable's new value.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Write {
    /// `function:variable`, or `:variable` for a global.
    pub name: String,
    pub line: u32,
    /// The step that made it, from 1. It is 0 for the arguments.
    pub step: usize,
    /// The lines that ran since the write before, each once, the latest last.
    pub ran: Vec<u32>,
    /// The variable's lists. One that has not changed is null.
    pub lists: Vec<Option<Vec<String>>>,
}

/// Rebuilds a variable's whole value from its writes, which have only the lists that changed.
#[derive(Default)]
pub(crate) struct CurrentValue {
    lists: Lists,
    /// How many lists the variable really has. See [`Self::is_shrunken_columns`].
    list_count: usize,
}

impl CurrentValue {
    /// Returns the value after `write`.
    pub fn apply(&mut self, write: &Write) -> Cow<'_, Lists> {
        self.lists.resize(write.lists.len(), Vec::new());
        for (list, changed) in self.lists.iter_mut().zip(&write.lists) {
            if let Some(changed) = changed {
                list.clone_from(changed);
            }
        }
        if self.is_shrunken_columns() {
            let to_column = |text: &String| text.chars().map(String::from).collect();
            return Cow::Owned(self.lists[0].iter().map(to_column).collect());
        }
        self.list_count = self.lists.len();
        Cow::Borrowed(&self.lists)
    }

    /// A program may keep each column as a string. Once none has more than one tile, as in
    /// `["A", "", "B"]`, a driver takes them for the items of one flat list.
    fn is_shrunken_columns(&self) -> bool {
        self.list_count > 1 && self.lists.len() == 1 && self.lists[0].len() == self.list_count
    }
}

impl Recording {
    /// The names of the variables, in the order of their first writes.
    pub(crate) fn names(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let names = self.writes.iter().map(|write| write.name.as_str());
        names.filter(|&name| seen.insert(name)).collect()
    }

    /// Calls `visit` for each write of a variable, with the write's index and the whole new value.
    pub(crate) fn replay(&self, name: &str, mut visit: impl FnMut(usize, &Lists)) {
        let mut value = CurrentValue::default();
        for (write_index, write) in self.writes.iter().enumerate() {
            if write.name == name {
                visit(write_index, &value.apply(write));
            }
        }
    }

    /// The new text in the first slot of a variable that a write changed.
    pub(crate) fn first_changed_text(&self, name: &str, write_index: usize) -> Option<String> {
        let mut before = Lists::new();
        let mut after = Lists::new();
        self.replay(name, |index, value| {
            if index < write_index {
                before.clone_from(value);
            } else if index == write_index {
                after.clone_from(value);
            }
        });
        let mut texts = after.iter().flatten().zip(before.iter().flatten());
        let (new_text, _) = texts.find(|(new_text, old_text)| new_text != old_text)?;
        Some(new_text.clone())
    }

    /// The lines that ran between the writes with these indexes, each once, the latest last. `None`
    /// stands for the start of the call, or for its end.
    pub(crate) fn lines_between(&self, after: Option<usize>, until: Option<usize>) -> Vec<u32> {
        let start = after.map_or(0, |index| index + 1);
        let (writes, last_lines) = match until {
            Some(index) => (&self.writes[start..index + 1], &[][..]),
            None => (&self.writes[start..], &self.ran[..]),
        };
        let in_order = writes.iter().flat_map(|write| &write.ran).chain(last_lines);

        // Going backwards keeps the last run of each line.
        let mut lines = Vec::new();
        for &line in in_order.rev() {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines.reverse();
        lines
    }

    /// How often one line ran.
    pub(crate) fn count(&self, line: u32) -> u32 {
        let entry = self.counts.iter().find(|&&(counted, _)| counted == line);
        entry.map_or(0, |&(_, count)| count)
    }

    /// How many lines ran in all. It goes on counting after `steps` is full.
    pub(crate) fn lines_run(&self) -> usize {
        self.counts.iter().map(|&(_, count)| count as usize).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Script, lists};

    fn last_value(recording: &Recording) -> Lists {
        let mut last = Lists::new();
        recording.replay("solution:board", |_, value| last = value.clone());
        last
    }

    #[test]
    fn a_list_that_a_write_leaves_out_keeps_its_items() {
        let mut recording = Script::on("AB/CD").write("board", "../..").cut();
        recording.writes[1].lists[0] = None;
        assert_eq!(last_value(&recording), lists("AB/.."));
    }

    #[test]
    fn columns_that_shrink_to_one_tile_are_still_columns() {
        let mut recording = Script::on("AC/CC/BC").write("board", "").cut();
        recording.writes[1].lists = vec![Some(vec!["A".into(), "".into(), "B".into()])];
        assert_eq!(last_value(&recording), lists("A//B"));
    }

    #[test]
    fn lines_between_writes_come_once_each_with_the_latest_last() {
        let recording = Script::on("AA")
            .run(&[2, 3])
            .write("board", ".A")
            .run(&[4, 2])
            .write("board", "..")
            .run(&[5])
            .cut();
        assert_eq!(recording.lines_between(None, Some(1)), [2, 3]);
        assert_eq!(recording.lines_between(None, Some(2)), [3, 4, 2]);
        assert_eq!(recording.lines_between(Some(1), None), [4, 2, 5]);
    }
}
