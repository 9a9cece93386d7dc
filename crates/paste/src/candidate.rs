//! A candidate is some rows that may be a board. Finders propose candidates, rules take or skip
//! them, and the log records which rule did.

use tiletrace_core::rows::{Diagnostic, FoundBoard, Row, Span};
use tiletrace_core::{ErrorCode, Reason};

/// How a candidate's rows are written. `forms` has the rules for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Rows in one pair of square or curly brackets: `["AAB", "AAC"]`.
    #[default]
    List,
    /// Lists of cells that follow one another, as a loop prints them: `[A, A, B]` on each line.
    Printed,
    /// Strings that follow one another: `g.add("AAB"); g.add("AAC");`.
    Strings,
    /// A bare row on each line.
    BareRows,
    /// Rows joined by slashes: `AAB/AAC`.
    Slashed,
    /// Rows that are set out as the words of prose are: `AAB AAC`, or `AAB/AAC` inside a sentence.
    Words,
}

impl Form {
    /// Whether brackets enclose the whole board or each of its rows.
    pub fn is_bracketed(self) -> bool {
        matches!(self, Self::List | Self::Printed)
    }
}

#[derive(Default)]
pub struct Candidate {
    pub form: Form,
    /// The rows, with their stated size and any damage or warnings.
    pub found: FoundBoard,
    /// Whether the rows or their cells stand in quotes.
    pub quoted: bool,
    /// Whether each row has a number or a statement of its own, as in `0: AAB` or `g.add("AAB");`.
    pub is_labelled: bool,
    /// Whether the first row's number or variable shows that a new board starts here, so that this
    /// is not the lower half of the board above.
    pub starts_anew: bool,
}

impl Candidate {
    pub fn new(form: Form, span: Span, rows: Vec<Row>, quoted: bool) -> Self {
        Self {
            form,
            found: FoundBoard {
                span,
                rows,
                ..FoundBoard::default()
            },
            quoted,
            ..Self::default()
        }
    }

    /// A candidate without rows, which only carries an error about the text in `span`.
    pub fn refused(span: Span, code: ErrorCode, reason: Option<Reason>) -> Self {
        let damage = Diagnostic {
            reason,
            ..Diagnostic::at(code, span.start)
        };
        Self {
            found: FoundBoard {
                span,
                damage: Some(damage),
                ..FoundBoard::default()
            },
            ..Self::default()
        }
    }

    /// The offset of its rows or of its stated size, whichever comes first.
    pub fn start(&self) -> usize {
        let rows_start = self.found.span.start;
        match self.found.size {
            Some(size) => rows_start.min(size.span.start),
            None => rows_start,
        }
    }

    /// Adds a warning, unless there is one of that kind already.
    pub fn warn(&mut self, diagnostic: Diagnostic) {
        let warnings = &mut self.found.warnings;
        if !warnings.iter().any(|given| given.code == diagnostic.code) {
            warnings.push(diagnostic);
        }
    }
}

/// One rule that was applied to the text at `offset`.
#[derive(PartialEq, Eq)]
pub struct LogEntry {
    pub offset: usize,
    pub rule: &'static str,
    /// Whether the rule took the text as a board or a row, rather than skipped it.
    pub is_taken: bool,
}

/// The rules that were applied. Only `explain` needs them, so a disabled log holds `None`.
pub struct Log(pub Option<Vec<LogEntry>>);

impl Log {
    pub fn enabled() -> Self {
        Self(Some(Vec::new()))
    }

    pub fn disabled() -> Self {
        Self(None)
    }

    pub fn note(&mut self, offset: usize, rule: &'static str, is_taken: bool) {
        if let Some(entries) = &mut self.0 {
            entries.push(LogEntry {
                offset,
                rule,
                is_taken,
            });
        }
    }

    /// The entries in the order of the text, without immediate repeats.
    pub fn into_sorted_entries(self) -> Vec<LogEntry> {
        let mut entries = self.0.unwrap_or_default();
        entries.sort_by_key(|entry| entry.offset);
        entries.dedup();
        entries
    }
}
