//! The kinds of line that look enough like rows to be gathered with them, and are none.

use std::cell::LazyCell;

use tiletrace_core::Board;
use tiletrace_core::rows::{Census, Row, Span, is_quote};

use crate::possible_rows::is_rule;
use crate::removed_letters;
use crate::source::Source;
use crate::words::{TITLES, answer, fits, is_flags, is_order_of};

/// A row of capitals may spell a title of up to this many letters by chance, such as `CASE`.
const MAX_CHANCE_TITLE_LETTERS: usize = 4;
/// A shorter order is also the last row of many a Friends4 board.
const MIN_TELLING_ORDER_LETTERS: usize = 4;
/// Signs that draw a rule, and also stand for an empty cell.
const RULE_OR_CELL_SIGNS: [char; 3] = ['-', '#', '_'];

/// One kind of line that is no row.
#[derive(Clone, Copy)]
pub struct Cut {
    /// The name that `explain` shows.
    pub rule: &'static str,
    /// Says for each of two or more rows whether it is such a line. `None` if none is to be cut.
    pub find: fn(&Source, &[Row]) -> Option<Vec<bool>>,
}

/// In the order in which they are applied.
pub const CUTS: [Cut; 4] = [
    Cut {
        rule: "padding",
        find: padding,
    },
    Cut {
        rule: "flags",
        find: flags,
    },
    Cut {
        rule: "title_or_rule",
        find: titles_and_rules,
    },
    Cut {
        rule: "count_below",
        find: count_below,
    },
];

/// Applied after `CUTS`, if the answer may be an order of letters.
pub const ORDER_CUTS: [Cut; 2] = [
    Cut {
        rule: "removed_letter",
        find: removed_letters::find,
    },
    Cut {
        rule: "order_below",
        find: order_below,
    },
];

/// The length of each run of `value` in `values`.
pub fn run_lengths(values: &[bool], value: bool) -> Vec<usize> {
    values
        .chunk_by(|a, b| a == b)
        .filter(|run| run[0] == value)
        .map(<[bool]>::len)
        .collect()
}

/// A spreadsheet saves the empty rows round a board as separators alone: `,,`. They are rows of the
/// board only if it leaves its other empty cells blank too.
fn padding(source: &Source, rows: &[Row]) -> Option<Vec<bool>> {
    let filled_fields: Vec<usize> = rows
        .iter()
        .map(|row| source.fields(row.span).count())
        .collect();
    let first_empty = filled_fields.iter().position(|&count| count == 0)?;
    let columns = source.count(rows[first_empty].span, |c| c != ' ') + 1;
    let has_blank_cell = filled_fields
        .iter()
        .any(|&count| count != 0 && count != columns);

    let is_empty: Vec<bool> = filled_fields.iter().map(|&count| count == 0).collect();
    let is_round_board = run_lengths(&is_empty, false).len() == 1;
    (columns > 1 && is_round_board && !has_blank_cell).then_some(is_empty)
}

/// A grid of flags that is printed right above or below a board is as tall as that board.
fn flags(source: &Source, rows: &[Row]) -> Option<Vec<bool>> {
    let are_flags: Vec<bool> = rows.iter().map(|row| is_flags(source, row.span)).collect();
    // Zeros alone are empty cells, so some flag must be a 1 or a `true`, which alone has a `u`.
    let has_set_flag = |(row, &are_flags): (&Row, &bool)| {
        are_flags && source.any(row.span, |c| c == '1' || c == 'u')
    };
    if !rows.iter().zip(&are_flags).any(has_set_flag) {
        return None;
    }
    let heights = [
        run_lengths(&are_flags, true),
        run_lengths(&are_flags, false),
    ]
    .concat();
    let are_equal_grids = heights
        .iter()
        .all(|&height| height > 1 && height == heights[0]);
    are_equal_grids.then_some(are_flags)
}

/// Titles such as `AFTER`, and rules such as `-----`. Neither is cut out from beside a lone row.
fn titles_and_rules(source: &Source, rows: &[Row]) -> Option<Vec<bool>> {
    let mut rule_signs = RULE_OR_CELL_SIGNS.to_vec();
    rule_signs.retain(|&sign| !is_used_for_cells(source, rows, sign));
    // Few boards have a title among their rows, so the cells are counted only once one is met.
    let is_lower_case_board = LazyCell::new(|| Census::of(source, rows).is_lower());

    let is_title_or_rule = |row: &Row| {
        let word = source.trim(row.span);
        if is_quote(source.before(word.start)) {
            return false;
        }
        if source.spells(word, TITLES) {
            let differs_in_case = !*is_lower_case_board && source.census(word).lower > 0;
            return word.len() > MAX_CHANCE_TITLE_LETTERS || differs_in_case;
        }
        is_rule(source, word) && rule_signs.contains(&source.get(word.start))
    };
    let is_cut: Vec<bool> = rows.iter().map(is_title_or_rule).collect();
    let leaves_lone_row = run_lengths(&is_cut, false).contains(&1);
    (!leaves_lone_row).then_some(is_cut)
}

/// Whether `sign` stands for empty cells in `rows`: it is among other cells, or in two rows that
/// touch, as no rule would be.
fn is_used_for_cells(source: &Source, rows: &[Row], sign: char) -> bool {
    let has_sign = |row: &Row| source.has(row.span, sign);
    let is_in_touching_rows = rows.windows(2).any(|pair| pair.iter().all(has_sign));
    let is_among_cells = |row: &Row| has_sign(row) && !is_rule(source, source.trim(row.span));
    is_in_touching_rows || rows.iter().any(is_among_cells)
}

/// A number under a board, if that board could have it for its answer.
fn count_below(source: &Source, rows: &[Row]) -> Option<Vec<bool>> {
    let word = source.trim(rows[rows.len() - 1].span);
    // With a leading zero, it is cells.
    let is_number = matches!(source.get(word.start), '1'..='9');
    if !is_number || !fits(source, word, &Census::of(source, rows), 0) {
        return None;
    }
    Some(only_last(rows))
}

/// A Sacheon order under a board. One as wide as the rows must be quoted, or else be right and
/// long.
fn order_below(source: &Source, rows: &[Row]) -> Option<Vec<bool>> {
    let (last, board) = rows.split_last()?;
    let word = source.trim(last.span);
    if !is_order_of(source, word, board) {
        return None;
    }
    let is_quoted = |span: Span| source.before(span.start) == '"';
    let is_unlike_rows =
        word.len() != board[0].width(source) || is_quoted(word) && !is_quoted(board[0].span);
    if !is_unlike_rows && !is_telling_right_answer(source, word, board) {
        return None;
    }
    Some(only_last(rows))
}

/// Whether `word` is the right answer for `rows`, and is unlikely to be so by chance.
fn is_telling_right_answer(source: &Source, word: Span, rows: &[Row]) -> bool {
    let texts: Vec<String> = rows
        .iter()
        .map(|row| source.quote(source.trim(row.span)))
        .collect();
    let repeats_row = texts.contains(&source.quote(word));
    if word.len() < MIN_TELLING_ORDER_LETTERS || repeats_row {
        return false;
    }
    let (Some(order), Some(board)) = (answer(source, word), Board::from_rows(&texts)) else {
        return false;
    };
    order.puzzle().answer(&board) == Some(order)
}

fn only_last(rows: &[Row]) -> Vec<bool> {
    let mut is_last = vec![false; rows.len()];
    is_last[rows.len() - 1] = true;
    is_last
}
