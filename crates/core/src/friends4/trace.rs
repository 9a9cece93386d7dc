//! What happened, in rows and columns. Its size follows the blocks removed.

use serde::Serialize;

use super::columns::{BAND, Recorder};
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

    fn fall(&mut self, col: usize, levels: std::ops::Range<usize>, distance: u16) {
        if distance > 0 && !levels.is_empty() {
            let [row, col] = self.cell(col, levels.end - 1);
            self.round.falls.push(Fall {
                col,
                row,
                length: levels.len() as u16,
                distance,
            });
        }
    }
}

impl Recorder for TraceRecorder {
    fn squares(&mut self, col: usize, base: usize, mask: u32) {
        for bit in set_bits(mask) {
            self.round.squares.push(self.cell(col, base + bit + 1));
        }
    }

    fn clear(&mut self, col: usize, base: usize, marks: &[u32], height: usize) {
        let mut run_start = base;
        let mut gap = 0;
        for (band, &mask) in marks.iter().enumerate() {
            for bit in set_bits(mask) {
                let level = base + band * BAND + bit;
                self.round.removed.push(self.cell(col, level));
                self.fall(col, run_start..level, gap);
                run_start = level + 1;
                gap += 1;
            }
        }
        self.fall(col, run_start..height, gap);
    }

    fn end_round(&mut self) {
        let mut round = std::mem::take(&mut self.round);
        into_reading_order(&mut round.squares);
        into_reading_order(&mut round.removed);
        self.rounds.push(round);
    }
}

/// The cells arrive column by column, so a stable counting sort by row is enough. It is linear, and
/// a fraction of the size of the standard sort in the embed.
fn into_reading_order(cells: &mut [Cell]) {
    let rows = || cells.iter().map(|cell| usize::from(cell[0]));
    let top = rows().min().unwrap_or(0);
    let mut starts = vec![0; rows().max().unwrap_or(0) - top + 2];
    rows().for_each(|row| starts[row - top + 1] += 1);
    for row in 1..starts.len() {
        starts[row] += starts[row - 1];
    }
    let unsorted = cells.to_vec();
    for cell in unsorted {
        let next = &mut starts[usize::from(cell[0]) - top];
        cells[*next] = cell;
        *next += 1;
    }
}

impl Trace {
    pub(crate) fn replay(&self, mut board: Board, show: &mut dyn FnMut(Moment, &Board)) {
        let drop = |board: &mut Board, falls: &[Fall]| {
            for fall in falls {
                for row in (fall.row..fall.row + fall.length).rev() {
                    board.set(
                        [row + fall.distance, fall.col],
                        board.bytes()[board.index([row, fall.col])],
                    );
                    board.set([row, fall.col], EMPTY);
                }
            }
        };
        if !self.settle.is_empty() {
            drop(&mut board, &self.settle);
            show(
                Moment {
                    caption: "settle",
                    ..Moment::default()
                },
                &board,
            );
        }
        for (
            Round {
                squares,
                removed,
                falls,
            },
            round,
        ) in self.rounds.iter().zip(1..)
        {
            removed.iter().for_each(|&cell| board.set(cell, EMPTY));
            drop(&mut board, falls);
            let (squares, blocks) = (squares.len(), removed.len());
            show(
                Moment {
                    caption: "mark",
                    round,
                    squares,
                    blocks,
                    tile: None,
                },
                &board,
            );
        }
    }
}
