//! The ways to read a recording: which variable is the board, how it is held, and where its rounds end.

use tiletrace_core::grid::Grid;

use crate::copies;
use crate::history::{Reading, State, Variable};
use crate::layout::{Decoder, Layout};
use crate::puzzles::{Call, habits};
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
        self.name.split_once(':').map_or(self.name, |parts| parts.1).into()
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Grid> {
        self.ends.iter().map(|&end| &self.states[end].grid)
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
        Self { states, ends, layouts: self.layouts.clone(), ..*self }
    }
}

/// `idle` is a board with no move and the call on it, which shows which way round each variable is held.
pub fn all<'a>(call: &Call<'a>, idle: Option<&(Grid, Recording)>) -> Vec<Interpretation<'a>> {
    let &Call { puzzle, recording, start, .. } = call;
    let decoder = Decoder::new(puzzle, start);
    let finished = idle.map(|idle| &idle.1).filter(|idle| idle.returned.is_some());
    let mut interpretations = Vec::new();
    for name in recording.names() {
        let known: Vec<Layout> = idle.map_or(Vec::new(), |(board, idle)| {
            Variable { recording: idle, name, decoder: &Decoder::new(puzzle, board) }.layouts()
        });
        // A run that broke off may not have come to all of the variable's layouts.
        let all_known = if finished.is_some() { &known[..] } else { &[] };
        let variable = Variable { recording, name, decoder: &decoder };
        for origin in variable.origins(all_known).iter().take(habits(puzzle).most_origins).rev() {
            let sure = known.iter().rfind(|layout| origin.layouts.contains(layout));
            let layouts = sure.map_or(&origin.layouts[..], std::slice::from_ref).iter();
            for layout in layouts.flat_map(|&layout| [Some(layout), layout.hanging()]).flatten() {
                for Reading { states, layouts } in variable.readings(origin, layout) {
                    let ends = (habits(puzzle).round_ends)(call, finished, &states);
                    let is_coded = layout.code_of_a.is_some();
                    interpretations.push(Interpretation { name, is_coded, states, layouts, ends });
                }
            }
        }
    }
    interpretations
}
