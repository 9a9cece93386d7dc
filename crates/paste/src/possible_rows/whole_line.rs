//! Makes a possible row of a line that holds no literal. It takes off what is no part of the row: a
//! label (`board: AAB`), a size (`2 3 AAB AAC`), the quote of a string that spans lines, and an
//! arrow to the answer (`AAB/AAC -> 4`).

use tiletrace_core::rows::{Span, is_lower, is_one_cell, is_separator, is_space, is_tile};

use super::PossibleRow;
use super::shape::{is_cells, is_rule, is_size};
use crate::source::{Kind, Source};
use crate::words::{answer, is_number};

/// A label ends within so many tokens of its line's start.
const MAX_LABEL_TOKENS: usize = 24;

/// What a token does to the row on its line.
enum Effect {
    None,
    /// The row starts after it, as after the colon of `board: AAB`.
    EndsLabel,
    /// It closes the string that holds the board, as in `AAC"""`.
    EndsBoard,
    /// It closes the call that holds the row, as in `print(AAB)`.
    EndsRow,
    /// It is a slash between rows, so that no label can follow.
    PartsRows,
}

pub fn cut(source: &Source, line: usize) -> PossibleRow {
    let content = source.line(line).content;
    let mut row = PossibleRow {
        line,
        body: content,
        ..PossibleRow::default()
    };
    // The signs of a rule such as `=====` end no label.
    if !is_rule(source, source.trim(content)) {
        cut_label(source, &mut row);
    }
    cut_arrow_to_answer(source, &mut row);
    cut_size(source, &mut row);
    row.lead = Span::new(content.start, row.body.start);
    row
}

fn cut_label(source: &Source, row: &mut PossibleRow) {
    let line = source.line(row.line);
    let mut has_label = false;
    for index in line.tokens.clone().take(MAX_LABEL_TOKENS) {
        let token = source.token(index);
        let before = Span::new(row.body.start.min(token.span.start), token.span.start);
        let has_space_after =
            token.span.end < line.content.end && is_space(source.get(token.span.end));
        match effect_of(source, index, before, has_space_after, has_label) {
            Effect::None => {}
            Effect::PartsRows => return,
            Effect::EndsRow => {
                row.body = before;
                return;
            }
            Effect::EndsBoard => {
                row.body = before;
                row.is_last = true;
                return;
            }
            Effect::EndsLabel => {
                // After a quote, a space is inside the string, and may be an empty cell.
                let is_quote = token.kind == Kind::Quote;
                let skipped = usize::from(has_space_after && !is_quote);
                let after = Span::new(token.span.end + skipped, line.content.end);
                // A label may have several parts, as `[DEBUG] row 1: AAB` has, if cells follow.
                if has_label && !is_cells(source, after) {
                    continue;
                }
                has_label = true;
                row.body = after;
                row.is_first = is_quote;
                row.number = if index > line.tokens.start {
                    source.previous(index).number
                } else {
                    None
                };
            }
        }
    }
}

/// `before` is the text between the label so far and the token at `index`. A label ends as
/// `출력 〉`, `board:`, `(1)` and `[DEBUG]` do. `AA:BF` and `AAB -> ..B` have none.
fn effect_of(
    source: &Source,
    index: usize,
    before: Span,
    has_space_after: bool,
    has_label: bool,
) -> Effect {
    let token = source.token(index);
    let has_partner = token.partner != index;
    let is_after_row = || is_cells(source, before) && !source.any(before, is_lower);
    let is_after_cell = || is_tile(source.before(token.span.start)) || is_after_row();

    if token.is("/") && before.len() > 1 && is_after_row() {
        return Effect::PartsRows;
    }
    // In `A A : B`, the sign is a mistyped cell.
    if token.is(":=") && is_spaced_tiles(source, before) {
        return Effect::None;
    }
    let ends_label = match token.kind {
        Kind::Quote if token.partner < index && is_cells(source, before) => {
            return Effect::EndsBoard;
        }
        Kind::Close if has_label && token.is(")") && is_cells(source, before) => {
            return Effect::EndsRow;
        }
        // A quote that opens or closes no string is a typo.
        Kind::Quote => has_partner,
        Kind::Open => !has_partner,
        Kind::Close => has_space_after,
        Kind::Arrow => !is_after_cell(),
        _ => token.is(":=>〉") && (has_space_after || !is_after_cell()),
    };
    if ends_label {
        Effect::EndsLabel
    } else {
        Effect::None
    }
}

fn is_spaced_tiles(source: &Source, span: Span) -> bool {
    source.all(span, |c| is_tile(c) || is_separator(c)) && !source.has_long_word(span)
}

/// Takes `-> 4` off the end of the row. An order such as `-> RYAN` is taken off only after rows
/// with slashes, since elsewhere it may be a row of the next round.
fn cut_arrow_to_answer(source: &Source, row: &mut PossibleRow) {
    let tokens_end = source.line(row.line).tokens.end;
    let arrow = source.token(tokens_end.wrapping_sub(2));
    let points_right = arrow.kind == Kind::Arrow && source.get(arrow.span.start) != '<';
    if !points_right || arrow.span.start <= row.body.start {
        return;
    }
    let last = source.previous(tokens_end);
    let is_order = source.has(row.body, '/') && answer(source, last.span).is_some();
    if last.number.is_some() || is_order {
        let before_arrow = Span::new(row.body.start, arrow.span.start);
        row.body.end = source.trim(before_arrow).end;
    }
}

/// Takes the size off `2 3 AAB AAC`, which is a whole board on one line.
fn cut_size(source: &Source, row: &mut PossibleRow) {
    let mut fields = source.fields(row.body);
    let (Some(m), Some(n), Some(first_row)) = (fields.next(), fields.next(), fields.next()) else {
        return;
    };
    let is_row = !is_one_cell(source, first_row) && !is_number(source, first_row);
    if is_size(source, [m, n].into_iter()) && is_row {
        row.body.start = first_row.start;
        row.is_first = true;
        row.is_last = true;
    }
}

#[cfg(test)]
mod tests {
    use crate::possible_rows::bodies;

    #[test]
    fn a_label_is_no_part_of_the_row() {
        for text in ["board: AAB", "[DEBUG] row 1: AAB", "출력 〉\tAAB", "-> AAB"] {
            assert_eq!(bodies(text), ["AAB"], "{text}");
        }
    }

    #[test]
    fn a_sign_among_cells_ends_no_label() {
        for text in ["AA:BF", "A A : B", "AAB -> ..B"] {
            assert_eq!(bodies(text), [text]);
        }
    }

    #[test]
    fn a_size_an_answer_and_the_quotes_round_a_board_are_taken_off() {
        assert_eq!(bodies("2 3 AAB AAC"), ["AAB AAC"]);
        assert_eq!(bodies("AAB/AAC -> 4"), ["AAB/AAC"]);
        assert_eq!(bodies("s = `AAB\nAAC`"), ["AAB", "AAC"]);
    }
}
