//! The words that mean something beside a board, and the tests for values such as answers and
//! flags. The lists are in lower case, and match in any case.

use tiletrace_core::Answer;
use tiletrace_core::rows::{Census, Row, Span, is_digit, is_lower, is_one_of, is_separator};

use crate::source::Source;

/// Words that may head a board or a part of a program's output.
pub const TITLES: &[&str] = &[
    "board", "map", "grid", "input", "output", "before", "after", "round", "step", "turn", "test",
    "case", "example", "sample", "result", "answer", "expected", "start", "end", "error", "pass",
    "fail", "done", "friends", "sacheon",
];
pub const KOREAN_TITLES: &[&str] = &[
    "예제",
    "예시",
    "입력",
    "출력",
    "보드",
    "결과",
    "처음",
    "시작",
    "반례",
    "테스트",
    "라운드",
];
/// Words that a log, an answer or a write-up spells in capitals, so that they look like rows.
pub const LOG_WORDS: &[&str] = &[
    "debug",
    "info",
    "warn",
    "warning",
    "trace",
    "passed",
    "failed",
    "todo",
    "note",
    "impossible",
    "bfs",
    "dfs",
];
/// Labels that can only mean the right answer.
pub const EXPECTED: &[&str] = &[
    "기댓값",
    "기대값",
    "정답",
    "정답은",
    "답",
    "답은",
    "expected",
    "expect",
    "want",
];
/// Labels that often mean the right answer, but may also be code or what a program printed.
pub const ANSWER: &[&str] = &[
    "answer", "answers", "ans", "result", "results", "output", "return", "returns",
];
/// Labels of what the user's code returned.
pub const GOT: &[&str] = &[
    "결괏값",
    "결과값",
    "got",
    "actual",
    "received",
    "returned",
    "was",
];
const TRUTH_VALUES: &[&str] = &["true", "false"];

/// An order names each letter of the alphabet once at most.
pub const MAX_ORDER_LETTERS: usize = 26;
/// Blocks go in 2x2 squares, so a count other than 0 is at least this.
pub const MIN_REMOVED_BLOCKS: u32 = 4;

/// Whether `span` holds a label such as `expected` or `result`.
pub fn announces_answer(source: &Source, span: Span) -> bool {
    source.mentions(span, EXPECTED) || source.mentions(span, ANSWER)
}

/// Whether `span` is digits, with or without minus signs.
pub fn is_number(source: &Source, span: Span) -> bool {
    source.any(span, is_digit) && source.all(span, |c| is_digit(c) || c == '-')
}

/// Whether `span` is a truth value such as `True`, or a run of bits such as `0110`. In capitals,
/// `TRUE` could be a row.
pub fn is_flag(source: &Source, span: Span) -> bool {
    let is_bits = !span.is_empty() && source.all(span, |c| c == '0' || c == '1');
    is_bits || (source.spells(span, TRUTH_VALUES) && source.any(span, is_lower))
}

/// Whether `row` holds flags and nothing else, however they are set out.
pub fn is_flags(source: &Source, row: Span) -> bool {
    let mut values = source.words(row, |c| is_separator(c) || is_one_of(c, "[]{}()\n"));
    values.all(|value| is_flag(source, value))
}

/// Whether `span` is the answer for a Sacheon board that cannot be cleared, in any case.
pub fn is_impossible(source: &Source, span: Span) -> bool {
    source.spells_word(span, "impossible")
}

/// Whether `span` could be a Sacheon answer: `IMPOSSIBLE`, or capitals of which none repeats.
pub fn is_order(source: &Source, span: Span) -> bool {
    let has_order_length = (1..=MAX_ORDER_LETTERS).contains(&span.len());
    if !has_order_length || !source.all(span, |c| c.is_ascii_uppercase()) {
        return false;
    }
    is_impossible(source, span) || source.census(span).count_letters_where(|count| count > 1) == 0
}

/// Whether `span` is an order that a board with these rows could have.
pub fn is_order_of(source: &Source, span: Span, rows: &[Row]) -> bool {
    is_order(source, span) && fits(source, span, &Census::of(source, rows), 0)
}

/// The count or the order that `span` spells.
pub fn answer(source: &Source, span: Span) -> Option<Answer> {
    if let Some(count) = source.number(span) {
        return Some(Answer::Count(count));
    }
    is_order(source, span).then(|| Answer::Order(source.quote(span)))
}

/// Whether `span` is an answer that a board with these cells could have, be it the right one or
/// not. With `typos`, that many of the board's letters may be wrong.
pub fn fits(source: &Source, span: Span, board: &Census, typos: usize) -> bool {
    if let Some(count) = source.number(span) {
        let is_removable = count >= MIN_REMOVED_BLOCKS && count as usize <= board.letters();
        return count == 0 || is_removable;
    }
    let may_be_paired = typos > 0 || board.is_paired();
    if !may_be_paired || !is_order(source, span) {
        return false;
    }
    if is_impossible(source, span) {
        return true;
    }
    let names_every_tile = span.len() + typos >= board.count_letters_where(|_| true);
    names_every_tile && source.census(span).is_among(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;
    use crate::test_support::span_of;

    fn holds(test: fn(&Source, Span) -> bool, text: &str) -> bool {
        let source = lex(text);
        test(&source, span_of(&source, text))
    }

    fn fits_board(answer: &str, cells: &str, typos: usize) -> bool {
        let board = lex(cells);
        let census = board.census(span_of(&board, cells));
        let source = lex(answer);
        fits(&source, span_of(&source, answer), &census, typos)
    }

    #[test]
    fn an_order_repeats_no_letter() {
        assert!(holds(is_order, "RYAN"));
        assert!(holds(is_order, "IMPOSSIBLE"));
        assert!(!holds(is_order, "ABBA"));
        assert!(!holds(is_order, "ryan"));
    }

    #[test]
    fn a_truth_value_in_capitals_is_no_flag() {
        assert!(holds(is_flags, "[True, false, 0110]"));
        assert!(!holds(is_flags, "TRUE"));
    }

    #[test]
    fn a_count_fits_if_that_many_blocks_could_go() {
        assert!(fits_board("0", "AABAAC", 0));
        assert!(fits_board("6", "AABAAC", 0));
        assert!(!fits_board("3", "AABAAC", 0));
        assert!(!fits_board("7", "AABAAC", 0));
    }

    #[test]
    fn an_order_fits_if_it_names_the_tiles_of_a_paired_board() {
        assert!(fits_board("BA", "ABBA", 0));
        assert!(!fits_board("AC", "ABBA", 0));
        assert!(!fits_board("BA", "ABBX", 0));
        assert!(fits_board("BA", "ABBX", 1));
    }
}
