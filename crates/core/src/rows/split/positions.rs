//! Cuts rows into one cell for each character.
//!
//! ```text
//! AB C    ->  [A][B][ ][C]
//! ```
//!
//! A space inside a row is an empty cell. The hard part is the spaces at its ends, which may be
//! empty cells too, or only indentation and trailing spaces. The *content* of a row is what lies
//! between those, and the choice is made for all rows together:
//!
//! - If the contents are equally wide, they are the board, and the spaces round them are padding.
//!   [`is_padding`] has the exception.
//! - Otherwise only the margins that all the rows share are cut off.

use std::ops::Range;

use super::{Grid, all_equal, split_each, unframed};
use crate::rows::cells::split_by_character;
use crate::rows::chars::is_space;
use crate::rows::text::{Span, Text};

/// What the text round the rows says about the spaces at their ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OuterSpaces {
    /// It is known where each row starts and ends, as it is for rows in quotes.
    MayBeCells,
    /// The rows are bare lines.
    MayBeIndentation,
}

pub struct Outcome {
    pub grid: Grid,
    /// Whether indentation was cut off that differs from row to row. It may have been empty cells.
    pub has_uneven_indent: bool,
}

pub fn split(text: &Text, rows: &[Span], outer_spaces: OuterSpaces) -> Outcome {
    let mut grid = split_each(rows, |row| match outer_spaces {
        OuterSpaces::MayBeCells => split_by_character(text, row),
        OuterSpaces::MayBeIndentation => split_by_character(text, unframed(text, row)),
    });
    let contents: Vec<_> = grid.iter().map(|cells| content_of(text, cells)).collect();

    let mut has_uneven_indent = false;
    if is_padding(&grid, &contents, outer_spaces) {
        has_uneven_indent = outer_spaces == OuterSpaces::MayBeIndentation && is_uneven(&contents);
        for (cells, content) in grid.iter_mut().zip(contents) {
            keep_only(cells, content);
        }
    } else {
        cut_shared_margins(&mut grid, &contents, outer_spaces);
    }
    Outcome {
        grid,
        has_uneven_indent,
    }
}

/// The cells from the first that is no space to the last. It is `0..0` for a row of spaces.
fn content_of(text: &Text, cells: &[Span]) -> Range<usize> {
    let is_filled = |&cell: &Span| !is_blank(text, cell);
    let first = cells.iter().position(is_filled);
    let last = cells.iter().rposition(is_filled);
    match (first, last) {
        (Some(first), Some(last)) => first..last + 1,
        _ => 0..0,
    }
}

/// Whether none of the spaces round the rows' contents are cells.
fn is_padding(grid: &Grid, contents: &[Range<usize>], outer_spaces: OuterSpaces) -> bool {
    if !all_equal(contents, Range::len) {
        return false;
    }
    if !all_equal(grid, Vec::len) {
        return true;
    }
    // The rows make a rectangle both with their spaces and without. The spaces are cells in quotes,
    // and where they shift the contents, as in `"AB "` over `" AB"`.
    let contents_line_up = all_equal(contents, |content| content.start);
    outer_spaces == OuterSpaces::MayBeIndentation && contents_line_up
}

/// Whether the rows are indented differently. The first may have less than the others, since a
/// selection often starts after its indentation.
fn is_uneven(contents: &[Range<usize>]) -> bool {
    let [first, second, ..] = contents else {
        return false;
    };
    let later_rows_line_up = all_equal(&contents[1..], |content| content.start);
    !later_rows_line_up || first.start > second.start
}

/// Cuts off the indentation that all rows share, and the spaces to the right of the widest content.
fn cut_shared_margins(grid: &mut Grid, contents: &[Range<usize>], outer_spaces: OuterSpaces) {
    let is_rectangle = all_equal(grid, Vec::len);
    let left = match outer_spaces {
        OuterSpaces::MayBeCells if is_rectangle => return,
        OuterSpaces::MayBeCells => 0,
        OuterSpaces::MayBeIndentation => shared_indent(contents),
    };
    let right = contents
        .iter()
        .map(|content| content.end)
        .max()
        .unwrap_or(0);

    for (cells, content) in grid.iter_mut().zip(contents) {
        // In rows of different lengths, trailing spaces complete a row only if there are just as
        // many as it lacks. Otherwise they would hide a lost cell.
        let spaces_complete_row = is_rectangle || cells.len() == right;
        let end = if spaces_complete_row {
            right
        } else {
            content.end
        };
        keep_only(cells, left.min(end)..end);
    }
}

/// The least indentation of any row that is not all spaces.
fn shared_indent(contents: &[Range<usize>]) -> usize {
    let filled = contents.iter().filter(|content| !content.is_empty());
    filled.map(|content| content.start).min().unwrap_or(0)
}

/// If every second cell of every row is a space, those spaces only separate the others. This reads
/// a print that has a space between cells, and a space for an empty cell too: `A   C` over `A B C`.
pub fn drop_gaps_between_cells(text: &Text, grid: &mut Grid) {
    let has_gaps = |cells: &Vec<Span>| {
        let mut gaps = cells.iter().skip(1).step_by(2);
        gaps.all(|&cell| is_blank(text, cell))
    };
    let has_cell_after_gap = grid.iter().any(|cells| cells.len() > 2);
    if has_cell_after_gap && grid.iter().all(has_gaps) {
        for cells in grid {
            *cells = cells.iter().copied().step_by(2).collect();
        }
    }
}

fn is_blank(text: &Text, cell: Span) -> bool {
    is_space(text.get(cell.start))
}

fn keep_only(cells: &mut Vec<Span>, range: Range<usize>) {
    cells.truncate(range.end);
    cells.drain(..range.start);
}

#[cfg(test)]
mod tests {
    use super::super::examples::{cut_bare, cut_quoted, unsplit};
    use crate::ErrorCode;
    use crate::rows::split_rows;

    fn warnings_of(rows: &[&str]) -> Vec<ErrorCode> {
        let (text, mut found) = unsplit(rows);
        split_rows(&text, &mut found, false);
        found.warnings.iter().map(|note| note.code).collect()
    }

    #[test]
    fn indentation_is_cut_from_bare_rows_and_kept_in_quotes() {
        assert_eq!(cut_bare(&[" AB", " CD"]), ["[A][B]", "[C][D]"]);
        assert_eq!(cut_quoted(&[" AB", " CD"]), ["[ ][A][B]", "[ ][C][D]"]);
    }

    #[test]
    fn spaces_past_the_shared_indentation_are_cells() {
        assert_eq!(cut_bare(&["    C", "  ABC"]), ["[ ][ ][C]", "[A][B][C]"]);
        assert_eq!(cut_bare(&["AB ", " AB"]), ["[A][B][ ]", "[ ][A][B]"]);
    }

    #[test]
    fn trailing_spaces_complete_a_row_only_if_they_fit_exactly() {
        let rows = ["ABC", "AB ", "AB  "];
        assert_eq!(cut_bare(&rows), ["[A][B][C]", "[A][B][ ]", "[A][B]"]);
    }

    #[test]
    fn only_the_first_row_may_lack_its_indentation_without_a_warning() {
        assert_eq!(warnings_of(&["AB", "  CD", "  EF"]), []);
        assert_eq!(
            warnings_of(&["  AB", "CD", "  EF"]),
            [ErrorCode::UnevenIndent]
        );
    }

    #[test]
    fn a_spaced_print_may_show_an_empty_cell_as_a_space() {
        assert_eq!(cut_bare(&["A   C", "A B C"]), ["[A][ ][C]", "[A][B][C]"]);
    }
}
