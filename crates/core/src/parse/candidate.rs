//! Text that may be a board, before and after its rows are split into cells.

use super::cells::{self, Row};
use super::text::{Span, Text};
use crate::{Answer, Code, MAX_SIDE, Puzzle};

/// A board with this many rows is refused, so no time is spent on the rest.
pub const ENOUGH_ROWS: usize = MAX_SIDE + 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// In square or curly brackets.
    List,
    /// Strings in round brackets or in a run of statements, which are often no rows.
    Strings,
    /// A row on each line.
    Lines,
    /// Rows joined by slashes.
    Slashed,
    /// Rows joined by commas or spaces, as the words of prose are.
    Words,
}

pub enum Rows {
    Text(Vec<Span>),
    Cells(Vec<Row>),
}

/// A code and where it applies.
pub type Note = (Code, usize);

pub struct Candidate {
    pub form: Form,
    pub span: Span,
    pub rows: Rows,
    pub quoted: bool,
    /// An error that the finder has already seen.
    pub damage: Option<Note>,
    pub warnings: Vec<Note>,
}

impl Candidate {
    pub fn new(form: Form, span: Span, rows: Rows, quoted: bool) -> Self {
        Self { form, span, rows, quoted, damage: None, warnings: Vec::new() }
    }

    /// Rows joined by slashes. One more at the end is someone still typing.
    pub fn slashed(text: &Text, span: Span, quoted: bool) -> Self {
        let mut rows = text.split(span, &|c| c == '/');
        // Spaces after every slash are there for looks; others are empty cells.
        let is_padded = rows[1..].iter().all(|row| text.get(row.start).is_ascii_whitespace());
        for row in &mut rows {
            *row = text
                .trim_by(*row, if is_padded { |c| c.is_ascii_whitespace() } else { |c| c == '\n' });
        }
        rows.pop_if(|last| text.trim(*last).is_empty());
        Self::new(Form::Slashed, span, Rows::Text(rows), quoted)
    }
}

/// The m and n written beside a board.
#[derive(Clone, Copy)]
pub struct Size {
    pub sides: [usize; 2],
    pub at: usize,
}

pub struct Found {
    pub form: Form,
    pub span: Span,
    pub rows: Vec<Row>,
    pub damage: Option<Note>,
    pub warnings: Vec<Note>,
    pub size: Option<Size>,
    pub expected: Option<Answer>,
    /// An answer announced on the line above. It may instead be that of the board before.
    pub answer_above: Option<Answer>,
    /// The puzzle that a stated answer belongs to.
    pub hint: Option<Puzzle>,
    /// Whether it is assigned to a name such as `expected`.
    pub is_named_answers: bool,
}

impl Found {
    pub fn new(text: &Text, candidate: Candidate, size: Option<Size>) -> Self {
        let Candidate { form, span, rows, quoted, damage, mut warnings } = candidate;
        let rows = match rows {
            Rows::Cells(rows) => rows,
            Rows::Text(rows) => {
                let rows = &rows[..rows.len().min(ENOUGH_ROWS)];
                cells::split(text, rows, quoted, size.map(|size| size.sides[1]), &mut warnings)
            }
        };
        Self {
            form,
            span,
            rows,
            damage,
            warnings,
            size,
            expected: None,
            answer_above: None,
            hint: None,
            is_named_answers: false,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Span> {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    /// The length that most rows have. A tie goes to the stated n, or else to the first row.
    pub fn width(&self) -> usize {
        let first = self.rows.first().map_or(0, |row| row.cells.len());
        if self.rows.iter().all(|row| row.cells.len() == first) {
            return first;
        }
        let longest = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mut votes = vec![0; longest + 1];
        self.rows.iter().for_each(|row| votes[row.cells.len()] += 2);
        if let Some(stated) = self.size.and_then(|size| votes.get_mut(size.sides[1])) {
            *stated += 1;
        }
        let lengths = self.rows.iter().map(|row| row.cells.len());
        lengths.fold(first, |best, length| if votes[length] > votes[best] { length } else { best })
    }
}
