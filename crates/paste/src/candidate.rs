//! Rows that may be a board, as a finder proposes them.

use tiletrace_core::rows::{Found, Note, Row, Span};
use tiletrace_core::{ErrorCode, Reason};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    /// In one pair of square or curly brackets.
    #[default]
    List,
    /// Lists of cells that follow one another, as a loop prints them.
    Printed,
    /// Strings that follow one another, bare or in like statements.
    Strings,
    /// A row on each line.
    Lines,
    /// Rows joined by slashes.
    Slashed,
    /// Rows joined by commas or spaces, or by slashes amid other text, as the words of prose are.
    Words,
}

#[derive(Default)]
pub struct Candidate {
    pub form: Form,
    pub found: Found,
    pub quoted: bool,
    /// Whether each row has a number or a statement of its own.
    pub is_labelled: bool,
    /// Whether its first row says that it is one, by its number or by the name of a variable.
    pub starts_anew: bool,
}

/// Which named rule took or skipped the text at which position. It is kept only for `explain`.
pub struct Log(pub Option<Vec<(usize, &'static str, bool)>>);

impl Log {
    pub fn note(&mut self, at: usize, rule: &'static str, taken: bool) {
        self.0
            .iter_mut()
            .for_each(|notes| notes.push((at, rule, taken)));
    }
}

impl Candidate {
    pub fn new(form: Form, span: Span, rows: Vec<Row>, quoted: bool) -> Self {
        Self {
            form,
            found: Found {
                span,
                rows,
                ..Found::default()
            },
            quoted,
            ..Self::default()
        }
    }

    /// Text that can only be refused.
    pub fn refused(span: Span, code: ErrorCode, reason: Option<Reason>) -> Self {
        let damage = Some(Note {
            reason,
            ..Note::at(code, span.start)
        });
        Self {
            found: Found {
                span,
                damage,
                ..Found::default()
            },
            ..Self::default()
        }
    }

    /// Where it starts, or its stated size does.
    pub fn start(&self) -> usize {
        self.found
            .size
            .map_or(usize::MAX, |size| size.span.start)
            .min(self.found.span.start)
    }

    /// Each kind of warning is given once.
    pub fn warn(&mut self, note: Note) {
        if self
            .found
            .warnings
            .iter()
            .all(|given| given.code != note.code)
        {
            self.found.warnings.push(note);
        }
    }
}
