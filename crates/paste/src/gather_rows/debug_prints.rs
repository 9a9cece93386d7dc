//! Recognises what a program prints from inside the loop that prints its board, such as
//! `found 1 0`. Such lines may stand between two rows of one board. A heading or an answer stands
//! between two boards.

use std::ops::Range;

use tiletrace_core::rows::{is_digit, is_hangul, is_lower, is_one_of};

use crate::coordinates;
use crate::source::Source;
use crate::words::{KOREAN_TITLES, TITLES, announces_answer};

/// More words than this, with no number among them, are a sentence.
const MAX_WORDS_WITHOUT_NUMBER: usize = 2;

/// Whether `line` is a coordinate, or a short line with a number or a word that heads nothing.
pub fn is_debug_print(source: &Source, line: usize) -> bool {
    if coordinates::is_on_line(source, line) {
        return true;
    }
    let text = source.trim(source.line(line).content);
    let is_heading = source.mentions(text, TITLES)
        || source.mentions(text, KOREAN_TITLES)
        || source.before(text.end) == ':';
    let is_fence_or_rule = is_one_of(source.get(text.start), "`~=-#*");
    if is_heading || is_fence_or_rule || announces_answer(source, text) {
        return false;
    }
    if source.any(text, is_digit) {
        return true;
    }
    let has_word = source.any(text, |c| is_lower(c) || is_hangul(c));
    has_word && source.fields(text).count() <= MAX_WORDS_WITHOUT_NUMBER
}

/// Whether the lines of `gap` are all debug prints, in the same comment as the lines round them or
/// in none. Only coordinates may have blank lines among them.
pub fn fill_gap(source: &Source, gap: Range<usize>) -> bool {
    if source.are_blank(gap.clone()) {
        return false;
    }
    let depth = source.line(gap.end).depth;
    let is_blank = |line: usize| source.are_blank(line..line + 1);
    let is_print = |line: usize| source.line(line).depth == depth && is_debug_print(source, line);
    let is_blank_or_coordinate = |line| is_blank(line) || coordinates::is_on_line(source, line);
    gap.clone().all(is_print) || gap.clone().all(is_blank_or_coordinate)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;

    #[test]
    fn coordinates_values_and_short_words_are_debug_prints() {
        for text in ["1 0", "found (1, 0)", "i = 2", "hit", "삭제 3개"] {
            assert!(is_debug_print(&lex(text), 0), "{text}");
        }
    }

    #[test]
    fn headings_answers_rules_rows_and_sentences_are_not() {
        for text in [
            "round 2",
            "next:",
            "answer 4",
            "--- 2 ---",
            "AAB",
            "and this one too",
        ] {
            assert!(!is_debug_print(&lex(text), 0), "{text}");
        }
    }
}
