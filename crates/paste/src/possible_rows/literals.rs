//! Finds the possible rows that are written as literals: strings such as `"AAB"`, and lists of
//! cells such as `[A, A, B]`. One that has lost a quote or a bracket is found too, so that it does
//! not split its board.

use std::ops::Range;

use tiletrace_core::rows::{Span, is_one_cell, is_quote, is_tile};

use super::{Look, PossibleRow};
use crate::lists;
use crate::source::{Kind, Source, Token};

/// How far a statement's row may stand from its start, as in `add(new String("AAB"))`.
const MAX_TOKENS_TO_ROW: usize = 6;
/// How far a string that has lost a quote may stand from a whole one.
const MAX_TOKENS_TO_STRING: usize = 24;

/// What has been seen since the last literal, or since the statement began.
struct Lead {
    start: usize,
    /// The last number in it.
    number: Option<u32>,
    ends_in_size: bool,
}

impl Lead {
    fn starting_at(start: usize) -> Self {
        Self {
            start,
            number: None,
            ends_in_size: false,
        }
    }
}

struct Literal {
    look: Look,
    body: Span,
}

/// Adds the literals that start on `first_line` to `rows`. Returns the line on which they end,
/// which is a later one if a list runs on.
pub fn add(source: &Source, first_line: usize, rows: &mut Vec<PossibleRow>) -> usize {
    let tokens = source.line(first_line).tokens.clone();
    let strings_are_cells = are_strings_cells(source, tokens.clone());
    let count_before = rows.len();
    let mut lead = Lead::starting_at(source.line(first_line).content.start);
    let mut line = first_line;
    let mut index = tokens.start;
    while index < source.line(line).tokens.end {
        let token = source.token(index);
        if let Some(Literal { look, body }) = literal_at(source, index, &lead, strings_are_cells) {
            let is_key = source.token(index + 1).is(":");
            rows.push(PossibleRow {
                look,
                line,
                lead: Span::new(lead.start.min(body.start), body.start),
                body,
                number: lead.number,
                // Where a list has lost its opening bracket, the numbers were its cells.
                is_first: lead.ends_in_size && token.kind != Kind::Close,
                is_last: is_key,
                ..PossibleRow::default()
            });
            index = token.partner;
            line = source.token(index).line;
            lead = Lead::starting_at(body.end);
        } else if ends_statement(source, index) {
            lead = Lead::starting_at(token.span.end);
        } else if let Some(number) = source.number(source.trim_by(token.span, |c| c == '.')) {
            // Two numbers are a size, unless they tell the time, as `3:12` does.
            lead.ends_in_size = lead.number.is_some() && !source.previous(index).is(":");
            lead.number = Some(number);
        } else if let Some(last) = rows[count_before..].last_mut()
            && ends_board(source, index, line, last)
        {
            last.is_last = true;
        }
        index += 1;
    }
    line
}

/// The literal that the token at `index` is, opens, or closes without a partner.
fn literal_at(
    source: &Source,
    index: usize,
    lead: &Lead,
    strings_are_cells: bool,
) -> Option<Literal> {
    let token = source.token(index);
    let is_string = if token.kind == Kind::String {
        let is_argument_or_assigned = source.previous(index).is("(=");
        !token.span.is_empty() && (!strings_are_cells || is_argument_or_assigned)
    } else {
        has_lost_quotes(source, index)
    };
    if is_string {
        let has_slash = source.has(token.span, '/');
        return Some(Literal {
            look: if has_slash {
                Look::Slashed
            } else {
                Look::String
            },
            body: token.span,
        });
    }

    let body = if token.is("[]{}") && token.partner == index {
        list_with_lost_bracket(source, index, lead.start)?
    } else {
        lists::cells(source, index)?.span
    };
    Some(Literal {
        look: Look::Listed,
        body,
    })
}

/// Whether the strings among `tokens` are single cells, as in a spreadsheet's `"A","A","B"` or in a
/// list that has lost a bracket.
fn are_strings_cells(source: &Source, mut tokens: Range<usize>) -> bool {
    let mut short_strings = 0;
    let mut long_strings = 0;
    for token in &source.tokens[tokens.clone()] {
        match token.kind {
            Kind::String if token.span.len() < 2 => short_strings += 1,
            Kind::String => long_strings += 1,
            _ => {}
        }
    }
    if short_strings > long_strings + 1 {
        return true;
    }
    let is_lone_bracket = |index: usize| {
        let token = source.token(index);
        token.is("[]") && token.partner == index
    };
    short_strings > long_strings && tokens.any(is_lone_bracket)
}

