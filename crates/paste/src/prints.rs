//! Cuts a program's output into rows of cells. It does not say which rows make a board: without the
//! size of the starting board, a print with no tile left, or with columns of uneven length, is
//! none.

use std::ops::Range;

use tiletrace_core::rows::{Span, characters, is_hangul, is_one_cell, is_separator};

use crate::possible_rows::{Look, PossibleRow};
use crate::source::{Kind, Source};
use crate::{lexer, lists, possible_rows};

#[derive(Clone, Debug, PartialEq)]
pub struct PrintedRow {
    pub cells: Vec<String>,
    pub is_bracketed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PrintedLine {
    /// From 1.
    pub number: usize,
    /// `None` stands for anything else, and for the end of a list of rows.
    pub rows: Vec<Option<PrintedRow>>,
    pub is_blank: bool,
    /// Whether it is the heading of a test in the judge's log.
    pub starts_test: bool,
    /// Whether it has the label under which the judge shows what a test printed.
    pub starts_output: bool,
}

const OUTPUT_LABELS: &str = "출력 output";

/// Cuts a row that has no brackets into cells.
type Spacing = fn(&Source, Span) -> Option<Vec<Span>>;

/// With nothing between cells, with separators, and with one separator each, so that a space can be
/// a cell.
const SPACINGS: [Spacing; 3] = [
    |source, row| Some(characters(source, row)),
    |source, row| Some(source.fields(row)),
    |source, row| {
        let is_spaced = source[row]
            .iter()
            .skip(1)
            .step_by(2)
            .all(|&c| is_separator(c));
        is_spaced.then(|| {
            (row.start..row.end)
                .step_by(2)
                .map(|at| Span::new(at, at + 1))
                .collect()
        })
    },
];

/// The lines of `text`, in each way that they can be read. What stands before a row may be a margin
/// or empty cells.
pub fn printed_lines(text: &str) -> Vec<Vec<PrintedLine>> {
    let source = &lexer::lex(text);
    let mut items = possible_rows::find(source, &vec![false; source.chars.len()]);
    items.dedup_by_key(|item| item.line);
    let rows = items
        .iter()
        .filter(|item| matches!(item.look, Look::Cells | Look::Numbers));
    let indent = rows
        .map(|row| source.trim(row.body).start - row.body.start)
        .min()
        .unwrap_or(0);
    let read = |at: usize, spacing: Spacing, has_margin: bool| {
        let item @ &PossibleRow {
            lead, body, label, ..
        } = &items[at];
        let line = source.line(item.line);
        // A label is a margin only if the next line has it too. Otherwise the line is a remark.
        let is_shared = [at + 1, at.wrapping_sub(1)]
            .iter()
            .any(|&at| items.get(at).is_some_and(|it| it.label == label));
        let start = match source.mentions(lead, OUTPUT_LABELS) {
            // Spaces after the judge's tab may be empty cells.
            true if source.before(body.start) == '\t' => body.start,
            true => source.trim(body).start,
            false if has_margin && (label == 0 || is_shared) => (body.start + indent).min(body.end),
            false => line.start,
        };
        let mut rows = written_out(source, item);
        if rows.is_empty() {
            // A tuple without quotes could be the arguments of a call, and so is no list to
            // `lists`.
            let row = source.trim_by(Span::new(start, line.end), |c| c == '(' || c == ')');
            let cells = spacing(source, row).filter(|it| !it.is_empty());
            rows.push(cells.and_then(|cells| row_of(source, &cells, false)));
        }
        let is_numbered = source.token(line.tokens.start + 1).number.is_some();
        let starts_test = is_numbered && source.mentions(line.content, "테스트 test");
        let number = source.place(line.content).line;
        let starts_output = source.mentions(line.content, OUTPUT_LABELS);
        PrintedLine {
            number,
            rows,
            is_blank: item.look == Look::Blank,
            starts_test,
            starts_output,
        }
    };
    let ways = SPACINGS
        .iter()
        .flat_map(|&spacing| [(spacing, false), (spacing, true)]);
    ways.map(|way| (0..items.len()).map(|at| read(at, way.0, way.1)).collect())
        .collect()
}

/// The rows that are written as lists or strings, from the start of a line.
fn written_out(source: &Source, item: &PossibleRow) -> Vec<Option<PrintedRow>> {
    let (mut rows, line) = (Vec::new(), source.line(item.line));
    let Range { mut start, end } = line.tokens;
    let is_list = source.previous(end).is(",]") && source.has(line.content, '[');
    while start < end {
        let token = source.token(start);
        let is_string = token.kind == Kind::String && item.label == 0;
        let is_word = token.is_value() && token.number.is_none();
        let is_item = is_list && is_word && source.previous(start).is("[,");
        if let Some(row) = lists::cells(source, start) {
            rows.push(row_of(source, &row.cells, true));
            start = token.partner;
        } else if token.is("[") && token.partner == start + 1 {
            rows.push(row_of(source, &[], true));
        } else if is_string || is_item {
            rows.push(row_of(source, &characters(source, token.span), true));
        }
        start += 1;
    }
    let closes_list = source.previous(end).is("]}") && source.token(end.wrapping_sub(2)).is("]}");
    rows.extend((rows.len() > 1 || closes_list).then_some(None));
    rows
}

fn row_of(source: &Source, cells: &[Span], is_bracketed: bool) -> Option<PrintedRow> {
    let is_cell = |&cell: &Span| is_one_cell(source, cell) && !source.any(cell, is_hangul);
    let texts = || cells.iter().map(|&cell| source.quote(cell)).collect();
    cells.iter().all(is_cell).then(|| PrintedRow {
        cells: texts(),
        is_bracketed,
    })
}
