//! How programs play Friends4. A round is one iteration of the program's own loop.

mod damage;
mod focus;
mod jobs;

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{EMPTY, friends4};

use super::conventions::Conventions;
use crate::call::RecordedCall;
use crate::history::State;
use crate::iterations;
use crate::orientation::{all_cells, is_symmetric};
use crate::recording::Recording;

pub const CONVENTIONS: Conventions = Conventions {
    calibration_boards: &[
        "CC/DD/BB/BB/DD/CC",
        "BBCC/BBCC/DDEE/DDEE",
        // No square touches an edge, for a scan that stops one short.
        "EFGH/ICCJ/KBBL/MBBN/PCCQ/RSTU",
    ],
    idle_board: Some(idle_board),
    has_walls: false,
    has_moving_tiles: true,
    // Blocks come back only when a variable is built anew, so each time is a new start.
    max_starting_points: usize::MAX,
    fits_answer,
    explains_answer,
    round_ends,
    follow_up_board: |_| None,
    focus: focus::find,
    can_follow,
    prints_letters: false,
};

const ALPHABET_LENGTH: usize = 26;
/// How many letters the idle board cycles through where the whole alphabet makes it symmetric.
const SHORT_ALPHABET_LENGTH: usize = 23;

/// The alphabet again and again, so that no two neighbours in a row are equal.
fn idle_board(sides: [usize; 2]) -> Grid {
    let board = cycle_letters(sides, ALPHABET_LENGTH);
    // Some sizes are in step with the alphabet. With 13 columns, every other row is the same.
    if is_symmetric(&board) {
        return cycle_letters(sides, SHORT_ALPHABET_LENGTH);
    }
    board
}

/// Fills a board in reading order with the first `period` letters.
fn cycle_letters([height, width]: [usize; 2], period: usize) -> Grid {
    let mut board = vec![vec![EMPTY; width]; height];
    for [row, col] in all_cells([height, width]) {
        board[row][col] = b'A' + ((row * width + col) % period) as u8;
    }
    board
}

/// Whether the answer is the number of blocks that went.
fn fits_answer(boards: &[&Grid], answer: &str) -> bool {
    let Ok(removed) = answer.parse::<usize>() else {
        return false;
    };
    let at_start = grid::count_tiles(boards[0]);
    let at_end = grid::count_tiles(boards[boards.len() - 1]);
    at_start.checked_sub(at_end) == Some(removed)
}

/// Whether the answer counts the blocks in the squares of each board that the program scanned.
fn explains_answer(boards: &[&Grid], answer: &str) -> bool {
    if is_count_of_squares(boards, answer) {
        return true;
    }
    // The iteration whose scan finds no square may still let blocks fall. The board that it leaves
    // is never scanned.
    let [.., before, after] = boards else {
        return false;
    };
    let last_round_removes_nothing = grid::count_tiles(before) == grid::count_tiles(after);
    last_round_removes_nothing && is_count_of_squares(&boards[..boards.len() - 1], answer)
}

/// Whether the answer is the sum of the blocks in squares, and the last scan found none.
fn is_count_of_squares(scanned: &[&Grid], answer: &str) -> bool {
    let mut counts = Vec::new();
    for board in scanned {
        let Some(count) = blocks_in_squares(board) else {
            return false;
        };
        counts.push(count);
    }
    let total: usize = counts.iter().sum();
    counts.last() == Some(&0) && answer.parse() == Ok(total)
}

/// How many blocks are in squares, on the board just as it is.
///
/// The solver would let floating blocks fall first, so the holes are filled with two unused letters
/// like a chessboard. `None` if the board leaves no two letters unused.
fn blocks_in_squares(board: &Grid) -> Option<usize> {
    let mut unused = (b'A'..=b'Z').filter(|&letter| grid::count(board, letter) == 0);
    let fillers = [unused.next()?, unused.next()?];
    let mut filled = board.clone();
    for [row, col] in grid::places(board, EMPTY) {
        filled[row][col] = fillers[(row + col) % 2];
    }
    let trace = friends4::solve(&grid::to_board(&filled));
    Some(trace.rounds.first().map_or(0, |round| round.removed.len()))
}

