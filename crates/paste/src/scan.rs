//! Small questions about the characters of a [`Source`]. Those about its tokens and lines are in
//! `source.rs`.

use tiletrace_core::rows::{
    Census, Span, is_letter, is_one_cell, is_one_of, is_quote, is_separator, meaning,
};

use crate::source::Source;

/// No listed word is longer, so longer text need not be compared.
const MAX_WORD_CHARS: usize = 15;
/// Longer text is prose or a long row rather than a label, and is not searched for words.
const MAX_LABEL_CHARS: usize = 79;
/// Any number with this many digits fits in a `u32`.
const MAX_DIGITS: usize = 9;

/// Whether `chars` spell the lower-case `word`, in any case.
pub fn equals_word(chars: &[char], word: &str) -> bool {
    word.chars().eq(chars.iter().map(char::to_ascii_lowercase))
}

/// Whether `chars` spell one of the lower-case `words`, in any case.
pub fn is_any(chars: &[char], words: &[&str]) -> bool {
    if chars.len() > MAX_WORD_CHARS {
        return false;
    }
    // This is asked of nearly every token, and comparing lengths rules out most words cheaply.
    let bytes: usize = chars.iter().map(|c| c.len_utf8()).sum();
    words
        .iter()
        .any(|word| word.len() == bytes && equals_word(chars, word))
}

impl Source {
    /// The end of the run of characters from `offset` that pass `test`. The run stays on its line.
    pub fn skip(&self, mut offset: usize, test: impl Fn(char) -> bool) -> usize {
        while self.get(offset) != '\n' && test(self.get(offset)) {
            offset += 1;
        }
        offset
    }

    /// The character before `offset`. At the start of the text, that is a line end.
    pub fn before(&self, offset: usize) -> char {
        self.get(offset.wrapping_sub(1))
    }

    pub fn count(&self, span: Span, test: impl Fn(char) -> bool) -> usize {
        self[span].iter().filter(|&&c| test(c)).count()
    }

    pub fn any(&self, span: Span, test: impl Fn(char) -> bool) -> bool {
        self[span].iter().any(|&c| test(c))
    }

    pub fn all(&self, span: Span, test: impl Fn(char) -> bool) -> bool {
        self[span].iter().all(|&c| test(c))
    }

    /// The length of `span` in characters, without the spaces round it.
    pub fn width(&self, span: Span) -> usize {
        self.trim(span).len()
    }

    /// Whether `span` is one of `words`, in any case.
    pub fn spells(&self, span: Span, words: &[&str]) -> bool {
        is_any(&self[span], words)
    }

    /// Whether `span` is the lower-case `word`, in any case.
    pub fn spells_word(&self, span: Span, word: &str) -> bool {
        equals_word(&self[span], word)
    }

    /// Whether one of `words` stands in `span` as a whole word, as `board` does in `board_2:`.
    pub fn mentions(&self, span: Span, words: &[&str]) -> bool {
        if span.len() > MAX_LABEL_CHARS {
            return false;
        }
        let mut parts = self[span].split(|&c| !is_letter(c));
        parts.any(|part| !part.is_empty() && is_any(part, words))
    }

    /// Whether the lower-case `word` stands in `span` as a whole word.
    pub fn mentions_word(&self, span: Span, word: &str) -> bool {
        self.mentions(span, &[word])
    }

    /// The value of `span`, if it is nothing but digits.
    pub fn number(&self, span: Span) -> Option<u32> {
        if span.is_empty() || span.len() > MAX_DIGITS {
            return None;
        }
        let mut number = 0;
        for digit in &self[span] {
            number = number * 10 + digit.to_digit(10)?;
        }
        Some(number)
    }

    /// The parts of `span` between spaces, commas and whatever else may separate cells.
    pub fn fields(&self, span: Span) -> impl Iterator<Item = Span> {
        self.words(span, is_separator)
    }

    /// Whether a field in `span` is longer than a cell, as in prose or in a row with no separators.
    pub fn has_long_word(&self, span: Span) -> bool {
        self.fields(span).any(|field| !is_one_cell(self, field))
    }

    /// Counts the cells of text that has not been split into cells yet.
    pub fn census(&self, span: Span) -> Census {
        let mut census = Census::default();
        for field in self.fields(span) {
            if is_one_cell(self, field) {
                census.add(meaning(self, field));
            } else {
                census.add_row(self, field);
            }
        }
        census
    }

    /// Each stretch of `line` that could be a row, such as the `AAB` of `AAB <- here`. A stretch is
    /// one word. If the cells are `spaced`, it is a run of single cells instead, such as `A A B`.
    pub fn stretches(&self, line: Span, spaced: bool, allows_lower_case: bool) -> Vec<Span> {
        let ends_word = |c: char| !c.is_ascii_alphanumeric() && !is_one_of(c, ".*-_@#\0");
        let is_gap = |c| is_separator(c) || is_quote(c);

        let mut stretches: Vec<Span> = Vec::new();
        for word in self.words(line, ends_word) {
            let census = self.census(word);
            let is_valid = census.foreign == 0 && (allows_lower_case || census.lower == 0);
            let is_too_long = spaced && census.cells() > 1;
            if !is_valid || is_too_long || self.is_part_of_arrow(word) {
                continue;
            }
            if spaced
                && let Some(stretch) = stretches.last_mut()
                && self.all(Span::new(stretch.end, word.start), is_gap)
            {
                stretch.end = word.end;
            } else {
                stretches.push(word);
            }
        }
        stretches
    }

    /// Whether `word` is the dash of `<-` or `->`, which would otherwise pass for an empty cell.
    fn is_part_of_arrow(&self, word: Span) -> bool {
        let points_left = self.before(word.start) == '<';
        let points_right = self[word] == ['-'] && self.get(word.end) == '>';
        points_left || points_right
    }
}

#[cfg(test)]
mod tests {
    use crate::lexer::lex;
    use crate::test_support::span_of;
    use crate::words::TITLES;

    fn stretches(line: &str, spaced: bool) -> Vec<String> {
        let source = lex(line);
        let spans = source.stretches(span_of(&source, line), spaced, false);
        spans.into_iter().map(|span| source.quote(span)).collect()
    }

    #[test]
    fn a_word_matches_in_any_case_but_only_as_a_whole() {
        let source = lex("Board_2 keyboard");
        assert!(source.spells(span_of(&source, "Board"), TITLES));
        assert!(!source.spells(span_of(&source, "Board_2"), TITLES));
        assert!(source.mentions(span_of(&source, "Board_2"), TITLES));
        assert!(!source.mentions(span_of(&source, "keyboard"), TITLES));
    }

    #[test]
    fn a_number_is_digits_that_cannot_overflow() {
        let source = lex("14 -1 9999999999");
        assert_eq!(source.number(span_of(&source, "14")), Some(14));
        assert_eq!(source.number(span_of(&source, "-1")), None);
        assert_eq!(source.number(span_of(&source, "9999999999")), None);
    }

    #[test]
    fn stretches_leave_out_prose_and_arrows() {
        assert_eq!(stretches("AAB <- not C.D", false), ["AAB", "C.D"]);
        assert_eq!(stretches("A A B -> . . B", true), ["A A B", ". . B"]);
    }
}
