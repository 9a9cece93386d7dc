//! Cuts rows at a separator, as in a CSV file, a spreadsheet or a Markdown table.
//!
//! ```text
//! A,B,,C    ->  [A][B][][C]
//! |A|B|     ->  [A][B]
//! ```
//!
//! A blank field is an empty cell. The hard part is a separator at either end of a row, which may
//! mean an empty cell too, or only indentation or a habit of ending each cell with one.

use super::{Grid, all_equal, split_each, unframed};
use crate::rows::chars::is_separator;
use crate::rows::text::{Span, Text};

/// In order of preference.
const SEPARATORS: [char; 4] = ['|', ';', ',', '\t'];

/// `None` if the rows have no separator in common.
pub fn split(text: &Text, rows: &[Span]) -> Option<Grid> {
    let separator = find_separator(text, rows)?;
    let split_row = |row: Span| text.split(row, |c| c == separator);
    let mut all_fields = if separator == '|' {
        split_each(rows, |row| split_row(unframed(text, row)))
    } else {
        split_each(rows, split_row)
    };
    let inner_fields = split_each(rows, |row| split_row(inner_part(text, row)));

    // If the rows make a full rectangle without the separators at their ends, and all start in the
    // same column, those separators are only layout.
    let is_blank = |field: &Span| text.trim(*field).is_empty();
    let is_full = !inner_fields.iter().flatten().any(is_blank);
    let indent = |fields: &Vec<Span>| fields.iter().take_while(|field| is_blank(field)).count();
    if is_full && all_equal(&inner_fields, Vec::len) && all_equal(&all_fields, indent) {
        return Some(inner_fields);
    }

    // A separator that ends every row adds no empty cell. If it did, it could make up for a cell
    // that a row has lost.
    let ends_in_separator =
        |fields: &Vec<Span>| fields.len() > 1 && fields.last().is_some_and(is_blank);
    if all_fields.iter().all(ends_in_separator) {
        for fields in &mut all_fields {
            fields.pop();
        }
    }
    Some(all_fields)
}

/// The first separator that most rows have, and that stands between two cells somewhere. So the
/// comma of `AB,` is none.
fn find_separator(text: &Text, rows: &[Span]) -> Option<char> {
    // With at most one tile in each row, as in `A,,` and `,,A`, a separator shows only at the ends.
    let is_sparse = rows.iter().all(|&row| inner_part(text, row).len() <= 1);
    SEPARATORS.into_iter().find(|&separator| {
        let rows_with_it = rows.iter().filter(|&&row| text.has(row, separator)).count();
        let is_in_most_rows = rows_with_it * 2 > rows.len();
        let has_it_inside = |&row: &Span| text.has(inner_part(text, row), separator);
        is_in_most_rows && (is_sparse || rows.iter().any(has_it_inside))
    })
}

/// A row without the separators and spaces at its ends.
fn inner_part(text: &Text, row: Span) -> Span {
    text.trim_by(row, is_separator)
}

#[cfg(test)]
mod tests {
    use super::super::examples::cut_bare;

    #[test]
    fn a_blank_field_is_a_cell() {
        assert_eq!(cut_bare(&["A,,B", ",A,B"]), ["[A][][B]", "[][A][B]"]);
        assert_eq!(cut_bare(&["A,,", ",,A"]), ["[A][][]", "[][][A]"]);
    }

    #[test]
    fn separators_at_the_ends_of_a_full_board_are_layout() {
        assert_eq!(cut_bare(&["\tA\tB", "\tC\tD"]), ["[A][B]", "[C][D]"]);
        assert_eq!(cut_bare(&["|A|B|", "|C|D|"]), ["[A][B]", "[C][D]"]);
    }

    #[test]
    fn a_row_that_lost_a_cell_stays_short() {
        assert_eq!(cut_bare(&["A,B,C,", "A,B,"]), ["[A][B][C]", "[A][B]"]);
    }

    #[test]
    fn a_comma_in_only_one_row_is_kept_as_a_bad_cell() {
        assert_eq!(cut_bare(&["A,B", "ABC"]), ["[A][,][B]", "[A][B][C]"]);
    }
}
