//! A program may play a round on a copy, and then make that its board. The lines that matter
//! changed the copy.

use std::collections::BTreeMap;

use tiletrace_core::grid::Grid;

use crate::history::State;
use crate::layout::{Decoder, Layout};
use crate::recording::Recording;

/// Each new value of a variable, with the place of its write, as a board if it is one.
type History = Vec<(usize, Option<Grid>)>;

struct Copies<'a> {
    recording: &'a Recording,
    decoder: &'a Decoder<'a>,
    histories: BTreeMap<(&'a str, Layout), History>,
}

/// For each state of a variable, the states that led to it, with its own last.
pub fn steps(recording: &Recording, decoder: &Decoder, states: &[State]) -> Vec<Vec<State>> {
    let mut copies = Copies {
        recording,
        decoder,
        histories: BTreeMap::new(),
    };
    let mut before = (0, decoder.start);
    let each = states
        .iter()
        .zip(sources(recording, 0, states))
        .map(|(state, source)| {
            let before = std::mem::replace(&mut before, (state.at, &state.grid));
            source.map_or_else(
                || vec![state.clone()],
                |source| copies.steps_to(state, source, before),
            )
        });
    each.collect()
}

impl<'a> Copies<'a> {
    /// How `source` came from the board before, which was written at `since`, to that of `state`.
    fn steps_to(
        &mut self,
        state: &State,
        source: &'a str,
        (since, board): (usize, &Grid),
    ) -> Vec<State> {
        let (recording, decoder, layout) = (self.recording, self.decoder, state.layout);
        let history = self.histories.entry((source, layout)).or_insert_with(|| {
            let mut history = Vec::new();
            recording.replay(source, |at, value| {
                history.push((at, decoder.read(value, layout)))
            });
            history.dedup_by(|later, earlier| later.1 == earlier.1);
            history
        });
        let history = &history[..history.partition_point(|each| each.0 < state.at)];
        let history = &history[history
            .partition_point(|each| each.0 < since)
            .saturating_sub(1)..];
        let copied = history
            .iter()
            .position(|each| each.1.as_ref() == Some(board));
        let own = history[copied.map_or(0, |at| at + 1)..].iter();
        let mut own: Vec<State> = own
            .filter_map(|(at, grid)| {
                Some(State {
                    at: *at,
                    grid: grid.clone()?,
                    layout,
                })
            })
            .collect();
        // It may be a copy of a copy, as when a changed one is passed by value.
        let first = own.iter().position(|each| each.at > since);
        match first.and_then(|at| Some((at, sources(recording, since, &own[at..=at]).pop()??))) {
            Some((at, earlier)) => [
                self.steps_to(&own[at], earlier, (since, board)),
                own.split_off(at + 1),
            ]
            .concat(),
            None if copied.is_some() => own,
            // A copy that was built from nothing is no board until it is finished.
            None => own.pop().into_iter().collect(),
        }
    }
}

/// For each state, the variable that came to hold the very same value first, after the state before
/// or `since`.
fn sources<'a>(
    recording: &'a Recording,
    mut since: usize,
    states: &[State],
) -> Vec<Option<&'a str>> {
    let mut values: BTreeMap<&str, (usize, Vec<&[String]>)> = BTreeMap::new();
    let mut sources = Vec::new();
    for (at, write) in recording.writes.iter().enumerate() {
        let (written, lists) = values.entry(&write.name).or_default();
        *written = at;
        lists.resize(write.lists.len(), &[]);
        for (own, new) in lists.iter_mut().zip(&write.lists) {
            *own = new.as_deref().unwrap_or(own);
        }
        if states
            .get(sources.len())
            .is_some_and(|state| state.at == at)
        {
            // Another name for the same list changes on the same line.
            let is_earlier =
                |other: usize| other >= since && recording.writes[other].line != write.line;
            let alike = values.iter().filter(|(_, (other, lists))| {
                is_earlier(*other) && *lists == values[write.name.as_str()].1
            });
            sources.push(
                alike
                    .min_by_key(|(_, value)| value.0)
                    .map(|(name, _)| *name),
            );
            since = at;
        }
    }
    sources
}
