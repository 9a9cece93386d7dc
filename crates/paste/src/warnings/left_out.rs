//! Searches the text round a board for a row that was left out of it.

use tiletrace_core::rows::{Span, is_one_of, is_separator, is_tile};

use super::Audit;
use super::row_shape::BoardShape;
use crate::assign::Taken;
use crate::candidate::Form;
use crate::gather_rows::debug_prints::is_debug_print;
use crate::glued::{self, MAX_ABBREVIATION_LETTERS, RowShape, Side};
use crate::possible_rows::known_words::is_title_or_log_word;
use crate::size::MAX_NEARBY_TOKENS;
use crate::source::{Kind, Source, Token};
use crate::words::fits;

/// How many lines above and below a board are searched.
const REACH_LINES: usize = 2;
/// The same, for a board that has the size stated for it, and so lacks no row.
const REACH_LINES_IF_SIZED: usize = 1;

impl Audit<'_> {
    /// The first text that may be a row of the board at `index`, and that nothing accounts for.
    pub(super) fn row_left_out(&self, boards: &[Taken], index: usize) -> Option<Span> {
        let board = &boards[index];
        // A board with no grid has an error, and needs no warning.
        let shape = BoardShape::of(self.source, board, boards.len())?;
        if let Some(row) = self.row_on_near_line(boards, index, &shape) {
            return Some(row);
        }
        if board.has_stated_size() {
            return None;
        }
        match board.candidate.form {
            Form::BareRows => self
                .glued_row(board, &shape)
                .or_else(|| self.row_beyond_prints(board, shape.width)),
            Form::Printed => self.row_beyond_prints(board, shape.width),
            Form::Strings => self.quoted_row(board, shape.width),
            _ => None,
        }
    }

    /// The first row-shaped text in or near the board at `index`, on a line that no other board
    /// has.
    fn row_on_near_line(&self, boards: &[Taken], index: usize, shape: &BoardShape) -> Option<Span> {
        let source = self.source;
        let board = &boards[index];
        let candidate = &board.candidate;
        let span_of = |index: usize| boards.get(index).map(|other| other.candidate.found.span);
        let previous_board_end = span_of(index.wrapping_sub(1)).map_or(0, |span| span.end);
        let next_board_start = span_of(index + 1).map_or(usize::MAX, |span| span.start);
        let first_line = source.line_at(candidate.found.span.start);
        let last_line = source.line_at(candidate.found.span.end);
        let reach = if board.has_stated_size() {
            REACH_LINES_IF_SIZED
        } else {
            REACH_LINES
        };
        // In these forms nothing but a space ends the rows, so the rest of their own lines counts
        // too.
        let is_open_ended =
            !matches!(candidate.form, Form::List | Form::BareRows) && !candidate.is_labelled;

        for line_index in first_line.saturating_sub(reach)..=last_line + reach {
            let line = source.line(line_index);
            let is_outer_line = line_index == first_line || line_index == last_line;
            // A comment after the board's own rows is a remark on them.
            let end = if is_outer_line {
                line.content.end
            } else {
                line.end
            };
            let text = Span::new(line.content.start, end);
            if text.start < previous_board_end || next_board_start < text.end {
                continue;
            }
            let touches = first_line <= line_index + 1 && line_index <= last_line + 1;
            for part in self.unused_parts(text) {
                let is_searched = part == text || is_outer_line && is_open_ended;
                if is_searched && let Some(row) = shape.row_in(part, touches) {
                    return Some(row);
                }
            }
        }
        None
    }

    /// The longest stretches of `span` that nothing accounts for.
    fn unused_parts(&self, span: Span) -> Vec<Span> {
        let mut parts = Vec::new();
        let mut start = span.start;
        for run in self.used[span.start..span.end].chunk_by(|a, b| a == b) {
            let end = start + run.len();
            let is_used = run[0];
            if !is_used {
                parts.push(Span::new(start, end));
            }
            start = end;
        }
        parts
    }

    /// What may be a row with other text glued to it, on the line right above or below a board of
    /// bare rows.
    fn glued_row(&self, board: &Taken, shape: &BoardShape) -> Option<Span> {
        let source = self.source;
        let first_line = source.line_at(board.candidate.found.span.start);
        let last_line = source.line_at(shape.last_row.start);
        let above = source.line(first_line.wrapping_sub(1)).content;
        let below = source.line(last_line + 1).content;
        let row_shape = RowShape {
            width: shape.width,
            is_spaced: shape.is_spaced,
            census: &board.census,
        };
        let places = [
            (above, Side::End),
            (glued::after_label(above, shape.label), Side::Start),
            (glued::after_label(below, shape.label), Side::Start),
        ];
        places
            .into_iter()
            .filter_map(|(line, side)| whole_or_short_glued_row(source, line, side, &row_shape))
            .find(|&row| self.is_unused(row))
    }

    /// A string that could be a row, right before or after a board of strings that no brackets
    /// enclose.
    fn quoted_row(&self, board: &Taken, width: usize) -> Option<Span> {
        let source = self.source;
        let span = board.candidate.found.span;
        let first_token = source.token_at(span.start);
        let end_token = source.token_at(span.end);
        let first_line = source.token(first_token).line;
        let last_line = source.previous(end_token).line;
        let near_lines = first_line.saturating_sub(1)..=last_line + 1;

        let is_near_string =
            |token: &&Token| token.kind == Kind::String && near_lines.contains(&token.line);
        let before = source.tokens[..first_token]
            .iter()
            .rev()
            .take(MAX_NEARBY_TOKENS)
            .find(is_near_string);
        let after = source.tokens[end_token..]
            .iter()
            .take(MAX_NEARBY_TOKENS)
            .find(is_near_string);
        let is_row = |&string: &Span| {
            string.len() == width
                && source.all(string, is_tile)
                && !is_word_or_answer(source, string, board)
                && self.is_unused(string)
        };
        [before, after]
            .into_iter()
            .flatten()
            .map(|token| token.span)
            .find(is_row)
    }

    /// A lone row that debug prints part from the top or the bottom of a printed board.
    fn row_beyond_prints(&self, board: &Taken, width: usize) -> Option<Span> {
        let source = self.source;
        // Beside a column, any letter would be a row.
        if width < 2 {
            return None;
        }
        let span = board.candidate.found.span;
        let lines_above = (0..source.line_at(span.start)).rev();
        let lines_below = source.line_at(span.end) + 1..source.lines.len();
        let beyond = [
            self.line_after_prints(lines_above),
            self.line_after_prints(lines_below),
        ];

        for line in beyond.into_iter().flatten() {
            let content = source.line(line).content;
            let row = source.trim_by(content, |c| is_separator(c) || is_one_of(c, "[]"));
            let census = source.census(row);
            let is_capitals = census.upper > 0 && census.lower == 0 && census.foreign == 0;
            let is_laid_out = source.fields(row).count() == 1 || !source.has_long_word(row);
            let is_row = is_capitals && is_laid_out && census.cells() == width;
            if is_row && !is_word_or_answer(source, row, board) && self.is_unused(content) {
                return Some(row);
            }
        }
        None
    }

    /// The first of `lines` that is no debug print, if one or more come before it.
    fn line_after_prints(&self, mut lines: impl Iterator<Item = usize>) -> Option<usize> {
        let is_print = |line: usize| {
            self.is_unused(self.source.line(line).content) && is_debug_print(self.source, line)
        };
        if !is_print(lines.next()?) {
            return None;
        }
        lines.find(|&line| !is_print(line))
    }
}

/// The glued row at one side of `line`. It may have lost a cell as well, if it is plain and long.
/// With less evidence than that, any word in capitals would do.
fn whole_or_short_glued_row(
    source: &Source,
    line: Span,
    side: Side,
    shape: &RowShape,
) -> Option<Span> {
    if let Some(row) = glued::find(source, line, side, shape) {
        return Some(row.span);
    }
    if shape.width <= MAX_ABBREVIATION_LETTERS {
        return None;
    }
    let shorter = RowShape {
        width: shape.width - 1,
        ..*shape
    };
    let row = glued::find(source, line, side, &shorter)?;
    row.is_plain.then_some(row.span)
}

/// Whether `span` is a title, a log word, or an answer that `board` could have.
fn is_word_or_answer(source: &Source, span: Span, board: &Taken) -> bool {
    is_title_or_log_word(source, span) || fits(source, span, &board.census, 0)
}
