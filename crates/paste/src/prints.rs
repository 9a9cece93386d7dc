//! Cuts a program's output into rows of cells. It does not say which rows make a board: a print
//! with no tile left, or with columns of uneven length, can be told only by the size of the
//! starting board, which the caller knows.
//!
//! A line such as `  A B` can be read in several ways. Its spaces may part cells, be empty cells or
//! be a margin. The output is read once in each way, and the caller picks the one that fits.

use tiletrace_core::rows::{Span, is_hangul, is_one_cell, is_separator, split_by_character};

use crate::possible_rows::known_words::OUTPUT_LABELS;
use crate::possible_rows::{Look, PossibleRow};
use crate::source::{Kind, Source};
use crate::{lexer, lists, possible_rows};

/// The words that head a test in the judge's log, before its number.
const TEST_LABELS: &[&str] = &["테스트", "test"];

#[derive(Clone, Debug, PartialEq)]
pub struct PrintedRow {
    pub cells: Vec<String>,
    /// Whether it was printed as a list or a string, so that it is plain where it starts and ends.
    pub is_bracketed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PrintedLine {
    /// From 1.
    pub number: usize,
    /// `None` stands for anything that is no row, and for the end of a list of rows.
    pub rows: Vec<Option<PrintedRow>>,
    pub is_blank: bool,
    /// Whether it is the heading of a test in the judge's log.
    pub starts_test: bool,
    /// Whether it has the label under which the judge shows what a test printed.
    pub starts_output: bool,
}

/// How a row that has no brackets is cut into cells.
#[derive(Clone, Copy)]
enum Spacing {
    /// Nothing stands between cells: `AAB`.
    None,
    /// Any run of separators does: `A, -1, B`.
    Separators,
    /// Just one separator does, so that a space can be a cell: `A   B`.
    OneSeparator,
}

/// What the text before a row's first cell is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LeftEdge {
    Cells,
    /// A label or indentation, as far as all rows share it.
    Margin,
}

/// The lines of `text`, in each way that they can be read.
pub fn printed_lines(text: &str) -> Vec<Vec<PrintedLine>> {
    let source = lexer::lex(text);
    let output = Output::new(&source);
    let mut readings = Vec::new();
    for spacing in [Spacing::None, Spacing::Separators, Spacing::OneSeparator] {
        for left_edge in [LeftEdge::Cells, LeftEdge::Margin] {
            let read = |index| output.read_line(index, spacing, left_edge);
            readings.push((0..output.lines.len()).map(read).collect());
        }
    }
    readings
}

struct Output<'a> {
    source: &'a Source,
    /// The first possible row of each line.
    lines: Vec<PossibleRow>,
    /// How many spaces stand before every row.
    indent: usize,
}

impl<'a> Output<'a> {
    fn new(source: &'a Source) -> Self {
        let nothing_claimed = vec![false; source.chars.len()];
        let mut lines = possible_rows::find(source, &nothing_claimed);
        lines.dedup_by_key(|row| row.line);
        let indent = lines
            .iter()
            .filter(|row| matches!(row.look, Look::Cells | Look::Numbers))
            .map(|row| source.trim(row.body).start - row.body.start)
            .min()
            .unwrap_or(0);
        Self {
            source,
            lines,
            indent,
        }
    }

    fn read_line(&self, index: usize, spacing: Spacing, left_edge: LeftEdge) -> PrintedLine {
        let source = self.source;
        let row = &self.lines[index];
        let line = source.line(row.line);
        let mut rows = bracketed_rows(source, row);
        if rows.is_empty() {
            let text = Span::new(self.cells_start(index, left_edge), line.end);
            rows.push(bare_row(source, text, spacing));
        }
        let second_token_is_number = source.token(line.tokens.start + 1).number.is_some();
        PrintedLine {
            number: source.place(line.content).line,
            rows,
            is_blank: row.look == Look::Blank,
            starts_test: second_token_is_number && source.mentions(line.content, TEST_LABELS),
            starts_output: source.mentions(line.content, OUTPUT_LABELS),
        }
    }

    /// Where the cells of the bare row at `index` start.
    fn cells_start(&self, index: usize, left_edge: LeftEdge) -> usize {
        let source = self.source;
        let row = &self.lines[index];
        if source.mentions(row.lead, OUTPUT_LABELS) {
            // Spaces after the judge's tab may be empty cells.
            let follows_tab = source.before(row.body.start) == '\t';
            return if follows_tab {
                row.body.start
            } else {
                source.trim(row.body).start
            };
        }
        // A label is a margin only if a line beside it has it too. Otherwise the line is a remark.
        let is_remark = !row.label.is_empty() && !self.shares_label(index);
        if left_edge == LeftEdge::Margin && !is_remark {
            (row.body.start + self.indent).min(row.body.end)
        } else {
            source.line(row.line).start
        }
    }

