//! The log that the judge shows after it runs the example tests.
//!
//! ```text
//! 테스트 1
//! 입력값 〉 2, 3, ["AAB", "AAC"]
//! 기댓값 〉 4
//! 실행 결과 〉 실행한 결괏값 0이 기댓값 4와 다릅니다.
//! ```
//!
//! The labels mean input, expected value and outcome. The board is an ordinary list. This module
//! tells `answers` what the labels mean, and cuts a log into its tests for `tiletrace-walk`.

use std::ops::Range;

use tiletrace_core::rows::{Got, Reading, Span};
use tiletrace_core::{Answer, Board, Puzzle};

use crate::answers::labelled_value;
use crate::parse_boards;
use crate::source::Source;

/// What the judge writes before a test's input, in Korean and in English.
const INPUT_LABELS: [&str; 3] = ["입력값", "Parameters", "Input"];
/// The last word of the label before a test's outcome. Only the Korean log's outcome is read.
const OUTCOME_LABELS: &[&str] = &["결과"];
/// The last words of the labels before a test's expected value and its outcome.
const RESULT_LABELS: &[&str] = &["기댓값", "결과"];
/// The words with which an outcome says that the test passed.
const PASS_WORDS: &[&str] = &["통과하였습니다", "통과"];
/// The judge ends a label with the first of these. Copying may turn it into one of the others.
const LABEL_ENDS: [char; 3] = ['\u{3009}', '\u{232a}', '>'];

/// Whether the token at `index` stands right after one of the judge's labels.
pub fn follows_label(source: &Source, index: usize) -> bool {
    let label_end = source.previous(index);
    // Arrows and prompts have a `>` too, so that counts only after a word of the judge's.
    let is_copied_label_end =
        label_end.is(">") && source.spells(source.previous(index - 1).span, RESULT_LABELS);
    label_end.is("〉") || is_copied_label_end
}

/// The judge's sentence on how a test went, if it starts among `tokens`.
pub fn find_outcome(source: &Source, mut tokens: Range<usize>) -> Option<Span> {
    let starts_outcome = |&index: &usize| {
        follows_label(source, index) && labelled_value(source, index, OUTCOME_LABELS).is_some()
    };
    let first = source.token(tokens.find(starts_outcome)?);
    let rest_of_line = Span::new(first.span.start, source.line(first.line).end);
    Some(source.trim(rest_of_line))
}

pub fn says_passed(source: &Source, outcome: Span) -> bool {
    source.mentions(outcome, PASS_WORDS)
}

pub struct LoggedTest {
    pub input: Board,
    /// Whether the log says that the code did not return the expected answer.
    pub has_failed: bool,
    /// From the line of its input up to that of the next test's input. Lines count from 1.
    pub lines: Range<usize>,
}

/// The tests in `text`, in order. There are none if it is not the judge's log.
pub fn logged_tests(text: &str, puzzle: Puzzle) -> Vec<LoggedTest> {
    let input_lines = input_line_numbers(text);
    if input_lines.is_empty() {
        return Vec::new();
    }
    let entries = parse_boards(text, Some(puzzle));
    let readings: Vec<Reading> = entries.into_iter().filter_map(Result::ok).collect();

    let mut tests = Vec::new();
    for (index, &start) in input_lines.iter().enumerate() {
        let Some(input) = input_at(&readings, start) else {
            continue;
        };
        let end = input_lines.get(index + 1).copied().unwrap_or(usize::MAX);
        tests.push(LoggedTest {
            input: input.rows.clone(),
            has_failed: has_failed(input),
            lines: start..end,
        });
    }
    tests
}

fn input_line_numbers(text: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    for (index, line) in text.lines().enumerate() {
        if let Some((label, _)) = line.split_once(LABEL_ENDS)
            && INPUT_LABELS.contains(&label.trim())
        {
            numbers.push(index + 1);
        }
    }
    numbers
}

/// The board beside the input's label, or right under it. A later board is one that the code
/// printed.
fn input_at(readings: &[Reading], label_line: usize) -> Option<&Reading> {
    let index = readings.partition_point(|reading| reading.line < label_line);
    readings
        .get(index)
        .filter(|reading| reading.line <= label_line + 1)
}

fn has_failed(input: &Reading) -> bool {
    match (&input.got, &input.expected) {
        (None, _) => false,
        (Some(Got::Number(got)), Some(Answer::Count(count))) => u32::try_from(*got) != Ok(*count),
        (Some(Got::Text(got)), Some(Answer::Order(order))) => got != order,
        (Some(_), _) => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::{boards, readings};

    const LOG: &str = r#"테스트 1
입력값 〉 2, 3, ["AAB", "AAC"]
기댓값 〉 4
실행 결과 〉 실행한 결괏값 0이 기댓값 4와 다릅니다.
테스트 2
입력값 〉 2, 2, ["AA", "AB"]
기댓값 〉 0
실행 결과 〉 테스트를 통과하였습니다."#;

    #[test]
    fn each_test_gives_its_board_its_answer_and_what_the_code_returned() {
        assert_eq!(boards(LOG), ["AAB/AAC=4", "AA/AB=0"]);
        let readings = readings(LOG);
        assert_eq!(readings[0].got, Some(Got::Number(0)));
        assert_eq!(readings[1].got, None);
    }

    #[test]
    fn a_log_whose_brackets_were_copied_as_greater_than_signs_reads_the_same() {
        let log = LOG.replace("테스트를 통과하였습니다.", "실행 시간이 초과되었습니다.");
        let results = |log: &str| -> Vec<_> {
            let readings = readings(log).into_iter();
            readings.map(|board| (board.expected, board.got)).collect()
        };
        assert!(results(&log)[1].1.is_some());
        assert_eq!(results(&log.replace('〉', ">")), results(&log));
    }

    #[test]
    fn a_test_runs_from_its_input_to_the_next_one() {
        let tests = logged_tests(LOG, Puzzle::Friends4);
        assert_eq!(tests[0].lines, 2..6);
        assert!(tests[0].has_failed);
        assert_eq!(tests[1].lines, 6..usize::MAX);
        assert!(!tests[1].has_failed);
    }

    #[test]
    fn a_printed_board_is_not_taken_for_a_missing_input() {
        let log = "입력값 〉 (hidden)\n기댓값 〉 4\n\nAAB\nAAC";
        assert!(logged_tests(log, Puzzle::Friends4).is_empty());
    }
}
