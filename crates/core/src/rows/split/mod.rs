//! Cuts rows of text into cells.
//!
//! One row alone is often ambiguous: `A B` may be two cells, or three with an empty one in the
//! middle. So all the rows of a board are cut in one way, the first of these that fits them:
//!
//! | Way | Example | File |
//! | --- | --- | --- |
//! | At a separator | `A,B,,C` | `separators.rs` |
//! | At runs of spaces | `A  B -1  C` | `spaces.rs` |
//! | A cell for each character | `AB C` | `positions.rs` |
//!
//! The last way always fits. Nothing is refused here: a bad cell or a short row is kept, so that
//! `reading.rs` can point at it.

mod positions;
mod separators;
mod spaces;

use super::chars::is_space;
use super::found::{Diagnostic, FoundBoard};
use super::text::{Span, Text};
use crate::ErrorCode;
use positions::OuterSpaces;

/// The cells of each row.
type Grid = Vec<Vec<Span>>;

/// Fills in the cells of each row, unless the rows came as cells, as those of a nested list do.
///
/// `is_quoted` says that spaces at the ends of a row are part of it, as they are inside quotes.
/// Otherwise they may be indentation.
pub fn split_rows(text: &Text, found: &mut FoundBoard, is_quoted: bool) {
    if found.rows.iter().any(|row| !row.cells.is_empty()) {
        return;
    }
    let grid = cut_into_cells(text, found, is_quoted);
    for (row, cells) in found.rows.iter_mut().zip(grid) {
        row.cells = cells;
    }
}

/// Chooses the way to cut. It may add a warning to `found`.
fn cut_into_cells(text: &Text, found: &mut FoundBoard, is_quoted: bool) -> Grid {
    let rows: Vec<Span> = found.rows.iter().map(|row| row.span).collect();

    // Rows with just as many characters as the stated width have no room for separators.
    let stated_width = found.stated_width();
    if rows.iter().all(|row| Some(row.len()) == stated_width) {
        return positions::split(text, &rows, OuterSpaces::MayBeCells).grid;
    }

    if let Some(grid) = separators::split(text, &rows) {
        return grid;
    }

    // In quotes, `"A B"` is more likely three cells than two. It takes `"A B C"` to suggest that
    // spaces separate the cells.
    let has_three_words = |&row: &Span| text.words(row, is_space).count() >= 3;
    let may_be_spaced = !is_quoted || rows.iter().any(has_three_words);
    if may_be_spaced && let Some(grid) = spaces::split(text, &rows) {
        return grid;
    }

    let outer_spaces = if is_quoted {
        OuterSpaces::MayBeCells
    } else {
        OuterSpaces::MayBeIndentation
    };
    let mut outcome = positions::split(text, &rows, outer_spaces);
    if outcome.has_uneven_indent {
        let warning = Diagnostic::at(ErrorCode::UnevenIndent, rows[0].start);
        found.warnings.push(warning);
    }
    if may_be_spaced {
        positions::drop_gaps_between_cells(text, &mut outcome.grid);
    }
    outcome.grid
}

/// A row without the bars that are drawn round it, as in `|AB|`, or without the comma or semicolon
/// that ends it, as in `AB,`.
fn unframed(text: &Text, row: Span) -> Span {
    let trimmed = text.trim(row);
    match text[trimmed] {
        ['|', .., '|'] => Span::new(trimmed.start + 1, trimmed.end - 1),
        [_, .., ',' | ';'] => Span::new(row.start, trimmed.end - 1),
        _ => row,
    }
}

fn split_each(rows: &[Span], split_row: impl Fn(Span) -> Vec<Span>) -> Grid {
    rows.iter().map(|&row| split_row(row)).collect()
}

/// Whether `measure` is the same for all the items.
fn all_equal<T>(items: &[T], measure: impl Fn(&T) -> usize) -> bool {
    items
        .windows(2)
        .all(|pair| measure(&pair[0]) == measure(&pair[1]))
}

/// Helps the tests of this folder to show how rows are cut.
#[cfg(test)]
mod examples {
    use super::split_rows;
    use crate::rows::{FoundBoard, Row, Text};

    pub fn unsplit(rows: &[&str]) -> (Text, FoundBoard) {
        let rows: Vec<String> = rows.iter().map(ToString::to_string).collect();
        let (text, spans) = Text::from_rows(&rows);
        let found = FoundBoard {
            rows: Row::from_spans(spans),
            ..FoundBoard::default()
        };
        (text, found)
    }

    /// Each row with brackets round its cells, such as `[A][ ][B]`.
    pub fn show(text: &Text, found: &FoundBoard) -> Vec<String> {
        let show_row = |row: &Row| {
            let cells = row.cells.iter();
            cells
                .map(|&cell| format!("[{}]", text.quote(cell)))
                .collect()
        };
        found.rows.iter().map(show_row).collect()
    }

    pub fn cut_bare(rows: &[&str]) -> Vec<String> {
        let (text, mut found) = unsplit(rows);
        split_rows(&text, &mut found, false);
        show(&text, &found)
    }

    pub fn cut_quoted(rows: &[&str]) -> Vec<String> {
        let (text, mut found) = unsplit(rows);
        split_rows(&text, &mut found, true);
        show(&text, &found)
    }
}

#[cfg(test)]
mod tests {
    use super::examples::{cut_bare, cut_quoted, show, unsplit};
    use super::*;
    use crate::rows::Size;

    #[test]
    fn a_space_between_two_letters_is_a_cell_only_in_quotes() {
        assert_eq!(cut_bare(&["A B"]), ["[A][B]"]);
        assert_eq!(cut_quoted(&["A B"]), ["[A][ ][B]"]);
        assert_eq!(cut_quoted(&["A B C"]), ["[A][B][C]"]);
    }

    #[test]
    fn a_stated_width_settles_what_spaces_mean() {
        let (text, mut found) = unsplit(&["A B"]);
        found.size = Some(Size {
            sides: [1, 3],
            span: Span::default(),
        });
        split_rows(&text, &mut found, false);
        assert_eq!(show(&text, &found), ["[A][ ][B]"]);
    }

    #[test]
    fn a_frame_or_a_last_comma_is_no_cell() {
        assert_eq!(cut_bare(&["|AB|", "|CD|"]), ["[A][B]", "[C][D]"]);
        assert_eq!(cut_bare(&["AB,", "CD"]), ["[A][B]", "[C][D]"]);
    }
}
