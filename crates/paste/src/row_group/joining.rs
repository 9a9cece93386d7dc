//! Joins two groups of rows that are one board, though blank lines or debug prints part them.

use std::ops::Range;

use tiletrace_core::ErrorCode;
use tiletrace_core::rows::{Census, Diagnostic, Row};

use super::RowGroup;
use crate::candidate::Form;
use crate::gather_rows::debug_prints;
use crate::source::Source;
use crate::words::{TITLES, is_order_of};

/// The judge's Sacheon boards have no more rows than this, so a word under more is no answer.
const MAX_ROWS_ABOVE_ORDER: usize = 100;

impl RowGroup {
    fn rows(&self) -> &[Row] {
        &self.candidate.found.rows
    }

    fn last_row(&self) -> &Row {
        &self.rows()[self.rows().len() - 1]
    }

    /// Whether the board goes on with `below`, across blank lines. Blogs put one after every row,
    /// and people after just one.
    pub fn goes_on_after_blank_lines(&self, source: &Source, below: &Self) -> bool {
        let gap = source.line_at(self.last_row().span.end) + 1..below.first.line;
        if !self.is_written_like(below) || !self.is_open_across(source, below, gap.clone()) {
            return false;
        }

        // Row numbers decide, if there are any.
        if let (Some(last_number), Some(next_number)) = (self.last.number, below.first.number) {
            return next_number == last_number + 1;
        }
        // Then a stated size, unless this group is too tall for it already.
        if let Some(size) = self.candidate.found.size {
            let [stated_height, _] = size.sides;
            if self.rows().len() <= stated_height {
                let joined_height = self.rows().len() + below.rows().len();
                return joined_height <= stated_height && self.is_as_wide_as(source, below);
            }
        }
        // Then what joins strings: a like statement, or a comma after the closing quote.
        let has_comma = source.get(self.last_row().span.end + 1) == ',';
        if self.candidate.form == Form::Strings && (!below.first.label.is_empty() || has_comma) {
            return true;
        }
        // Otherwise only a lone row is joined, across one blank line.
        gap.len() == 1
            && (self.is_lone_row(source) || below.is_lone_row(source))
            && self.is_as_wide_as(source, below)
            && self.has_case_of(source, below)
            && !self.has_answer_in(source, below)
    }

    /// Whether `below` is in the same form, and has no label of its own.
    fn is_written_like(&self, below: &Self) -> bool {
        let label = below.first.label;
        self.candidate.form == below.candidate.form
            && (label.is_empty() || label == self.last.label)
    }

    /// Whether `gap` is blank lines, and nothing on either side of it ends the board.
    fn is_open_across(&self, source: &Source, below: &Self, gap: Range<usize>) -> bool {
        let is_closed =
            self.candidate.form == Form::Slashed || self.last.is_last || below.first.is_first;
        if is_closed || gap.is_empty() {
            return false;
        }
        let upper_line = source.line(gap.start - 1);
        let lower_line = source.line(gap.end);
        let leaves_code =
            source.code.has_syntax && upper_line.is_statement && !lower_line.is_statement;
        upper_line.depth == lower_line.depth && !leaves_code && source.are_blank(gap)
    }

    /// Whether the first row of `below` is as wide as the last one here. Only bare rows must be,
    /// since quotes and brackets show well enough what is a row.
    fn is_as_wide_as(&self, source: &Source, below: &Self) -> bool {
        if self.candidate.form != Form::BareRows {
            return true;
        }
        let last = self.last_row();
        let next = &below.rows()[0];
        // Where each row stands alone, a mistyped one is joined too, so that it gets its error. A
        // group that was joined from such rows has a warning.
        let is_spread_so_far = self.rows().len() == 1 || !self.candidate.found.warnings.is_empty();
        let allows_typo = is_spread_so_far && below.rows().len() == 1 && last.width(source) > 2;
        let difference = last.width(source).abs_diff(next.width(source));
        difference == 0
            || difference == 1 && allows_typo
            || source.census(last.span).cells() == source.census(next.span).cells()
    }

    fn has_case_of(&self, source: &Source, below: &Self) -> bool {
        let is_lower = |row: &Row| source.census(row.span).is_lower();
        is_lower(self.last_row()) == is_lower(&below.rows()[0])
    }

    /// Whether this group is one row, which is no title and no whole board such as `AAB AAC`.
    fn is_lone_row(&self, source: &Source) -> bool {
        let [row] = self.rows() else {
            return false;
        };
        let is_whole_board = self.candidate.form == Form::BareRows
            && source.fields(row.span).count() > 1
            && source.has_long_word(row.span);
        !is_whole_board && !source.mentions(row.span, TITLES)
    }

    /// Whether `below` is just one word, which could be this board's Sacheon answer.
    fn has_answer_in(&self, source: &Source, below: &Self) -> bool {
        let [word] = below.rows() else {
            return false;
        };
        source.may_have_orders
            && self.rows().len() <= MAX_ROWS_ABOVE_ORDER
            && is_order_of(source, source.trim(word.span), self.rows())
    }

    /// Whether the board goes on with `below`, after debug prints. Only a stated size shows that.
    pub fn goes_on_after_prints(&self, source: &Source, below: &Self) -> bool {
        let Some(size) = self.candidate.found.size else {
            return false;
        };
        let [height, width] = size.sides;
        let form = self.candidate.form;
        let are_printed =
            matches!(form, Form::BareRows | Form::Printed) && below.candidate.form == form;
        if !are_printed || self.rows().len() + below.rows().len() > height {
            return false;
        }
        let size_below = below.candidate.found.size.map(|size| size.sides);
        if below.candidate.starts_anew || size_below == Some([below.rows().len(), width]) {
            return false;
        }
        let last = cells_of(source, self.last_row());
        let next = cells_of(source, &below.rows()[0]);
        let are_alike =
            last.cells() == width && next.cells() == width && last.is_lower() == next.is_lower();
        are_alike && debug_prints::fill_gap(source, self.last.line + 1..below.first.line)
    }

    /// Appends `below`, with a warning unless a blank line is usual there: between like statements,
    /// or after every printed list.
    pub fn append_after_blank_lines(&mut self, source: &Source, below: Self) {
        let is_usual = match self.candidate.form {
            Form::Strings => !below.first.label.is_empty(),
            Form::Printed => {
                let is_double_spaced =
                    self.last.line - self.first.line == 2 * (self.rows().len() - 1);
                is_double_spaced && below.rows().len() == 1
            }
            _ => false,
        };
        if !is_usual {
            let blank_line = source.line(below.first.line - 1).content;
            self.candidate.warn(Diagnostic::at(
                ErrorCode::BlankLineInBoard,
                blank_line.start,
            ));
        }
        self.append(below);
    }

    /// Puts the rows of `below` after this group's, with all that was noted about them.
    pub fn append(&mut self, below: Self) {
        let lower = below.candidate.found;
        for warning in lower.warnings {
            self.candidate.warn(warning);
        }
        let found = &mut self.candidate.found;
        found.rows.extend(lower.rows);
        found.span.end = lower.span.end;
        found.damage = found.damage.or(lower.damage);
        self.candidate.quoted |= below.candidate.quoted;
        self.last = below.last;
    }
}

/// The cells of a list, or of a bare row without its separators.
fn cells_of(source: &Source, row: &Row) -> Census {
    if row.cells.is_empty() {
        source.census(row.span)
    } else {
        Census::of(source, std::slice::from_ref(row))
    }
}
