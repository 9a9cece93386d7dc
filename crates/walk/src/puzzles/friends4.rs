//! How programs play Friends4.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{EMPTY, friends4};

use super::{Call, Habits};
use crate::history::State;
use crate::recording::Recording;

pub const HABITS: Habits = Habits {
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
    most_origins: usize::MAX,
    round_ends,
    can_follow: |print, before, is_lenient| {
        grid::is_within(print, before) || is_lenient && has_only_copies(print, before)
    },
    prints_letters: false,
};

/// Whether it counts the blocks in the squares of each board, and there is none in the last.
fn explains_answer(boards: &[&Grid], got: &str) -> bool {
    let counts: Option<Vec<usize>> = boards.iter().map(|board| blocks_in_squares(board)).collect();
    counts.is_some_and(|counts| {
        counts.last() == Some(&0) && got.parse() == Ok(counts.iter().sum::<usize>())
    })
}

/// The solver would let floating blocks fall first, so the holes are filled with two spare letters in turn.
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
    (0..height).map(|row| (0..width).map(|col| letter(row * width + col)).collect()).collect()
}

fn round_ends(call: &Call, idle: Option<&Recording>, states: &[State]) -> Vec<usize> {
    // With a right answer there is no round to blame, and the program's loop may well be cut in another way than ours.
    let by_loop = if call.is_right { None } else { by_loop(call.recording, idle, states) };
    without_idle(call.start, states, by_loop.unwrap_or_else(|| by_boards(states, call.right)))
}

/// The boards alone cannot tell one round that removes too much from two rounds, so this goes by the
/// program's loop. A line that runs just once on a board with no move, and here runs both before the first change
/// and after it, starts a round.
fn by_loop(
    recording: &Recording,
    idle: Option<&Recording>,
    states: &[State],
) -> Option<Vec<usize>> {
    let first = states.first()?;
    let lines_after = |at: usize| {
        recording.lines_between(Some(states[at].at), states.get(at + 1).map(|next| next.at))
    };
    let later = recording.lines_between(Some(first.at), None);
    let heads = recording.lines_between(None, Some(first.at)).into_iter().filter(|line| {
        later.contains(line)
            && idle.is_none_or(|idle| idle.count(*line) == 1)
            && recording.count(*line) > 1
    });
    // A program that never ends has no idle run to go by. Of equals, the one nearest to the removal is taken.
    let is_plausible =
        |line: &u32| idle.is_some() || recording.is_cut && *line != recording.writes[first.at].line;
    let head = heads.filter(is_plausible).rev().min_by_key(|&line| recording.count(line))?;
    let ends =
        (0..states.len()).filter(|&at| at + 1 == states.len() || lines_after(at).contains(&head));
    Some(ends.collect())
}

/// The last turn of a loop finds no move, but may still take the board apart and put it together again.
fn without_idle(start: &Grid, states: &[State], mut ends: Vec<usize>) -> Vec<usize> {
    let mut before = start;
    ends.retain(|&end| std::mem::replace(&mut before, &states[end].grid) != &states[end].grid);
    ends
}

/// With no loop to go by, a round ends on the right board, or else with the last change.
fn by_boards(states: &[State], right: &[Grid]) -> Vec<usize> {
    let mut ends = Vec::new();
    for (at, state) in states.iter().enumerate() {
        if right.get(ends.len()) == Some(&state.grid) || at + 1 == states.len() {
            ends.push(at);
        }
    }
    ends
}

/// Whether each tile's letter was in its column before, as after a wrong fall that copies blocks.
fn has_only_copies(state: &Grid, before: &Grid) -> bool {
    let was_there =
        |(col, cell): (usize, &u8)| *cell == EMPTY || before.iter().any(|row| row[col] == *cell);
    state.iter().all(|row| row.iter().enumerate().all(was_there))
}
