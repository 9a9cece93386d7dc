//! Lists every way to see a play in a recording.
//!
//! Each says which variable is the board, how it is laid out, and where its rounds end. Most are
//! false, such as that of a scratch copy. `choice.rs` picks one.

use tiletrace_core::grid::Grid;

use crate::call::{IdleCall, RecordedCall};
use crate::copies;
use crate::history::{LayoutChange, StartingPoint, State, Variable};
use crate::layout::Layout;
use crate::puzzles::{conventions, decoder_for};
use crate::recording::Recording;
use crate::rounds;

/// One variable's history, cut into rounds.
pub struct Interpretation<'a> {
    /// `function:variable`
    pub name: &'a str,
    /// Whether its tiles are numbers. A variable of letters is likelier to be the board.
    pub holds_numbers: bool,
    pub states: Vec<State>,
    /// The layout at the starting point, and then each that the program turns its board into.
    pub layouts: Vec<LayoutChange>,
    /// The indexes of the `states` that end a round.
    pub round_ends: Vec<usize>,
}

impl Interpretation<'_> {
    /// The variable's name without its function's.
    pub fn short_name(&self) -> &str {
        match self.name.split_once(':') {
            Some((_function, variable)) => variable,
            None => self.name,
        }
    }

    /// The board after each round.
    pub fn rounds(&self) -> impl Iterator<Item = &Grid> {
        self.round_ends.iter().map(|&end| &self.states[end].grid)
    }

    /// The starting board, and then the board after each round.
    pub fn start_and_rounds<'b>(&'b self, call: &'b RecordedCall) -> Vec<&'b Grid> {
        std::iter::once(&call.start).chain(self.rounds()).collect()
    }

    /// The index of the write that ends each round.
    pub fn round_end_writes(&self) -> Vec<usize> {
        let write_index = |&end: &usize| self.states[end].write_index;
        self.round_ends.iter().map(write_index).collect()
    }

    /// How many rounds are right, before the first that is not.
    pub fn count_right_rounds(&self, call: &RecordedCall) -> usize {
        rounds::count_right(self.rounds(), &call.right_rounds)
    }

    /// The variable's layout after a write. `None` before its starting point.
    pub fn layout_at(&self, write_index: usize) -> Option<Layout> {
        let mut changes = self.layouts.iter();
        let latest = changes.rfind(|change| change.write_index <= write_index)?;
        Some(latest.layout)
    }

    /// Whether this variable only ever takes on a board that `other` holds at that time, as a
    /// helper's parameter does.
    pub fn is_view_of(&self, other: &Self, recording: &Recording) -> bool {
        self.states.iter().all(|state| {
            let counterpart = other.state_at(state.write_index, recording);
            counterpart.is_some_and(|counterpart| counterpart.grid == state.grid)
        })
    }

    /// This variable's state at the time of a write, which may be another variable's.
    fn state_at(&self, write_index: usize, recording: &Recording) -> Option<&State> {
        let is_earlier = |state: &State| state.write_index < write_index;
        let (earlier, later) = self
            .states
            .split_at(self.states.partition_point(is_earlier));
        // A line that changes a list changes all of its names, and they are recorded in any order.
        // So the next state counts if no line runs before it.
        if let Some(next) = later.first() {
            let lines = recording.lines_between(Some(write_index), Some(next.write_index));
            if lines.is_empty() {
                return Some(next);
            }
        }
        earlier.last()
    }

    /// The same play, but where the variable takes over a copy, with the changes to that copy.
    pub fn with_copies(&self, call: &RecordedCall) -> Self {
        let decoder = decoder_for(call.puzzle, &call.start);
        let mut states = Vec::new();
        // For each old state, the index of the new one that has its board.
        let mut new_indexes = Vec::new();
        for changes in copies::changes_behind(call.recording, &decoder, &self.states) {
            states.extend(changes);
            new_indexes.push(states.len() - 1);
        }
        Self {
            name: self.name,
            holds_numbers: self.holds_numbers,
            states,
            layouts: self.layouts.clone(),
            round_ends: self
                .round_ends
                .iter()
                .map(|&end| new_indexes[end])
                .collect(),
        }
    }
}

