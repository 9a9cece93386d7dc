//! Text as the reader sees it. Blogs and word processors swap characters for look-alikes, such as
//! `“` for `"` and `…` for `...`, and those are *folded* back. Each character remembers its *origin*,
//! its position in the source, so that an error can point at what the user really pasted.

use std::ops::Index;

use serde::Serialize;

use super::chars::is_space;
use crate::Problem;

/// How much of the source [`Text::quote`] copies. The copy is for a person to read.
const MAX_QUOTE_CHARS: usize = 200;

/// How far the full-width forms, such as `Ａ`, lie from their ASCII characters in Unicode.
const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;

/// A range of positions in [`Text::chars`]. It takes in `start`, but not `end`.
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

    /// From the start of this span to the end of `last`.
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

/// A stretch of the source. All three count Unicode code points, and `line` and `column` start at
/// 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Place {
    pub line: usize,
    pub column: usize,
    pub length: usize,
}

#[derive(Default)]
pub struct Text {
    /// The folded characters. The last is always a line end, which no span takes in.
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
    /// An empty text with room for that many characters.
    pub fn with_capacity(chars: usize) -> Self {
        Self {
            chars: Vec::with_capacity(chars),
            origins: Vec::with_capacity(chars),
            line_starts: Vec::new(),
        }
    }

    /// A text with one line for each row, and the span of each row. Such rows hold no markup, and
    /// a line end in the middle of one is just a bad character.
    pub fn from_rows(rows: &[String]) -> (Self, Vec<Span>) {
        let mut text = Self::with_capacity(rows.iter().map(|row| row.len() + 1).sum());
        let mut spans = Vec::new();
        let mut origin = 0;
        for row in rows {
            text.start_line(origin);
            let start = text.chars.len();
            for c in row.trim_end_matches(['\r', '\n']).chars() {
                text.push(c, origin);
                origin += 1;
            }
            spans.push(Span::new(start, text.chars.len()));
            text.push('\n', origin);
            origin += 1;
        }
        (text, spans)
    }

    /// Notes that a line of the source starts at `origin`.
    pub fn start_line(&mut self, origin: usize) {
        self.line_starts.push(origin as u32);
    }

    /// Folds a character of the source, and adds what it becomes.
    #[inline]
    pub fn push(&mut self, c: char, origin: usize) {
        if c.is_ascii() {
            self.push_folded(c, origin);
        } else {
            self.fold_and_push(c, origin);
        }
    }

    fn fold_and_push(&mut self, c: char, origin: usize) {
        match c {
            // Invisible: the byte order mark, the soft hyphen, and characters of no width.
            '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '…' | '⋯' => {
                for dot in "...".chars() {
                    self.push_folded(dot, origin);
                }
            }
            _ => self.push_folded(fold(c), origin),
        }
    }

    #[inline]
    fn push_folded(&mut self, c: char, origin: usize) {
        self.chars.push(c);
        self.origins.push(origin as u32);
    }

    /// Where `span` stood in the source.
    pub fn place(&self, span: Span) -> Place {
        let origin = self.origins[span.start];
        let line = self.line_starts.partition_point(|&start| start <= origin);
        let column = (origin - self.line_starts[line - 1]) as usize + 1;
        let length = (self.origins[span.end] - origin) as usize;
        Place {
            line,
            column,
            length,
        }
    }

    /// Gives `problem` the line and column of `position`.
    pub fn locate(&self, problem: Problem, position: usize) -> Problem {
        let place = self.place(Span::new(position, position));
        Problem {
            line: Some(place.line),
            column: Some(place.column),
            ..problem
        }
    }

    /// The character at `position`. Outside the text it is a line end, so a caller can look ahead
    /// without checking.
    pub fn get(&self, position: usize) -> char {
        self.chars.get(position).copied().unwrap_or('\n')
    }

    /// `span` without the characters at either end that pass `test`.
    pub fn trim_by(&self, mut span: Span, test: impl Fn(char) -> bool) -> Span {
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
        let mut parts = Vec::new();
        let mut start = span.start;
        for part in self[span].split(|&c| is_separator(c)) {
            let end = start + part.len();
            parts.push(Span::new(start, end));
            start = end + 1;
        }
        parts
    }

    /// The parts between separators, without the empty ones.
    pub fn words(
        &self,
        span: Span,
        is_separator: impl Fn(char) -> bool,
    ) -> impl Iterator<Item = Span> {
        let mut rest = span;
        std::iter::from_fn(move || {
            rest.start += self[rest].iter().position(|&c| !is_separator(c))?;
            let length = self[rest].iter().position(|&c| is_separator(c));
            let word = Span::new(rest.start, rest.start + length.unwrap_or(rest.len()));
            rest.start = word.end;
            Some(word)
        })
    }

    /// The text of `span` for a message, cut short if it is long.
    pub fn quote(&self, span: Span) -> String {
        self[span].iter().take(MAX_QUOTE_CHARS).collect()
    }

    pub fn has(&self, span: Span, c: char) -> bool {
        self[span].contains(&c)
    }
}

/// The plain character that `c` looks like, or else `c` itself.
fn fold(c: char) -> char {
    match c {
        // The judge's log has this bracket after each label, and Unicode has it twice.
        '\u{232a}' => '\u{3009}',
        // Spaces that do not break, or that have another width.
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '“'..='‟' | '″' => '"',
        '‘'..='‛' | '′' => '\'',
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn look_alikes_are_folded_and_invisible_characters_dropped() {
        let (text, spans) = Text::from_rows(&["“Ａ\u{200b}\u{a0}…”".to_string()]);
        assert_eq!(text.quote(spans[0]), "\"A ...\"");
    }

    #[test]
    fn a_place_counts_the_characters_of_the_source() {
        let (text, spans) = Text::from_rows(&["AAAA".to_string(), "…B".to_string()]);
        let last_cell = Span::new(spans[1].start + 3, spans[1].end);
        let expected = Place {
            line: 2,
            column: 2,
            length: 1,
        };
        assert_eq!(text.place(last_cell), expected);
    }

    #[test]
    fn split_keeps_empty_parts_and_words_does_not() {
        let (text, spans) = Text::from_rows(&["A  B".to_string()]);
        assert_eq!(text.split(spans[0], is_space).len(), 3);
        assert_eq!(text.words(spans[0], is_space).count(), 2);
    }
}
