//! A board that has been found in a text but not yet read: where its rows are, and what was
//! noticed about them.

use super::MAX_BRACKET_DEPTH;
use super::cells::{Meaning, meaning};
use super::text::{Span, Text};
use crate::{Cell, ErrorCode, Problem, Reason};

/// How much of the text in question an error or a warning quotes.
const MAX_NOTE_QUOTE_CHARS: usize = 20;

#[derive(Clone)]
pub struct Row {
    pub span: Span,
    /// Empty until the row is split.
    pub cells: Vec<Span>,
}

impl Row {
    pub fn new(span: Span) -> Self {
        Self {
            span,
            cells: Vec::new(),
        }
    }

    /// A row for each span.
    pub fn from_spans(spans: Vec<Span>) -> Vec<Self> {
        spans.into_iter().map(Self::new).collect()
    }

    /// How many cells the row has. Until it is split, its characters are counted instead.
    pub fn width(&self, text: &Text) -> usize {
        if self.cells.is_empty() {
            text.trim(self.span).len()
        } else {
            self.cells.len()
        }
    }
}

/// An error or a warning, before its line and column are worked out.
#[derive(Clone, Copy)]
pub struct Diagnostic {
    pub code: ErrorCode,
    pub reason: Option<Reason>,
    /// The text in question. An empty span gives only a position.
    pub span: Span,
}

impl Diagnostic {
    pub fn new(code: ErrorCode, span: Span) -> Self {
        Self {
            code,
            reason: None,
            span,
        }
    }

    /// A diagnostic that points at a position, and quotes nothing.
    pub fn at(code: ErrorCode, position: usize) -> Self {
        Self::new(code, Span::new(position, position))
    }

    pub fn to_problem(self, text: &Text) -> Problem {
        let mut problem = Problem::new(self.code);
        problem.reason = self.reason;
        if self.code == ErrorCode::NestedTooDeep {
            problem.wanted = Some(MAX_BRACKET_DEPTH);
        }

        let trimmed = text.trim(self.span);
        // These two say how an empty cell was written, which may be as nothing at all: `A,,B`.
        let always_quotes = matches!(self.code, ErrorCode::EmptyCells | ErrorCode::ReadAsEmpty);
        if always_quotes || !self.span.is_empty() {
            let end = trimmed.end.min(trimmed.start + MAX_NOTE_QUOTE_CHARS);
            problem.text = Some(text.quote(Span::new(trimmed.start, end)));
        }

        let position = if trimmed.is_empty() {
            self.span.start
        } else {
            trimmed.start
        };
        text.locate(problem, position)
    }
}

/// The size that is written beside a board, as in `solution(4, 5, [...])`.
#[derive(Clone, Copy)]
pub struct Size {
    /// The height and the width, which the judge calls m and n.
    pub sides: [usize; 2],
    pub span: Span,
}

/// Rows that are meant as a board.
#[derive(Clone, Default)]
pub struct FoundBoard {
    /// The whole board in the text.
    pub span: Span,
    pub rows: Vec<Row>,
    pub size: Option<Size>,
    /// An error that shows in the text round the rows, such as a lost bracket.
    pub damage: Option<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl FoundBoard {
    /// Each cell's position on the board and its span in the text, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Span)> {
        (0..).zip(&self.rows).flat_map(|(row_index, row)| {
            // A row may be far too long for a board, and its columns must not overflow.
            let columns = (0..u16::MAX).zip(&row.cells);
            columns.map(move |(col, &span)| ([row_index, col], span))
        })
    }

    /// A diagnostic on the first cell whose meaning passes `test`.
    pub fn point_at_first(
        &self,
        text: &Text,
        code: ErrorCode,
        test: impl Fn(Meaning) -> bool,
    ) -> Option<Diagnostic> {
        let (_, span) = self.cells().find(|&(_, span)| test(meaning(text, span)))?;
        Some(Diagnostic::new(code, span))
    }

    /// The width that is written beside the board, if any is.
    pub(super) fn stated_width(&self) -> Option<usize> {
        let [_, width] = self.size?.sides;
        Some(width)
    }

    /// The number of cells that most rows have. A tie goes to the stated width, or else to the
    /// earliest row.
    pub fn width(&self) -> usize {
        let widths = || self.rows.iter().map(|row| row.cells.len());
        let widest = widths().max().unwrap_or(0);
        let mut votes = vec![0; widest + 1];
        for width in widths() {
            votes[width] += 1;
        }
        let stated = self.stated_width();
        let rank = |&width: &usize| (votes[width], Some(width) == stated);
        // Of equals, `max_by_key` takes the last, so the rows are searched from the bottom.
        widths().rev().max_by_key(rank).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found_with_widths(widths: &[usize]) -> FoundBoard {
        let row_of_width = |&width: &usize| Row {
            span: Span::default(),
            cells: vec![Span::default(); width],
        };
        FoundBoard {
            rows: widths.iter().map(row_of_width).collect(),
            ..FoundBoard::default()
        }
    }

    #[test]
    fn the_width_is_that_of_most_rows() {
        assert_eq!(found_with_widths(&[4, 3, 3]).width(), 3);
    }

    #[test]
    fn a_tie_goes_to_the_stated_width_or_else_to_the_first_row() {
        let mut found = found_with_widths(&[3, 4]);
        assert_eq!(found.width(), 3);
        found.size = Some(Size {
            sides: [2, 4],
            span: Span::default(),
        });
        assert_eq!(found.width(), 4);
    }
}
