//! Friends4: mark every 2x2 square of one letter, remove the marked blocks, let the rest fall, and
//! repeat. Any cell that holds no letter is empty.

mod columns;
mod trace;

use columns::Columns;
pub use trace::{Fall, Round, Trace};

use crate::lanes::{LANES, letters, load};
use crate::rows::{Found, Note, Text};
use crate::{Board, ErrorCode};

/// Any board can be played. There are no walls, so a star in a print is an empty cell.
pub(crate) fn admit(text: &Text, found: &Found, board: &mut Board) -> Vec<Note> {
    board.clear_walls();
    Vec::from_iter(found.note_first(text, ErrorCode::EmptyCells, |cell| cell.letter().is_none()))
}

/// The number of blocks removed.
pub fn answer(board: &Board) -> u32 {
    let mut columns = Columns::new(board);
    columns.settle(&mut ());
    columns.play(&mut ())
}

/// `None` unless the lines are a full board, which needs no search for floating blocks.
pub fn plain_answer(lines: &[u8], height: usize) -> Option<u32> {
    let board = Board::from_unchecked_lines(lines, height)?;
    // The tail that fills no vector is padding.
    let count = |chunk: &[u8]| letters(load(chunk, 0)).to_bitmask().count_ones() as usize;
    let is_full =
        board.bytes().chunks_exact(LANES).map(count).sum::<usize>() == height * board.width();
    is_full.then(|| Columns::new(&board).play(&mut ()))
}

/// The answer, and all that happened on the way.
pub fn solve(board: &Board) -> Trace {
    let mut columns = Columns::new(board);
    let mut recorder = trace::TraceRecorder::new(board.height());
    columns.settle(&mut recorder);
    let settle = recorder.take_settling();
    let answer = columns.play(&mut recorder);
    Trace {
        answer,
        settle,
        rounds: recorder.rounds,
        final_rows: columns.to_board(board),
    }
}
