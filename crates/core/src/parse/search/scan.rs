//! Small questions that the search asks of a stretch of text.

use crate::parse::cells::{Census, is_one_cell, meaning};
use crate::parse::chars::{is_hangul, is_quote, is_separator};
use crate::parse::text::{Span, Text};

pub fn is_lower(c: char) -> bool {
    c.is_ascii_lowercase()
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || is_hangul(c)
}

/// A cell as the judge writes it.
pub fn is_tile(c: char) -> bool {
    matches!(c, 'A'..='Z' | '.' | '*')
}

#[inline(never)]
pub fn is_in(marks: &str, c: char) -> bool {
    marks.chars().any(|mark| mark == c)
}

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

impl Text {
    /// Where the run of characters that pass `test` ends, starting from `at`. It stays on its line.
    #[inline(never)]
    pub fn skip(&self, mut at: usize, test: fn(char) -> bool) -> usize {
        while self.get(at) != '\n' && test(self.get(at)) {
            at += 1;
        }
        at
    }

    pub fn before(&self, at: usize) -> char {
        self.get(at.wrapping_sub(1))
    }

    #[inline(never)]
    pub fn count(&self, span: Span, test: fn(char) -> bool) -> usize {
        self[span].iter().filter(|&&c| test(c)).count()
    }

    #[inline(never)]
    pub fn any(&self, span: Span, test: fn(char) -> bool) -> bool {
        self.count(span, test) > 0
    }

    #[inline(never)]
    pub fn all(&self, span: Span, test: fn(char) -> bool) -> bool {
        self.count(span, test) == span.len()
    }

    /// In characters, without the spaces round it.
    pub fn width(&self, span: Span) -> usize {
        self.trim(span).len()
    }

    /// Whether `span` is one of `words`.
    #[inline(never)]
    pub fn spells(&self, span: Span, words: &str) -> bool {
        let is_word = span.len() > 2 || words.len() < 3 || !self.get(span.start).is_ascii();
        is_word && span.len() < 16 && is_any(&self[span], words)
    }

    /// Whether one of `words` stands in `span`, apart from other letters.
    pub fn mentions(&self, span: Span, words: &str) -> bool {
        span.len() < 80
            && self.words(span, |c| !is_letter(c)).iter().any(|&word| self.spells(word, words))
    }

    pub fn number(&self, span: Span) -> Option<u32> {
        let digits = (1..10).contains(&span.len()).then(|| &self[span])?;
        digits.iter().try_fold(0, |number, c| Some(number * 10 + c.to_digit(10)?))
    }

    /// The parts between whatever may separate cells.
    #[inline(never)]
    pub fn fields(&self, span: Span) -> Vec<Span> {
        self.words(span, is_separator)
    }

    /// Whether a word in `span` is longer than a cell, as it is in prose or a row with no separators.
    pub fn has_long_word(&self, span: Span) -> bool {
        self.fields(span).iter().any(|&word| !is_one_cell(self, word))
    }

    /// Counts the cells of text that is not split yet.
    pub fn census(&self, span: Span) -> Census {
        let mut census = Census::default();
        for word in self.fields(span) {
            if is_one_cell(self, word) {
                census.add(meaning(self, word));
            } else {
                census.add_row(self, word);
            }
        }
        census
    }

    /// Each stretch of valid cells in `line`: a word, or, if they are `spaced`, single cells with
    /// separators between them.
    pub fn stretches(&self, line: Span, spaced: bool, lower_case: bool) -> Vec<Span> {
        let mut rows: Vec<Span> = Vec::new();
        for word in self.words(line, |c| !c.is_ascii_alphanumeric() && !is_in(".*-_@#\0", c)) {
            let census = self.census(word);
            let is_arrow =
                self.before(word.start) == '<' || self[word] == ['-'] && self.get(word.end) == '>';
            let is_cells = census.foreign == 0 && (lower_case || census.lower == 0) && !is_arrow;
            match rows.last_mut() {
                _ if !is_cells || spaced && census.cells() > 1 => {}
                Some(row)
                    if spaced
                        && self.all(Span::new(row.end, word.start), |c| {
                            is_separator(c) || is_quote(c)
                        }) =>
                {
                    row.end = word.end
                }
                _ => rows.push(word),
            }
        }
        rows
    }
}

impl Census {
    #[inline(never)]
    pub fn valid(&self) -> usize {
        self.letters() + self.ground + self.markers
    }

    #[inline(never)]
    pub fn cells(&self) -> usize {
        self.valid() + self.foreign
    }

    #[inline(never)]
    pub fn is_lower(&self) -> bool {
        self.lower > self.upper
    }

    #[inline(never)]
    pub fn is_upper(&self) -> bool {
        self.upper > 0 && !self.is_lower()
    }

    /// Whether there are letters, and each stands twice.
    #[inline(never)]
    pub fn is_paired(&self) -> bool {
        self.letters() > 0 && self.kinds(|count| count != 2) == 0
    }

    /// Whether `other` holds each of its letters too.
    pub fn is_among(&self, other: &Self) -> bool {
        self.per_letter.iter().zip(&other.per_letter).all(|(&own, &other)| own == 0 || other > 0)
    }
}
