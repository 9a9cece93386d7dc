//! Pasted text with its look-alike characters folded, and a way back to the place each came from.

use std::ops::Index;

use serde::Serialize;

use super::chars::is_space;
use crate::Problem;

/// Positions in [`Text::chars`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// Empty, if `end` is before `start`.
    pub fn new(start: usize, end: usize) -> Self {
        Self {
            start,
            end: end.max(start),
        }
    }

    /// From the start of this one to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self::new(self.start, last.end)
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// A stretch of the source. All three count Unicode code points, and `line` and `column` start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Place {
    pub line: usize,
    pub column: usize,
    pub length: usize,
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

    fn index(&self, span: Span) -> &[char] {
        &self.chars[span.start..span.end]
    }
}

impl Text {
    /// Rows that are given apart hold no markup, and a line end inside one is just a bad character.
    pub fn rows(rows: &[String]) -> (Self, Vec<Span>) {
        let mut text = Self::default();
        let mut spans = Vec::new();
        let mut at = 0;
        for row in rows {
            text.start_line(at);
            let start = text.chars.len();
            for c in row.trim_end_matches(['\r', '\n']).chars().chain(['\n']) {
                text.push(c, at);
                at += 1;
            }
            spans.push(Span::new(start, text.chars.len() - 1));
        }
        (text, spans)
    }

    pub fn start_line(&mut self, origin: usize) {
        self.line_starts.push(origin as u32);
    }

    pub fn push(&mut self, c: char, origin: usize) {
        let (folded, times) = match c {
            '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => (c, 0),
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

    /// Where `span` stood in the source. The text ends in a line end, which no span takes in.
    pub fn place(&self, span: Span) -> Place {
        let origin = self.origins[span.start];
        let line = self.line_starts.partition_point(|&start| start <= origin);
        let column = (origin - self.line_starts[line - 1]) as usize + 1;
        Place {
            line,
            column,
            length: (self.origins[span.end] - origin) as usize,
        }
    }

    pub fn locate(&self, problem: Problem, at: usize) -> Problem {
        let Place { line, column, .. } = self.place(Span::new(at, at));
        Problem {
            line: Some(line),
            column: Some(column),
            ..problem
        }
    }

    /// A line end, past either end of the text.
    pub fn get(&self, at: usize) -> char {
        self.chars.get(at).copied().unwrap_or('\n')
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
    pub fn split(&self, span: Span, is_separator: impl Fn(char) -> bool) -> Vec<Span> {
        let mut start = span.start;
        let next = |part: &[char]| {
            start += part.len() + 1;
            Span::new(start - part.len() - 1, start - 1)
        };
        self[span].split(|&c| is_separator(c)).map(next).collect()
    }

    /// The parts between separators, without the empty ones.
    pub fn words(&self, span: Span, is_separator: fn(char) -> bool) -> Vec<Span> {
        let mut words = self.split(span, is_separator);
        words.retain(|word| !word.is_empty());
        words
    }

    /// A copy for a result, which is for a person to read.
    pub fn quote(&self, span: Span) -> String {
        self[span].iter().take(200).collect()
    }

    pub fn has(&self, span: Span, c: char) -> bool {
        self[span].contains(&c)
    }
}
