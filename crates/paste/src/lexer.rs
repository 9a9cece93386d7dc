//! One lexer for every language, and the only place that knows what a comment or a string is.

use tiletrace_core::rows::{
    Span, is_hangul, is_one_cell, is_quote, is_separator, is_space, is_tile,
};

use crate::source::{Kind, Line, Source, Token};
use crate::{code, markup};

enum Marker {
    /// Decoration before a line: a bullet, a prompt, or a block comment's star.
    Margin,
    LineComment,
    Block(bool),
}

/// A `#` or a `*` is a cell in a line that looks like a row of a grid, unless it is that grid's
/// margin.
#[derive(Default)]
struct Lexer {
    tokens: Vec<Token>,
    lines: Vec<Line>,
    in_block_comment: bool,
    is_grid: bool,
    has_margin: bool,
    open_brackets: Vec<usize>,
    open_quote: Option<usize>,
}

pub fn lex(text: &str) -> Source {
    let text = Source {
        text: markup::fold(text),
        ..Source::default()
    };
    let lines = text.split(Span::new(0, text.chars.len() - 1), |c| c == '\n');
    let rows: Vec<_> = lines.iter().map(|&line| grid_row(&text, line)).collect();
    let mut lexer = Lexer::default();
    for grid in rows.chunk_by(|a, b| a.is_some() && b.is_some()) {
        let margin = grid[0].map_or(' ', |row| text.get(row.start));
        let has_margin = |row: &Span| {
            text.get(row.start) == margin && (margin == '*' || text.count(*row, |c| c == '#') == 1)
        };
        lexer.is_grid = grid[0].is_some();
        lexer.has_margin = lexer.is_grid && grid.iter().flatten().all(has_margin);
        grid.iter()
            .for_each(|_| lexer.line(&text, lines[lexer.lines.len()]));
    }
    let source = Source {
        tokens: lexer.tokens,
        lines: lexer.lines,
        ..text
    };
    Source {
        code: code::Signs::of(&source),
        ..source
    }
}

/// The cells of a line that is one word, or single cells with one typo at most.
fn grid_row(text: &Source, line: Span) -> Option<Span> {
    let row = text.trim_by(line, |c| is_space(c) || matches!(c, '/' | '>'));
    let words = text.words(row, is_separator);
    let long = words
        .iter()
        .filter(|&&word| !is_one_cell(text, word))
        .count();
    let is_text = text.any(row, |c| is_quote(c) || is_hangul(c) || "[{():=".contains(c));
    let is_number = words
        .iter()
        .any(|&word| text.number(text.trim_by(word, |c| c == '#')) > Some(0));
    (!row.is_empty() && !is_text && !is_number && long <= usize::from(words.len() != 2))
        .then_some(row)
}

impl Lexer {
    fn line(&mut self, text: &Source, span: Span) {
        let first = self.tokens.len();
        let depth = u8::from(self.in_block_comment);
        let (Span { start, end }, tokens) = (span, first..first);
        let mut line = Line {
            content: span,
            start,
            end,
            depth,
            tokens,
            is_statement: false,
        };
        let (mut comments, mut in_content) = (0u8, true);
        let mut at = text.skip(span.start, is_space);
        while at < span.end {
            let leads = self.tokens.len() == first;
            if let Some((marker, end)) = self.marker(text, at, leads, leads && line.content == span)
            {
                match marker {
                    Marker::Margin => {}
                    Marker::LineComment => comments = (comments + 1).min(8),
                    Marker::Block(starts) => self.in_block_comment = starts,
                }
                if leads {
                    line.content.start = end;
                    line.depth = comments + u8::from(self.in_block_comment);
                } else if std::mem::take(&mut in_content) {
                    line.content.end = text.trim(Span::new(span.start, at)).end;
                }
                at = end;
            } else {
                at = self.token(text, at, comments + u8::from(self.in_block_comment));
                line.tokens.end += usize::from(in_content);
            }
            at = text.skip(at, is_space);
        }
        let tokens = &self.tokens[line.tokens.clone()];
        line.is_statement = tokens.len() > 1 && tokens.iter().any(|token| token.is("=;("));
        self.lines.push(line);
    }

