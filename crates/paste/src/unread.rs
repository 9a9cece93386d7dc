//! Finds grids of numbers or flags that stand on bare lines. They are not read as boards, but if
//! the text holds nothing better, a message that names them helps more than "no board".

use tiletrace_core::rows::{Row, Span, is_one_of};

use crate::candidate::{Candidate, Form};
use crate::possible_rows::{Look, PossibleRow};
use crate::source::Source;
use crate::{coordinates, size};

/// Each run of two or more lines that hold equally many numbers or flags.
pub fn number_grids(source: &Source, lines: &[PossibleRow]) -> Vec<Candidate> {
    let are_alike = |upper: &PossibleRow, lower: &PossibleRow| {
        let count = count_numbers(source, upper);
        count > 0 && count == count_numbers(source, lower)
    };
    lines
        .chunk_by(are_alike)
        .filter(|run| run.len() > 1)
        .map(|run| grid_of(source, run))
        .collect()
}

/// How many numbers or flags stand on the line of `row`, or 0 if it holds anything else.
fn count_numbers(source: &Source, row: &PossibleRow) -> usize {
    let holds_numbers = match row.look {
        Look::Numbers | Look::Size => true,
        Look::Listed => coordinates::is_in_run(source, row.line),
        // A line of zeros looks like empty cells.
        Look::Cells => source.census(row.body).letters() == 0,
        _ => false,
    };
    if !holds_numbers {
        return 0;
    }
    source.fields(source.line(row.line).content).count()
}

fn grid_of(source: &Source, lines: &[PossibleRow]) -> Candidate {
    let without_brackets =
        |row: &PossibleRow| source.trim_by(source.line(row.line).content, |c| is_one_of(c, "[]{}"));
    let rows: Vec<Span> = lines.iter().map(without_brackets).collect();
    let span = rows[0].to(rows[rows.len() - 1]);
    let mut grid = Candidate::new(Form::BareRows, span, Row::from_spans(rows), false);
    grid.found.size = size::stated(source, span);
    grid
}

#[cfg(test)]
mod tests {
    use tiletrace_core::{ErrorCode, Reason};

    use crate::test_support::{boards, refusal};

    #[test]
    fn lines_of_equally_many_numbers_are_named() {
        let unread = (ErrorCode::UnreadForm, Some(Reason::Numbers));
        assert_eq!(refusal("5 5 2\n5 5 3"), unread);
        assert!(boards("5 5 2\n5 5 3 7").is_empty());
    }
}
