//! One tokenizer for every language: words, strings, brackets, commas and comment markers.

use super::text::{Span, Text, is_quote, is_space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    /// Its span leaves out the quotes.
    Quoted,
    Open,
    Close,
    Comma,
    Newline,
    /// The marker alone. What a comment says is tokenized like any other text.
    Comment,
    /// Any other punctuation.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    /// How many comments it stands in.
    pub comments: u8,
    pub span: Span,
}

impl Token {
    pub fn is(&self, text: &Text, marks: &str) -> bool {
        let first = text.get(self.span.start);
        self.kind != Kind::Quoted && self.span.len() == 1 && marks.chars().any(|c| c == first)
    }

    pub fn number(&self, text: &Text) -> Option<usize> {
        text.number(self.span).filter(|_| self.kind == Kind::Word)
    }

    /// The span with its quotes.
    pub fn outer(&self) -> Span {
        let quote = usize::from(self.kind == Kind::Quoted);
        Span::new(self.span.start - quote, self.span.end + quote)
    }
}

pub fn tokenize(text: &Text) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut line_comments = 0u8;
    let mut in_block_comment = false;
    let mut at = 0;
    loop {
        at = text.skip(at, is_space);
        let Some(rest @ [_, ..]) = text.chars.get(at..) else { return tokens };
        let before = text.get(at.wrapping_sub(1));
        let starts_line = tokens.last().is_none_or(|token| token.kind == Kind::Newline);
        let (kind, end) = match rest {
            ['\n', ..] => {
                line_comments = 0;
                (Kind::Newline, at + 1)
            }
            ['*', ..] if in_block_comment && ends_block_comment(text, at) => {
                in_block_comment = false;
                (Kind::Comment, at + 2)
            }
            // After a tile, these two characters are a row's end and a wall.
            ['/', '*', ..] if !is_word_char(before) => {
                in_block_comment = true;
                (Kind::Comment, at + 2)
            }
            ['/', '/', ..] => {
                line_comments = line_comments.saturating_add(1);
                (Kind::Comment, text.skip(at, |c| c == '/'))
            }
            ['#', ..] if !is_list_item(text, at) => {
                line_comments = line_comments.saturating_add(1);
                (Kind::Comment, text.skip(at, |c| c == '#'))
            }
            ['*' | '>', ' ' | '\t' | '\n', ..] if starts_line => (Kind::Comment, at + 1),
            // Python's prompt for a line that goes on.
            ['.', '.', '.', ' ', ' ' | '"' | '\'' | '[', ..] if starts_line => {
                (Kind::Comment, at + 3)
            }
            ['[' | '{' | '(', ..] => (Kind::Open, at + 1),
            [']' | '}' | ')', ..] => (Kind::Close, at + 1),
            [',', ..] => (Kind::Comma, at + 1),
            [c, ..] if is_word_char(*c) => (Kind::Word, word_end(text, at, in_block_comment)),
            _ => string_end(text, at).map_or((Kind::Mark, at + 1), |end| (Kind::Quoted, end)),
        };
        let quote = usize::from(kind == Kind::Quoted);
        let comments = line_comments.saturating_add(u8::from(in_block_comment));
        tokens.push(Token { kind, comments, span: Span::new(at + quote, end - quote) });
        at = end;
    }
}

/// Before a tile, these two characters are a wall and a row's end.
pub fn ends_block_comment(text: &Text, at: usize) -> bool {
    text.get(at) == '*'
        && text.get(at + 1) == '/'
        && !matches!(text.get(at + 2), 'A'..='Z' | '.' | '*')
}

fn is_word_char(c: char) -> bool {
    let is_bracket = matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | '<' | '>' | '〉');
    let is_mark = matches!(c, ',' | ';' | ':' | '=' | '|' | '+' | '/' | '\n' | '→' | '⇒');
    !(is_bracket || is_mark || is_space(c) || is_quote(c))
}

fn word_end(text: &Text, at: usize, in_block_comment: bool) -> usize {
    let mut end = text.skip(at, is_word_char);
    while text.get(end) == ':' && text.get(end + 1) == ':' {
        end = text.skip(end + 2, is_word_char);
    }
    let ends_comment = in_block_comment && ends_block_comment(text, end - 1);
    end - usize::from(ends_comment)
}

/// `#` starts a comment, except as an empty cell: `[#, #, A]`.
fn is_list_item(text: &Text, at: usize) -> bool {
    let end = text.skip(at, |c| matches!(c, '#' | '.' | '*' | 'A'..='Z'));
    matches!(text.get(end), ',' | ']' | '}')
}

/// A string ends on its line. Quotes round a list, as in JSON or Markdown, make no string, so that
/// the list inside is seen.
fn string_end(text: &Text, at: usize) -> Option<usize> {
    let quote = text.get(at);
    if !is_quote(quote) || quote == '\'' && text.get(at.wrapping_sub(1)).is_ascii_alphanumeric() {
        return None;
    }
    // `"["` is a string, unless a row starts right after it: `"[\"AB\"]"`.
    let is_followed_by_row = matches!(text.get(at + 3), 'A'..='Z' | '.' | '*' | '"');
    if text.get(at + 2) == quote
        && matches!(text.get(at + 1), '[' | '{' | '(')
        && !is_followed_by_row
    {
        return Some(at + 3);
    }
    let stops = |&c: &char| c == quote || matches!(c, '\n' | '[' | '{') || quote == '`' && c == '(';
    let end = at + 1 + text.chars[at + 1..].iter().position(stops)?;
    (text.get(end) == quote).then_some(end + 1)
}