    /// The marker at `at`, and its end. `leads` says that no token stands before it on its line,
    /// and `is_first` that no marker does either.
    fn marker(
        &self,
        text: &Source,
        at: usize,
        leads: bool,
        is_first: bool,
    ) -> Option<(Marker, usize)> {
        let (before, in_block, is_grid) = (text.before(at), self.in_block_comment, self.is_grid);
        let margin = |length: usize| Some((Marker::Margin, at + length));
        match text.chars[at..] {
            _ if self.ends_block(text, at) => Some((Marker::Block(false), at + 2)),
            // Next to a tile, slashes part rows.
            ['/', '*', ..] if !is_word_char(before) => {
                let end = text.skip(at + 1, |c| c == '*');
                Some((
                    Marker::Block(true),
                    end - usize::from(text.get(end) == '/' && end > at + 2),
                ))
            }
            ['/', '/', next, ..] if !(is_tile(before) && is_tile(next)) => {
                Some((Marker::LineComment, text.skip(at, |c| c == '/')))
            }
            ['#', ..] => {
                let is_listed = ",]}".contains(text.get(text.skip(at, |c| c == '#' || is_tile(c))));

                let is_listed = is_listed
                    || !leads && matches!(text.chars[at..], [_, '\'' | '"', ',' | ']' | '}', ..]);
                let is_cell = if is_grid {
                    !(leads && self.has_margin)
                } else {
                    is_listed
                };
                (!is_cell).then(|| (Marker::LineComment, text.skip(at, |c| c == '#')))
            }
            ['>', ' ' | '\t' | '\n', ..] if leads => margin(1),
            _ if !is_first => None,
            ['*', ..] if in_block && self.has_margin => margin(1),
            ['*' | '-', ' ' | '\t', ..]
                if !is_grid && (in_block || !is_space(text.get(at + 3))) =>
            {
                margin(1)
            }
            // Python's prompt for a line that goes on.
            ['.', '.', '.', ' ', ' ' | '"' | '\'' | '[', ..] if !is_grid => margin(3),
            _ => None,
        }
    }

    /// Before a tile, these two characters are a wall and a row's end.
    fn ends_block(&self, text: &Source, at: usize) -> bool {
        let is_marker = text.get(at) == '*' && text.get(at + 1) == '/';
        self.in_block_comment && is_marker && !is_tile(text.get(at + 2))
    }

    /// Adds the token at `at`, and returns its end.
    fn token(&mut self, text: &Source, at: usize, depth: u8) -> usize {
        let (first, mut quotes) = (text.get(at), 0);
        let (kind, end) = match text.chars[at..] {
            ['[' | '{' | '(', ..] => (Kind::Open, at + 1),
            [']' | '}' | ')', ..] => (Kind::Close, at + 1),
            ['-' | '=', '>', ..] | ['<', '-', ..] => (Kind::Arrow, at + 2),
            ['-' | '=', '-' | '=', '>', ..] => (Kind::Arrow, at + 3),
            _ if is_arrow(first) => (Kind::Arrow, at + 1),
            _ if is_quote(first) => {
                // CSV doubles the quotes: `""AB""`.
                let run = text.chars[at..]
                    .iter()
                    .take(3)
                    .take_while(|&&c| c == first)
                    .count();
                let end = string_end(text, at, run);
                quotes = end.map_or(0, |end| run.min((end - at) / 2));
                end.map_or((Kind::Quote, at + run), |end| (Kind::String, end))
            }
            _ if is_word_char(first) => {
                let mut end = text.skip(at, is_word_char);
                while text.get(end) == ':' && text.get(end + 1) == ':' {
                    end = text.skip(end + 2, is_word_char);
                }
                let starts_arrow = text.before(end) == '-' && text.get(end) == '>';
                (
                    Kind::Word,
                    end - usize::from(starts_arrow || self.ends_block(text, end - 1)),
                )
            }
            _ => (Kind::Mark, at + 1),
        };
        let (span, line) = (Span::new(at + quotes, end - quotes), self.lines.len());
        let mark = if end == at + 1 { first } else { ' ' };
        let number = text.number(span).filter(|_| kind == Kind::Word);
        let partner = match kind {
            Kind::Quote => self.pair_quote(text, span),
            _ => self.pair(kind, depth, mark),
        };
        self.tokens.push(Token {
            kind,
            depth,
            mark,
            number,
            partner,
            line,
            span,
        });
        end
    }

