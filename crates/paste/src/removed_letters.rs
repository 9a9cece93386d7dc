//! Finds the letters that a Sacheon program prints as it removes them: above, below or between its
//! boards. A line may be one letter, or the order so far.
//!
//! ```text
//! P . P
//! . W W
//! P
//! . . .
//! . W W
//! PW
//! ```

use tiletrace_core::rows::{Census, Row, is_quote};

use crate::source::Source;
use crate::words::is_order;

/// Says for each of `rows` whether it is such letters. `None` if they may as well be damaged rows.
pub fn find(source: &Source, rows: &[Row]) -> Option<Vec<bool>> {
    let row_widths = widths_of_real_rows(source, rows)?;
    let is_letters =
        |row: &Row| could_be_order(source, row) && !row_widths.contains(&row.width(source));

    let boards: Vec<&[Row]> = rows
        .split(is_letters)
        .filter(|board| !board.is_empty())
        .collect();
    let first_board = *boards.first()?;
    let lines_above = rows.iter().take_while(|row| is_letters(row)).count();
    let above = &rows[..lines_above];
    let below = &rows[lines_above + first_board.len()..];

    // A letter above the first board may be gone from it already. All that is below it was still
    // there.
    let tiles = Census::of(source, first_board);
    let are_single_above = above.iter().all(|line| line.width(source) == 1);
    let are_known_below = Census::of(source, below).is_among(&tiles);
    if !tiles.is_paired() || !are_single_above || !are_known_below {
        return None;
    }
    let is_game = match (above, below) {
        ([line], []) | ([], [line]) => is_unlike_short_row(source, line, first_board),
        _ => are_rounds(source, &boards),
    };
    is_game.then(|| rows.iter().map(is_letters).collect())
}

fn could_be_order(source: &Source, row: &Row) -> bool {
    is_order(source, source.trim(row.span))
}

/// The widths at which a word of capitals is a row. There may be two, since a row's characters and
/// cells differ in number if a cell is written `-1`.
fn widths_of_real_rows(source: &Source, rows: &[Row]) -> Option<Vec<usize>> {
    let plain_row = rows.iter().find(|row| !could_be_order(source, row));
    let widest_row = rows.iter().max_by_key(|row| row.width(source));
    let sample = plain_row.or(widest_row)?;

    let mut widths = vec![sample.width(source)];
    // No word is a row of a board that has separators, however many letters it has.
    let has_no_separators = source.fields(sample.span).count() == 1;
    if has_no_separators {
        widths.push(source.census(sample.span).cells());
    }
    Some(widths)
}

/// One line alone may be what is left of a row. It is not if it is a bare letter beside spaced
/// rows, or beside a board with empty cells, as a game in progress has.
fn is_unlike_short_row(source: &Source, line: &Row, board: &[Row]) -> bool {
    let is_spaced = source.fields(board[0].span).count() > 1;
    let census = Census::of(source, board);
    let is_in_progress = board.len() > 1 && census.dots_and_stars + census.markers > 0;
    let is_bare_letter = line.width(source) == 1 && !is_quote(source.before(line.span.start));
    is_bare_letter && (is_spaced || is_in_progress)
}

/// Whether `boards` are of one height, and the last has fewer tiles than the first.
fn are_rounds(source: &Source, boards: &[&[Row]]) -> bool {
    let [first, .., last] = boards else {
        return true;
    };
    let letters = |board: &[Row]| Census::of(source, board).letters();
    let are_equally_tall = boards.iter().all(|board| board.len() == first.len());
    are_equally_tall && letters(last) < letters(first)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;

    /// The lines of `text` that are removed letters.
    fn letters_in(text: &str) -> Option<Vec<&str>> {
        let source = lex(text);
        let rows = Row::from_spans(source.lines.iter().map(|line| line.content).collect());
        let mut are_letters = find(&source, &rows)?.into_iter();
        Some(
            text.lines()
                .filter(|_| are_letters.next().unwrap())
                .collect(),
        )
    }

    #[test]
    fn letters_may_stand_between_rounds_and_after_them() {
        assert_eq!(
            letters_in("P.P\n.WW\nP\n...\n.WW\nPW").unwrap(),
            ["P", "PW"]
        );
    }

    #[test]
    fn a_letter_that_the_board_lacks_or_that_may_be_a_short_row_is_none() {
        assert_eq!(letters_in("P.P\n.WW\nK"), None);
        assert_eq!(letters_in("PW\nPW\nP"), None);
    }
}
