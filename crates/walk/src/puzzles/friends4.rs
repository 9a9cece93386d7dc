//! How programs play Friends4.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{EMPTY, friends4};

use super::{Call, Conventions};
use crate::history::State;
use crate::recording::Recording;
use crate::turns;

pub const CONVENTIONS: Conventions = Conventions {
    calibration_boards: &["CC/DD/BB/BB/DD/CC", "BBCC/BBCC/DDEE/DDEE"],
    explains_answer,
    fits_answer: |boards, got| {
        got.parse::<usize>().is_ok_and(|count| {
            count + grid::tiles(boards[boards.len() - 1]) == grid::tiles(boards[0])
        })
    },
    idle: Some(idle),
    has_walls: false,
    // Blocks come back only when a variable is built anew.
    max_origins: usize::MAX,
    round_ends,
    can_follow: |print, before, is_lenient| {
        grid::is_within(print, before) || is_lenient && has_only_copies(print, before)
    },
    prints_letters: false,
};

/// Whether the answer counts the blocks in the squares of each board that was scanned, and the last
/// scan found none.
fn explains_answer(boards: &[&Grid], got: &str) -> bool {
    // The turn whose scan finds no square may still let blocks fall. The board that it leaves is
    // never scanned.
    let last_turn_removes_nothing = match boards {
        [.., before, after] => grid::tiles(before) == grid::tiles(after),
        _ => false,
    };
    is_count_of_squares(boards, got)
        || last_turn_removes_nothing && is_count_of_squares(&boards[..boards.len() - 1], got)
}

fn is_count_of_squares(scanned: &[&Grid], got: &str) -> bool {
    let counts: Option<Vec<usize>> = scanned
        .iter()
        .map(|board| blocks_in_squares(board))
        .collect();
    let Some(counts) = counts else { return false };
    let total: usize = counts.iter().sum();
    counts.last() == Some(&0) && got.parse() == Ok(total)
}

/// The solver would let floating blocks fall first, so the holes are filled with two spare letters
/// in turn.
fn blocks_in_squares(board: &Grid) -> Option<usize> {
    let mut spare = (b'A'..=b'Z').filter(|&letter| grid::count(board, letter) == 0);
    let fillers = [spare.next()?, spare.next()?];
    let mut filled = board.clone();
    for [row, col] in grid::places(board, EMPTY) {
        filled[row][col] = fillers[(row + col) % 2];
    }
    let trace = friends4::solve(&grid::to_board(&filled));
    Some(trace.rounds.first().map_or(0, |round| round.removed.len()))
}

/// The alphabet again and again, so that no two neighbours in a row are equal.
fn idle([height, width]: [usize; 2]) -> Grid {
    // With 23 letters, a row of 26 does not repeat the one above it.
    let period = if width.is_multiple_of(26) { 23 } else { 26 };
    let letter = |at: usize| b'A' + (at % period) as u8;
    (0..height)
        .map(|row| (0..width).map(|col| letter(row * width + col)).collect())
        .collect()
}

/// A round is one turn of the program's own loop.
fn round_ends(call: &Call, idle: Option<&Recording>, states: &[State]) -> Vec<usize> {
    let Some(last_change) = states.len().checked_sub(1) else {
        return Vec::new();
    };
    // With a right answer there is no round to blame, and the program's loop may well be cut in
    // another way than ours.
    let mut ends = if call.is_right {
        Vec::new()
    } else {
        turns::ends(call, idle, states)
    };
    if ends.is_empty() {
        ends = ends_on_right_boards(states, call.right);
    }
    // The last round ends with the last change, unless the recording broke off in the middle of it.
    if ends.last() != Some(&last_change) && !call.is_cut_short(states) {
        ends.push(last_change);
    }
    without_idle_turns(call.start, states, ends)
}

/// With no loop to go by, a round ends on the right board, if the program goes on to remove more
/// blocks. If it only moves them after that, it may just have passed through the right board in the
/// course of a wrong fall.
fn ends_on_right_boards(states: &[State], right: &[Grid]) -> Vec<usize> {
    let Some((last, earlier)) = states.split_last() else {
        return Vec::new();
    };
    let mut ends = Vec::new();
    for (place, state) in earlier.iter().enumerate() {
        if right.get(ends.len()) != Some(&state.grid) {
            continue;
        }
        let removes_more = grid::tiles(&last.grid) < grid::tiles(&state.grid);
        if removes_more || last.grid == state.grid {
            ends.push(place);
        }
    }
    ends
}

/// The last turn of a loop finds no move, but may still take the board apart and put it together
/// again.
fn without_idle_turns(start: &Grid, states: &[State], ends: Vec<usize>) -> Vec<usize> {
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

/// Whether each tile's letter was in its column before, as after a wrong fall that copies blocks.
fn has_only_copies(state: &Grid, before: &Grid) -> bool {
    let was_there =
        |(col, cell): (usize, &u8)| *cell == EMPTY || before.iter().any(|row| row[col] == *cell);
    state
        .iter()
        .all(|row| row.iter().enumerate().all(was_there))
}
