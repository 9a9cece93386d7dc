//! Writes the deck as the one string that a harness carries.
//!
//! Each board is an entry, and spaces part the entries. `2b4A:4` is the board `AA/AA`:
//!
//! | `2` | `b` | `4A` | `:4` |
//! | --- | --- | --- | --- |
//! | its width | its group | its cells, where a number repeats the cell after it | its answer |
//!
//! The puzzle's dull answer is so common that it is left out.

use tiletrace_core::{Board, Puzzle};

use crate::puzzles::describe;

/// The groups are the letters `a` to `d`.
pub const GROUP_COUNT: usize = 4;
/// A shorter run is no longer when it is written out.
const MIN_RUN_CELLS: usize = 3;

pub fn encode_deck(puzzle: Puzzle, boards: &[Board]) -> String {
    let entries: Vec<String> = boards.iter().map(|board| entry(puzzle, board)).collect();
    entries.join(" ")
}

fn entry(puzzle: Puzzle, board: &Board) -> String {
    let answer = puzzle.answer(board).map(|answer| answer.to_string());
    let answer = answer.filter(|answer| answer != describe(puzzle).dull_answer);
    let group = group(board, answer.is_none());
    let answer = answer.unwrap_or_default();
    format!("{}{group}{}:{answer}", board.width(), cell_runs(board))
}

/// Boards are grouped by what tends to make a program stall: there being nothing to remove, and the
/// sides being unequal. A harness gives up on a group that keeps stalling, and tries the others.
fn group(board: &Board, has_dull_answer: bool) -> char {
    let is_square = board.height() == board.width();
    match (has_dull_answer, is_square) {
        (false, false) => 'a',
        (false, true) => 'b',
        (true, false) => 'c',
        (true, true) => 'd',
    }
}

fn cell_runs(board: &Board) -> String {
    let cells: Vec<u8> = board.rows().flatten().copied().collect();
    let mut text = String::new();
    for run in cells.chunk_by(|left, right| left == right) {
        if run.len() >= MIN_RUN_CELLS {
            text += &format!("{}{}", run.len(), char::from(run[0]));
        } else {
            text += &String::from_utf8_lossy(run);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encode(boards: &[&[&str]]) -> String {
        let boards: Vec<Board> = boards
            .iter()
            .map(|rows| Board::from_rows(rows).unwrap())
            .collect();
        encode_deck(Puzzle::Friends4, &boards)
    }

    #[test]
    fn runs_cross_rows_and_short_ones_are_written_out() {
        assert_eq!(
            encode(&[&["AA", "AA"], &["AAB", "AAB"]]),
            "2b4A:4 3aAABAAB:4"
        );
    }

    #[test]
    fn the_dull_answer_is_left_out_and_has_groups_of_its_own() {
        assert_eq!(
            encode(&[&["AB", "CD"], &["ABC", "DEF"]]),
            "2dABCD: 3cABCDEF:"
        );
    }
}
