//! The reads and writes of one variable, as cells of the upright board.

use std::collections::{BTreeMap, BTreeSet};

use tiletrace_core::{EMPTY, WALL, grid};

use crate::interpretation::Interpretation;
use crate::layout::Decoder;
use crate::puzzles::Call;
use crate::recording::Held;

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
    pub fn of(call: &Call, shown: Option<&Interpretation>, blanks: &BTreeSet<String>) -> Self {
        let count = call.recording.steps.len();
        let mut touches = Self {
            reads: vec![Vec::new(); count],
            writes: vec![Vec::new(); count],
            legend: Vec::new(),
        };
        if let Some(shown) = shown {
            touches.follow(call, shown, blanks);
        }
        touches
    }

    fn follow(&mut self, call: &Call, shown: &Interpretation, blanks: &BTreeSet<String>) {
        let &Call { recording, start, .. } = call;
        let decoder = Decoder::new(call.puzzle, start);
        let [height, width] = grid::sides(start);
        let cells = || (0..height * width).map(|at| [at / width, at % width]);
        // A round may be played on a copy, whose changes are among the states.
        let of_states: BTreeMap<_, _> =
            shown.states.iter().map(|each| (each.at, each.layout)).collect();
        let names =
            of_states.keys().map(|&at| recording.writes[at].name.as_str()).chain([shown.name]);
        let mut values: BTreeMap<&str, Held> = names.map(|name| (name, Held::default())).collect();
        let mut cells_by_place = BTreeMap::<&str, BTreeMap<[usize; 2], [usize; 2]>>::new();
        let mut texts: Vec<String> =
            start.iter().flatten().map(|&cell| char::from(cell).into()).collect();
        let mut legend =
            BTreeMap::from([(String::new(), '.'), (".".into(), '.'), ("*".into(), '*')]);
        // All letters in lower case count as one blank, but each tells which tile it was.
        legend.extend(blanks.iter().filter(|&sign| sign != "a").map(|sign| (sign.clone(), '.')));

        let mut writes = recording.writes.iter().enumerate().peekable();
        for (index, step) in recording.steps.iter().enumerate() {
            // The arguments are there before the first line reads. All else is written after its line's reads.
            for last in [index, index + 1] {
                while let Some((at, write)) = writes.next_if(|(_, write)| write.step <= last) {
                    let Some(held) = values.get_mut(write.name.as_str()) else { continue };
                    let value = held.after(write);
                    let (origin, first) = shown.layouts[0];
                    let turned = shown
                        .layouts
                        .iter()
                        .rfind(|each| each.0 <= at)
                        .map_or(first, |each| each.1);
                    let layout = of_states.get(&at).copied().unwrap_or(turned);
                    let places = cells_by_place.entry(&write.name).or_default();
                    places.clear();
                    // Before its origin, the variable counts only while it holds the starting board.
                    if !decoder
                        .read(&value, layout)
                        .is_some_and(|read| at >= origin || read == *start)
                    {
                        continue;
                    }
                    places.extend(
                        cells()
                            .filter_map(|cell| Some((decoder.place(&value, layout, cell)?, cell))),
                    );
                    if write.name != shown.name && !of_states.contains_key(&at) {
                        continue;
                    }
                    for ([row, col], known) in cells().zip(&mut texts) {
                        let text = decoder.held(&value, layout, [row, col]).unwrap_or_default();
                        let own = Some(start[row][col])
                            .filter(|sign| at <= origin && [EMPTY, WALL].contains(sign));
                        if let Some(sign) = decoder.tile(text, layout.code_of_a).or(own) {
                            legend.insert(text.into(), sign.into());
                        }
                        if text != known {
                            *known = text.into();
                            self.writes[index]
                                .retain(|earlier| (earlier.0, earlier.1) != (row, col));
                            self.writes[index].push((row, col, text.into()));
                        }
                    }
                }
                if last == index {
                    self.reads[index] = reads_in(&step.reads, &cells_by_place);
                }
            }
        }
        self.legend = legend.into_iter().collect();
    }
}

/// Each cell once, in the order in which they were read.
fn reads_in(
    reads: &[(String, usize, usize)],
    cells_by_place: &BTreeMap<&str, BTreeMap<[usize; 2], [usize; 2]>>,
) -> Vec<Read> {
    let mut seen = BTreeSet::new();
    let known = reads.iter().filter_map(|&(ref name, list, at)| {
        Some(Read {
            place: [list, at],
            cell: *cells_by_place.get(name.as_str())?.get(&[list, at])?,
        })
    });
    known.filter(|read| seen.insert(read.cell)).collect()
}
