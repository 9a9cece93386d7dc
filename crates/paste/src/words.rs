//! The words that mean something beside a board.

use tiletrace_core::Answer;
use tiletrace_core::rows::{Census, Row, Span, is_digit, is_lower, is_separator};

use crate::source::Source;

pub const TITLES: &str = "board map grid input output before after round step turn test case example \
    sample result answer expected start end error pass fail done friends sacheon";
pub const KOREAN_TITLES: &str = "예제 예시 입력 출력 보드 결과 처음 시작 반례 테스트 라운드";
/// Words that a log, an answer or a write-up spells in capitals.
pub const LOG_WORDS: &str =
    "debug info warn warning trace passed failed todo note impossible bfs dfs";
/// Labels that can only mean the right answer.
pub const EXPECTED: &str = "기댓값 기대값 정답 정답은 답 답은 expected expect want";
/// Labels that often do.
pub const ANSWER: &str = "answer answers ans result results output return returns";
/// Labels of what the user's code returned.
pub const GOT: &str = "결괏값 결과값 got actual received returned was";

pub fn announces_answer(text: &Source, span: Span) -> bool {
    text.mentions(span, EXPECTED) || text.mentions(span, ANSWER)
}

pub fn is_number(text: &Source, span: Span) -> bool {
    text.any(span, is_digit) && text.all(span, |c| is_digit(c) || c == '-')
}

/// A truth value, or several written with nothing between them.
pub fn is_flag(text: &Source, span: Span) -> bool {
    !span.is_empty() && text.all(span, |c| c == '0' || c == '1')
        || text.spells(span, "true false") && text.any(span, is_lower)
}

/// Whether a row holds flags and nothing else, however they are set out.
pub fn is_flags(text: &Source, row: Span) -> bool {
    let values = text.words(row, |c| is_separator(c) || "[]{}()\n".contains(c));
    values.iter().all(|&value| is_flag(text, value))
}

/// IMPOSSIBLE, or capitals of which none repeats.
pub fn is_order(text: &Source, span: Span) -> bool {
    let is_word = (1..=26).contains(&span.len()) && text.all(span, |c| c.is_ascii_uppercase());
    is_word && (text.spells(span, "impossible") || text.census(span).kinds(|n| n > 1) == 0)
}

/// Whether `span` is an order that a board with these rows could have.
pub fn is_order_of(text: &Source, span: Span, rows: &[Row]) -> bool {
    is_order(text, span) && fits(text, span, &Census::of(text, rows), 0)
}

pub fn answer(text: &Source, span: Span) -> Option<Answer> {
    let order = || is_order(text, span).then(|| Answer::Order(text.quote(span)));
    text.number(span).map(Answer::Count).or_else(order)
}

/// Whether `span` is an answer that a board with these cells could have, be it the right one or
/// not. With `typos`, that many of the board's letters may be wrong.
pub fn fits(text: &Source, span: Span, board: &Census, typos: usize) -> bool {
    if let Some(count) = text.number(span) {
        return count == 0 || (4..=board.letters()).contains(&(count as usize));
    }
    let names_tiles =
        || text.census(span).is_among(board) && span.len() + typos >= board.kinds(|_| true);
    is_order(text, span)
        && (typos > 0 || board.is_paired())
        && (text.spells(span, "impossible") || names_tiles())
}