fn round_ends(call: &RecordedCall, idle: Option<&Recording>, states: &[State]) -> Vec<usize> {
    let Some(last_state) = states.len().checked_sub(1) else {
        return Vec::new();
    };
    // With a right answer there is no round to blame, and the program's loop may well divide the
    // play in another way than ours.
    let mut ends = if call.has_right_answer {
        Vec::new()
    } else {
        iterations::ends(call, idle, states)
    };
    if ends.is_empty() {
        ends = ends_on_right_boards(states, &call.right_rounds);
    }
    // The last round ends with the last change, unless the recording broke off in the middle of it.
    if ends.last() != Some(&last_state) && !call.is_cut_short(states) {
        ends.push(last_state);
    }
    without_unchanged_rounds(&call.start, states, ends)
}

/// With no loop to go by, a round ends on the right board, if the program goes on to remove more
/// blocks. If it only moves them after that, it may just have passed through the right board in the
/// course of a wrong fall.
fn ends_on_right_boards(states: &[State], right_rounds: &[Grid]) -> Vec<usize> {
    let Some((last, earlier)) = states.split_last() else {
        return Vec::new();
    };
    let mut ends = Vec::new();
    for (index, state) in earlier.iter().enumerate() {
        let next_right_round = right_rounds.get(ends.len());
        if next_right_round != Some(&state.grid) {
            continue;
        }
        let removes_more = grid::count_tiles(&last.grid) < grid::count_tiles(&state.grid);
        if removes_more || last.grid == state.grid {
            ends.push(index);
        }
    }
    ends
}

/// Drops each round that ends as it began. The last iteration of a loop finds no move, but may
/// still take the board apart and put it together again.
fn without_unchanged_rounds(start: &Grid, states: &[State], ends: Vec<usize>) -> Vec<usize> {
    let mut kept = Vec::new();
    let mut before = start;
    for end in ends {
        let after = &states[end].grid;
        if after != before {
            kept.push(end);
        }
        before = after;
    }
    kept
}

/// Blocks go or fall, but never change their column. A wrong fall may also copy them.
fn can_follow(after: &Grid, before: &Grid, is_lenient: bool) -> bool {
    grid::is_within(after, before) || (is_lenient && has_only_copies(after, before))
}

/// Whether each block's letter was in its column before.
fn has_only_copies(after: &Grid, before: &Grid) -> bool {
    all_cells(grid::sides(after)).all(|[row, col]| {
        let letter = after[row][col];
        letter == EMPTY || before.iter().any(|old_row| old_row[col] == letter)
    })
}

#[cfg(test)]
mod tests {
    use tiletrace_core::Puzzle;

    use super::*;
    use crate::testing::{Script, call, states};

    const START: &str = "AA/BB/BB/AA";

    fn ends_of(values: &[&str], answer: &str) -> Vec<usize> {
        let mut script = Script::on(START);
        for value in values {
            script = script.write("board", value);
        }
        let recording = script.returns(answer);
        let call = call(Puzzle::Friends4, START, &recording);
        round_ends(&call, None, &states(&recording))
    }

    #[test]
    fn the_idle_board_has_no_move_and_no_symmetry() {
        for height in Puzzle::Friends4.judge_sides() {
            for width in Puzzle::Friends4.judge_sides() {
                let board = idle_board([height, width]);
                let trace = friends4::solve(&grid::to_board(&board));
                assert!(trace.rounds.is_empty(), "{height}x{width}");
                assert!(!is_symmetric(&board), "{height}x{width}");
            }
        }
    }

    #[test]
    fn a_count_is_explained_by_blocks_that_never_fell() {
        let boards = [&grid::slashed(START), &grid::slashed("AA/../../AA")];
        assert!(explains_answer(&boards, "4"));
        assert!(!explains_answer(&boards, "8"));
    }

    #[test]
    fn with_no_loop_to_go_by_a_round_ends_on_the_right_board() {
        let values = ["AA/../../AA", "../../AA/AA", "../../../.."];
        assert_eq!(ends_of(&values, "8"), [1, 2]);
    }

    #[test]
    fn a_wrong_fall_that_passes_through_the_right_board_is_one_round() {
        let values = ["AA/../../AA", "../../AA/AA", "../AA/../AA"];
        assert_eq!(ends_of(&values, "4"), [2]);
    }
}
