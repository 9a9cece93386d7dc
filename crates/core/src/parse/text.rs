//! Pasted text with its look-alike characters folded, and a way back to the place each came from.

use std::ops::Index;

use super::markup::{self, Markup};
use crate::Problem;

/// Positions in [`Text::chars`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

#[derive(Default)]
pub struct Text {
    pub chars: Vec<char>,
    /// For each of `chars`, its position in the source, in code points.
    origins: Vec<u32>,
    /// Where each line starts in the source.
    line_starts: Vec<u32>,
}

impl Index<Span> for Text {
    type Output = [char];

    #[inline(never)]
    fn index(&self, span: Span) -> &[char] {
        &self.chars[span.start..span.end]
    }
}

impl Text {
    pub fn pasted(source: &str) -> Self {
        let source: Vec<char> = source.chars().collect();
        let mut text = Self { line_starts: vec![0], ..Self::default() };
        // A tag that ends a line is often followed by a line end as well. They count as one.
        let mut after_tag = false;
        let mut in_table_row = false;
        let mut line_has_text = false;
        let mut at = 0;
        while let Some(&first) = source.get(at) {
            let rest = &source[at..];
            let (markup, length) = match rest {
                ['\r', '\n', ..] => (Markup::Char('\n'), 2),
                ['\r' | '\u{85}' | '\u{2028}' | '\u{2029}', ..] => (Markup::Char('\n'), 1),
                _ => markup::read(rest).unwrap_or((Markup::Char(first), 1)),
            };
            let c = match markup {
                Markup::Char('\n' | ' ' | '\t') if in_table_row => ' ',
                Markup::Char('\n') if after_tag && !line_has_text => {
                    after_tag = false;
                    DROPPED
                }
                Markup::Char(c) => c,
                Markup::Nothing => DROPPED,
                Markup::CellEnd => '\t',
                Markup::Block if in_table_row => ' ',
                Markup::Break | Markup::Block | Markup::RowStart | Markup::RowEnd => {
                    in_table_row = markup == Markup::RowStart;
                    after_tag = true;
                    if line_has_text || markup == Markup::Break { '\n' } else { DROPPED }
                }
            };
            if c != DROPPED {
                line_has_text = c != '\n' && (line_has_text || !is_space(c));
                after_tag &= !line_has_text;
            }
            text.push(c, at);
            at += length;
            if markup == Markup::Char('\n') && !matches!(first, '\\' | '&') {
                text.line_starts.push(at as u32);
            }
        }
        text.origins.push(at as u32);
        text
    }

    /// Rows that are given apart hold no markup, and a line end inside one is just a bad character.
    pub fn rows(rows: &[String]) -> (Self, Vec<Span>) {
        let mut text = Self::default();
        let mut spans = Vec::new();
        let mut at = 0;
        for row in rows {
            text.line_starts.push(at as u32);
            let start = text.chars.len();
            for c in row.trim_end_matches(['\r', '\n']).chars().chain(['\n']) {
                text.push(c, at);
                at += 1;
            }
            spans.push(Span::new(start, text.chars.len() - 1));
        }
        (text, spans)
    }

    fn push(&mut self, c: char, origin: usize) {
        let (folded, times) = match c {
            DROPPED | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => (c, 0),
            '\u{232a}' => ('〉', 1),
            '…' | '⋯' => ('.', 3),
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => (' ', 1),
            '“'..='‟' | '″' => ('"', 1),
            '‘'..='‛' | '′' => ('\'', 1),
            '！'..='～' => (char::from((c as u32 - 0xfee0) as u8), 1),
            _ => (c, 1),
        };
        for _ in 0..times {
            self.chars.push(folded);
            self.origins.push(origin as u32);
        }
    }

    /// The line and column, from 1, at which `chars[at]` stood in the source.
    pub fn position(&self, at: usize) -> (usize, usize) {
        let origin = self.origins[at];
        let line = self.line_starts.partition_point(|&start| start <= origin);
        (line, (origin - self.line_starts[line - 1]) as usize + 1)
    }

