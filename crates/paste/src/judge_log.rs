//! Cuts the judge's log into its tests.

use std::ops::Range;

use tiletrace_core::rows::{Got, Reading};
use tiletrace_core::{Answer, Board, Puzzle};

use crate::parse_boards;

/// What the judge writes before a test's input, in Korean and in English.
const INPUT_LABELS: [&str; 3] = ["입력값", "Parameters", "Input"];
/// The judge ends a label with the first of these. Copying may turn it into one of the others.
const LABEL_ENDS: [char; 3] = ['\u{3009}', '\u{232a}', '>'];

pub struct LoggedTest {
    pub input: Board,
    /// Whether the log says that the code did not return the expected answer.
    pub has_failed: bool,
    /// From the line of its input up to that of the next test's. Lines count from 1.
    pub lines: Range<usize>,
}

/// The tests in `text`, in order. There are none if it is not the judge's log.
pub fn logged_tests(text: &str, puzzle: Puzzle) -> Vec<LoggedTest> {
    let numbered_lines = (1..).zip(text.lines());
    let input_lines = numbered_lines.filter(|(_, line)| has_input_label(line));
    let starts: Vec<usize> = input_lines.map(|(number, _)| number).collect();
    if starts.is_empty() {
        return Vec::new();
    }
    let readings: Vec<Reading> = parse_boards(text, Some(puzzle))
        .into_iter()
        .flatten()
        .collect();
    let ends = starts.iter().copied().skip(1).chain([usize::MAX]);
    let test = |(&start, end): (&usize, usize)| {
        let input = readings.get(readings.partition_point(|reading| reading.line < start))?;
        // The input stands beside its label or under it. A later board is a print.
        (input.line <= start + 1).then(|| LoggedTest {
            input: input.rows.clone(),
            has_failed: has_failed(input),
            lines: start..end,
        })
    };
    starts.iter().zip(ends).filter_map(test).collect()
}

fn has_input_label(line: &str) -> bool {
    line.split_once(LABEL_ENDS)
        .is_some_and(|(label, _)| INPUT_LABELS.contains(&label.trim()))
}

fn has_failed(input: &Reading) -> bool {
    match (&input.got, &input.expected) {
        (None, _) => false,
        (Some(Got::Number(got)), Some(Answer::Count(count))) => u32::try_from(*got) != Ok(*count),
        (Some(Got::Text(got)), Some(Answer::Order(order))) => got != order,
        (Some(_), _) => true,
    }
}
