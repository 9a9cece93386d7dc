//! Rounds that a program printed.

mod boards;

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle};
use tiletrace_paste::{PrintedLine, logged_tests, printed_lines};

use crate::layout::Turn;
use crate::puzzles::conventions;
use crate::rounds::{self, has_only_holes};
use boards::{Print, states};

/// Each test is read in every way, so a log of more would hold up the page.
const MAX_TESTS: usize = 100;

/// What else there is in the text that holds the prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Origin {
    /// Nothing: the program printed all of it.
    Output,
    /// It is the log of a run, which states the input too.
    Log,
    /// It may be any list of boards. The starting board was read from it, and so may be a turned
    /// print itself.
    Paste,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct PrintedPlay {
    /// The starting board, upright.
    pub board: Board,
    pub rounds: Vec<Board>,
    /// The last print, if it may be from before its fall or from after a fall that did nothing.
    /// `rounds` has it fallen.
    pub unfallen: Option<Board>,
    /// Whether the prints were taken to be turned or flipped.
    pub is_turned: bool,
    /// The line, from 1, where tiles that cannot follow from those rounds begin. Nothing from there
    /// on was read.
    pub unread_from: Option<usize>,
    /// Whether they are only the first rounds of the right play. The program may have gone on
    /// without printing.
    pub ends_early: bool,
    /// How many of the rounds were not printed. They are taken to be right.
    pub skipped: usize,
}

/// The later states of `board` in `text`.
pub fn printed_play(
    puzzle: Puzzle,
    board: &Board,
    text: &str,
    origin: Origin,
) -> Option<PrintedPlay> {
    let given = grid::of(board);
    let ways = ways_to_read(puzzle, text, lines_of_test(puzzle, board, text));
    let turned = Turn::all().skip(1).filter(|_| origin == Origin::Paste);
    let starts = turned.map(|turn| (upright(&given, turn), vec![turn]));
    let mut readings = Vec::new();
    for (start, turns) in [(given.clone(), Turn::all().collect())]
        .into_iter()
        .chain(starts)
    {
        let board = grid::to_board(&start);
        let right = rounds::right(puzzle, &board);
        for (way, turn) in ways
            .iter()
            .flat_map(|way| turns.iter().map(move |&turn| (way, turn)))
        {
            let (states, unread_from) =
                states(puzzle, &way.prints, &start, turn, origin != Origin::Paste);
            let Rounds {
                rounds,
                unfallen,
                skipped,
            } = into_rounds(puzzle, &start, &states, &right);
            let is_turned = turn != Turn::default();
            let is_whole = unread_from.is_none();
            // The input alone, as a log states it, does not show that the program made no move.
            let shows_no_move = is_whole
                && (origin == Origin::Output || way.is_output)
                && !states.is_empty()
                && states.iter().all(|state| *state == start);
            // To say that the user's own board is turned is a bold guess, so every print must bear
            // it out.
            if rounds.is_empty() && !shows_no_move || start != given && !is_whole {
                continue;
            }
            // A board that is its own mirror image shows nothing by being printed.
            let shows_turn = start == given && states[0] == start && upright(&given, turn) != given;
            // Otherwise only a fall shows which way is down. Holes alone may well look right when
            // they are turned.
            let has_moved = states.iter().any(|state| !has_only_holes(state, &start));
            let is_founded = !is_turned || shows_turn || has_moved;
            let shared = rounds::shared(&rounds, &right);
            let has_copies = states.iter().any(|state| !grid::is_within(state, &start));
            let evidence = (
                !rounds.is_empty(),
                is_whole,
                is_founded,
                shows_turn,
                !has_copies,
            );
            let merit = (evidence, shared, rounds.len(), Reverse(skipped));
            let play = PrintedPlay {
                board: board.clone(),
                ends_early: shared == rounds.len() && shared < right.len(),
                rounds: rounds.iter().map(grid::to_board).collect(),
                unfallen: unfallen.as_ref().map(grid::to_board),
                is_turned,
                unread_from,
                skipped,
            };
            readings.push((merit, play));
        }
    }
    readings
        .into_iter()
        .min_by_key(|reading| Reverse(reading.0))
        .map(|reading| reading.1)
}

/// The lines of the judge's log that tell of `board`, or else all lines. What another test printed
/// may look like a better play of this board. If several tests have the board, one that failed is
/// the one to look into.
fn lines_of_test(puzzle: Puzzle, board: &Board, text: &str) -> Range<usize> {
    let mut tests = logged_tests(text, puzzle);
    tests.retain(|test| test.input == *board);
    let failed = tests.iter().find(|test| test.has_failed);
    failed
        .or(tests.first())
        .map_or(1..usize::MAX, |test| test.lines.clone())
}

