//! Finds forms that are not read, so that a message can name them.

use tiletrace_core::rows::{Row, Span, is_digit};
use tiletrace_core::{ErrorCode, Reason};

use crate::candidate::{Candidate, Form};
use crate::possible_rows::{Look, PossibleRow};
use crate::source::Source;
use crate::{coordinates, size};

/// The head of a `console.table` starts with `(index)`, and each row with a bar or its number.
pub fn console_tables(source: &Source) -> Vec<Candidate> {
    let (mut tables, mut head) = (Vec::new(), 0);
    let first = |line: usize| source.token(source.line(line).tokens.start);
    let is_row = |line: usize| {
        !source.are_blank(line..line + 1)
            && (first(line).is("|+") || source.all(first(line).span, is_digit))
    };
    while head < source.lines.len() {
        let open = source.line(head).tokens.start + usize::from(first(head).is("|"));
        let mut last = head;
        while source.token(open).is("(")
            && source.spells(source.token(open + 1).span, "index")
            && is_row(last + 1)
        {
            last += 1;
        }
        if last > head && source.token(open).line == head {
            let span = Span::new(first(head).span.start, source.line(last).end);
            tables.push(Candidate::refused(
                span,
                ErrorCode::UnreadForm,
                Some(Reason::ConsoleTable),
            ));
        }
        head = last + 1;
    }
    tables
}

/// Lines of equally many numbers or flags.
pub fn number_grids(source: &Source, items: &[PossibleRow]) -> Vec<Candidate> {
    let cells = |item: &PossibleRow| {
        let is_numbers = matches!(item.look, Look::Numbers | Look::Size)
            || item.look == Look::Listed && coordinates::is_in_run(source, item.line)
            || item.look == Look::Cells && source.census(item.body).letters() == 0;
        if is_numbers {
            source.fields(source.line(item.line).content).len()
        } else {
            0
        }
    };
    let grid = |items: &[PossibleRow]| {
        let without_brackets = |item: &PossibleRow| {
            source.trim_by(source.line(item.line).content, |c| "[]{}".contains(c))
        };
        let rows: Vec<Span> = items.iter().map(without_brackets).collect();
        let span = Span::new(rows[0].start, rows[rows.len() - 1].end);
        let mut grid = Candidate::new(Form::Lines, span, Row::each(rows), false);
        grid.found.size = size::stated(source, span);
        grid
    };
    let runs = items.chunk_by(|a, b| cells(a) > 0 && cells(a) == cells(b));
    runs.filter(|run| run.len() > 1).map(grid).collect()
}
