//! Rows that may be a board, as a finder proposes them.

use crate::parse::found::{Found, Note, Row};
use crate::parse::text::{Span, Text};
use crate::{Code, Reason};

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

impl Row {
    /// In cells, or in characters until it is split.
    pub fn width(&self, text: &Text) -> usize {
        if self.cells.is_empty() { text.width(self.span) } else { self.cells.len() }
    }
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
    /// Without the feature this is nothing, and the rules' names are left out of the wasm.
    #[inline(always)]
    pub fn note(&mut self, at: usize, rule: &'static str, taken: bool) {
        if let Some(notes) = self.0.as_mut().filter(|_| cfg!(feature = "explain")) {
            notes.push((at, rule, taken));
        }
    }
}

impl Candidate {
    #[inline(never)]
    pub fn new(form: Form, span: Span, rows: Vec<Row>, quoted: bool) -> Self {
        Self { form, found: Found { span, rows, ..Found::default() }, quoted, ..Self::default() }
    }

    /// Text that can only be refused.
    #[inline(never)]
    pub fn refused(span: Span, code: Code, reason: Option<Reason>) -> Self {
        let damage = Some(Note { reason, ..Note::at(code, span.start) });
        Self { found: Found { span, damage, ..Found::default() }, ..Self::default() }
    }

    /// Each kind of warning is given once.
    #[inline(never)]
    pub fn warn(&mut self, note: Note) {
        if self.found.warnings.iter().all(|given| given.code != note.code) {
            self.found.warnings.push(note);
        }
    }
}