/// One way to read a text.
#[derive(PartialEq)]
struct Way {
    prints: Vec<Print>,
    /// Whether a log labels all of the prints as the program's output.
    is_output: bool,
}

/// The prints on all of `wanted_lines`, under each test's heading and in each test's output, in
/// each way that they can be read.
fn ways_to_read(puzzle: Puzzle, text: &str, wanted_lines: Range<usize>) -> Vec<Way> {
    let mut ways = Vec::new();
    let untagged = Some(without_tags(text)).filter(|untagged| untagged != text);
    for mut lines in [text]
        .into_iter()
        .chain(untagged.as_deref())
        .flat_map(printed_lines)
    {
        lines.retain(|line| wanted_lines.contains(&line.number));
        let tests = lines.split(|line| line.starts_test).take(MAX_TESTS);
        let outputs = tests.clone().filter_map(|test| {
            Some((
                &test[test.iter().position(|line| line.starts_output)?..],
                true,
            ))
        });
        let parts = [&lines[..]]
            .into_iter()
            .chain(tests)
            .map(|part| (part, false));
        for (part, is_output) in parts.chain(outputs) {
            // The letter that goes may stand above each board, and an order may be printed last.
            let unended = &part[..part.iter().rposition(|line| !line.is_blank).unwrap_or(0)];
            let forms = [
                (part, false),
                (part, true),
                (unended, false),
                (unended, true),
            ];
            for &(lines, skips) in &forms[..if conventions(puzzle).prints_letters {
                4
            } else {
                1
            }] {
                let way = Way {
                    prints: prints_in(lines, skips),
                    is_output,
                };
                if !ways.contains(&way) {
                    ways.push(way);
                }
            }
        }
    }
    ways
}

/// With a dot for each cell such as `Q#`, which is how some programs tag a tile that is to go.
fn without_tags(text: &str) -> String {
    let is_gap = |sign: char| sign.is_whitespace() || ",[]{}'\"".contains(sign);
    let parts = text.split_inclusive(is_gap).flat_map(|part| {
        let (cell, gap) = part.split_at(part.trim_end_matches(is_gap).len());
        let is_tagged = matches!(cell.as_bytes(), [b'A'..=b'Z', tag] if b"#*!+~".contains(tag));
        [if is_tagged { "." } else { cell }, gap]
    });
    parts.collect()
}

fn prints_in(lines: &[PrintedLine], skips_lone_letters: bool) -> Vec<Print> {
    let rows = lines
        .iter()
        .flat_map(|line| line.rows.iter().map(|row| (line.number, row.as_ref())));
    let rows: Vec<_> = rows
        .map(|(line, row)| {
            (
                line,
                row.filter(|row| !skips_lone_letters || row.cells.len() > 1),
            )
        })
        .collect();
    let prints = rows
        .split(|row| row.1.is_none())
        .filter(|rows| !rows.is_empty());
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
    (0..sides[0])
        .map(|row| (0..sides[1]).map(|col| cell(row, col)).collect())
        .collect()
}

/// As in [`PrintedPlay`].
struct Rounds {
    rounds: Vec<Grid>,
    unfallen: Option<Grid>,
    skipped: usize,
}

/// A round starts where tiles go, and ends with the last print before more do.
fn into_rounds(puzzle: Puzzle, start: &Grid, states: &[Grid], right: &[Grid]) -> Rounds {
    let prints: Vec<&[Grid]> = states
        .chunk_by(|one, next| {
            grid::keeps_columns(one, next) || grid::tiles(one) < grid::tiles(next)
        })
        .filter(|round| !grid::keeps_columns(&round[0], start))
        .collect();
    let prints_falls = prints
        .iter()
        .any(|round| round[0] != round[round.len() - 1]);
    let mut rounds: Vec<Grid> = Vec::new();
    let (mut unfallen, mut skipped) = (None, 0);
    for (at, round) in prints.iter().enumerate() {
        let last = &round[round.len() - 1];
        // A print that lacks all the tiles of the next two right rounds is of the second of those,
        // or a later one.
        while right.starts_with(&rounds)
            && right
                .get(rounds.len() + 1)
                .is_some_and(|later| grid::is_within(last, later))
        {
            rounds.push(right[rounds.len()].clone());
            skipped += 1;
        }
        // Some programs print after each square. The round goes on while only its own tiles go, and
        // none falls.
        let goes_on = prints
            .get(at + 1)
            .zip(right.get(rounds.len()))
            .is_some_and(|(next, end)| {
                has_only_holes(&next[0], last) && grid::is_within(end, &next[0])
            });
        if goes_on && right.starts_with(&rounds) {
            continue;
        }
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
    Rounds {
        rounds,
        unfallen,
        skipped,
    }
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
