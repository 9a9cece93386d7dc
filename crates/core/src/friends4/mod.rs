//! Friends4: find every 2x2 square of one letter, remove all their blocks at once, let the rest
//! fall, and repeat. Any cell that holds no letter is empty.
//!
//! `columns.rs` has the rules, and `trace.rs` turns what they report into rounds.

mod bits;
mod columns;
mod trace;
mod worklist;

use columns::Columns;
pub use trace::{Fall, Round, Trace};

use crate::lanes::{LANES, load, mask_of_letters};
use crate::rows::{Diagnostic, FoundBoard, Text};
use crate::{Board, ErrorCode};

/// Any board can be played. There are no walls, so a star in a print is an empty cell.
pub(crate) fn check_rules(text: &Text, found: &FoundBoard, board: &mut Board) -> Vec<Diagnostic> {
    board.clear_walls();
    let warning = found.point_at_first(text, ErrorCode::EmptyCells, |cell| cell.letter().is_none());
    Vec::from_iter(warning)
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
    is_plain(&board).then(|| Columns::new(&board).play(&mut ()))
}

/// Whether every cell holds a letter.
pub(crate) fn is_plain(board: &Board) -> bool {
    let letters_in = |chunk: &[u8]| mask_of_letters(load(chunk, 0)).count_ones() as usize;
    // The bytes that are left over, too few to fill a vector, are padding.
    let letters: usize = board.bytes().chunks_exact(LANES).map(letters_in).sum();
    letters == board.area()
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