/// Whether the token at `index` is a string that has lost a quote or both, as in `"AAB` and
/// `add(AAB)`.
fn has_lost_quotes(source: &Source, index: usize) -> bool {
    let word = source.token(index);
    if word.kind != Kind::Word {
        return false;
    }
    let is_mostly_tiles = source.count(word.span, is_tile) * 2 > word.span.len();
    if !is_mostly_tiles {
        return false;
    }
    let previous = source.previous(index);
    let is_only_argument = previous.is("(") && source.token(index + 1).is(")");
    if is_only_argument {
        return true;
    }
    let has_opening_quote =
        is_quote(source.before(word.span.start)) && previous.kind != Kind::String;
    let has_closing_quote = is_quote(source.get(word.span.end));
    (has_opening_quote || has_closing_quote) && is_near_like_string(source, index)
}

/// Whether a string about as long as the word at `index` stands between two lines above it and one
/// below.
fn is_near_like_string(source: &Source, index: usize) -> bool {
    let word = source.token(index);
    let two_lines_up = source.line(word.line.saturating_sub(2)).tokens.start;
    let first = two_lines_up.max(index.saturating_sub(MAX_TOKENS_TO_STRING));
    let is_like_string = |token: &Token| {
        token.kind == Kind::String
            && token.line <= word.line + 1
            && token.span.len().abs_diff(word.span.len()) <= 1
    };
    source
        .find(first..index + MAX_TOKENS_TO_STRING, is_like_string)
        .is_some()
}

/// What is left of a list of cells whose bracket at `index` has no partner, as in `[A, B` and
/// `A, B]`. The second kind is taken to start where the lead does.
fn list_with_lost_bracket(source: &Source, index: usize, lead_start: usize) -> Option<Span> {
    let bracket = source.token(index);
    let is_opening = bracket.kind == Kind::Open;
    let inward = if is_opening { 1 } else { -1 };
    let cell = source.token(index.wrapping_add_signed(inward));
    let comma = source.token(index.wrapping_add_signed(2 * inward));

    let is_cell =
        cell.is_value() && is_one_cell(source, cell.span) && source.census(cell.span).foreign == 0;
    let is_listed = comma.is(",[]") && comma.line == bracket.line;
    if !is_cell || !is_listed {
        return None;
    }
    if is_opening {
        Some(bracket.span.to(cell.span))
    } else {
        Some(Span::new(lead_start, bracket.span.end))
    }
}

/// Whether a new statement starts after the token at `index`. The brace in `add({` starts none.
fn ends_statement(source: &Source, index: usize) -> bool {
    let token = source.token(index);
    token.is(";") || token.is("{") && !source.previous(index).is("(")
}

/// Whether the token at `index` starts a statement that ends the board of `last_row`, as `run(g)`
/// does in `g.add("AAB"); run(g);`. One that adds the next row does not.
fn ends_board(source: &Source, index: usize, line: usize, last_row: &PossibleRow) -> bool {
    if !may_use_board(source, index) {
        return false;
    }
    let starts_row = |token: &Token| token.kind == Kind::String || token.is("[");
    let has_row = source
        .find(index..index + MAX_TOKENS_TO_ROW, starts_row)
        .is_some();
    // The shortest such statement, `add("AAB")`, has four tokens.
    let fits_on_line = source.token(index + 3).line == line;
    let adds_row = has_row && fits_on_line;
    // A list that starts its line was printed, and what follows it is no statement.
    let is_printed = last_row.look == Look::Listed && source.width(last_row.lead) == 0;
    !adds_row && !is_printed
}

/// Whether the token at `index` starts a call or an assignment that may use a board, as `count = 0`
/// cannot.
fn may_use_board(source: &Source, index: usize) -> bool {
    let token = source.token(index);
    let next = source.token(index + 1);
    let is_name = token.kind == Kind::Word && source.get(token.span.start).is_ascii_alphabetic();
    let assigns_number = next.is("=") && source.token(index + 2).number.is_some();
    is_name && next.is("(=") && !assigns_number
}

#[cfg(test)]
mod tests {
    use crate::possible_rows::{bodies, in_text};

    #[test]
    fn each_string_and_each_list_on_a_line_is_a_possible_row() {
        assert_eq!(bodies("g.add(\"AAB\"); g.add(\"AAC\");"), ["AAB", "AAC"]);
        assert_eq!(bodies("[A, B] [C, D]"), ["[A, B]", "[C, D]"]);
    }

    #[test]
    fn strings_of_one_character_are_the_cells_of_one_row() {
        assert_eq!(bodies("\"A\",\"A\",\"B\""), ["\"A\",\"A\",\"B\""]);
    }

    #[test]
    fn a_literal_may_have_lost_its_quotes_or_a_bracket() {
        assert_eq!(bodies("g.add(AAB);"), ["AAB"]);
        assert_eq!(bodies("A, B]"), ["A, B]"]);
    }

    #[test]
    fn a_size_starts_a_board_and_another_statement_ends_it() {
        let (_, rows) = in_text("f(2, 3, \"AAB\", \"AAC\"); run(g);");
        assert!(rows[0].is_first && !rows[0].is_last);
        assert!(!rows[1].is_first && rows[1].is_last);
    }
}