    /// Whether the line above or below that at `index` has the same label.
    fn shares_label(&self, index: usize) -> bool {
        let label = self.lines[index].label;
        let has_label = |index: usize| self.lines.get(index).is_some_and(|row| row.label == label);
        has_label(index + 1) || has_label(index.wrapping_sub(1))
    }
}

/// The rows that are written as lists or strings on the line that `first` starts.
fn bracketed_rows(source: &Source, first: &PossibleRow) -> Vec<Option<PrintedRow>> {
    let line = source.line(first.line);
    let last_token = source.previous(line.tokens.end);
    let is_list = last_token.is(",]") && source.has(line.content, '[');

    let mut rows = Vec::new();
    let mut index = line.tokens.start;
    while index < line.tokens.end {
        let token = source.token(index);
        let is_empty_list = token.is("[") && token.partner == index + 1;
        let is_unlabelled_string = token.kind == Kind::String && first.label.is_empty();
        let is_word = token.is_value() && token.number.is_none();
        let is_word_in_list = is_list && is_word && source.previous(index).is("[,");
        if let Some(list) = lists::cells(source, index) {
            rows.push(bracketed_row(source, &list.cells));
            index = token.partner;
        } else if is_empty_list {
            rows.push(bracketed_row(source, &[]));
        } else if is_unlabelled_string || is_word_in_list {
            rows.push(bracketed_row(
                source,
                &split_by_character(source, token.span),
            ));
        }
        index += 1;
    }

    // Several rows on a line are a whole board, and `]]` ends one.
    let closes_outer_list =
        last_token.is("]}") && source.token(line.tokens.end.wrapping_sub(2)).is("]}");
    if rows.len() > 1 || closes_outer_list {
        rows.push(None);
    }
    rows
}

fn bracketed_row(source: &Source, cells: &[Span]) -> Option<PrintedRow> {
    Some(PrintedRow {
        cells: cell_texts(source, cells)?,
        is_bracketed: true,
    })
}

fn bare_row(source: &Source, text: Span, spacing: Spacing) -> Option<PrintedRow> {
    // A tuple without quotes could be the arguments of a call, so `lists` has not taken it.
    let row = source.trim_by(text, |c| c == '(' || c == ')');
    let cells = match spacing {
        Spacing::None => split_by_character(source, row),
        Spacing::Separators => source.fields(row).collect(),
        Spacing::OneSeparator => every_other_character(source, row)?,
    };
    if cells.is_empty() {
        return None;
    }
    Some(PrintedRow {
        cells: cell_texts(source, &cells)?,
        is_bracketed: false,
    })
}

/// The first, third and so on of the characters in `row`, if those between them are separators.
fn every_other_character(source: &Source, row: Span) -> Option<Vec<Span>> {
    let mut between = source[row].iter().skip(1).step_by(2);
    if !between.all(|&c| is_separator(c)) {
        return None;
    }
    let starts = (row.start..row.end).step_by(2);
    Some(starts.map(|start| Span::new(start, start + 1)).collect())
}

/// The text of each of `cells`. `None` if one is a word or a Korean syllable, which makes it prose.
fn cell_texts(source: &Source, cells: &[Span]) -> Option<Vec<String>> {
    let is_cell = |&cell: &Span| is_one_cell(source, cell) && !source.any(cell, is_hangul);
    if !cells.iter().all(is_cell) {
        return None;
    }
    Some(cells.iter().map(|&cell| source.quote(cell)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rows of `line`, with bars between their cells. `none` stands for what is no row.
    fn summary(line: &PrintedLine) -> String {
        let row_summary = |row: &Option<PrintedRow>| match row {
            Some(row) => row.cells.join("|"),
            None => "none".to_owned(),
        };
        let rows: Vec<String> = line.rows.iter().map(row_summary).collect();
        rows.join("; ")
    }

    /// Each different reading of the first line of `text`.
    fn readings(text: &str) -> Vec<String> {
        let mut readings: Vec<String> = printed_lines(text)
            .iter()
            .map(|lines| summary(&lines[0]))
            .collect();
        readings.dedup();
        readings
    }

    #[test]
    fn a_bare_row_is_read_in_each_spacing() {
        assert_eq!(readings("A   B"), ["A| | | |B", "A|B", "A| |B"]);
    }

    #[test]
    fn shared_indentation_may_be_empty_cells_or_a_margin() {
        assert_eq!(readings(" AB\n CD")[..2], [" |A|B", "A|B"]);
    }

    #[test]
    fn a_list_of_rows_has_one_reading_and_an_end() {
        assert_eq!(readings("[[A, B], [C, D]]"), ["A|B; C|D; none"]);
    }

    #[test]
    fn the_judge_s_labels_start_a_test_and_its_output() {
        let lines = &printed_lines("테스트 1\n출력 〉\tAB")[0];
        assert!(lines[0].starts_test && !lines[0].starts_output);
        assert!(lines[1].starts_output && !lines[1].starts_test);
        assert_eq!(summary(&lines[1]), "A|B");
    }
}
