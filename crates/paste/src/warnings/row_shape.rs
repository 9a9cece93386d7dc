//! Decides whether text near a board is shaped like one of its rows.

use tiletrace_core::rows::{Census, Span, is_jamo, is_one_of, is_quote, is_separator, is_tile};

use crate::assign::Taken;
use crate::candidate::Form;
use crate::glued;
use crate::possible_rows::is_rule;
use crate::source::Source;
use crate::words::{KOREAN_TITLES, TITLES, announces_answer, is_number};

/// How a board that has a grid is written.
pub struct BoardShape<'a> {
    source: &'a Source,
    board: &'a Taken,
    height: usize,
    pub width: usize,
    pub last_row: Span,
    /// What stands before the last row on its line.
    pub label: Span,
    /// Whether separators stand between the cells.
    pub is_spaced: bool,
    is_only_board: bool,
}

/// Text near a board, without a label like that of the rows, and without quotes and brackets.
struct BareText {
    span: Span,
    fields: Vec<Span>,
    census: Census,
    /// Whether it is one word, and no heading (`next:`) or rule (`===`).
    is_one_word: bool,
    /// Whether it is single cells with separators between them.
    is_spaced_cells: bool,
    /// Whether its line touches the board.
    touches: bool,
}

impl BareText {
    fn is_all_empty_cells(&self) -> bool {
        self.census.cells() == self.census.markers
    }
}

impl<'a> BoardShape<'a> {
    /// `None` if `board` has no grid. `board_count` is the number of boards in the text.
    pub fn of(source: &'a Source, board: &'a Taken, board_count: usize) -> Option<Self> {
        let [height, width] = board.size()?;
        let last_row = board.candidate.found.rows[height - 1].span;
        let line_start = source.line(source.line_at(last_row.start)).content.start;
        Some(Self {
            source,
            board,
            height,
            width,
            last_row,
            label: Span::new(line_start, last_row.start),
            is_spaced: board.candidate.form == Form::Printed || source.fields(last_row).count() > 1,
            is_only_board: board_count == 1,
        })
    }

    /// What in `line` is shaped like a row. `touches` says that no other line stands between it and
    /// the board.
    pub fn row_in(&self, line: Span, touches: bool) -> Option<Span> {
        let source = self.source;
        let text = self.bare_text(line, touches);
        if self.is_row(line, &text) {
            return Some(text.span);
        }
        // In `RYAN <- answer`, the word is only a note on what may be a row.
        let states_answer = announces_answer(source, line) && !source.has(line, '<');
        if self.could_go_on_with(&text) && !states_answer {
            return self.row_amid_text(line);
        }
        None
    }

    /// Whether `text` stands where the next row would. Only there may a damaged row, or one amid
    /// other text, be suspected. Beside a closed list, or a line further off, a row must be sound.
    fn could_go_on_with(&self, text: &BareText) -> bool {
        text.touches && self.board.candidate.form != Form::List
    }

    fn bare_text(&self, line: Span, touches: bool) -> BareText {
        let source = self.source;
        let unlabelled = if self.has_like_label(line) {
            glued::after_label(line, self.label)
        } else {
            line
        };
        let span = source.trim_by(unlabelled, |c| {
            is_separator(c) || is_one_of(c, "\"'`[]{}()/")
        });
        let fields: Vec<Span> = source.fields(span).collect();
        let census = source.census(span);
        let is_heading = source.before(span.end) == ':' && census.lower > 0;
        let has_rule_sign = source.any(span, |c| is_one_of(c, "~=+"));
        BareText {
            span,
            is_one_word: fields.len() == 1 && !is_heading && !has_rule_sign,
            is_spaced_cells: fields.len() > 1 && !source.has_long_word(span),
            fields,
            census,
            touches,
        }
    }

    /// Whether `line` starts with a label that is as long as the last row's, and ends in the same
    /// character.
    fn has_like_label(&self, line: Span) -> bool {
        let source = self.source;
        let candidate = &self.board.candidate;
        let may_have_labels = candidate.is_labelled || candidate.form == Form::BareRows;
        let length = self.label.len();
        may_have_labels
            && (1..line.len()).contains(&length)
            && source.before(line.start + length) == source.before(self.last_row.start)
    }

