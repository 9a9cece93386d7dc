//! Measures how like a board's sample row some other text is.

use tiletrace_core::rows::{Span, is_hangul, is_jamo, is_one_of};

use super::SampleRow;
use crate::possible_rows::PossibleRow;

impl SampleRow<'_> {
    /// By how many characters `span` is longer or shorter than the sample. It is 0 if `span` has as
    /// many cells, since a cell such as `-1` takes more than one character.
    pub(super) fn length_difference(&self, span: Span) -> usize {
        let source = self.source;
        if span.len() == self.row.body.len() {
            return 0;
        }
        if self.is_spaced_alike(span) && source.census(span).cells() == self.census.cells() {
            return 0;
        }
        source.width(span).abs_diff(source.width(self.row.body))
    }

    pub(super) fn has_as_many_fields(&self, span: Span) -> bool {
        self.source.fields(span).count() == self.source.fields(self.row.body).count()
    }

    pub(super) fn has_as_many_commas(&self, span: Span) -> bool {
        let commas = |span: Span| self.source.count(span, |c| c == ',');
        commas(span) == commas(self.row.body)
    }

    /// Whether `span` has separators between its cells if the sample has, and none otherwise.
    fn is_spaced_alike(&self, span: Span) -> bool {
        if self.is_spaced {
            !self.source.has_long_word(span)
        } else {
            self.source.fields(span).count() == 1
        }
    }

    /// Whether `neighbour`, which looks like cells, is written as the sample is. `difference` is
    /// its `length_difference`.
    pub(super) fn is_written_alike(&self, neighbour: &PossibleRow, difference: usize) -> bool {
        let source = self.source;
        let census = source.census(neighbour.body);
        if census.is_lower() != self.census.is_lower() {
            // A word beside a board differs from its rows in both case and length. A row with no
            // letters has no case, so it may be a cell off.
            let has_no_case = census.letters() == 0 || self.census.letters() == 0;
            return difference == 0 || difference == 1 && has_no_case;
        }
        if census.is_lower() {
            // Two words of code differ in both indentation and length.
            let indent = |row: &PossibleRow| source.trim(row.body).start - row.lead.start;
            return indent(neighbour) == indent(&self.row)
                || neighbour.body.len() == self.row.body.len();
        }
        // Jamo may be a row that was typed with the Korean keyboard on. A few are laughter: `ㅋㅋ`.
        let is_laughter =
            source.any(neighbour.body, is_jamo) && census.cells() * 2 < self.census.cells();
        !is_laughter
    }

    /// Whether the blank `line` is a row of empty cells: as many spaces as the sample has
    /// characters, or as many tabs as it has tabs.
    pub(super) fn is_row_of_spaces(&self, line: Span) -> bool {
        let source = self.source;
        let sample = self.row.body;
        if !self.row.lead.is_empty() {
            return false;
        }
        let is_as_long = line.len() > 1 && line.len() == sample.len();
        let tabs = |span: Span| source.count(span, |c| c == '\t');
        // Tabs that are all before or after a row of several cells are only indentation.
        let tabs_part_cells = tabs(source.trim(sample)) > 0 || source.width(sample) <= 1;
        let has_as_many_tabs = tabs(line) > 0 && tabs(line) == tabs(sample);
        is_as_long || has_as_many_tabs && tabs_part_cells
    }

    /// Whether `line` is laid out as a row is, with characters in it that are no cells. The more it
    /// differs in length, the more of a row it must be otherwise.
    pub(super) fn is_damaged_row(&self, line: Span) -> bool {
        let source = self.source;
        let census = source.census(line);
        let valid = census.valid();
        let is_word = census.letters() > 0 && census.is_lower() != self.census.is_lower();
        let is_code = valid == 0 && source.any(line, |c| is_one_of(c, "[]{}()\"'`"));
        let is_korean = source.count(line, is_hangul) > valid;
        if census.foreign == 0 || is_word || is_code || is_korean {
            return false;
        }

        let is_spaced_alike = self.is_spaced_alike(line);
        let is_mostly_cells = valid >= census.foreign && !self.census.is_lower();
        match self.length_difference(line) {
            0 => is_spaced_alike || is_mostly_cells,
            1 => is_spaced_alike && census.letters() > 1 || is_mostly_cells && valid > 1,
            _ => {
                is_spaced_alike
                    && valid > census.foreign
                    && !census.is_lower()
                    && !source.has(line, '/')
            }
        }
    }
}
