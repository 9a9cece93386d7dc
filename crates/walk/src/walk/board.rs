//! The reads and writes of one variable, as cells of the upright board.

use std::collections::{BTreeMap, BTreeSet};

use tiletrace_core::{EMPTY, WALL, grid};

use crate::interpretation::Interpretation;
use crate::layout::{Decoder, Layout};
use crate::puzzles::Call;
use crate::recording::{Held, RecordedStep, Snapshot};

#[derive(Clone, Copy)]
pub struct Read {
    /// The list, and the place in it, by which the program knows the cell.
    pub place: [usize; 2],
    pub cell: [usize; 2],
}

/// `reads` and `writes` have an entry for each recorded step.
pub struct Touches {
    pub reads: Vec<Vec<Read>>,
    pub writes: Vec<Vec<(usize, usize, String)>>,
    pub legend: Vec<(String, char)>,
}

impl Touches {
    /// `blanks` are the signs that are known to stand for an empty cell.
    pub fn of(call: &Call, shown: Option<&Interpretation>, blanks: &BTreeSet<String>) -> Self {
        let steps = &call.recording.steps;
        let Some(shown) = shown else {
            let (reads, writes) = (vec![Vec::new(); steps.len()], vec![Vec::new(); steps.len()]);
            return Self {
                reads,
                writes,
                legend: Vec::new(),
            };
        };
        let mut board = Upright::new(call, shown, blanks);
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for (index, step) in steps.iter().enumerate() {
            // The arguments are there before the first line reads. All else is written after its
            // line's reads.
            board.play_to(index);
            reads.push(board.reads_in(step));
            board.play_to(index + 1);
            let changes = std::mem::take(&mut board.changes).into_iter();
            writes.push(changes.map(|([row, col], text)| (row, col, text)).collect());
        }
        Self {
            reads,
            writes,
            legend: board.legend.into_iter().collect(),
        }
    }
}

type Cell = [usize; 2];

/// The board in the course of the writes.
struct Upright<'a> {
    call: &'a Call<'a>,
    shown: &'a Interpretation<'a>,
    decoder: Decoder<'a>,
    /// How many of the recording's writes have been played.
    played: usize,
    /// The variable's value, and those of the copies on which its rounds are played.
    values: BTreeMap<&'a str, Held>,
    /// For each of those, the cell at each place of its lists.
    cells: BTreeMap<&'a str, BTreeMap<[usize; 2], Cell>>,
    /// What each cell holds, and what has changed in the present step.
    texts: BTreeMap<Cell, String>,
    changes: BTreeMap<Cell, String>,
    legend: BTreeMap<String, char>,
}

impl<'a> Upright<'a> {
    fn new(call: &'a Call<'a>, shown: &'a Interpretation<'a>, blanks: &BTreeSet<String>) -> Self {
        let [height, width] = grid::sides(call.start);
        let cells = (0..height * width).map(|at| [at / width, at % width]);
        let names = shown
            .states
            .iter()
            .map(|state| call.recording.writes[state.at].name.as_str());
        // All letters in lower case count as one blank, but each tells which tile it was, and so is
        // shown.
        let blanks = blanks
            .iter()
            .map(String::as_str)
            .filter(|&sign| sign != "a")
            .chain(["", "."]);
        Self {
            call,
            shown,
            decoder: Decoder::new(call.puzzle, call.start),
            played: 0,
            values: names
                .chain([shown.name])
                .map(|name| (name, Held::default()))
                .collect(),
            cells: BTreeMap::new(),
            texts: cells
                .map(|[row, col]| ([row, col], char::from(call.start[row][col]).into()))
                .collect(),
            changes: BTreeMap::new(),
            legend: blanks
                .map(|sign| (sign.into(), '.'))
                .chain([("*".into(), '*')])
                .collect(),
        }
    }

    /// Plays the writes of the steps up to this one.
    fn play_to(&mut self, step: usize) {
        let (call, shown) = (self.call, self.shown);
        while let Some(write) = call
            .recording
            .writes
            .get(self.played)
            .filter(|write| write.step <= step)
        {
            let (at, name) = (self.played, write.name.as_str());
            self.played += 1;
            let Some(held) = self.values.get_mut(name) else {
                continue;
            };
            let value = held.after(write).into_owned();
            let state = shown.states.iter().find(|state| state.at == at);
            let (origin, first) = shown.layouts[0];
            let turned = shown
                .layouts
                .iter()
                .rfind(|each| each.0 <= at)
                .map_or(first, |each| each.1);
            let layout = state.map_or(turned, |state| state.layout);
            self.cells.remove(name);
            // Before its origin, the variable counts only while it holds the starting board.
            let read = self.decoder.read(&value, layout);
            if read.is_some_and(|read| at >= origin || read == *call.start) {
                let place = |&cell: &Cell| Some((self.decoder.place(&value, layout, cell)?, cell));
                self.cells
                    .insert(name, self.texts.keys().filter_map(place).collect());
                if at >= origin && (name == shown.name || state.is_some()) {
                    self.show(&value, layout, at == origin);
                }
            }
        }
    }

    /// The starting board shows which signs the program has for a wall and for an empty cell.
    fn show(&mut self, value: &Snapshot, layout: Layout, is_start: bool) {
        for (&[row, col], known) in &mut self.texts {
            let text = self
                .decoder
                .held(value, layout, [row, col])
                .unwrap_or_default();
            let own = Some(self.call.start[row][col])
                .filter(|sign| is_start && [EMPTY, WALL].contains(sign));
            if let Some(sign) = self.decoder.tile(text, layout.code_of_a).or(own) {
                self.legend.insert(text.into(), sign.into());
            }
            if text != known {
                *known = text.into();
                self.changes.insert([row, col], text.into());
            }
        }
    }

    /// Each cell once, in the order in which they were read.
    fn reads_in(&self, step: &RecordedStep) -> Vec<Read> {
        let mut seen = BTreeSet::new();
        let known = step.reads.iter().filter_map(|&(ref name, list, at)| {
            let cell = *self.cells.get(name.as_str())?.get(&[list, at])?;
            Some(Read {
                place: [list, at],
                cell,
            })
        });
        known.filter(|read| seen.insert(read.cell)).collect()
    }
}
