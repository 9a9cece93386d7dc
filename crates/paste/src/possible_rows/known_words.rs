//! Tells the words that head a board or a line of a log.

use tiletrace_core::rows::Span;

use crate::source::Source;
use crate::words::{LOG_WORDS, TITLES};

/// The labels under which the judge shows what a program printed.
pub const OUTPUT_LABELS: &[&str] = &["출력", "output"];

/// Whether `word` heads a board or a line of a log, as `INPUT` and `DEBUG` do. In capitals, such a
/// word looks like a row.
pub fn is_title_or_log_word(source: &Source, word: Span) -> bool {
    source.spells(word, TITLES) || source.spells(word, LOG_WORDS)
}

/// Whether a title or a log word stands in `span`, apart from other letters.
pub fn mentions_title_or_log_word(source: &Source, span: Span) -> bool {
    source.mentions(span, TITLES) || source.mentions(span, LOG_WORDS)
}
