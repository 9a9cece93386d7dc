//! A program may play a round on a copy, and then make that its board. The lines that matter changed the copy.

use std::collections::BTreeMap;

use crate::history::State;
use crate::layout::Decoder;
use crate::recording::Recording;

/// For each state of a variable, the states that led to it, with its own last.
pub fn steps(
    recording: &Recording,
    name: &str,
    decoder: &Decoder,
    states: &[State],
) -> Vec<Vec<State>> {
    let sources = sources(recording, name, states);
    let mut histories = BTreeMap::new();
    let mut steps = Vec::new();
    for (index, (state, source)) in states.iter().zip(sources).enumerate() {
        let Some(source) = source else {
            steps.push(vec![state.clone()]);
            continue;
        };
        let history: &Vec<_> = histories.entry((source, state.layout)).or_insert_with(|| {
            let mut history = Vec::new();
            recording
                .replay(source, |at, value| history.push((at, decoder.read(value, state.layout))));
            history.dedup_by(|later, earlier| later.1 == earlier.1);
            history
        });
        let history = &history[..history.partition_point(|each| each.0 < state.at)];
        let before = index.checked_sub(1).map(|index| &states[index]);
        let (since, board) = before.map_or((0, decoder.start), |before| (before.at, &before.grid));
        let first = history.partition_point(|each| each.0 < since).saturating_sub(1);
        // A copy that was built from nothing is no board until it is finished.
        let copied = history[first..].iter().position(|each| each.1.as_ref() == Some(board));
        let own = &history[copied.map_or(history.len() - 1, |at| first + at + 1)..];
        let own = own.iter().filter_map(|(at, grid)| Some((*at, grid.clone()?)));
        steps.push(own.map(|(at, grid)| State { at, grid, layout: state.layout }).collect());
    }
    steps
}

/// For each state, the variable that came to hold the very same value first, after the state before.
fn sources<'a>(recording: &'a Recording, name: &str, states: &[State]) -> Vec<Option<&'a str>> {
    let mut values: BTreeMap<&str, (usize, Vec<&[String]>)> = BTreeMap::new();
    let mut sources = Vec::new();
    let mut since = 0;
    for (at, write) in recording.writes.iter().enumerate() {
        let (written, lists) = values.entry(&write.name).or_default();
        *written = at;
        lists.resize(write.lists.len(), &[]);
        for (own, new) in lists.iter_mut().zip(&write.lists) {
            *own = new.as_deref().unwrap_or(own);
        }
        if states.get(sources.len()).is_some_and(|state| state.at == at) {
            // Another name for the same list changes on the same line.
            let is_earlier =
                |other: usize| other >= since && recording.writes[other].line != write.line;
            let alike = values
                .iter()
                .filter(|(_, (other, lists))| is_earlier(*other) && *lists == values[name].1);
            sources.push(alike.min_by_key(|(_, value)| value.0).map(|(name, _)| *name));
            since = at;
        }
    }
    sources
}
