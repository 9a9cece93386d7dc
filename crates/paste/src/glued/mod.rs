//! Finds a row that other text is glued to. That happens when a program prints no line end after
//! its board, or when one paste is put right after another: `CCBBFanswer: 14`, `CCBBF2 2 AB/BA`,
//! `before:CCBDE`.
//!
//! `outer_cells` counts off a row's worth of cells from one side of a line, and `find` weighs
//! whether they plainly are a row. `rest_of_line` tells later steps what follows such a row.

mod outer_cells;
mod rest_of_line;

use tiletrace_core::rows::{Census, Span, is_letter, is_lower, is_separator, is_tile};

use crate::possible_rows::known_words::is_title_or_log_word;
use crate::source::Source;
use crate::words::announces_answer;
pub use rest_of_line::{ends_line, is_lower_case_before_text, is_printed_board};

/// A word of up to this many capitals may well be an abbreviation, such as CSV.
pub const MAX_ABBREVIATION_LETTERS: usize = 3;
/// Fewer letters may be the ending of an abbreviation, as in `IDs`.
const MIN_WORD_LETTERS: usize = 3;
/// Words that a program prints before a count, other than those that announce an answer.
const COUNT_LABELS: &[&str] = &["count", "cnt", "total", "score", "removed", "결과"];
/// Words that often follow an abbreviation, as in `IOError`.
const ERROR_SUFFIXES: [&str; 2] = ["Error", "Exception"];

/// The end of a line at which a row is looked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Start,
    End,
}

/// What the rows of a board are like.
pub struct RowShape<'a> {
    /// In cells.
    pub width: usize,
    /// Whether separators stand between the cells.
    pub is_spaced: bool,
    /// The cells that the board is known to hold.
    pub census: &'a Census,
}

pub struct GluedRow {
    pub span: Span,
    /// Whether it is plain that this is a row, and where it ends. Otherwise it only deserves a
    /// warning.
    pub is_plain: bool,
}

/// `line` without as many characters as another row's `label` has. That is where its own row
/// starts, if it has a like label.
pub fn after_label(line: Span, label: Span) -> Span {
    Span::new(line.end.min(line.start + label.len()), line.end)
}

/// The row of that shape at one side of `line`, if other text touches it.
pub fn find(source: &Source, line: Span, side: Side, shape: &RowShape) -> Option<GluedRow> {
    let line = source.trim_by(line, is_separator);
    let span = outer_cells::count_off(source, line, side, shape)?;
    if span == line || shape.width < 2 || is_bold(source, line) {
        return None;
    }
    let cells = OuterCells {
        source,
        line,
        side,
        shape,
        span,
        census: source.census(span),
    };
    // Signs alone are the start of a rule or a number, as in `--- done` or `0 0 1`.
    let holds_tile = cells.census.letters() + cells.census.dots_and_stars > 0;
    if !holds_tile || is_title_or_log_word(source, cells.whole_word()) {
        return None;
    }
    if shape.census.is_lower() {
        return cells.as_lower_case_row();
    }
    Some(GluedRow {
        span,
        is_plain: cells.has_plain_edge() && cells.are_unlike_prose(),
    })
}

/// A row's worth of cells at one side of a line.
struct OuterCells<'a> {
    source: &'a Source,
    line: Span,
    side: Side,
    shape: &'a RowShape<'a>,
    span: Span,
    census: Census,
}