    pub fn place(&self, problem: Problem, at: usize) -> Problem {
        let (line, column) = self.position(at);
        Problem { line: Some(line), column: Some(column), ..problem }
    }

    /// A line end, past either end of the text.
    #[inline(always)]
    pub fn get(&self, at: usize) -> char {
        self.chars.get(at).copied().unwrap_or('\n')
    }

    /// Where the run of characters that pass `test` ends, starting from `at`. It stays on its line.
    pub fn skip(&self, mut at: usize, test: fn(char) -> bool) -> usize {
        while self.get(at) != '\n' && test(self.get(at)) {
            at += 1;
        }
        at
    }

    pub fn trim_by(&self, mut span: Span, test: fn(char) -> bool) -> Span {
        while !span.is_empty() && test(self.get(span.end - 1)) {
            span.end -= 1;
        }
        while !span.is_empty() && test(self.get(span.start)) {
            span.start += 1;
        }
        span
    }

    pub fn trim(&self, span: Span) -> Span {
        self.trim_by(span, is_space)
    }

    /// The parts between separators, empty ones too.
    pub fn split(&self, span: Span, is_separator: &dyn Fn(char) -> bool) -> Vec<Span> {
        let mut parts = Vec::new();
        let mut start = span.start;
        for at in span.start..=span.end {
            if at == span.end || is_separator(self.get(at)) {
                parts.push(Span::new(start, at));
                start = at + 1;
            }
        }
        parts
    }

    /// The parts between separators, without the empty ones.
    pub fn words(
        &self,
        mut rest: Span,
        is_separator: fn(char) -> bool,
    ) -> impl Iterator<Item = Span> {
        std::iter::from_fn(move || self.next_word(&mut rest, is_separator))
    }

    fn next_word(&self, rest: &mut Span, is_separator: fn(char) -> bool) -> Option<Span> {
        let start = rest.start + self[*rest].iter().position(|&c| !is_separator(c))?;
        rest.start = start
            + self[Span::new(start, rest.end)].iter().take_while(|&&c| !is_separator(c)).count();
        Some(Span::new(start, rest.start))
    }

    pub fn count(&self, span: Span, test: fn(char) -> bool) -> usize {
        self[span].iter().filter(|&&c| test(c)).count()
    }

    pub fn has(&self, span: Span, c: char) -> bool {
        self[span].contains(&c)
    }

    pub fn is_any(&self, span: Span, words: &str) -> bool {
        is_any(&self[span], words)
    }

    /// Whether two spans are the same but for their digits, spaces and quotes.
    pub fn same_shape(&self, a: Span, b: Span) -> bool {
        let shape = |span| {
            self[span].iter().filter(|&&c| !c.is_ascii_digit() && !is_space(c) && !is_quote(c))
        };
        shape(a).eq(shape(b))
    }

    pub fn number(&self, span: Span) -> Option<usize> {
        let digits = (1..10).contains(&span.len()).then(|| &self[span])?;
        digits.iter().try_fold(0, |number, c| Some(number * 10 + c.to_digit(10)? as usize))
    }
}

/// The byte order mark, which is dropped wherever it stands.
const DROPPED: char = '\u{feff}';

/// Whether `chars` is one of the space-separated lower-case `words`, in any case.
pub fn is_any(chars: &[char], words: &str) -> bool {
    let mut matched = Some(0);
    for c in words.chars().chain([' ']) {
        if c == ' ' && matched == Some(chars.len()) {
            return true;
        }
        let next =
            matched.filter(|&at| chars.get(at).is_some_and(|own| own.to_ascii_lowercase() == c));
        matched = if c == ' ' { Some(0) } else { next.map(|at| at + 1) };
    }
    false
}

pub fn is_space(c: char) -> bool {
    c == ' ' || c == '\t'
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`')
}

pub fn is_upper(c: char) -> bool {
    c.is_ascii_uppercase()
}

pub fn is_lower(c: char) -> bool {
    c.is_ascii_lowercase()
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
