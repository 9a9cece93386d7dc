//! Reads the report of a failed test, from the judge or from a test framework. It has both the
//! expected answer and what the code returned, in either order: `Expected: 4`, `Received: 2`.

use std::ops::Range;

use tiletrace_core::rows::{Got, Span, is_digit};

use super::labelled_value;
use crate::forms::judge_log;
use crate::source::{Kind, Source};
use crate::words::{EXPECTED, GOT, answer, is_order};

/// Labels that mean what the code returned if the report has no plainer one.
const OUTPUT_LABELS: &[&str] = &["output", "result", "출력"];
/// What a function gives if it fails to return an answer.
const MISSING_VALUES: &[&str] = &["null", "none", "undefined", "nan"];

pub struct Report {
    pub expected: Span,
    pub got: Got,
}

/// The report among `tokens`, if they state both values.
pub fn find(source: &Source, tokens: Range<usize>) -> Option<Report> {
    let expected = first_labelled(source, tokens.clone(), EXPECTED)?;
    answer(source, expected)?;
    let got = find_got(source, tokens)?;
    Some(Report {
        expected,
        got: read_got(source, got),
    })
}

/// What the code returned, or the judge's words on a crash or a hang.
fn find_got(source: &Source, tokens: Range<usize>) -> Option<Span> {
    let returned = first_labelled(source, tokens.clone(), GOT);
    let Some(outcome) = judge_log::find_outcome(source, tokens.clone()) else {
        return returned.or_else(|| first_labelled(source, tokens, OUTPUT_LABELS));
    };
    // Whatever follows the judge's outcome was printed by the code, and may use any label.
    if let Some(value) = returned
        && value.end <= outcome.end
    {
        return Some(value);
    }
    if judge_log::says_passed(source, outcome) {
        None
    } else {
        Some(outcome)
    }
}

/// The first value among `tokens` that has one of `labels`, and that a function might return.
fn first_labelled(source: &Source, mut tokens: Range<usize>, labels: &[&str]) -> Option<Span> {
    tokens.find_map(|index| {
        let value = labelled_value(source, index, labels)?;
        let may_be_returned = source.token(index).kind == Kind::String
            || source.any(value, is_digit)
            || is_order(source, value)
            || source.spells(value, MISSING_VALUES);
        may_be_returned.then_some(value)
    })
}

/// A number in quotes stays text, since returning `"4"` for 4 fails the test.
fn read_got(source: &Source, span: Span) -> Got {
    let text = source.quote(span);
    let is_quoted = source.before(span.start) == '"';
    match text.parse() {
        Ok(number) if !is_quoted => Got::Number(number),
        _ => Got::Text(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;

    fn got(report: &str) -> Option<Got> {
        let source = lex(report);
        find(&source, 0..source.tokens.len()).map(|report| report.got)
    }

    #[test]
    fn a_report_needs_both_values_in_either_order() {
        assert_eq!(got("Expected: 4\nReceived: 2"), Some(Got::Number(2)));
        assert_eq!(got("got -1, want 4"), Some(Got::Number(-1)));
        assert_eq!(got("Received: 2"), None);
    }

    #[test]
    fn anything_but_a_bare_number_is_kept_as_text() {
        let text = |text: &str| Some(Got::Text(text.to_owned()));
        assert_eq!(got("want 4, got \"4\""), text("4"));
        assert_eq!(got("want 4, got None"), text("None"));
        assert_eq!(
            got("기댓값 〉 4\n실행 결과 〉 시간 초과"),
            text("시간 초과")
        );
    }

    #[test]
    fn what_a_passing_test_printed_is_not_its_result() {
        assert_eq!(got("기댓값 〉 4\n실행 결과 〉 통과\n출력 〉 got 3"), None);
    }
}
