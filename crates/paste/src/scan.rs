//! Small questions that the reader asks of a stretch of text.

use tiletrace_core::rows::{Census, Span, is_letter, is_one_cell, is_quote, is_separator, meaning};

use crate::source::Source;

/// Whether `chars` is one of the space-separated lower-case `words`, in any case.
pub fn is_any(chars: &[char], words: &str) -> bool {
    words
        .split(' ')
        .any(|word| word.chars().eq(chars.iter().map(char::to_ascii_lowercase)))
}

impl Source {
    /// Where the run of characters that pass `test` ends, starting from `at`. It stays on its line.
    pub fn skip(&self, mut at: usize, test: fn(char) -> bool) -> usize {
        while self.get(at) != '\n' && test(self.get(at)) {
            at += 1;
        }
        at
    }

    pub fn before(&self, at: usize) -> char {
        self.get(at.wrapping_sub(1))
    }

    pub fn count(&self, span: Span, test: fn(char) -> bool) -> usize {
        self[span].iter().filter(|&&c| test(c)).count()
    }

    pub fn any(&self, span: Span, test: fn(char) -> bool) -> bool {
        self.count(span, test) > 0
    }

    pub fn all(&self, span: Span, test: fn(char) -> bool) -> bool {
        self.count(span, test) == span.len()
    }

    /// In characters, without the spaces round it.
    pub fn width(&self, span: Span) -> usize {
        self.trim(span).len()
    }

    /// Whether `span` is one of `words`.
    pub fn spells(&self, span: Span, words: &str) -> bool {
        let is_word = span.len() > 2 || words.len() < 3 || !self.get(span.start).is_ascii();
        is_word && span.len() < 16 && is_any(&self[span], words)
    }

    /// Whether one of `words` stands in `span`, apart from other letters.
    pub fn mentions(&self, span: Span, words: &str) -> bool {
        span.len() < 80
            && self
                .words(span, |c| !is_letter(c))
                .iter()
                .any(|&word| self.spells(word, words))
    }

    pub fn number(&self, span: Span) -> Option<u32> {
        let digits = (1..10).contains(&span.len()).then(|| &self[span])?;
        digits
            .iter()
            .try_fold(0, |number, c| Some(number * 10 + c.to_digit(10)?))
    }

    /// The parts between whatever may separate cells.
    pub fn fields(&self, span: Span) -> Vec<Span> {
        self.words(span, is_separator)
    }

    /// Whether a word in `span` is longer than a cell, as it is in prose or a row with no
    /// separators.
    pub fn has_long_word(&self, span: Span) -> bool {
        self.fields(span)
            .iter()
            .any(|&word| !is_one_cell(self, word))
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
        for word in self.words(line, |c| {
            !c.is_ascii_alphanumeric() && !".*-_@#\0".contains(c)
        }) {
            let census = self.census(word);
            let is_arrow =
                self.before(word.start) == '<' || self[word] == ['-'] && self.get(word.end) == '>';
            let is_cells = census.foreign == 0 && (lower_case || census.lower == 0) && !is_arrow;
            if is_cells && !(spaced && census.cells() > 1) {
                let is_gap = |c| is_separator(c) || is_quote(c);
                let left =
                    rows.pop_if(|row| spaced && self.all(Span::new(row.end, word.start), is_gap));
                rows.push(left.unwrap_or(word).to(word));
            }
        }
        rows
    }
}