    /// The partner of the next token, a quote. One that follows a letter or a tile opens no string.
    fn pair_quote(&mut self, text: &Source, quote: Span) -> usize {
        let (tokens, before) = (&mut self.tokens, text.before(quote.start));
        let index = tokens.len();
        match self
            .open_quote
            .take_if(|open| text[tokens[*open].span] == text[quote])
        {
            Some(open) => return std::mem::replace(&mut tokens[open].partner, index),
            None if is_tile(before)
                || (before.is_ascii_alphanumeric() || is_hangul(before)) && quote.len() == 1 => {}
            None => self.open_quote = Some(index),
        }
        index
    }

    /// The partner of the next token. A bracket that has none does not disturb those round it, and
    /// one in a comment has none outside that comment.
    fn pair(&mut self, kind: Kind, depth: u8, mark: char) -> usize {
        const MAX_PASSED: usize = 8;
        let (tokens, open) = (&mut self.tokens, &mut self.open_brackets);
        let index = tokens.len();
        while open.pop_if(|last| tokens[*last].depth > depth).is_some() {}
        if kind == Kind::Open {
            open.push(index);
        }
        for place in (0..open.len())
            .rev()
            .take(if kind == Kind::Close { MAX_PASSED } else { 0 })
        {
            let other = &mut tokens[open[place]];
            if other.depth == depth
                && matches!([other.mark, mark], ['[', ']'] | ['{', '}'] | ['(', ')'])
            {
                open.truncate(place);
                return std::mem::replace(&mut other.partner, index);
            }
        }
        index
    }
}

pub fn is_arrow(c: char) -> bool {
    matches!(c, '←'..='⇿' | '⟵'..='⟿' | '⬅'..='⬇' | '➡' | '➔' | '▶' | '▼')
}

fn is_word_char(c: char) -> bool {
    let is_bracket = matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | '<' | '>' | '〉');
    let is_mark = matches!(c, ',' | ';' | ':' | '=' | '|' | '+' | '/' | '\n');
    !(is_bracket || is_mark || is_space(c) || is_quote(c) || is_arrow(c))
}

/// A string ends on its line. Quotes round a list, as in JSON or Markdown, make no string, so that
/// the list inside is seen. A row that lost a quote does not take one from its neighbour.
fn string_end(text: &Source, at: usize, quotes: usize) -> Option<usize> {
    let (quote, before, start) = (text.get(at), text.before(at), at + quotes);
    if is_tile(before) || quote == '\'' && before.is_ascii_alphanumeric() {
        return None;
    }
    if quotes == 2 && !is_tile(text.get(start)) {
        return Some(start);
    }
    // `"["` is a string, unless a row starts right after it: `"[\"AB\"]"`.
    let is_bracket =
        text.get(start + 1) == quote && !is_tile(text.get(start + 2)) && text.get(start + 2) != '"';
    let stops = |&c: &char| {
        c == quote || c == '\n' || !is_bracket && (c == '[' || c == '{' || quote == '`' && c == '(')
    };
    let end = start + text.chars[start..].iter().position(stops)?;
    let inside = text.trim(Span::new(start, end));
    let opens_next =
        inside.len() > 1 && text.before(inside.end) == ',' && is_word_char(text.get(end + 1));
    let is_closed = end > start && (end..end + quotes).all(|at| text.get(at) == quote);
    (is_closed && !opens_next).then_some(end + quotes)
}
