//! What happened in each round, in rows and columns. A trace lists only what changed, so its size
//! follows the number of blocks removed.

use std::ops::Range;

use serde::Serialize;

use super::bits::BAND;
use super::columns::Recorder;
use crate::lanes::set_bits;
use crate::{Board, Cell, EMPTY, Moment};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Friends4Trace"))]
pub struct Trace {
    pub answer: u32,
    /// How floating blocks fall before round 1.
    pub settle: Vec<Fall>,
    pub rounds: Vec<Round>,
    pub final_rows: Board,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Friends4Round"))]
pub struct Round {
    /// The top left cell of each square, in reading order.
    pub squares: Vec<Cell>,
    /// In reading order.
    pub removed: Vec<Cell>,
    /// Lowest first within a column, so that they can be applied in place.
    pub falls: Vec<Fall>,
}

/// `length` blocks of one column, from `row` down, fall by `distance` rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Fall {
    pub col: u16,
    pub row: u16,
    pub length: u16,
    pub distance: u16,
}

pub struct TraceRecorder {
    board_height: usize,
    /// The round that is being played, with its cells column by column. Each round uses these same
    /// lists, so that they seldom have to grow.
    round: Round,
    pub rounds: Vec<Round>,
}

impl TraceRecorder {
    pub fn new(board_height: usize) -> Self {
        Self {
            board_height,
            round: Round::default(),
            rounds: Vec::new(),
        }
    }

    /// Settling clears empty cells, which are no blocks, so only its falls are kept.
    pub fn take_settling(&mut self) -> Vec<Fall> {
        std::mem::take(&mut self.round).falls
    }

    fn cell(&self, col: usize, level: usize) -> Cell {
        [(self.board_height - 1 - level) as u16, col as u16]
    }

    /// Notes that the blocks at those levels fall together, unless there are none or they stay.
    fn add_fall(&mut self, col: usize, levels: Range<usize>, distance: u16) {
        if distance == 0 || levels.is_empty() {
            return;
        }
        let [row, col] = self.cell(col, levels.end - 1);
        let length = levels.len() as u16;
        self.round.falls.push(Fall {
            col,
            row,
            length,
            distance,
        });
    }
}

impl Recorder for TraceRecorder {
    fn squares(&mut self, col: usize, base: usize, mask: u32) {
        for bit in set_bits(mask) {
            let top_level = base + bit + 1;
            self.round.squares.push(self.cell(col, top_level));
        }
    }

    fn remove(&mut self, col: usize, base: usize, masks: &[u32], height: usize) {
        // The blocks between two that go fall together, by as many as have gone below them.
        let mut run_start = base;
        let mut removed_below = 0;
        for (band, &mask) in masks.iter().enumerate() {
            for bit in set_bits(mask) {
                let level = base + band * BAND + bit;
                self.round.removed.push(self.cell(col, level));
                self.add_fall(col, run_start..level, removed_below);
                run_start = level + 1;
                removed_below += 1;
            }
        }
        self.add_fall(col, run_start..height, removed_below);
    }

    fn end_round(&mut self) {
        let Round {
            squares,
            removed,
            falls,
        } = &mut self.round;
        self.rounds.push(Round {
            squares: in_reading_order(squares),
            removed: in_reading_order(removed),
            falls: falls.clone(),
        });
        squares.clear();
        removed.clear();
        falls.clear();
    }
}

/// Sorts cells that come column by column, from the left. A counting sort by row keeps that order
/// within each row, and is several times as quick as comparing cells.
fn in_reading_order(cells: &[Cell]) -> Vec<Cell> {
    let rows = || cells.iter().map(|&[row, _]| usize::from(row));
    let top = rows().min().unwrap_or(0);
    let bottom = rows().max().unwrap_or(0);

    // First each row's number of cells, and then the place of its next cell.
    let mut places = vec![0; bottom - top + 1];
    for row in rows() {
        places[row - top] += 1;
    }
    let mut cells_above = 0;
    for place in &mut places {
        let cells_in_row = *place;
        *place = cells_above;
        cells_above += cells_in_row;
    }

    let mut sorted = vec![[0; 2]; cells.len()];
    for (row, &cell) in rows().zip(cells) {
        let place = &mut places[row - top];
        sorted[*place] = cell;
        *place += 1;
    }
    sorted
}

impl Fall {
    fn apply(self, board: &mut Board) {
        // From the bottom up, so that no block lands on one that has yet to move.
        for row in (self.row..self.row + self.length).rev() {
            let block = board.get([row, self.col]);
            board.set([row + self.distance, self.col], block);
            board.set([row, self.col], EMPTY);
        }
    }
}

impl Trace {
    pub(crate) fn replay(&self, mut board: Board, show: &mut dyn FnMut(Moment, &Board)) {
        for fall in &self.settle {
            fall.apply(&mut board);
        }
        if !self.settle.is_empty() {
            let moment = Moment {
                caption: "settle",
                ..Moment::default()
            };
            show(moment, &board);
        }

        for (index, round) in self.rounds.iter().enumerate() {
            for &cell in &round.removed {
                board.set(cell, EMPTY);
            }
            for fall in &round.falls {
                fall.apply(&mut board);
            }
            let moment = Moment {
                caption: "mark",
                round: index + 1,
                squares: round.squares.len(),
                blocks: round.removed.len(),
                tile: None,
            };
            show(moment, &board);
        }
    }
}