/// The interpretations of all variables, the oldest variable first.
pub fn all<'a>(call: &RecordedCall<'a>, idle: Option<&IdleCall>) -> Vec<Interpretation<'a>> {
    let names = call.recording.names().into_iter();
    names
        .flat_map(|name| of_variable(call, idle, name))
        .collect()
}

fn of_variable<'a>(
    call: &RecordedCall<'a>,
    idle: Option<&IdleCall>,
    name: &'a str,
) -> Vec<Interpretation<'a>> {
    let conventions = conventions(call.puzzle);
    let idle_recording = idle.map(|idle| &idle.recording);
    let idle_layouts = match idle {
        Some(idle) => layouts_when_idle(call, idle, name),
        None => Vec::new(),
    };
    // An idle call that broke off may not have come to all of the variable's layouts.
    let has_idle_returned = idle_recording.is_some_and(|idle| idle.returned.is_some());
    let known_layouts: &[Layout] = if has_idle_returned {
        &idle_layouts
    } else {
        &[]
    };

    let variable = Variable {
        recording: call.recording,
        name,
        decoder: &decoder_for(call.puzzle, &call.start),
    };
    let mut starting_points = variable.starting_points(known_layouts);
    starting_points.truncate(conventions.max_starting_points);

    // The latest starting point comes first, and so wins where interpretations are equally good.
    let mut interpretations = Vec::new();
    for point in starting_points.iter().rev() {
        for layout in layouts_to_try(point, &idle_layouts) {
            for history in variable.histories(point, layout) {
                interpretations.push(Interpretation {
                    name,
                    holds_numbers: layout.code_of_a.is_some(),
                    round_ends: (conventions.round_ends)(call, idle_recording, &history.states),
                    states: history.states,
                    layouts: history.layouts,
                });
            }
        }
    }
    interpretations
}

/// Each layout in which a variable held the idle board.
fn layouts_when_idle(call: &RecordedCall, idle: &IdleCall, name: &str) -> Vec<Layout> {
    let variable = Variable {
        recording: &idle.recording,
        name,
        decoder: &decoder_for(call.puzzle, &idle.start),
    };
    variable.starting_layouts()
}

/// The layout that the idle board confirms, or else each that fits the starting point. A whole
/// board does not show whether its columns stand or hang, so both are tried.
fn layouts_to_try(point: &StartingPoint, idle_layouts: &[Layout]) -> Vec<Layout> {
    let confirmed = idle_layouts
        .iter()
        .rfind(|layout| point.layouts.contains(layout));
    let standing = match confirmed {
        Some(layout) => std::slice::from_ref(layout),
        None => &point.layouts,
    };
    let mut layouts = Vec::new();
    for &layout in standing {
        layouts.push(layout);
        if let Some(hanging) = layout.hanging() {
            layouts.push(hanging);
        }
    }
    layouts
}

#[cfg(test)]
mod tests {
    use tiletrace_core::{Puzzle, grid};

    use super::*;
    use crate::testing::{Script, call, slashed_states};

    #[test]
    fn the_idle_board_settles_which_way_up_a_symmetric_board_is() {
        let recording = Script::on("AB/AB").write("board", ".B/AB").returns("1");
        let call = call(Puzzle::Friends4, "AB/AB", &recording);
        let boards = |idle| -> Vec<String> {
            let interpretations = all(&call, idle).into_iter();
            interpretations
                .flat_map(|found| slashed_states(&found.states))
                .collect()
        };
        assert_eq!(boards(None), [".B/AB", "AB/.B"]);

        let upside_down = IdleCall {
            start: grid::slashed("AB/CD"),
            recording: Script::on("CD/AB").returns("0"),
        };
        assert_eq!(boards(Some(&upside_down)), ["AB/.B"]);
    }
}
