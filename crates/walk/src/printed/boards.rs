//! Finds the states of one board among the lists that a program printed.

use tiletrace_core::Puzzle;
use tiletrace_core::grid::{self, Grid};
use tiletrace_paste::PrintedRow;

use crate::layout::{Decoder, Layout, Turn};
use crate::puzzles::conventions;
use crate::recording::Snapshot;

/// Rows that follow each other with nothing else between them.
#[derive(Clone, PartialEq)]
pub struct Print {
    /// The line on which it starts.
    pub line: usize,
    pub rows: Vec<PrintedRow>,
}

/// The boards as far as each can follow from the one before, and the line of the print in which
/// that ends, if it does. A wrong fall may copy blocks. That looks much like another board, so it
/// is read only where the text `is_output`.
pub fn states(
    puzzle: Puzzle,
    prints: &[Print],
    start: &Grid,
    turn: Turn,
    is_output: bool,
) -> (Vec<Grid>, Option<usize>) {
    let decoder = Decoder::new(puzzle, start);
    let can_follow = |state: &Grid, before: &Grid, has_begun: bool| {
        (conventions(puzzle).can_follow)(state, before, is_output && has_begun && state != start)
    };
    let mut states: Vec<Grid> = Vec::new();
    let mut cleared = None;
    let mut has_tables = false;
    let mut unread_from = None;
    for print in prints {
        let mut before = states.last().unwrap_or(start).clone();
        let mut has_begun = !states.is_empty();
        let read = |value: Snapshot| {
            let state = decoder.read(&value, Layout::bare(turn, start))?;
            if grid::tiles(&state) > 0 {
                before = can_follow(&state, &before, has_begun).then(|| state.clone())?;
                has_begun = true;
            }
            Some((state, value))
        };
        let lists = if states.is_empty() {
            without_input(&print.rows, start, turn)
        } else {
            &print.rows
        };
        let values = boards_in(lists, &decoder, turn);
        let Some(boards) =
            values.and_then(|all| all.into_iter().map(read).collect::<Option<Vec<_>>>())
        else {
            unread_from = Some(print.line);
            break;
        };
        for (state, value) in boards {
            if grid::tiles(&state) == 0 {
                // A table of marks has no tile either.
                let mut cells = value.iter().flatten().filter(|cell| *cell != "*");
                let first = cells.next();
                has_tables |= cells.any(|cell| Some(cell) != first);
                cleared = Some(state);
            } else {
                has_tables |= cleared.take().is_some();
                states.push(state);
            }
        }
    }
    states.extend(cleared.filter(|_| !has_tables));
    (states, unread_from)
}

/// The text may state the input too, which is upright however the prints are turned.
fn without_input<'a>(print: &'a [PrintedRow], start: &Grid, turn: Turn) -> &'a [PrintedRow] {
    let is_row = |(list, row): (&PrintedRow, &Vec<u8>)| list.cells.concat().as_bytes() == &row[..];
    let is_input = turn != Turn::default()
        && print.len() >= start.len()
        && print.iter().zip(start).all(is_row);
    &print[if is_input { start.len() } else { 0 }..]
}

/// Cuts a print into boards. `None` if a tile is left over.
fn boards_in(print: &[PrintedRow], decoder: &Decoder, turn: Turn) -> Option<Vec<Snapshot>> {
    let [count, length] = turn.sides(grid::sides(decoder.start));
    let has_tile = |list: &PrintedRow| {
        list.cells
            .iter()
            .any(|cell| decoder.tile(cell, None).is_some())
    };
    // Instrumented tiles may be in lower case, and one more letter may stand for empty. More than
    // that is a word.
    let is_word = |list: &PrintedRow| {
        let is_own = |cell: &&String| decoder.tile(&cell.to_ascii_uppercase(), None).is_some();
        let is_letter =
            |cell: &&String| cell.len() == 1 && cell.as_bytes()[0].is_ascii_alphabetic();
        let mut others = list
            .cells
            .iter()
            .filter(is_letter)
            .filter(|cell| !is_own(cell));
        others
            .next()
            .is_some_and(|first| others.any(|other| other != first))
    };
    let fits = |list: &PrintedRow| {
        let is_stack = turn.is_transposed && (list.is_bracketed || has_tile(list));
        let spill = list.cells.iter().skip(length);
        !is_word(list)
            && (list.cells.len() >= length || is_stack)
            && spill.clone().count() <= 1
            && spill.clone().all(|cell| cell == " ")
    };
    // One line with tiles that is no row is a remark, such as the board printed flat. Two together
    // are another board.
    let is_misfit = |list: &PrintedRow| !fits(list) && !is_word(list) && has_tile(list);
    if print.windows(2).any(|pair| pair.iter().all(is_misfit)) {
        return None;
    }
    let mut boards = Vec::new();
    for part in print.split(|list| !fits(list)) {
        // A rule or a count between two boards may be just as wide as they are.
        let with_rules = |first: usize| {
            let is_rule = |at: usize| at % (count + 1) == first;
            let rows: Vec<&PrintedRow> = (0..part.len())
                .filter(|&at| !is_rule(at))
                .map(|at| &part[at])
                .collect();
            let rules_are_blank = (0..part.len()).all(|at| !is_rule(at) || !has_tile(&part[at]));
            (rules_are_blank && rows.len().is_multiple_of(count)).then_some(rows)
        };
        let whole = part
            .len()
            .is_multiple_of(count)
            .then(|| part.iter().collect());
        let ruled = || with_rules(count).or_else(|| with_rules(0));
        let is_ruled = part.len() > count
            && part
                .iter()
                .skip(count)
                .step_by(count + 1)
                .all(|list| is_rule_among(list, part, decoder));
        match if is_ruled {
            ruled().or(whole)
        } else {
            whole.or_else(ruled)
        } {
            Some(rows) => boards.extend(rows.chunks(count).map(|rows| {
                rows.iter()
                    .map(|list| list.cells.iter().take(length).cloned().collect())
                    .collect()
            })),
            None if part.iter().any(has_tile) => return None,
            None => {}
        }
    }
    Some(boards)
}

/// Whether it is made of signs that no row with a tile has.
fn is_rule_among(list: &PrintedRow, all: &[PrintedRow], decoder: &Decoder) -> bool {
    let rows = all.iter().filter(|row| {
        row.cells
            .iter()
            .any(|cell| decoder.tile(cell, None).is_some())
    });
    list.cells.iter().all(|cell| "-=".contains(cell.as_str()))
        && !rows
            .flat_map(|row| &row.cells)
            .any(|cell| list.cells.contains(cell))
}
