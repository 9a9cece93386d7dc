//! The reads and writes of the board's variable, as cells of the upright board.
//!
//! A recording has a read as a slot, and a write as whole lists. The writes are replayed here, to
//! know at each step which cell each slot stands for, and which cells changed.

use std::collections::{BTreeMap, BTreeSet};

use tiletrace_core::{EMPTY, WALL, grid};

use crate::call::RecordedCall;
use crate::decoder::Decoder;
use crate::interpretation::Interpretation;
use crate::layout::Layout;
use crate::orientation::{Cell, all_cells};
use crate::puzzles::decoder_for;
use crate::recording::{CurrentValue, Lists, RecordedStep, Recording, Slot};
use crate::signs::{ANY_LOWER_CASE, Signs};

/// A read of one cell, which the program knows by its slot.
#[derive(Clone, Copy)]
pub struct Read {
    pub slot: Slot,
    pub cell: Cell,
}

/// What one recorded step did to the board.
#[derive(Clone, Default)]
pub struct StepAccesses {
    pub reads: Vec<Read>,
    /// `(row, col, text)`
    pub writes: Vec<(usize, usize, String)>,
}

/// What a whole call did to the board.
pub struct Accesses {
    /// There is an entry for each recorded step.
    pub by_step: Vec<StepAccesses>,
    /// What each text in a cell stands for: a letter, `*` or `.`.
    pub legend: Vec<(String, char)>,
    /// Whether each cell is always kept at `[row][col]`.
    pub is_upright: bool,
}

impl Accesses {
    /// For a call in which no variable holds the board.
    pub fn none(recording: &Recording) -> Self {
        Self {
            by_step: vec![StepAccesses::default(); recording.steps.len()],
            legend: Vec::new(),
            is_upright: false,
        }
    }

    /// The accesses to the `shown` variable. `blanks` are the signs that are known to mean "empty".
    pub fn of(call: &RecordedCall, shown: &Interpretation, blanks: &Signs) -> Self {
        let mut replay = Replay::new(call, shown, blanks);
        let mut by_step = Vec::new();
        for (index, step) in call.recording.steps.iter().enumerate() {
            // A line reads before it writes. Only the arguments, which are the writes of step 0,
            // are there before the first line reads.
            let number = index + 1;
            replay.apply_writes_through(number - 1);
            let reads = replay.reads_in(step);
            replay.apply_writes_through(number);
            let writes = replay.take_changes();
            by_step.push(StepAccesses { reads, writes });
        }
        Self {
            by_step,
            legend: replay.legend.into_iter().collect(),
            is_upright: replay.is_upright,
        }
    }
}

/// The board in the course of a call's writes.
struct Replay<'a> {
    recording: &'a Recording,
    shown: &'a Interpretation<'a>,
    decoder: Decoder<'a>,
    /// The index of the first write that has not been applied.
    next_write: usize,
    /// By name, the value of the shown variable and of each copy on which its rounds are played.
    values: BTreeMap<&'a str, CurrentValue>,
    /// For each of those that holds a board at present, the cell that each slot stands for.
    cells_by_slot: BTreeMap<&'a str, BTreeMap<Slot, Cell>>,
    /// What the walk shows in each cell at present.
    texts: BTreeMap<Cell, String>,
    /// The `texts` that have changed in the present step.
    changes: BTreeMap<Cell, String>,
    legend: BTreeMap<String, char>,
    is_upright: bool,
}

impl<'a> Replay<'a> {
    fn new(call: &'a RecordedCall, shown: &'a Interpretation, blanks: &Signs) -> Self {
        let mut values = BTreeMap::from([(shown.name, CurrentValue::default())]);
        for state in &shown.states {
            let name = call.recording.writes[state.write_index].name.as_str();
            values.entry(name).or_default();
        }
        let mut texts = BTreeMap::new();
        for [row, col] in all_cells(grid::sides(&call.start)) {
            texts.insert([row, col], char::from(call.start[row][col]).to_string());
        }
        Self {
            recording: call.recording,
            shown,
            decoder: decoder_for(call.puzzle, &call.start),
            next_write: 0,
            values,
            cells_by_slot: BTreeMap::new(),
            texts,
            changes: BTreeMap::new(),
            legend: first_legend(blanks),
            is_upright: true,
        }
    }

    /// Applies the writes of all steps up to the one with this number.
    fn apply_writes_through(&mut self, step_number: usize) {
        while let Some(write) = self.recording.writes.get(self.next_write)
            && write.step <= step_number
        {
            self.apply_write(self.next_write);
            self.next_write += 1;
        }
    }

