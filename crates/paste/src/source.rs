//! Text as the lexer leaves it: tokens and lines.

use std::ops::{Deref, Range};

use tiletrace_core::rows::{Span, Text};

use crate::code;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// Past either end of the text.
    #[default]
    Nothing,
    Word,
    /// A string's span leaves out the quotes.
    String,
    /// A quote whose string does not end on its line.
    Quote,
    Open,
    Close,
    Arrow,
    /// Any other punctuation.
    Mark,
}

/// Comment markers give no token. What a comment says is lexed like any other text.
#[derive(Default)]
pub struct Token {
    pub kind: Kind,
    /// How many comments it stands in.
    pub depth: u8,
    /// The character, if it is just one and in no string.
    pub mark: char,
    pub number: Option<u32>,
    /// The index of the partner of a bracket, or of a quote whose string spans lines. Else its own
    /// index.
    pub partner: usize,
    pub line: usize,
    pub span: Span,
}

impl Token {
    pub fn is(&self, marks: &str) -> bool {
        marks.contains(self.mark)
    }

    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::String)
    }
}

#[derive(Default)]
pub struct Line {
    /// Without the markers before it, and without a comment after it.
    pub content: Span,
    pub start: usize,
    pub end: usize,
    /// How many comments the content stands in.
    pub depth: u8,
    /// Whether the content assigns, calls or ends a statement, if it is code at all.
    pub is_statement: bool,
    /// The indices of the tokens that stand in the content.
    pub tokens: Range<usize>,
}

#[derive(Default)]
pub struct Source {
    pub text: Text,
    pub tokens: Vec<Token>,
    pub lines: Vec<Line>,
    pub code: code::Signs,
    /// Whether a word of capitals beside a board may be its answer. The user's choice of puzzle can
    /// rule that out.
    pub may_have_orders: bool,
    /// What lies past either end, so that a look round a token or a line needs no check.
    pub beyond: (Token, Line),
}

impl Deref for Source {
    type Target = Text;

    fn deref(&self) -> &Text {
        &self.text
    }
}

impl Source {
    pub fn token(&self, index: usize) -> &Token {
        self.tokens.get(index).unwrap_or(&self.beyond.0)
    }

    pub fn previous(&self, index: usize) -> &Token {
        self.token(index.wrapping_sub(1))
    }

    pub fn line(&self, index: usize) -> &Line {
        self.lines.get(index).unwrap_or(&self.beyond.1)
    }

    /// The index of the first token that starts at `at` or later.
    pub fn token_at(&self, at: usize) -> usize {
        self.tokens.partition_point(|token| token.span.start < at)
    }

    pub fn token_from(&self, at: usize) -> &Token {
        self.token(self.token_at(at))
    }

    pub fn line_at(&self, at: usize) -> usize {
        self.lines.partition_point(|line| line.end < at)
    }

    /// The first of `indices` whose token passes `test`.
    pub fn find(&self, mut indices: Range<usize>, test: impl Fn(&Token) -> bool) -> Option<usize> {
        indices.find(|&index| test(self.token(index)))
    }

    /// Whether each of `lines` is blank, or an empty comment.
    pub fn are_blank(&self, mut lines: Range<usize>) -> bool {
        lines.all(|line| self.line(line).tokens.is_empty())
    }
}
