//! Tests of whether text is, or holds, a word from a list.

use tiletrace_core::rows::{Span, is_letter};

use crate::source::Source;
use crate::words::{LOG_WORDS, TITLES};

/// The labels under which the judge shows what a program printed.
pub const OUTPUT_LABELS: &[&str] = &["출력", "output"];

/// Longer text is no label or heading, and is not searched for words.
const MAX_LABEL_CHARS: usize = 79;

/// Whether `word` heads a board or a line of a log, as `INPUT` and `DEBUG` do. In capitals, such a
/// word looks like a row.
pub fn is_title_or_log_word(source: &Source, word: Span) -> bool {
    source.spells(word, TITLES) || source.spells(word, LOG_WORDS)
}

/// Whether a title or a log word stands in `span`, apart from other letters.
pub fn mentions_title_or_log_word(source: &Source, span: Span) -> bool {
    has_word(source, span, |word| is_title_or_log_word(source, word))
}

/// Whether `word` is one of the lower-case `words`, in any case.
pub fn is_one_of(source: &Source, word: Span, words: &[&str]) -> bool {
    let lowered = || source[word].iter().map(char::to_ascii_lowercase);
    words.iter().any(|known| known.chars().eq(lowered()))
}

/// Whether one of the lower-case `words` stands in `span`, apart from other letters.
pub fn mentions_one_of(source: &Source, span: Span, words: &[&str]) -> bool {
    has_word(source, span, |word| is_one_of(source, word, words))
}

fn has_word(source: &Source, span: Span, test: impl Fn(Span) -> bool) -> bool {
    span.len() <= MAX_LABEL_CHARS && source.words(span, |c| !is_letter(c)).into_iter().any(test)
}
