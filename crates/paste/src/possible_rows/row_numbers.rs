//! Finds the row numbers that no colon sets off, as in `0 AAB`, `1. AAB` and `2 | A A B`. Such a
//! number could be a cell, so it is a row number only if the line above or below counts along.

use tiletrace_core::rows::{Span, is_digit, is_separator, is_space};

use super::{Look, PossibleRow};
use crate::source::Source;

/// A number at the start of a possible row.
#[derive(Clone, Copy)]
struct LeadingNumber {
    row_index: usize,
    value: u32,
    /// Where the cells start, if it is a row number.
    cells_start: usize,
}

/// Moves each row number from its row's body to its lead.
pub fn move_to_leads(source: &Source, rows: &mut [PossibleRow]) {
    let mut numbers = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        // The count goes on across blank lines.
        let is_blank = source.line(row.line).tokens.is_empty();
        if !is_blank {
            numbers.push(leading_number(source, row, index));
        }
    }
    for pair in numbers.windows(2) {
        if let [Some(upper), Some(lower)] = *pair
            && upper.value + 1 == lower.value
        {
            move_to_lead(rows, upper);
            move_to_lead(rows, lower);
        }
    }
}

fn move_to_lead(rows: &mut [PossibleRow], number: LeadingNumber) {
    let row = &mut rows[number.row_index];
    row.number = Some(number.value);
    row.lead.end = number.cells_start;
    row.body.start = number.cells_start;
}

fn leading_number(source: &Source, row: &PossibleRow, row_index: usize) -> Option<LeadingNumber> {
    let is_whole_line = row.look == Look::Other;
    if !is_whole_line {
        return None;
    }
    let digits_start = source.trim_by(row.body, |c| is_space(c) || c == '|').start;
    let digits_end = source.skip(digits_start, is_digit);
    let value = source.number(Span::new(digits_start, digits_end))?;

    let separator = digits_end + usize::from(source.get(digits_end) == '.');
    let cells_start = cells_start(source, separator, row.body.end);
    let is_set_off = is_separator(source.get(separator)) && cells_start < row.body.end;
    is_set_off.then_some(LeadingNumber {
        row_index,
        value,
        cells_start,
    })
}

/// Where the cells start, after the `separator` that follows a row number.
fn cells_start(source: &Source, separator: usize, body_end: usize) -> usize {
    let next = source.skip(separator, is_space);
    match &source[Span::new(next.min(body_end), body_end)] {
        // A bar belongs to the row if it frames cells: `0 | A | B`.
        ['|', cells @ ..] if cells.contains(&'|') => next,
        // A lone one only sets the number off: `0 | A B`.
        ['|', ..] => next + 1,
        _ => separator + 1,
    }
}

#[cfg(test)]
mod tests {
    use crate::possible_rows::bodies;

    #[test]
    fn numbers_that_count_along_are_row_numbers() {
        assert_eq!(bodies("0 A B\n1 C D"), ["A B", "C D"]);
        assert_eq!(bodies("9. AB\n10. CD"), ["AB", "CD"]);
        assert_eq!(bodies("0|AB\n1|CD"), ["AB", "CD"]);
    }

    #[test]
    fn other_numbers_are_cells() {
        assert_eq!(bodies("0 A B\n0 C D"), ["0 A B", "0 C D"]);
    }
}