    fn apply_write(&mut self, write_index: usize) {
        let write = &self.recording.writes[write_index];
        let name = write.name.as_str();
        let Some(value) = self.values.get_mut(name) else {
            return;
        };
        let value = value.apply(write).into_owned();

        let shown = self.shown;
        let starting_point = shown.layouts[0];
        let state = shown
            .states
            .iter()
            .find(|state| state.write_index == write_index);
        let layout = match state {
            Some(state) => state.layout,
            None => shown
                .layout_at(write_index)
                .unwrap_or(starting_point.layout),
        };

        // Before the starting point, a variable counts only while it holds the starting board.
        let has_started = write_index >= starting_point.write_index;
        let decoded = self.decoder.decode(&value, layout);
        let holds_board = decoded.is_some_and(|board| has_started || board == *self.decoder.start);
        if !holds_board {
            self.cells_by_slot.remove(name);
            return;
        }
        let cells = self.map_slots(&value, layout);
        self.is_upright &= cells
            .iter()
            .all(|(slot, &cell)| [slot.list, slot.item] == cell);
        self.cells_by_slot.insert(name, cells);

        // Of a copy's writes, only those that are part of the play are shown.
        let is_shown = name == shown.name || state.is_some();
        if has_started && is_shown {
            let is_starting_board = write_index == starting_point.write_index;
            self.show(&value, layout, is_starting_board);
        }
    }

    fn map_slots(&self, value: &Lists, layout: Layout) -> BTreeMap<Slot, Cell> {
        let with_slot = |cell| Some((self.decoder.slot_of(value, layout, cell)?, cell));
        let cells = all_cells(grid::sides(self.decoder.start));
        cells.filter_map(with_slot).collect()
    }

    /// Puts the texts of `value` on the board, and adds to the legend what they are seen to mean.
    fn show(&mut self, value: &Lists, layout: Layout, is_starting_board: bool) {
        for (&[row, col], shown_text) in &mut self.texts {
            let text = self
                .decoder
                .text_in(value, layout, [row, col])
                .unwrap_or_default();
            let at_start = self.decoder.start[row][col];
            if let Some(letter) = self.decoder.tile(text, layout.code_of_a) {
                self.legend.insert(text.into(), letter.into());
            } else if is_starting_board && [EMPTY, WALL].contains(&at_start) {
                // This is the program's own sign for an empty cell, or for a wall.
                self.legend.insert(text.into(), at_start.into());
            }
            if text != shown_text {
                *shown_text = text.into();
                self.changes.insert([row, col], text.into());
            }
        }
    }

    /// The cells that a step read, each once, in the order in which it first read them.
    fn reads_in(&self, step: &RecordedStep) -> Vec<Read> {
        let mut seen = BTreeSet::new();
        let mut reads = Vec::new();
        for &(ref name, list, item) in &step.reads {
            let slot = Slot { list, item };
            if let Some(cells) = self.cells_by_slot.get(name.as_str())
                && let Some(&cell) = cells.get(&slot)
                && seen.insert(cell)
            {
                reads.push(Read { slot, cell });
            }
        }
        reads
    }

    fn take_changes(&mut self) -> Vec<(usize, usize, String)> {
        let changes = std::mem::take(&mut self.changes).into_iter();
        changes.map(|([row, col], text)| (row, col, text)).collect()
    }
}

/// What is known of the texts in cells before any write is seen.
fn first_legend(blanks: &Signs) -> BTreeMap<String, char> {
    let mut legend = BTreeMap::new();
    for blank in blanks {
        // A letter in lower case tells which tile it was, so it is shown and not drawn as empty.
        if blank != ANY_LOWER_CASE {
            legend.insert(blank.clone(), '.');
        }
    }
    legend.insert(String::new(), '.');
    legend.insert(".".into(), '.');
    legend.insert("*".into(), '*');
    legend
}

#[cfg(test)]
mod tests {
    use tiletrace_core::Puzzle;

    use super::*;
    use crate::interpretation;
    use crate::testing::{Script, call};

    fn accesses(start: &str, script: Script) -> Accesses {
        let recording = script.cut();
        let call = call(Puzzle::Friends4, start, &recording);
        Accesses::of(&call, &interpretation::all(&call, None)[0], &Signs::new())
    }

    fn cells_read(step: &StepAccesses) -> Vec<Cell> {
        step.reads.iter().map(|read| read.cell).collect()
    }

    #[test]
    fn slots_of_stacks_become_upright_cells() {
        let script = Script::on("CA/DB")
            .run(&[2])
            .read(0, 1)
            .read(1, 0)
            .read(0, 1);
        let step = &accesses("AB/CD", script.write("board", "C/DB")).by_step[0];
        assert_eq!(cells_read(step), [[0, 0], [1, 1]]);
        assert_eq!(step.writes, [(0, 0, String::new())]);
    }

    #[test]
    fn a_read_of_the_border_is_no_cell() {
        let script = Script::on("#AB/#CD").run(&[2]).read(0, 0).read(0, 1);
        assert_eq!(cells_read(&accesses("AB/CD", script).by_step[0]), [[0, 0]]);
    }

    #[test]
    fn the_legend_has_the_programs_own_signs_but_not_its_flags() {
        let script = Script::on("01/22").run(&[2]).write("board", "0#/22");
        let legend = BTreeMap::from_iter(accesses(".A/BB", script).legend);
        assert_eq!(legend["0"], '.');
        assert_eq!(legend["2"], 'B');
        assert_eq!(legend.get("#"), None);
    }
}
