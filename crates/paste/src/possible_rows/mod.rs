//! Cuts the text that no list has claimed into possible rows, and says what each looks like by
//! itself. `gather_rows` then decides which of them make a board.
//!
//! A line gives a possible row for each string and each list of cells on it (`literals`). If it has
//! none, the whole line is one, less its label (`whole_line`). `row_numbers` then takes off numbers
//! that count the lines, and `look` classifies what is left.
//!
//! `shape` and `known_words` hold tests of a span, which later steps use too.

pub mod known_words;
mod literals;
mod look;
mod row_numbers;
mod shape;
mod whole_line;

use tiletrace_core::MAX_SIDE;
use tiletrace_core::rows::{Span, is_letter};

use crate::source::Source;
pub use shape::{is_arrow_tip, is_prose, is_rule, is_size};

/// A board with more rows than `MAX_SIDE` is refused, so no time is spent on the rest of them. The
/// two spare rows keep it too tall even if a title and an answer are cut from it.
const MAX_PLAIN_ROWS: usize = MAX_SIDE + 2;

/// What a possible row looks like, whatever stands round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// Bare cells: `AAB` or `A A B`.
    Cells,
    /// A string literal: `"AAB"`.
    String,
    /// A list of cells: `[A, A, B]`.
    Listed,
    /// Text with a slash in it, which may be a whole board: `AAB/AAC`.
    Slashed,
    Blank,
    /// A line that holds part of a list that was already taken as a board.
    Claimed,
    /// A code fence or an arrow.
    Divider,
    /// A line of a Markdown table or a drawn one that holds no cells: `|---|---|`.
    TableRule,
    /// Two numbers above zero: `4 5`.
    Size,
    /// An answer with its label: `answer: 14`.
    Answer,
    /// A heading: `Example 2`.
    Title,
    /// One sign, repeated: `-----`.
    Rule,
    /// Other numbers, or truth values: `0 1 2`.
    Numbers,
    #[default]
    Other,
}

/// A stretch of text that may be a row. In `row 2: AAB`, the lead is `row 2: `, the number is 2 and
/// the body is `AAB`.
#[derive(Clone, Copy, Default)]
pub struct PossibleRow {
    pub look: Look,
    pub line: usize,
    /// What leads up to the body: a label, a row number, a size, or the start of a statement.
    pub lead: Span,
    /// The words of the lead, to tell whether two rows start alike.
    pub label: Label,
    pub body: Span,
    /// The row number in the lead.
    pub number: Option<u32>,
    /// Whether no row of its board can stand before it, as after a size or an opening quote.
    pub is_first: bool,
    /// Whether no row of its board can stand after it, as before a closing quote.
    pub is_last: bool,
}

/// A hash of the letters and arrows in a lead, up to its first dot. So `row 1:` and `row 2:` have
/// the same label, and so do `g.push_back(` and `g.emplace_back(`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Label(u32);

impl Label {
    /// The multiplier of the sdbm string hash.
    const MULTIPLIER: u32 = 65_599;

    fn of(source: &Source, lead: Span) -> Self {
        let mut hash: u32 = 0;
        for &c in source[lead].iter().take_while(|&&c| c != '.') {
            if is_letter(c) || is_arrow_tip(c) {
                hash = hash.wrapping_mul(Self::MULTIPLIER).wrapping_add(c as u32);
            }
        }
        Self(hash)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// The possible rows of `source`, in order. `claimed` says for each character whether a list has
/// taken it.
pub fn find(source: &Source, claimed: &[bool]) -> Vec<PossibleRow> {
    let mut rows = cut_lines(source, claimed);
    row_numbers::move_to_leads(source, &mut rows);
    for row in &mut rows {
        row.label = Label::of(source, row.lead);
        if row.look == Look::Other {
            row.look = look::of(source, row);
        }
    }
    rows
}

/// The possible rows of each line. Those that are whole lines have the look `Other` for now.
fn cut_lines(source: &Source, claimed: &[bool]) -> Vec<PossibleRow> {
    let mut rows = Vec::with_capacity(source.lines.len());
    let mut plain_rows_in_run = 0;
    let mut line = 0;
    while line < source.lines.len() {
        let content = source.line(line).content;
        let is_plain = !content.is_empty() && source.all(content, |c| c.is_ascii_uppercase());
        plain_rows_in_run = if is_plain { plain_rows_in_run + 1 } else { 0 };
        if plain_rows_in_run > MAX_PLAIN_ROWS {
            line += 1;
            continue;
        }

        let count_before = rows.len();
        if claimed[content.start..=content.end].contains(&true) {
            rows.push(claimed_line(source, line, claimed));
        } else {
            line = literals::add(source, line, &mut rows);
        }
        if rows.len() == count_before {
            rows.push(whole_line::cut(source, line));
        }
        line += 1;
    }
    rows
}

/// A line that holds part of a list. Its body is the text before that list, which may be the last
/// row of another board, as in `CCBB["KK", "KK"]`.
fn claimed_line(source: &Source, line: usize, claimed: &[bool]) -> PossibleRow {
    let content = source.line(line).content;
    let list_start = (content.start..content.end)
        .find(|&position| claimed[position])
        .unwrap_or(content.end);
    PossibleRow {
        look: Look::Claimed,
        line,
        body: Span::new(content.start, list_start),
        ..PossibleRow::default()
    }
}

/// Lexes `text` and cuts it into possible rows, with nothing claimed.
#[cfg(test)]
pub fn in_text(text: &str) -> (Source, Vec<PossibleRow>) {
    let source = crate::lexer::lex(text);
    let rows = find(&source, &vec![false; source.chars.len()]);
    (source, rows)
}

/// The body of each possible row in `text`.
#[cfg(test)]
fn bodies(text: &str) -> Vec<String> {
    let (source, rows) = in_text(text);
    rows.iter().map(|row| source.quote(row.body)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_leaves_out_numbers_and_the_name_of_a_method() {
        let (_, rows) = in_text("row 1: AAB\nrow 2: AAC\ng.add(\"AAB\")\ng.push(\"AAC\")\nAAD");
        assert!(rows[0].label == rows[1].label);
        assert!(rows[1].label != rows[2].label);
        assert!(rows[2].label == rows[3].label);
        assert!(rows[4].label.is_empty());
    }
}
