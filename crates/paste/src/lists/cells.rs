//! Reads one pair of brackets as a row of cells, such as `['A', 'B', '']` or `[A B .]`.

use std::ops::Range;

use tiletrace_core::rows::{Row, Span, is_hangul, is_one_cell, is_quote, is_tile};

use super::bracketed;
use crate::code;
use crate::source::{Kind, Source};

/// The row that the bracket at `open` holds, if most of what it holds is single cells.
pub fn cells(source: &Source, open: usize) -> Option<Row> {
    let bracket = source.token(open);
    let inside = open + 1..bracket.partner;
    if bracket.kind != Kind::Open || inside.is_empty() {
        return None;
    }
    let is_nested = source.has_symbol(inside.clone(), "[{(");
    if is_nested || is_row_number(source, open) || code::is_subscript(source, open) {
        return None;
    }

    let span = bracketed(source, open);
    let cells = if source.has(span, ',') {
        cells_between_commas(source, span)
    } else if is_code_or_tag(source, span, inside.clone()) {
        return None;
    } else {
        inside.map(|index| source.token(index).span).collect()
    };
    are_cells(source, open, &cells).then_some(Row { span, cells })
}

/// Whether the bracket at `open` only numbers the row after it, as in `[0] AAB`.
fn is_row_number(source: &Source, open: usize) -> bool {
    let bracket = source.token(open);
    let holds_one_number = bracket.partner == open + 2 && source.token(open + 1).number.is_some();
    let after = source.token(bracket.partner + 1);
    holds_one_number && after.kind == Kind::Word && after.line == bracket.line
}

/// Whether brackets that hold no comma are an argument, a block of code, or the name or time that a
/// chat or a log puts before its line.
fn is_code_or_tag(source: &Source, list: Span, inside: Range<usize>) -> bool {
    let is_argument = source.before(list.start).is_ascii_alphabetic();
    let is_block = source.has_symbol(inside.clone(), ";=");
    let has_time_or_name = source.has_symbol(inside, ":") || source.any(list, is_hangul);
    is_argument || is_block || (has_time_or_name && !source.any(list, is_tile))
}

/// The items of `list`, without their spaces and quotes.
fn cells_between_commas(source: &Source, list: Span) -> Vec<Span> {
    let inside = Span::new(list.start + 1, list.end - 1);
    let mut items = source.split(inside, |c| c == ',');
    // A comma at the end is only style, unless two spaces follow it: the usual one, and an empty
    // cell.
    items.pop_if(|last| source.all(*last, char::is_whitespace) && source[*last] != [' ', ' ']);
    items
        .into_iter()
        .map(|item| without_quotes(source, item))
        .collect()
}

fn without_quotes(source: &Source, item: Span) -> Span {
    let item = source.trim_by(item, char::is_whitespace);
    // `''` is an empty cell, but an odd number of quotes is a typo, which is kept for its error.
    let is_stray_quote = item.len() % 2 == 1 && source.all(item, is_quote);
    if is_stray_quote {
        item
    } else {
        source.trim_by(item, is_quote)
    }
}

/// Whether the `items` of the bracket at `open` are cells, rather than rows or arguments.
fn are_cells(source: &Source, open: usize, items: &[Span]) -> bool {
    // `true` counts too, so that a grid of flags is recognised and can be named.
    let is_single =
        |item: &&Span| is_one_cell(source, **item) || source.spells_word(**item, "true");
    let single_items = items.iter().filter(is_single).count();
    if single_items * 2 < items.len() {
        return false;
    }

    let has_quotes = source.any(bracketed(source, open), is_quote);
    // As in `[2, 2, "AA", "AA"]`.
    let starts_with_size = source.token(open + 1).number.is_some_and(|side| side > 0);
    if has_quotes && starts_with_size && items.iter().any(|item| item.len() > 1) {
        return false;
    }
    // Round brackets mostly hold arguments, so only a tuple such as `('A', 'B')` counts.
    !source.token(open).is("(") || (has_quotes && single_items > 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;

    /// The cells in the first bracket of `text`, joined by bars.
    fn read(text: &str) -> Option<String> {
        let source = lex(text);
        let open = source.find(0..source.tokens.len(), |token| token.kind == Kind::Open)?;
        let row = cells(&source, open)?;
        let texts: Vec<String> = row.cells.iter().map(|&cell| source.quote(cell)).collect();
        Some(texts.join("|"))
    }

    #[test]
    fn cells_are_parted_by_commas_or_spaces() {
        assert_eq!(read("['A', '', None]").unwrap(), "A||None");
        assert_eq!(read("[A B .]").unwrap(), "A|B|.");
        assert_eq!(read("('A', 'B')").unwrap(), "A|B");
    }

    #[test]
    fn a_last_comma_adds_a_cell_only_if_two_spaces_follow_it() {
        assert_eq!(read("[A, B, ]").unwrap(), "A|B");
        assert_eq!(read("[A, B,  ]").unwrap(), "A|B|");
    }

    #[test]
    fn other_things_in_brackets_are_no_row() {
        for text in ["[AAB, AAC]", "[0] AAB", "field[r]", "f(A, B)", "[9:05]"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
