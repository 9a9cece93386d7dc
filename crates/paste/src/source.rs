//! The pasted text with its tokens and lines, as the lexer leaves it.
//!
//! A token or a line that is asked for past either end of the text is an empty one. So code may
//! look at `index + 2` or `index.wrapping_sub(1)` without checking the bounds.

use std::ops::{Deref, Range};

use tiletrace_core::rows::{Span, Text, is_one_of};

use crate::code::ProgramHints;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Past either end of the text.
    #[default]
    Nothing,
    /// A name, a number or a bare row. Dots, stars and dashes are part of it, as in `g.add` or
    /// `A*.B`.
    Word,
    /// A string that ends on its line. Its span leaves out the quotes.
    String,
    /// A quote whose string does not end on its line.
    Quote,
    /// An opening bracket of any kind.
    Open,
    Close,
    Arrow,
    /// Any other single character, such as `,` or `=`.
    Punctuation,
}

/// Comment markers give no token. What a comment says is lexed like any other text, since boards
/// and answers often stand in comments.
#[derive(Default)]
pub struct Token {
    pub kind: Kind,
    /// How many comments it stands in. That is 0 in code, and 2 in a comment on commented-out code.
    pub depth: u8,
    /// The character, if the token is just one and is no string. See [`Token::is`].
    pub symbol: char,
    /// The value of a word that is all digits.
    pub number: Option<u32>,
    /// The index of the matching bracket, or of the other quote of a string that spans lines. A
    /// token that has no partner has its own index here.
    pub partner: usize,
    /// The index of its line.
    pub line: usize,
    pub span: Span,
}

impl Token {
    /// Whether the token is one of these characters: `token.is("[{")` holds for either bracket.
    #[inline(always)]
    pub fn is(&self, symbols: &str) -> bool {
        is_one_of(self.symbol, symbols)
    }

    /// Whether it is a word or a string, rather than punctuation.
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::String)
    }
}

#[derive(Default)]
pub struct Line {
    /// The line without any comment marker or bullet before it, and without a comment after it.
    pub content: Span,
    /// The offset at which the whole line starts.
    pub start: usize,
    /// The offset of its line end.
    pub end: usize,
    /// How many comments the content stands in.
    pub depth: u8,
    /// Whether the content has an `=`, a `;` or a `(`, so that in a program it would be a
    /// statement.
    pub is_statement: bool,
    /// The indices of the tokens that stand in the content.
    pub tokens: Range<usize>,
}

#[derive(Default)]
pub struct Source {
    pub text: Text,
    pub tokens: Vec<Token>,
    /// What [`Source::token_at`] gives for each offset, up to the start of the last token. Every
    /// candidate asks that many times, and a long text may hold a million of them.
    pub token_indices: Vec<u32>,
    pub lines: Vec<Line>,
    pub code: ProgramHints,
    /// Whether a word of capitals beside a board may be its answer. The user's choice of puzzle can
    /// rule that out.
    pub may_have_orders: bool,
    /// Stands in for any token past either end of the text.
    pub empty_token: Token,
    /// Stands in for any line past either end of the text.
    pub empty_line: Line,
}

impl Deref for Source {
    type Target = Text;

    fn deref(&self) -> &Text {
        &self.text
    }
}

impl Source {
    pub fn token(&self, index: usize) -> &Token {
        self.tokens.get(index).unwrap_or(&self.empty_token)
    }

    /// The token before the one at `index`.
    pub fn previous(&self, index: usize) -> &Token {
        self.token(index.wrapping_sub(1))
    }

    pub fn line(&self, index: usize) -> &Line {
        self.lines.get(index).unwrap_or(&self.empty_line)
    }

    /// The first token of a line that is not blank.
    pub fn first_token(&self, line: usize) -> &Token {
        self.token(self.line(line).tokens.start)
    }

    /// The index of the first token that starts at `offset` or later.
    pub fn token_at(&self, offset: usize) -> usize {
        match self.token_indices.get(offset) {
            Some(&index) => index as usize,
            None => self.tokens.len(),
        }
    }

    /// The first token that starts at `offset` or later.
    pub fn token_from(&self, offset: usize) -> &Token {
        self.token(self.token_at(offset))
    }

    /// The index of the line that holds `offset`.
    pub fn line_at(&self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.end < offset)
    }

    /// The first of `indices` whose token passes `test`.
    pub fn find(&self, mut indices: Range<usize>, test: impl Fn(&Token) -> bool) -> Option<usize> {
        indices.find(|&index| test(self.token(index)))
    }

    /// Whether one of the tokens at `indices` is one of the characters in `symbols`.
    pub fn has_symbol(&self, indices: Range<usize>, symbols: &str) -> bool {
        self.find(indices, |token| token.is(symbols)).is_some()
    }

    /// Whether the token at `index` is one of `brackets`, and has no partner.
    pub fn is_unmatched(&self, index: usize, brackets: &str) -> bool {
        let token = self.token(index);
        token.is(brackets) && token.partner == index
    }

    /// Whether `line` is blank, or an empty comment.
    pub fn is_blank(&self, line: usize) -> bool {
        self.line(line).tokens.is_empty()
    }

    pub fn are_blank(&self, mut lines: Range<usize>) -> bool {
        lines.all(|line| self.is_blank(line))
    }
}
