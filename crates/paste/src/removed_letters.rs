//! Finds the letters that a Sacheon program prints as it removes them: above, below or between its
//! boards.

use tiletrace_core::rows::{Census, Row, is_quote};

use crate::source::Source;
use crate::words::is_order;

/// Marks those of `rows` that are such letters. `None` if they may as well be damaged rows.
pub fn find(source: &Source, rows: &[Row]) -> Option<Vec<bool>> {
    let is_letters = |row: &Row| is_order(source, source.trim(row.span));
    let widest = rows.iter().max_by_key(|row| row.width(source));
    let sample = rows.iter().find(|row| !is_letters(row)).or(widest)?;
    // A row's width and its number of cells differ if a space is an empty cell, or a cell is
    // written `-1`.
    let widths = [
        sample.width(source),
        cells_without_separators(source, sample),
    ];
    let is_removed = |row: &Row| is_letters(row) && !widths.contains(&row.width(source));

    let marks: Vec<bool> = rows.iter().map(is_removed).collect();
    let boards: Vec<&[Row]> = rows.split(is_removed).filter(|it| !it.is_empty()).collect();
    let first = *boards.first()?;
    let (above, rest) = rows.split_at(marks.iter().take_while(|&&mark| mark).count());
    let below = &rest[first.len()..];

    // A letter above the first board may be gone from it already. All that is below it was still
    // there.
    let tiles = Census::of(source, first);
    let are_known = above.iter().all(|line| line.width(source) == 1)
        && Census::of(source, below).is_among(&tiles);
    let is_game = match (above, below) {
        ([line], []) | ([], [line]) => is_apart_from_rows(source, line, first),
        _ => are_steps(source, &boards),
    };
    (tiles.is_paired() && are_known && is_game).then_some(marks)
}

/// How many cells `row` has if it is one word. Otherwise 0, since no word is a row of its board.
fn cells_without_separators(source: &Source, row: &Row) -> usize {
    let is_one_word = source.fields(row.span).len() == 1;
    if is_one_word {
        source.census(row.span).cells()
    } else {
        0
    }
}

/// One line alone may be what is left of a row. It is not if it is a bare letter beside spaced
/// rows, or beside a board with empty cells, as a game in progress has.
fn is_apart_from_rows(source: &Source, line: &Row, board: &[Row]) -> bool {
    let is_spaced = source.fields(board[0].span).len() > 1;
    let census = Census::of(source, board);
    let is_in_progress = board.len() > 1 && census.ground + census.markers > 0;
    let is_bare_letter = line.width(source) == 1 && !is_quote(source.before(line.span.start));
    is_bare_letter && (is_spaced || is_in_progress)
}

/// Whether `boards` are of one height, and the later ones have lost tiles.
fn are_steps(source: &Source, boards: &[&[Row]]) -> bool {
    let letters = |board: &[Row]| Census::of(source, board).letters();
    let [first, later @ ..] = boards else {
        return false;
    };
    let are_equally_tall = later.iter().all(|board| board.len() == first.len());
    are_equally_tall
        && later
            .last()
            .is_none_or(|last| letters(last) < letters(first))
}
