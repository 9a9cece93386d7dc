//! Follows a round that is played on a copy of the board.
//!
//! ```text
//! 5  tmp = deepcopy(board)
//! 6  for r, c in found: tmp[r][c] = "."
//! 7  board = tmp
//! ```
//!
//! `board` changes just once, on line 7, but the changes worth showing are those of line 6. So
//! where a variable takes over the value of another, its *source*, the source's changes are put in.

use std::collections::BTreeMap;

use tiletrace_core::grid::Grid;

use crate::decoder::Decoder;
use crate::history::State;
use crate::layout::Layout;
use crate::recording::{Recording, Write};

/// For each of a variable's `states`, the changes that led to it. Those are the states of its
/// source, if it has one, and else just the state itself.
pub fn changes_behind(
    recording: &Recording,
    decoder: &Decoder,
    states: &[State],
) -> Vec<Vec<State>> {
    let mut tracer = Tracer {
        recording,
        decoder,
        decoded: BTreeMap::new(),
    };
    let mut previous = Previous {
        write_index: 0,
        grid: decoder.start,
    };
    let mut changes = Vec::new();
    for (state, source) in states.iter().zip(sources_of(recording, 0, states)) {
        changes.push(match source {
            Some(source) => tracer.changes_in_source(source, previous, state),
            None => vec![state.clone()],
        });
        previous = Previous {
            write_index: state.write_index,
            grid: &state.grid,
        };
    }
    changes
}

/// The board before the change that is being traced, and the write that made it.
#[derive(Clone, Copy)]
struct Previous<'a> {
    write_index: usize,
    grid: &'a Grid,
}

/// A new value of a source.
struct DecodedWrite {
    write_index: usize,
    /// `None` while the value is no board, as when it is being built row by row.
    grid: Option<Grid>,
}

struct Tracer<'a> {
    recording: &'a Recording,
    decoder: &'a Decoder<'a>,
    /// The values of each source in each layout. They are kept, as every round needs them again.
    decoded: BTreeMap<(&'a str, Layout), Vec<DecodedWrite>>,
}

impl<'a> Tracer<'a> {
    /// The states by which `source` got from the `previous` board to that of `target`.
    fn changes_in_source(
        &mut self,
        source: &'a str,
        previous: Previous,
        target: &State,
    ) -> Vec<State> {
        let writes = self.writes_between(source, previous, target);
        let holds_previous = |write: &DecodedWrite| write.grid.as_ref() == Some(previous.grid);
        let copied_at = writes.iter().position(holds_previous);

        let mut changes = Vec::new();
        for write in &writes[copied_at.map_or(0, |index| index + 1)..] {
            if let Some(grid) = &write.grid {
                changes.push(State {
                    write_index: write.write_index,
                    grid: grid.clone(),
                    layout: target.layout,
                });
            }
        }

        // The source may have a source of its own, as when a changed copy is passed by value.
        let is_new = |change: &State| change.write_index > previous.write_index;
        if let Some(first_new) = changes.iter().position(is_new)
            && let Some(earlier_source) = self.source_of(&changes[first_new], previous)
        {
            let mut all = self.changes_in_source(earlier_source, previous, &changes[first_new]);
            all.extend(changes.split_off(first_new + 1));
            return all;
        }

        // A source that never held the previous board was built from nothing, and is no board until
        // it is finished.
        if copied_at.is_none() {
            return changes.pop().into_iter().collect();
        }
        changes
    }

    /// The values of `source` from the one that it had just before `previous`, until `target`.
    fn writes_between(
        &mut self,
        source: &'a str,
        previous: Previous,
        target: &State,
    ) -> &[DecodedWrite] {
        let writes = self
            .decoded
            .entry((source, target.layout))
            .or_insert_with(|| decode_writes(self.recording, self.decoder, source, target.layout));
        let end = writes.partition_point(|write| write.write_index < target.write_index);
        let writes = &writes[..end];
        let start = writes.partition_point(|write| write.write_index < previous.write_index);
        &writes[start.saturating_sub(1)..]
    }

