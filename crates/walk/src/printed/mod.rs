//! Rounds that a program printed.

mod boards;

use std::cmp::Reverse;

use serde::Serialize;
use tiletrace_core::{Board, Puzzle};
use tiletrace_paste::{PrintedLine, printed_lines};

use crate::layout::Turn;
use crate::puzzles::habits;
use crate::rounds::{self, has_only_holes};
use boards::{Print, states};
use tiletrace_core::grid::{self, Grid};

/// Each test is read in every way, so a log of more would hold up the page.
const MOST_TESTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct PrintedPlay {
    /// The starting board, upright.
    pub board: Board,
    pub rounds: Vec<Board>,
    /// The last print, if it may be from before its fall or from after a fall that did nothing. `rounds` has it fallen.
    pub unfallen: Option<Board>,
    /// Whether the prints were taken to be turned or flipped.
    pub is_turned: bool,
    /// The line, from 1, where tiles that cannot follow from those rounds begin. Nothing from there on was read.
    pub unread_from: Option<usize>,
    /// Whether they are only the first rounds of the right play. The program may have gone on without printing.
    pub ends_early: bool,
}

/// The later states of `board` in `text`. If `may_be_turned`, the board is itself one of the prints.
pub fn printed_play(
    puzzle: Puzzle,
    board: &Board,
    text: &str,
    may_be_turned: bool,
) -> Option<PrintedPlay> {
    let given = grid::of(board);
    let mut readings = Vec::new();
    for prints in ways_to_read(puzzle, text) {
        let turned =
            Turn::all().skip(1).filter(|_| may_be_turned).map(|turn| (upright(&given, turn), turn));
        for (start, turn) in Turn::all().map(|turn| (given.clone(), turn)).chain(turned) {
            let (states, unread_from) = states(puzzle, &prints, &start, turn, !may_be_turned);
            let (rounds, unfallen) = into_rounds(puzzle, &start, &states);
            if rounds.is_empty() {
                continue;
            }
            let is_turned = turn != Turn::default();
            // A board that is its own mirror image shows nothing by being printed.
            let shows_turn = start == given && states[0] == start && upright(&given, turn) != given;
            // Otherwise only a fall shows which way is down. Holes alone may well look right when they are turned.
            let has_moved = states.iter().any(|state| !has_only_holes(state, &start));
            let is_founded = !is_turned || shows_turn || has_moved;
            let board = grid::to_board(&start);
            let right = rounds::right(puzzle, &board);
            let shared = rounds::shared(&rounds, &right);
            let has_copies = states.iter().any(|state| !grid::is_within(state, &start));
            let merit =
                (unread_from.is_none(), is_founded, shows_turn, !has_copies, shared, rounds.len());
            let play = PrintedPlay {
                board,
                ends_early: shared == rounds.len() && shared < right.len(),
                rounds: rounds.iter().map(grid::to_board).collect(),
                unfallen: unfallen.as_ref().map(grid::to_board),
                is_turned,
                unread_from,
            };
            readings.push((merit, play));
        }
    }
    readings.into_iter().min_by_key(|reading| Reverse(reading.0)).map(|reading| reading.1)
}

/// The prints of the whole text and of each test in a log, in each way that they can be read.
fn ways_to_read(puzzle: Puzzle, text: &str) -> Vec<Vec<Print>> {
    let mut ways = Vec::new();
    for lines in printed_lines(text) {
        let tests = lines.split(|line| line.starts_test).take(MOST_TESTS);
        for test in [&lines[..]].into_iter().chain(tests) {
            ways.push(prints_in(test, false));
            // The letter that goes may stand above each board, and an order may be printed last.
            if habits(puzzle).prints_letters {
                let unended = &test[..test.iter().rposition(|line| !line.is_blank).unwrap_or(0)];
                ways.extend(
                    [(test, true), (unended, false), (unended, true)]
                        .map(|it| prints_in(it.0, it.1)),
                );
            }
        }
    }
    (0..ways.len())
        .filter(|&at| !ways[..at].contains(&ways[at]))
        .map(|at| ways[at].clone())
        .collect()
}

fn prints_in(lines: &[PrintedLine], skips_lone_letters: bool) -> Vec<Print> {
    let rows =
        lines.iter().flat_map(|line| line.rows.iter().map(|row| (line.number, row.as_ref())));
    let rows: Vec<_> = rows
        .map(|(line, row)| (line, row.filter(|row| !skips_lone_letters || row.cells.len() > 1)))
        .collect();
    let prints = rows.split(|row| row.1.is_none()).filter(|rows| !rows.is_empty());
    prints
        .map(|rows| Print {
            line: rows[0].0,
            rows: rows.iter().filter_map(|row| row.1.cloned()).collect(),
        })
        .collect()
}

/// The board that looks like `lists` when it is held in that way.
fn upright(lists: &Grid, turn: Turn) -> Grid {
    let sides = turn.sides(grid::sides(lists));
    let cell = |row, col| {
        let [list, at] = turn.place(sides, [row, col]);
        lists[list][at]
    };
    (0..sides[0]).map(|row| (0..sides[1]).map(|col| cell(row, col)).collect()).collect()
}

/// A round starts where tiles go, and ends with the last print before more do. The last print is given too, if its
/// fall was supplied.
fn into_rounds(puzzle: Puzzle, start: &Grid, states: &[Grid]) -> (Vec<Grid>, Option<Grid>) {
    let prints: Vec<&[Grid]> = states
        .chunk_by(|one, next| {
            grid::keeps_columns(one, next) || grid::tiles(one) < grid::tiles(next)
        })
        .filter(|round| !grid::keeps_columns(&round[0], start))
        .collect();
    let prints_falls = prints.iter().any(|round| round[0] != round[round.len() - 1]);
    let mut rounds: Vec<Grid> = Vec::new();
    let mut unfallen = None;
    for (at, round) in prints.iter().enumerate() {
        let last = &round[round.len() - 1];
        let fallen = settled(puzzle, last);
        let is_before_fall =
            round.len() == 1 && has_only_holes(last, rounds.last().unwrap_or(start));
        // The next print shows whether the fall took place. The last has none after it.
        let has_fallen = match prints.get(at + 1) {
            Some(next) => has_only_holes(&next[0], &fallen),
            None => !prints_falls,
        };
        let is_settled = is_before_fall && has_fallen && fallen != *last;
        unfallen = is_settled.then(|| last.clone());
        rounds.push(if is_settled { fallen } else { last.clone() });
    }
    (rounds, unfallen)
}

/// What the solver makes of a board before its first round.
fn settled(puzzle: Puzzle, state: &Grid) -> Grid {
    let board = grid::to_board(state);
    let mut settled = state.clone();
    if let Some(trace) = puzzle.solve(&board) {
        trace.replay(board, &mut |moment, board| {
            if moment.round == 0 {
                settled = grid::of(board);
            }
        });
    }
    settled
}
