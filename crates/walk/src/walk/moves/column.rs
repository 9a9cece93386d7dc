//! Follows the blocks of one column, and weighs the evidence that `mod.rs` lists.

use std::collections::BTreeMap;

use super::shift::{Blocks, Shift};

/// A swap, or a copy whose source is cleared in the same step, changes this many cells.
const CHANGES_OF_A_SWAP: usize = 2;

/// What one step did to one column.
#[derive(Default)]
pub struct Access {
    pub read_rows: Vec<usize>,
    /// Each row that was written, with its new letter if it has one.
    pub writes: Vec<(usize, Option<char>)>,
}

/// A letter that was written to a cell.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub step_index: usize,
    pub row: usize,
    letter: char,
    /// Whether the cell had no block before.
    fills_gap: bool,
    /// The column's [`Column::time`] just before the write.
    time: usize,
}

/// A block as a step read it.
struct Read {
    letter: char,
    line: u32,
    time: usize,
}

/// One column in the course of a walk.
#[derive(Default)]
pub struct Column {
    blocks: Blocks,
    /// The column's clock: how many changes of its cells there have been.
    time: usize,
    /// By row, the `time` just after its latest change.
    change_times: BTreeMap<usize, usize>,
    /// By row, the latest read of a block there, since arrivals were last settled.
    reads: BTreeMap<usize, Read>,
    /// The line of the latest of those.
    last_read_line: u32,
    /// The arrivals of blocks that an earlier step must have read. They are settled once the
    /// program reads a block here again, as it has then finished putting blocks back.
    unsettled: Vec<Arrival>,
    moves: Vec<(Arrival, usize)>,
}

impl Column {
    pub fn new(blocks: Blocks) -> Self {
        Self {
            blocks,
            ..Self::default()
        }
    }

    /// Gives each arrival whose source is known, with the row of that source.
    pub fn finish(mut self) -> Vec<(Arrival, usize)> {
        self.settle();
        self.moves
    }

    pub fn visit(&mut self, step_index: usize, line: u32, access: Access) {
        let read_by_step = self.read(&access.read_rows, line);
        if access.writes.is_empty() {
            return;
        }
        let before = self.blocks.clone();
        let time_before = self.time;
        let arrivals = self.write(step_index, &access.writes);
        let change_count = self.time - time_before;
        let is_copy_or_swap = arrivals.len() == 1 && change_count <= CHANGES_OF_A_SWAP;
        let shift = Shift::between(&before, &self.blocks);

        for arrival in arrivals {
            let read_rows = rows_with(&read_by_step, arrival.letter);
            let read_row = only(&read_rows);
            // A block may be copied past its equal, which would also pass for a shift.
            if is_copy_or_swap && read_row.is_some() {
                self.add_move(arrival, read_row);
            } else if let Some(shift) = &shift {
                self.add_move(arrival, shift.source_of(arrival.row));
            } else if read_rows.is_empty() {
                self.unsettled.push(arrival);
            } else {
                self.add_move(arrival, read_row);
            }
        }
    }

    /// Gives the blocks that are in these rows.
    fn read(&mut self, rows: &[usize], line: u32) -> Blocks {
        let block_at = |&row: &usize| Some((row, *self.blocks.get(&row)?));
        let blocks: Blocks = rows.iter().filter_map(block_at).collect();
        if !blocks.is_empty() {
            self.settle();
            self.last_read_line = line;
        }
        let time = self.time;
        for (&row, &letter) in &blocks {
            self.reads.insert(row, Read { letter, line, time });
        }
        blocks
    }

    fn write(&mut self, step_index: usize, writes: &[(usize, Option<char>)]) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        for &(row, new_letter) in writes {
            let old_letter = match new_letter {
                Some(letter) => self.blocks.insert(row, letter),
                None => self.blocks.remove(&row),
            };
            // Only the text has changed, as when a `-1` becomes the value for empty.
            if old_letter == new_letter {
                continue;
            }
            if let Some(letter) = new_letter {
                arrivals.push(Arrival {
                    step_index,
                    row,
                    letter,
                    fills_gap: old_letter.is_none(),
                    time: self.time,
                });
            }
            self.time += 1;
            self.change_times.insert(row, self.time);
        }
        arrivals
    }

    /// A block that is put back where it was has not moved.
    fn add_move(&mut self, arrival: Arrival, source: Option<usize>) {
        if let Some(row) = source.filter(|&row| row != arrival.row) {
            self.moves.push((arrival, row));
        }
    }

    /// Looks for the sources of the `unsettled` arrivals among the `reads`.
    fn settle(&mut self) {
        if self.unsettled.is_empty() {
            return;
        }
        let collected = self.blocks_read(|read| read.line == self.last_read_line);
        let shift_of_collected = Shift::between(&collected, &self.blocks);
        let shift_of_all = Shift::between(&self.blocks_read(|_| true), &self.blocks);
        for arrival in std::mem::take(&mut self.unsettled) {
            // A shift says nothing of a block that has been overwritten since.
            let has_stayed = self.blocks.get(&arrival.row) == Some(&arrival.letter);
            let source_in = |shift: &Option<Shift>| {
                let shift = shift.as_ref().filter(|_| has_stayed)?;
                shift.source_of(arrival.row)
            };
            let source = source_in(&shift_of_collected)
                .or_else(|| self.lifted_source(arrival))
                .or_else(|| self.only_source(arrival))
                .or_else(|| source_in(&shift_of_all));
            self.add_move(arrival, source);
        }
        self.reads.clear();
    }

    fn blocks_read(&self, is_wanted: impl Fn(&Read) -> bool) -> Blocks {
        let wanted = self.reads.iter().filter(|(_, read)| is_wanted(read));
        wanted.map(|(&row, read)| (row, read.letter)).collect()
    }

    /// The one block that was read just before it arrived, and has left its cell.
    fn lifted_source(&self, arrival: Arrival) -> Option<usize> {
        let mut rows = self.rows_read_with(arrival.letter);
        // The one change in between may be the clearing of the source.
        let is_recent = |row: usize| arrival.time <= self.reads[&row].time + 1;
        rows.retain(|&row| is_recent(row) && self.has_changed_since_read(row));
        only(&rows)
    }

    /// The one block of its letter that was read.
    fn only_source(&self, arrival: Arrival) -> Option<usize> {
        let row = only(&self.rows_read_with(arrival.letter))?;
        // A program may erase blocks with a letter, such as X, that is also on the board.
        let may_be_erase = !arrival.fills_gap && !self.has_changed_since_read(row);
        (!may_be_erase).then_some(row)
    }

    fn rows_read_with(&self, letter: char) -> Vec<usize> {
        let blocks = self.blocks_read(|read| read.letter == letter);
        blocks.into_keys().collect()
    }

    fn has_changed_since_read(&self, row: usize) -> bool {
        let change_time = self.change_times.get(&row);
        change_time.is_some_and(|&time| time > self.reads[&row].time)
    }
}

fn rows_with(blocks: &Blocks, letter: char) -> Vec<usize> {
    let equals = blocks.iter().filter(|(_, other)| **other == letter);
    equals.map(|(&row, _)| row).collect()
}

fn only(rows: &[usize]) -> Option<usize> {
    match rows {
        [row] => Some(*row),
        _ => None,
    }
}
