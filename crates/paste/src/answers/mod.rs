//! Finds what the text round one board says of its answer, and of what the user's code returned.
//!
//! `assign` describes the [`Surroundings`] of each board, and gets back what is [`StatedAround`]
//! it. The surest source is a `report` of a failed test, and the next is a comparison that
//! `assertions` finds. Otherwise the answer is a value that stands `after` or `above` the board,
//! with or without one of the `labels`.

mod above;
mod after;
mod labels;
mod report;

use std::ops::Range;

use tiletrace_core::rows::{Census, Got, Span};

pub use self::labels::labelled_value;
use crate::assertions::asserted_answer;
use crate::candidate::Candidate;
use crate::forms::judge_log;
use crate::size::MAX_NEARBY_TOKENS;
use crate::source::Source;

/// How many lines under its board a test's report may run to.
const MAX_REPORT_LINES: usize = 6;
/// How many tokens after a board are looked at. The limit keeps the time linear.
const MAX_TOKENS_AFTER: usize = 2 * MAX_NEARBY_TOKENS;

/// An answer that the text states.
#[derive(Clone, Copy)]
pub struct Stated {
    pub span: Span,
    /// Whether it can be nothing but the answer, as in `expected: 4`. Only a strong answer may pick
    /// the puzzle. A weak one, as in `// 4`, might be a case's number.
    pub is_strong: bool,
}

impl Stated {
    pub fn strong(span: Span) -> Self {
        Self {
            span,
            is_strong: true,
        }
    }

    pub fn weak(span: Span) -> Self {
        Self {
            span,
            is_strong: false,
        }
    }
}

#[derive(Default)]
pub struct StatedAround {
    /// An answer that is surely this board's, since it is in the same statement, table row or
    /// report.
    pub attached: Option<Stated>,
    /// An answer on the line above the board. It may be that of the board before.
    pub above: Option<Stated>,
    /// An answer on a line under the board. It may be that of the next board.
    pub below: Option<Stated>,
    /// What the user's code returned.
    pub got: Option<Got>,
}

/// A board, and the tokens on either side of it that may be about it.
pub struct Surroundings<'a> {
    pub source: &'a Source,
    pub board: &'a Candidate,
    pub census: &'a Census,
    /// The tokens before the board. The range ends at the board's first token.
    pub before: Range<usize>,
    /// The tokens after the board. The range starts right after the board's last token.
    pub after: Range<usize>,
}

impl Surroundings<'_> {
    pub fn find_answers(&self) -> StatedAround {
        let source = self.source;
        let mut stated = StatedAround {
            above: above::find(self),
            ..StatedAround::default()
        };

        if let Some(found) = after::find(self) {
            let is_on_last_line = source.token(found.token).line == self.last_line();
            if is_on_last_line || judge_log::follows_label(source, found.token) {
                stated.attached = Some(found.answer);
            } else {
                stated.below = Some(found.answer);
            }
        }

        if let Some(report) = report::find(source, self.tokens_after(MAX_REPORT_LINES)) {
            stated.attached = Some(Stated::strong(report.expected));
            stated.got = Some(report.got);
        } else if let Some(span) = asserted_answer(source, self.before.end) {
            stated.attached = Some(Stated::strong(span));
        }
        stated
    }

    /// The line on which the board ends.
    fn last_line(&self) -> usize {
        self.source.previous(self.after.start).line
    }

    /// The tokens after the board, on its last line and on so many `lines` more.
    fn tokens_after(&self, lines: usize) -> Range<usize> {
        let start = self.after.start;
        let limit = self.after.end.min(start + MAX_TOKENS_AFTER);
        let last_line = self.last_line() + lines;
        let first_beyond = self
            .source
            .find(start..limit, |token| token.line > last_line);
        start..first_beyond.unwrap_or(limit)
    }
}