    /// Whether all of `text`, which is the bare text of `line`, is shaped like a row.
    fn is_row(&self, line: Span, text: &BareText) -> bool {
        let source = self.source;
        if self.is_plainly_no_row(line, text) {
            return false;
        }
        if text.fields.iter().all(|&field| is_number(source, field)) {
            return self.could_go_on_with(text) && self.is_row_of_numbers(text);
        }
        let is_as_wide = text.census.cells() == self.width;
        if is_rule(source, text.span) || source.spells(text.span, TITLES) {
            return self.could_go_on_with(text) && is_as_wide && text.census.foreign == 0;
        }
        if self.is_sound_cells(text) {
            return is_as_wide || self.is_one_cell_off(text) || self.is_stub(text);
        }
        let is_laid_out = text.is_one_word || text.is_spaced_cells;
        self.could_go_on_with(text) && is_laid_out && (is_as_wide || source.any(text.span, is_jamo))
    }

    fn is_plainly_no_row(&self, line: Span, text: &BareText) -> bool {
        let source = self.source;
        let is_title = source.spells(text.span, KOREAN_TITLES);
        let is_fence = source[line].windows(3).any(|signs| signs == ['`'; 3]);
        let is_table_rule = source.has(line, '|') && text.is_all_empty_cells();
        // Beside a column, any one sign or digit would be as wide as a row.
        let is_no_letter_of_column = self.width == 1 && text.census.upper != 1;
        is_title || is_fence || is_table_rule || is_no_letter_of_column
    }

    /// Numbers may be a mistyped row, unless they could be the answer, or head the columns of
    /// numbered rows.
    fn is_row_of_numbers(&self, text: &BareText) -> bool {
        let candidate = &self.board.candidate;
        let has_as_many_cells = text.is_one_word && text.census.cells() == self.width
            || self.is_spaced && text.fields.len() == self.width;
        let heads_columns = candidate.is_labelled && text.is_spaced_cells;
        if has_as_many_cells && !heads_columns {
            return true;
        }
        let number = self.source.number(text.span);
        let could_be_answer =
            number.is_some_and(|count| count as usize <= self.height * self.width);
        let is_long_number = text.is_one_word && text.span.len() > 1 && !could_be_answer;
        // Where empty cells are zeros, a lone `0` may be what is left of a row.
        let is_empty_cell =
            text.census.cells() == 1 && text.is_all_empty_cells() && self.board.census.markers > 0;
        candidate.form == Form::BareRows && (is_long_number || is_empty_cell)
    }

    /// Whether `text` is nothing but cells that this board could have.
    fn is_sound_cells(&self, text: &BareText) -> bool {
        let board = &self.board.census;
        let has_board_case = text.census.lower == 0 || board.is_lower();
        let is_laid_out = text.fields.len() == 1 || text.is_spaced_cells;
        // Zeros further off are flags, unless the board writes its empty cells so.
        let is_flags = !text.touches && text.is_all_empty_cells() && board.markers == 0;
        text.census.foreign == 0 && has_board_case && is_laid_out && !is_flags
    }

    /// Whether `text` has only the board's letters, and a cell more or less than a row.
    fn is_one_cell_off(&self, text: &BareText) -> bool {
        self.width > 2
            && text.census.cells().abs_diff(self.width) == 1
            && text.census.is_among(&self.board.census)
    }

    /// Beside the only board, capitals that were taken for removed letters may be what is left of a
    /// row.
    fn is_stub(&self, text: &BareText) -> bool {
        let has_bare_rows = matches!(self.board.candidate.form, Form::BareRows | Form::Words);
        let is_lone_letter = has_bare_rows && text.census.cells() == 1;
        let is_all_capitals = text.census.cells() == text.census.upper;
        self.is_only_board
            && self.could_go_on_with(text)
            && is_all_capitals
            && (self.is_spaced || is_lone_letter)
    }

    /// The first stretch of cells in `line` that is as wide as a row, as in `see AAB too`.
    fn row_amid_text(&self, line: Span) -> Option<Span> {
        let source = self.source;
        if self.width < 2 {
            return None;
        }
        let is_row = |&stretch: &Span| {
            let cells = if self.is_spaced {
                source
                    .words(stretch, |c| is_separator(c) || is_quote(c))
                    .count()
            } else {
                source.census(stretch).cells()
            };
            cells == self.width && source.any(stretch, is_tile) && !source.spells(stretch, TITLES)
        };
        let stretches = source.stretches(line, self.is_spaced, false);
        stretches.into_iter().find(is_row)
    }
}
