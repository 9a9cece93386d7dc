//! Cuts text into tokens and lines. One lexer serves every language, and prose too. It is the only
//! place that knows what a comment or a string is.
//!
//! After `markup` has folded the text, each line is read from the left. At each offset, `markers`
//! looks for a comment marker or a bullet, which gives no token. Otherwise `lexemes` says which
//! token starts there, and `partners` matches it with an earlier bracket or quote.

mod lexemes;
mod markers;
mod partners;

use tiletrace_core::rows::{Span, is_space};

pub use self::lexemes::is_arrow;
use self::markers::{Context, Layout, Marker, Position};
use self::partners::Partners;
use crate::code::ProgramHints;
use crate::markup;
use crate::source::{Kind, Line, Source, Token};

/// More line comments inside one another are not told apart. This keeps a depth within a `u8`.
const MAX_LINE_COMMENTS: u8 = 8;

pub fn lex(text: &str) -> Source {
    let mut source = Source {
        text: markup::fold(text),
        ..Source::default()
    };
    // Folding adds a line end to the text, which starts no line.
    let whole_text = Span::new(0, source.chars.len() - 1);
    let lines = source.split(whole_text, |c| c == '\n');
    let layouts = markers::layouts(&source, &lines);

    let mut lexer = Lexer::default();
    lexer.tokens.reserve_exact(max_tokens(&source.chars));
    lexer.lines.reserve_exact(lines.len());
    for (line, layout) in lines.into_iter().zip(layouts) {
        lexer.add_line(&source, line, layout);
    }
    source.token_indices = token_indices(&lexer.tokens);
    source.tokens = lexer.tokens;
    source.lines = lexer.lines;
    source.code = ProgramHints::of(&source);
    source
}

/// How many tokens `chars` may give, since none starts amid letters and digits. Growing a list of
/// millions would take as long as lexing them.
fn max_tokens(chars: &[char]) -> usize {
    let is_one_word = |a: &char, b: &char| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric();
    chars.chunk_by(is_one_word).count()
}

/// For each offset, the index of the first token that starts there or later.
fn token_indices(tokens: &[Token]) -> Vec<u32> {
    let length = tokens.last().map_or(0, |last| last.span.start + 1);
    let mut indices = Vec::with_capacity(length);
    for (index, token) in tokens.iter().enumerate() {
        indices.resize(token.span.start + 1, index as u32);
    }
    indices
}

#[derive(Default)]
struct Lexer {
    tokens: Vec<Token>,
    lines: Vec<Line>,
    partners: Partners,
    in_block_comment: bool,
    /// How many line comments have started on the current line.
    line_comments: u8,
}

impl Lexer {
    /// How many comments the next token stands in.
    fn depth(&self) -> u8 {
        self.line_comments + u8::from(self.in_block_comment)
    }

    fn add_line(&mut self, source: &Source, span: Span, layout: Layout) {
        self.line_comments = 0;
        let mut line = Line {
            content: span,
            start: span.start,
            end: span.end,
            depth: self.depth(),
            is_statement: false,
            tokens: self.tokens.len()..self.tokens.len(),
        };
        let mut position = Position::LineStart;
        let mut is_past_content = false;

        let mut offset = source.skip(span.start, is_space);
        while offset < span.end {
            let context = Context {
                layout,
                position,
                in_block_comment: self.in_block_comment,
            };
            let end = if let Some((marker, end)) = markers::find(source, offset, context) {
                self.apply(marker);
                if position != Position::AfterToken {
                    position = Position::AfterMarker;
                    line.content.start = end;
                    line.depth = self.depth();
                } else if !is_past_content {
                    is_past_content = true;
                    line.content.end = source.trim(Span::new(span.start, offset)).end;
                }
                end
            } else {
                position = Position::AfterToken;
                if !is_past_content {
                    line.tokens.end += 1;
                }
                self.add_token(source, offset)
            };
            offset = source.skip(end, is_space);
        }

        let tokens = &self.tokens[line.tokens.clone()];
        line.is_statement = tokens.len() > 1 && tokens.iter().any(|token| token.is("=;("));
        self.lines.push(line);
    }

    fn apply(&mut self, marker: Marker) {
        match marker {
            Marker::Margin => {}
            Marker::LineComment => {
                self.line_comments = (self.line_comments + 1).min(MAX_LINE_COMMENTS);
            }
            Marker::BlockStart => self.in_block_comment = true,
            Marker::BlockEnd => self.in_block_comment = false,
        }
    }

    /// Adds the token that starts at `offset`, and returns its end.
    fn add_token(&mut self, source: &Source, offset: usize) -> usize {
        let lexeme = lexemes::read(source, offset, self.in_block_comment);
        let span = Span::new(offset + lexeme.quotes, lexeme.end - lexeme.quotes);
        let is_one_character = lexeme.end == offset + 1;
        let symbol = if is_one_character {
            source.get(offset)
        } else {
            ' '
        };
        let number = match lexeme.kind {
            Kind::Word => source.number(span),
            _ => None,
        };
        let index = self.tokens.len();
        let mut token = Token {
            kind: lexeme.kind,
            depth: self.depth(),
            symbol,
            number,
            partner: index,
            line: self.lines.len(),
            span,
        };
        if let Some(partner) = self.partners.find(source, &self.tokens, &token) {
            token.partner = partner;
            self.tokens[partner].partner = index;
        }
        self.tokens.push(token);
        lexeme.end
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_gives_tokens_but_is_not_the_content_of_its_line() {
        let source = lex("x = 1 // 14");
        let depths: Vec<u8> = source.tokens.iter().map(|token| token.depth).collect();
        assert_eq!(depths, [0, 0, 0, 1]);
        assert_eq!(source.token(3).number, Some(14));

        let line = source.line(0);
        assert_eq!(source.quote(line.content), "x = 1");
        assert_eq!(line.tokens, 0..3);
        assert!(line.is_statement);
    }

    #[test]
    fn an_offset_leads_to_the_first_token_that_starts_there_or_later() {
        let source = lex(" AB, \"C\"");
        let indices: Vec<usize> = (0..9).map(|offset| source.token_at(offset)).collect();
        assert_eq!(indices, [0, 0, 1, 1, 2, 2, 2, 3, 3]);
    }

    #[test]
    fn a_block_comment_spans_lines() {
        let source = lex("/*\nAAB\n*/\nAAC");
        assert_eq!(source.line(1).depth, 1);
        assert!(source.is_blank(2));
        assert_eq!(source.line(3).depth, 0);
    }
}
