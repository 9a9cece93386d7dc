//! Friends4: mark every 2x2 square of one letter, remove the marked blocks, let the rest fall, and
//! repeat. Any cell that holds no letter is empty.

mod columns;
mod trace;

use columns::{Columns, Recorder};
pub use trace::{Fall, Round, Trace};

use crate::Board;

struct Silent;

impl Recorder for Silent {}

/// The number of blocks removed.
pub fn answer(board: &Board) -> u32 {
    let mut columns = Columns::new(board);
    columns.settle(&mut Silent);
    columns.play(&mut Silent)
}

/// Skips the search for floating blocks, on a board known to have no empty cell.
pub(crate) fn answer_when_full(board: &Board) -> u32 {
    Columns::new(board).play(&mut Silent)
}

/// The answer, and all that happened on the way.
pub fn solve(board: &Board) -> Trace {
    let mut columns = Columns::new(board);
    let mut recorder = trace::TraceRecorder::new(board.height());
    columns.settle(&mut recorder);
    let settle = recorder.take_settling();
    let answer = columns.play(&mut recorder);
    Trace { answer, settle, rounds: recorder.rounds, final_rows: columns.to_board(board) }
}
