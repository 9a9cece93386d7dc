//! The table of examples from a problem's page, with a test on each line.
//!
//! ```text
//! m    n    board             answer
//! 2    3    ["AAB", "AAC"]    4
//! 2    2    ["AA", "AB"]      0
//! ```
//!
//! The columns may be parted by tabs, spaces, Markdown's bars or HTML, which `markup` turns into
//! tabs. Each board is an ordinary list. This module tells `size` and `answers` which values round
//! a list are its columns.
//!
//! It also recognises the table that JavaScript's `console.table` draws, which is not read. A table
//! with one tile in each column is `bare_rows`.

use std::ops::Range;

use tiletrace_core::rows::{Span, is_digit};
use tiletrace_core::{ErrorCode, Reason};

use crate::candidate::{Candidate, Form};
use crate::source::{Kind, Source};

/// Whether the token `value`, which is the first value after `board` on its line, stands in the
/// column for its answer. A list has a clear end, but bare rows need an arrow: `AAB/AAC -> 4`.
pub fn is_answer_column(source: &Source, board: &Candidate, value: usize) -> bool {
    board.form == Form::List || source.previous(value).kind == Kind::Arrow
}

/// Whether a list ends among `tokens`. The numbers after it on its line are then more columns of
/// that test, and not the size of the board on the next line.
pub fn has_board_column(source: &Source, tokens: Range<usize>) -> bool {
    source.has_symbol(tokens, "]")
}

/// A refusal for each `console.table`. Its row and column numbers would be misread as cells.
///
/// ```text
/// │ (index) │  0  │  1  │
/// │    0    │ 'A' │ 'B' │
/// ```
pub fn find_console_tables(source: &Source) -> Vec<Candidate> {
    let mut tables = Vec::new();
    let mut line = 0;
    while line < source.lines.len() {
        if is_console_head(source, line) && is_console_row(source, line + 1) {
            let start = source.first_token(line).span.start;
            while is_console_row(source, line + 1) {
                line += 1;
            }
            let span = Span::new(start, source.line(line).end);
            let reason = Some(Reason::ConsoleTable);
            tables.push(Candidate::refused(span, ErrorCode::UnreadForm, reason));
        }
        line += 1;
    }
    tables
}

/// Whether `line` starts with `(index)`, with or without a bar before it.
fn is_console_head(source: &Source, line: usize) -> bool {
    let mut open = source.line(line).tokens.start;
    if source.token(open).is("|") {
        open += 1;
    }
    let bracket = source.token(open);
    // On a blank line, `open` is a token of a later line.
    bracket.is("(")
        && bracket.line == line
        && source.spells_word(source.token(open + 1).span, "index")
}

/// Whether `line` starts with the table's frame or with a row's number.
fn is_console_row(source: &Source, line: usize) -> bool {
    let first = source.first_token(line);
    !source.is_blank(line) && (first.is("|+") || source.all(first.span, is_digit))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::{boards, readings, refusal};

    #[test]
    fn each_line_gives_a_board_with_its_answer() {
        let tables = [
            "m\tn\tboard\tanswer\n2\t3\t[AAB, AAC]\t4\n2\t2\t[AA, AB]\t0",
            "| 2 | 3 | [AAB, AAC] | 4 |\n| 2 | 2 | [AA, AB] | 0 |",
            "<tr><td>[AAB, AAC]</td><td>4</td></tr><tr><td>[AA, AB]</td><td>0</td></tr>",
        ];
        for table in tables {
            assert_eq!(boards(table), ["AAB/AAC=4", "AA/AB=0"]);
        }
    }

    #[test]
    fn the_last_columns_of_a_line_are_not_the_size_of_the_next_board() {
        let has_mismatch = |text| {
            let last = readings(text).pop().unwrap();
            let mut codes = last.warnings.iter().map(|warning| warning.code);
            codes.any(|code| code == ErrorCode::SizeMismatch)
        };
        assert!(has_mismatch("2 4\n[CCC, CCC]"));
        assert!(!has_mismatch("[AAB, AAB] 2 4\n[CCC, CCC]"));
    }

    #[test]
    fn a_console_table_is_refused_by_name() {
        let table = "│ (index) │ 0 │ 1 │\n│ 0 │ 'A' │ 'B' │\n│ 1 │ 'B' │ 'A' │";
        let unread = (ErrorCode::UnreadForm, Some(Reason::ConsoleTable));
        assert_eq!(refusal(table), unread);
        assert_eq!(refusal(&format!("It prints:\n\n{table}")), unread);
    }
}