impl OuterCells<'_> {
    /// Any word of prose starts and ends as a row in lower case does, so only the board's own
    /// letters make one plain.
    fn as_lower_case_row(&self) -> Option<GluedRow> {
        let is_labelled = self.is_before_result_label();
        if !self.are_known_letters() && !is_labelled {
            return None;
        }
        let has_plain_edge =
            self.side == Side::Start && (self.whole_word() == self.span || is_labelled);
        Some(GluedRow {
            span: self.span,
            is_plain: self.are_known_letters() && has_plain_edge,
        })
    }

    /// Whether it is plain where these capitals end. In `CCBBFERROR` it is not.
    fn has_plain_edge(&self) -> bool {
        let source = self.source;
        let word = self.whole_word();
        if word == self.span {
            return true;
        }
        // In `CCBBFAnswer`, the extra capital starts the next word. In `CCBBFAanswer`, it is a cell
        // too many.
        let starts_next_word = word.len() == self.span.len() + 1
            && is_lower(source.get(word.end))
            && !is_result_label(source, self.word_after(word));
        self.side == Side::Start && (starts_next_word || self.is_before_windows_prompt())
    }

    /// Whether these cells are unlikely to be an abbreviation or the punctuation of a sentence.
    fn are_unlike_prose(&self) -> bool {
        let source = self.source;
        if self.census.letters() == 0 {
            // Dots alone may be an ellipsis, and stars alone an ornament.
            let is_mixed = source.has(self.span, '.') && source.has(self.span, '*');
            return self.shape.census.dots_and_stars > 0
                && (is_mixed || self.is_before_result_label());
        }
        let is_long = self.shape.width > MAX_ABBREVIATION_LETTERS || self.shape.is_spaced;
        if is_long || self.are_known_letters() {
            return true;
        }
        let is_before_other_print = self.is_before_result_label()
            || self.is_before_windows_prompt()
            || is_word_of_its_own(source, self.word_after(self.span));
        // A sign may join a letter to a word, as in `A-star`.
        is_before_other_print && self.census.markers == 0
    }

    fn are_known_letters(&self) -> bool {
        self.census.is_among(self.shape.census)
    }

    /// The cells, with the letters of the board's case that touch them.
    fn whole_word(&self) -> Span {
        let is_lower_case = self.shape.census.is_lower();
        let is_of_board_case = |c: &&char| {
            if is_lower_case {
                c.is_ascii_lowercase()
            } else {
                c.is_ascii_uppercase()
            }
        };
        let before = &self.source[Span::new(self.line.start, self.span.start)];
        let after = &self.source[Span::new(self.span.end, self.line.end)];
        let letters_before = before.iter().rev().take_while(is_of_board_case).count();
        let letters_after = after.iter().take_while(is_of_board_case).count();
        Span::new(
            self.span.start - letters_before,
            self.span.end + letters_after,
        )
    }

    /// The word that is glued to the end of `span`. It is empty if there is none.
    fn word_after(&self, span: Span) -> Span {
        let end = self.source.skip(span.end, is_letter).min(self.line.end);
        Span::new(span.end, end)
    }

    fn is_before_result_label(&self) -> bool {
        is_result_label(self.source, self.word_after(self.span))
    }

    /// Whether `C:\Users>` or `PS C:\Users>` follows the cells.
    fn is_before_windows_prompt(&self) -> bool {
        let rest = &self.source[Span::new(self.span.end, self.line.end)];
        let path = rest.strip_prefix(&['P', 'S', ' ']).unwrap_or(rest);
        matches!(path, ['A'..='Z', ':', '\\', ..])
    }
}

/// Whether `word` is one that a program prints before its result. In capitals it may be more cells.
fn is_result_label(source: &Source, word: Span) -> bool {
    let is_label = announces_answer(source, word) || source.spells(word, COUNT_LABELS);
    is_label && !source.all(word, is_tile)
}

/// Whether `word` is unlikely to follow an abbreviation, as the rest of `IDs`, `BFS로` and `IOError`
/// does.
fn is_word_of_its_own(source: &Source, word: Span) -> bool {
    if word.len() < MIN_WORD_LETTERS {
        return false;
    }
    let after_initial = Span::new(word.start + 1, word.end);
    source.all(after_initial, is_lower) && !ERROR_SUFFIXES.contains(&source.quote(word).as_str())
}

/// Whether `line` starts with words in Markdown's bold type, whose stars are no walls.
fn is_bold(source: &Source, line: Span) -> bool {
    let ['*', '*', rest @ ..] = &source[line] else {
        return false;
    };
    let Some(bold_length) = rest.windows(2).position(|pair| pair == ['*', '*']) else {
        return false;
    };
    rest[..bold_length].iter().any(|&c| !is_tile(c))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;

    /// The row at one side of `line` on a board with the row `sample`. A question mark follows one
    /// that is not plain.
    fn glued_row(sample: &str, line: &str, side: Side) -> Option<String> {
        let source = lex(&format!("{sample}\n{line}"));
        let census = source.census(source.line(0).content);
        let shape = RowShape {
            width: census.cells(),
            is_spaced: sample.contains(' '),
            census: &census,
        };
        let row = find(&source, source.line(1).content, side, &shape)?;
        let doubt = if row.is_plain { "" } else { "?" };
        Some(source.quote(row.span) + doubt)
    }

    #[test]
    fn a_row_is_plain_if_its_edge_shows() {
        let cases = [
            ("AABB", "CCDDanswer: 8", "CCDD"),
            ("AABB", "CCDDAnswer: 8", "CCDD"),
            ("AABB", r"CCDDC:\Users>", "CCDD"),
            ("AABB", "CCDDERROR", "CCDD?"),
            ("A A B", "C -1 Dcount 8", "C -1 D"),
            ("aabb", "abbacount 8", "abba"),
            ("aabb", "abbatical", "abba?"),
        ];
        for (sample, line, row) in cases {
            assert_eq!(glued_row(sample, line, Side::Start).unwrap(), row, "{line}");
        }
        assert_eq!(glued_row("AABB", "before:CCDD", Side::End).unwrap(), "CCDD");
    }

    #[test]
    fn a_narrow_row_must_be_unlike_an_abbreviation() {
        for (line, row) in [
            ("ABA 8", "ABA"),
            ("CSV 8", "CSV?"),
            ("CCDcount 8", "CCD"),
            ("EOFError", "EOF?"),
        ] {
            assert_eq!(glued_row("AAB", line, Side::Start).unwrap(), row, "{line}");
        }
    }

    #[test]
    fn a_log_word_a_rule_and_bold_type_are_no_row() {
        for line in ["INFO: done", "---- done", "**AB cd** done"] {
            assert_eq!(glued_row("AABB", line, Side::Start), None, "{line}");
        }
    }
}
