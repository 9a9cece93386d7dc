//! The ways to read a recording: which variable is the board, how it is held, and where its rounds
//! end.

use tiletrace_core::grid::Grid;

use crate::copies;
use crate::history::{Origin, Reading, State, Variable};
use crate::layout::{Decoder, Layout};
use crate::puzzles::{Call, conventions};
use crate::recording::Recording;

pub struct Interpretation<'a> {
    pub name: &'a str,
    /// Whether its tiles are numbers.
    pub is_coded: bool,
    pub states: Vec<State>,
    /// The layout at first, and each that the board is turned into, with the place of the write.
    pub layouts: Vec<(usize, Layout)>,
    /// The places in `states` of those that end a round.
    pub ends: Vec<usize>,
}

impl Interpretation<'_> {
    /// Its name without its function's.
    pub fn variable(&self) -> String {
        self.name
            .split_once(':')
            .map_or(self.name, |parts| parts.1)
            .into()
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Grid> {
        self.ends.iter().map(|&end| &self.states[end].grid)
    }

    /// How the variable holds the board after the write at this place. `None` before it holds the
    /// starting board.
    pub fn layout_at(&self, write: usize) -> Option<Layout> {
        let latest = self.layouts.iter().rfind(|&&(since, _)| since <= write);
        latest.map(|&(_, layout)| layout)
    }

    /// Whether it only ever takes on a board that `other` holds at that time.
    pub fn is_view_of(&self, other: &Self, recording: &Recording) -> bool {
        self.states.iter().all(|state| {
            let (earlier, later) = other
                .states
                .split_at(other.states.partition_point(|each| each.at < state.at));
            // A line that changes a list changes all of its names, and they are recorded in any
            // order.
            let is_simultaneous = |next: &&State| {
                recording
                    .lines_between(Some(state.at), Some(next.at))
                    .is_empty()
            };
            let held = later.first().filter(is_simultaneous).or(earlier.last());
            held.is_some_and(|held| held.grid == state.grid)
        })
    }

    /// With the changes that were made to a copy, in place of the one that took the copy over.
    pub fn with_copies(&self, call: &Call) -> Self {
        let decoder = Decoder::new(call.puzzle, call.start);
        let (mut states, mut places) = (Vec::new(), Vec::new());
        for steps in copies::steps(call.recording, &decoder, &self.states) {
            states.extend(steps);
            places.push(states.len() - 1);
        }
        let ends = self.ends.iter().map(|&end| places[end]).collect();
        Self {
            states,
            ends,
            layouts: self.layouts.clone(),
            ..*self
        }
    }
}

/// `idle` is a board with no move and the call on it, which shows which way round each variable is
/// held.
pub fn all<'a>(call: &Call<'a>, idle: Option<&(Grid, Recording)>) -> Vec<Interpretation<'a>> {
    let names = call.recording.names();
    names
        .into_iter()
        .flat_map(|name| of_variable(call, idle, name))
        .collect()
}

fn of_variable<'a>(
    call: &Call<'a>,
    idle: Option<&(Grid, Recording)>,
    name: &'a str,
) -> Vec<Interpretation<'a>> {
    let conventions = conventions(call.puzzle);
    let idle_call = idle.map(|(_, recording)| recording);
    let idle_layouts = idle.map_or(Vec::new(), |(board, recording)| {
        let decoder = Decoder::new(call.puzzle, board);
        Variable {
            recording,
            name,
            decoder: &decoder,
        }
        .layouts()
    });
    // A run that broke off may not have come to all of the variable's layouts.
    let has_idle_returned = idle_call.is_some_and(|idle| idle.returned.is_some());
    let allowed_layouts = if has_idle_returned {
        &idle_layouts[..]
    } else {
        &[]
    };

    let decoder = Decoder::new(call.puzzle, call.start);
    let variable = Variable {
        recording: call.recording,
        name,
        decoder: &decoder,
    };
    let mut interpretations = Vec::new();
    for origin in variable
        .origins(allowed_layouts)
        .iter()
        .take(conventions.max_origins)
        .rev()
    {
        for layout in layouts_to_try(origin, &idle_layouts) {
            for Reading { states, layouts } in variable.readings(origin, layout) {
                let ends = (conventions.round_ends)(call, idle_call, &states);
                let is_coded = layout.code_of_a.is_some();
                interpretations.push(Interpretation {
                    name,
                    is_coded,
                    states,
                    layouts,
                    ends,
                });
            }
        }
    }
    interpretations
}

/// The layout that the idle board confirms, or else each that fits the origin. Columns may stand or
/// hang in any of them.
fn layouts_to_try(origin: &Origin, idle_layouts: &[Layout]) -> Vec<Layout> {
    let confirmed = idle_layouts
        .iter()
        .rfind(|layout| origin.layouts.contains(layout));
    let standing = confirmed.map_or(&origin.layouts[..], std::slice::from_ref);
    let mut layouts = Vec::new();
    for &layout in standing {
        layouts.push(layout);
        layouts.extend(layout.hanging());
    }
    layouts
}
