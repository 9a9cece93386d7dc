//! Finds the variables that hold cells, such as a set of blocks to remove.
//!
//! A pair of numbers may be anything, and may be `(x, y)` as well as `(row, col)`. So a variable is
//! shown on the board only if each pair that it ever gains is the slot of a cell that was just
//! read, and if there is no doubt which of the two numbers comes first.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::accesses::{Read, StepAccesses};
use crate::orientation::Cell;
use crate::recording::Recording;

/// How many reads back a cell counts as just read: enough for a square whose corner is read more
/// than once. All the reads of the present step count, however many they are.
const MAX_RECENT_READS: usize = 8;

type Pair = [f64; 2];

/// The cells that a variable holds, by the index of the recorded step and the variable's name.
pub type CellsByStepAndName<'a> = BTreeMap<(usize, &'a str), Vec<Cell>>;

/// The cells that one variable holds, by the index of each recorded step that sees it.
type CellsByStep = Vec<(usize, Vec<Cell>)>;

/// `accesses` has an entry for each recorded step.
pub fn find<'a>(recording: &'a Recording, accesses: &[StepAccesses]) -> CellsByStepAndName<'a> {
    // By function and name.
    let mut variables: BTreeMap<(&str, &str), BothOrders> = BTreeMap::new();
    // The latest first.
    let mut recent_reads = VecDeque::new();
    for (step_index, step) in recording.steps.iter().enumerate() {
        let reads = &accesses[step_index].reads;
        recent_reads.truncate(MAX_RECENT_READS.saturating_sub(reads.len()));
        for &read in reads {
            recent_reads.push_front(read);
        }
        for (name, _text, pairs) in &step.vars {
            if let Some(pairs) = pairs {
                let variable = variables.entry((&step.function, name)).or_default();
                variable.observe(step_index, pairs, &recent_reads);
            }
        }
    }

    let mut found = CellsByStepAndName::new();
    for ((_function, name), variable) in variables {
        for (step_index, cells) in variable.into_certain_cells() {
            found.insert((step_index, name), cells);
        }
    }
    found
}

/// One variable, with its pairs taken as they are and the other way round.
#[derive(Default)]
struct BothOrders {
    straight: Hypothesis,
    swapped: Hypothesis,
}

impl BothOrders {
    fn observe(&mut self, step_index: usize, pairs: &[Pair], recent_reads: &VecDeque<Read>) {
        let straight = pairs.iter().copied();
        let swapped = pairs.iter().map(|&[first, second]| [second, first]);
        self.straight.observe(step_index, straight, recent_reads);
        self.swapped.observe(step_index, swapped, recent_reads);
    }

    /// Empty unless the variable is sure to hold cells, and it is sure which.
    fn into_certain_cells(self) -> CellsByStep {
        let Self { straight, swapped } = self;
        let by_step = match (straight.is_refuted, swapped.is_refuted) {
            (false, true) => straight.by_step,
            (true, false) => swapped.by_step,
            (false, false) if straight.has_same_cells_as(&swapped) => straight.by_step,
            _ => return Vec::new(),
        };
        let is_always_empty = by_step.iter().all(|(_, cells)| cells.is_empty());
        if is_always_empty { Vec::new() } else { by_step }
    }
}

/// The guess that a variable's pairs, in one order, are slots of the board.
#[derive(Default)]
struct Hypothesis {
    /// The cell of each pair that the variable holds at present. Floats cannot be keys, so their
    /// bits are.
    cells_by_pair: BTreeMap<[u64; 2], Cell>,
    by_step: CellsByStep,
    /// Whether the variable has gained a pair that was not just read.
    is_refuted: bool,
}

impl Hypothesis {
    /// Whether both give the same cells at every step, in any order.
    fn has_same_cells_as(&self, other: &Self) -> bool {
        let mut steps = self.by_step.iter().zip(&other.by_step);
        steps.all(|((_, own), (_, others))| BTreeSet::from_iter(own) == BTreeSet::from_iter(others))
    }

    fn observe(
        &mut self,
        step_index: usize,
        pairs: impl Iterator<Item = Pair>,
        recent_reads: &VecDeque<Read>,
    ) {
        if self.is_refuted {
            return;
        }
        let mut cells_by_pair = BTreeMap::new();
        let mut listed = BTreeSet::new();
        let mut cells = Vec::new();
        for pair in pairs {
            let key = pair.map(f64::to_bits);
            let known = self.cells_by_pair.get(&key).copied();
            let Some(cell) = known.or_else(|| cell_just_read(pair, recent_reads)) else {
                self.is_refuted = true;
                return;
            };
            cells_by_pair.insert(key, cell);
            // A cell that is held twice is listed where it comes first.
            if listed.insert(cell) {
                cells.push(cell);
            }
        }
        self.by_step.push((step_index, cells));
        self.cells_by_pair = cells_by_pair;
    }
}

fn cell_just_read(pair: Pair, recent_reads: &VecDeque<Read>) -> Option<Cell> {
    let is_pair = |read: &&Read| [read.slot.list as f64, read.slot.item as f64] == pair;
    recent_reads.iter().find(is_pair).map(|read| read.cell)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recording::Slot;
    use crate::testing::Script;

    /// The cells of a variable that gains `pairs` in a step that reads `cells` of an upright board.
    fn cells_of(pairs: &[Pair], cells: &[Cell]) -> Option<Vec<Cell>> {
        let recording = Script::default().run(&[2]).pairs("found", pairs).cut();
        let to_read = |&[row, col]: &Cell| Read {
            slot: Slot {
                list: row,
                item: col,
            },
            cell: [row, col],
        };
        let accesses = StepAccesses {
            reads: cells.iter().map(to_read).collect(),
            writes: Vec::new(),
        };
        find(&recording, &[accesses]).remove(&(0, "found"))
    }

    #[test]
    fn a_pair_is_a_cell_that_was_just_read_in_either_order() {
        assert_eq!(cells_of(&[[0.0, 2.0]], &[[0, 2]]).unwrap(), [[0, 2]]);
        assert_eq!(cells_of(&[[2.0, 0.0]], &[[0, 2]]).unwrap(), [[0, 2]]);
    }

    #[test]
    fn cells_keep_their_order_and_come_once_each() {
        let pairs = [[0.0, 2.0], [0.0, 1.0], [0.0, 2.0]];
        let cells = cells_of(&pairs, &[[0, 1], [0, 2]]);
        assert_eq!(cells.unwrap(), [[0, 2], [0, 1]]);
    }

    #[test]
    fn one_pair_that_was_not_read_rules_the_variable_out() {
        assert_eq!(cells_of(&[[0.0, 2.0], [0.0, -1.0]], &[[0, 2]]), None);
    }

    #[test]
    fn pairs_that_fit_in_both_orders_count_only_if_the_cells_are_the_same() {
        let reads = [[0, 1], [1, 0]];
        assert_eq!(cells_of(&[[0.0, 1.0]], &reads), None);
        assert_eq!(cells_of(&[[0.0, 1.0], [1.0, 0.0]], &reads).unwrap(), reads);
    }
}