    fn source_of(&self, state: &State, previous: Previous) -> Option<&'a str> {
        let states = std::slice::from_ref(state);
        sources_of(self.recording, previous.write_index, states).pop()?
    }
}

/// The writes of a variable, without those that leave its board as it was.
fn decode_writes(
    recording: &Recording,
    decoder: &Decoder,
    name: &str,
    layout: Layout,
) -> Vec<DecodedWrite> {
    let mut writes = Vec::new();
    recording.replay(name, |write_index, value| {
        let grid = decoder.decode(value, layout);
        writes.push(DecodedWrite { write_index, grid });
    });
    writes.dedup_by(|later, earlier| later.grid == earlier.grid);
    writes
}

/// A variable's value, borrowed from its writes, and the index of the latest of those.
#[derive(Default)]
struct LatestValue<'a> {
    write_index: usize,
    lists: Vec<&'a [String]>,
}

impl<'a> LatestValue<'a> {
    fn apply(&mut self, write_index: usize, write: &'a Write) {
        self.write_index = write_index;
        self.lists.resize(write.lists.len(), &[]);
        for (list, changed) in self.lists.iter_mut().zip(&write.lists) {
            if let Some(changed) = changed {
                *list = changed;
            }
        }
    }
}

/// The source of each state: the variable that was the first to get the very same value, since the
/// state before. For the first state, that is since the write with the index `since`.
fn sources_of<'a>(
    recording: &'a Recording,
    mut since: usize,
    states: &[State],
) -> Vec<Option<&'a str>> {
    let mut values: BTreeMap<&str, LatestValue> = BTreeMap::new();
    let mut sources = Vec::new();
    for (write_index, write) in recording.writes.iter().enumerate() {
        let Some(next_state) = states.get(sources.len()) else {
            break;
        };
        let name = write.name.as_str();
        values.entry(name).or_default().apply(write_index, write);
        if write_index != next_state.write_index {
            continue;
        }

        let may_be_source = |other: &LatestValue| {
            // A variable that changed on the same line is only another name for the same lists.
            let is_alias = recording.writes[other.write_index].line == write.line;
            other.write_index >= since && !is_alias && other.lists == values[name].lists
        };
        let source = values
            .iter()
            .filter(|(_, other)| may_be_source(other))
            .min_by_key(|(_, other)| other.write_index);
        sources.push(source.map(|(&name, _)| name));
        since = write_index;
    }
    sources
}

#[cfg(test)]
mod tests {
    use tiletrace_core::grid;

    use super::*;
    use crate::orientation::Orientation;
    use crate::testing::Script;

    /// The lines of the changes behind the last write, which must clear the board `AB`.
    fn lines_behind(script: Script) -> Vec<u32> {
        let recording = script.cut();
        let start = grid::slashed("AB");
        let cleared = State {
            write_index: recording.writes.len() - 1,
            grid: grid::slashed(".."),
            layout: Layout::plain(Orientation::UPRIGHT, &start),
        };
        let changes = changes_behind(&recording, &Decoder::new(&start, false), &[cleared]);
        let line_of = |state: &State| recording.writes[state.write_index].line;
        changes[0].iter().map(line_of).collect()
    }

    /// Line 2 copies the board, and lines 3 and 4 clear the copy.
    fn cleared_copy() -> Script {
        let script = Script::on("AB").run(&[2]).write("copy", "AB");
        let script = script.run(&[3]).write("copy", ".B");
        script.run(&[4]).write("copy", "..")
    }

    #[test]
    fn the_changes_to_a_copy_replace_the_line_that_takes_it_over() {
        let script = cleared_copy().run(&[5]).write("board", "..");
        assert_eq!(lines_behind(script), [3, 4]);
    }

    #[test]
    fn another_name_for_the_same_lists_is_no_source() {
        let script = cleared_copy().write("board", "..");
        assert_eq!(lines_behind(script), [4]);
    }

    #[test]
    fn a_source_that_is_built_from_nothing_counts_only_when_it_is_finished() {
        let script = Script::on("AB").run(&[2]).write("next", "A.");
        let script = script.run(&[3]).write("next", "..");
        assert_eq!(lines_behind(script.run(&[4]).write("board", "..")), [3]);
    }
}
