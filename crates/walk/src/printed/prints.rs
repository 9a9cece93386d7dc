//! Parses a text into prints, in each way that may be meant.

use std::ops::Range;

use tiletrace_core::{Board, Puzzle};
use tiletrace_paste::{PrintedLine, PrintedRow, logged_tests, printed_lines};

use crate::puzzles::conventions;

/// Each test of a log is read in every way, so more than this would hold up the page.
const MAX_TESTS: usize = 100;
/// What may stand between two cells, apart from white space.
const CELL_SEPARATORS: [char; 7] = [',', '[', ']', '{', '}', '\'', '"'];
/// What some programs put after the letter of a tile that is to go, as in `Q#`.
const TAGS: [u8; 5] = [b'#', b'*', b'!', b'+', b'~'];

/// Rows that follow each other with nothing else between them. They may be several boards.
#[derive(Clone, PartialEq)]
pub struct Print {
    /// The line, from 1, on which it starts.
    pub line: usize,
    pub rows: Vec<PrintedRow>,
}

/// One way to see prints in a text.
#[derive(PartialEq)]
pub struct Parse {
    pub prints: Vec<Print>,
    /// Whether a log labels all of these prints as the program's output.
    pub is_labelled_output: bool,
}

/// A part of a text that may hold the whole play.
struct Section<'a> {
    lines: &'a [PrintedLine],
    is_labelled_output: bool,
}

/// Each different way to parse the part of `text` that is about `board`, the likeliest first.
pub fn parses_of(puzzle: Puzzle, board: &Board, text: &str) -> Vec<Parse> {
    let wanted_lines = lines_about(puzzle, board, text);
    let mut spacings = printed_lines(text);
    let untagged = without_tags(text);
    if untagged != text {
        spacings.extend(printed_lines(&untagged));
    }

    let mut parses = Vec::new();
    for mut lines in spacings {
        lines.retain(|line| wanted_lines.contains(&line.number));
        for section in sections_of(&lines) {
            for prints in possible_prints(puzzle, section.lines) {
                let parse = Parse {
                    prints,
                    is_labelled_output: section.is_labelled_output,
                };
                if !parses.contains(&parse) {
                    parses.push(parse);
                }
            }
        }
    }
    parses
}

/// The lines of the judge's log that tell of `board`, or else all lines. What another test printed
/// may look like a better play of this board. If several tests have the board, one that failed is
/// the one to look into.
fn lines_about(puzzle: Puzzle, board: &Board, text: &str) -> Range<usize> {
    let mut tests = logged_tests(text, puzzle);
    tests.retain(|test| test.input == *board);
    let failed = tests.iter().find(|test| test.has_failed);
    match failed.or(tests.first()) {
        Some(test) => test.lines.clone(),
        None => 1..usize::MAX,
    }
}

/// The text with a dot for each tagged tile, such as `Q#`.
fn without_tags(text: &str) -> String {
    let is_gap =
        |character: char| character.is_whitespace() || CELL_SEPARATORS.contains(&character);
    let mut untagged = String::new();
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        let gap = &piece[word.len()..];
        let is_tagged = matches!(word.as_bytes(), [b'A'..=b'Z', tag] if TAGS.contains(tag));
        untagged += if is_tagged { "." } else { word };
        untagged += gap;
    }
    untagged
}

/// All the lines, then those under each test's heading, and then each test's output.
fn sections_of(lines: &[PrintedLine]) -> Vec<Section<'_>> {
    let tests: Vec<_> = lines
        .split(|line| line.starts_test)
        .take(MAX_TESTS)
        .collect();
    let unlabelled = |lines| Section {
        lines,
        is_labelled_output: false,
    };
    let mut sections = vec![unlabelled(lines)];
    sections.extend(tests.iter().copied().map(unlabelled));
    for test in tests {
        if let Some(start) = test.iter().position(|line| line.starts_output) {
            sections.push(Section {
                lines: &test[start..],
                is_labelled_output: true,
            });
        }
    }
    sections
}

/// The prints in `lines`, with each choice of what to leave out. In a puzzle whose programs print
/// letters, the letter that goes may stand above each board, and the answer may be the last line.
fn possible_prints(puzzle: Puzzle, lines: &[PrintedLine]) -> Vec<Vec<Print>> {
    let any_row = |_: &PrintedRow| true;
    if !conventions(puzzle).prints_letters {
        return vec![prints_in(lines, any_row)];
    }
    let is_more_than_a_letter = |row: &PrintedRow| row.cells.len() > 1;
    let last_line = lines.iter().rposition(|line| !line.is_blank).unwrap_or(0);
    let without_answer = &lines[..last_line];
    vec![
        prints_in(lines, any_row),
        prints_in(lines, is_more_than_a_letter),
        prints_in(without_answer, any_row),
        prints_in(without_answer, is_more_than_a_letter),
    ]
}

/// Gathers the rows that are `wanted` into prints. Anything else ends a print.
fn prints_in(lines: &[PrintedLine], wanted: impl Fn(&PrintedRow) -> bool) -> Vec<Print> {
    let mut prints = Vec::new();
    let mut unfinished: Option<Print> = None;
    for line in lines {
        for row in &line.rows {
            match row {
                Some(row) if wanted(row) => {
                    let print = unfinished.get_or_insert_with(|| Print {
                        line: line.number,
                        rows: Vec::new(),
                    });
                    print.rows.push(row.clone());
                }
                _ => prints.extend(unfinished.take()),
            }
        }
    }
    prints.extend(unfinished);
    prints
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_single_letter_with_a_tag_becomes_a_dot() {
        assert_eq!(without_tags("['Q#', 'R'] S* OK!"), "['.', 'R'] . OK!");
    }
}
