//! Rows that are meant as a board, with all that was noticed about them on the way.

use super::cells::{Census, Meaning, meaning};
use super::text::{Span, Text};
use crate::{Cell, ErrorCode, Problem, Reason};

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

    pub fn each(spans: Vec<Span>) -> Vec<Self> {
        spans.into_iter().map(Self::new).collect()
    }

    /// In cells, or in characters until it is split.
    pub fn width(&self, text: &Text) -> usize {
        if self.cells.is_empty() {
            text.trim(self.span).len()
        } else {
            self.cells.len()
        }
    }
}

impl Census {
    /// A row that is not split yet counts by its characters.
    pub fn of(text: &Text, rows: &[Row]) -> Self {
        let mut census = Self::default();
        for row in rows {
            if row.cells.is_empty() {
                census.add_row(text, row.span);
            }
            row.cells
                .iter()
                .for_each(|&cell| census.add(meaning(text, cell)));
        }
        census
    }
}

/// An error or a warning, before its place in the source is worked out.
#[derive(Clone, Copy)]
pub struct Note {
    pub code: ErrorCode,
    pub reason: Option<Reason>,
    /// The text that it quotes, or just where it applies.
    pub span: Span,
}

impl Note {
    pub fn new(code: ErrorCode, span: Span) -> Self {
        Self {
            code,
            reason: None,
            span,
        }
    }

    pub fn at(code: ErrorCode, at: usize) -> Self {
        Self::new(code, Span::new(at, at))
    }

    pub fn to_problem(self, text: &Text) -> Problem {
        let shown = text.trim(self.span);
        let quotes = !self.span.is_empty()
            || matches!(self.code, ErrorCode::EmptyCells | ErrorCode::ReadAsEmpty);
        let problem = Problem {
            text: quotes
                .then(|| text.quote(Span::new(shown.start, shown.end.min(shown.start + 20)))),
            reason: self.reason,
            wanted: (self.code == ErrorCode::NestedTooDeep).then_some(super::MAX_BRACKET_DEPTH),
            ..Problem::new(self.code)
        };
        text.locate(
            problem,
            if shown.is_empty() {
                self.span.start
            } else {
                shown.start
            },
        )
    }
}

/// The m and n written beside a board.
#[derive(Clone, Copy)]
pub struct Size {
    pub sides: [usize; 2],
    pub span: Span,
}

#[derive(Clone, Default)]
pub struct Found {
    pub span: Span,
    pub rows: Vec<Row>,
    pub size: Option<Size>,
    /// An error that shows in the text round the rows, such as a lost bracket.
    pub damage: Option<Note>,
    pub warnings: Vec<Note>,
}

impl Found {
    /// Each cell's place on the board, and its text.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Span)> {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(at, row)| {
            (0..u16::MAX)
                .zip(&row.cells)
                .map(move |(col, &span)| ([at, col], span))
        })
    }

    /// A note on the first cell that passes `test`.
    pub fn note_first(
        &self,
        text: &Text,
        code: ErrorCode,
        test: fn(Meaning) -> bool,
    ) -> Option<Note> {
        self.cells()
            .find(|cell| test(meaning(text, cell.1)))
            .map(|cell| Note::new(code, cell.1))
    }

    /// The length that most rows have. A tie goes to the stated n, or else to the first row.
    pub fn width(&self) -> usize {
        let lengths = || self.rows.iter().map(|row| row.cells.len());
        let mut votes = vec![0; lengths().max().unwrap_or(0) + 1];
        lengths().for_each(|length| votes[length] += 1);
        let stated = self.size.map(|size| size.sides[1]);
        lengths()
            .rev()
            .max_by_key(|&length| (votes[length], Some(length) == stated))
            .unwrap_or(0)
    }
}
