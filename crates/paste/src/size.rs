//! Finds the size that is stated for a board: its height `m` and its width `n`, as the problems
//! call them. They may be known by their position, as in `solution(4, 5, [...])`, or by their
//! names, as in `m = 4`.

use tiletrace_core::rows::{Size, Span};

use crate::forms::table;
use crate::source::{Kind, Source, Token};
use crate::{coordinates, variables};

/// How many tokens count as near a board: enough for a few declarations. Searches stop there, so
/// that the time stays linear however many boards there are.
pub const MAX_NEARBY_TOKENS: usize = 40;
/// How far before one number of a size the other is looked for, past separators such as `| |`.
const MAX_TOKENS_BETWEEN_SIDES: usize = 4;

/// The size that stands before `board`, or in a later call that is given the board's variable.
pub fn stated(source: &Source, board: Span) -> Option<Size> {
    let first = source.token_at(board.start);
    if let Some(size) = by_position(source, first) {
        return Some(size);
    }
    if let Some(argument) = variables::later_call(source, board)
        && let Some(size) = by_position(source, argument)
    {
        return Some(size);
    }
    by_name(source, first, (0..first).rev())
}

/// The size that is assigned under `board`. It may be that of the next board, which `assign`
/// settles.
pub fn below(source: &Source, board: Span) -> Option<Size> {
    let first = source.token_at(board.start);
    by_name(source, first, source.token_at(board.end)..)
}

/// The size that the tokens `m` and `n` give, if both are numbers. Its text begins at `start`.
fn size_of(m: &Token, n: &Token, start: usize) -> Option<Size> {
    Some(Size {
        sides: [m.number? as usize, n.number? as usize],
        span: Span::new(start, m.span.end.max(n.span.end)),
    })
}

/// Two numbers right before the token `board`: `4, 5, new String[] {`, a line `4 5`, or a line for
/// each.
fn by_position(source: &Source, board: usize) -> Option<Size> {
    let n = value_before_board(source, board)?;
    let m = number_before(source, n)?;
    let start = source.token(m).span.start;
    let size = size_of(source.token(m), source.token(n), start)?;

    let n_line = source.token(n).line;
    let is_on_line_above = n_line < source.token(board).line;
    let are_other_numbers = coordinates::rules_out_size(source, n_line)
        || (is_on_line_above && ends_longer_line(source, m, board))
        || are_counting(source, m, n);
    if are_other_numbers { None } else { Some(size) }
}

/// Whether the board that starts at this token is bare rows, with no bracket or quote before them.
fn is_bare(source: &Source, board: usize) -> bool {
    source.token(board).kind == Kind::Word
}

/// The last value before the token `board`, not counting code that leads up to it on its line, such
/// as `new String[]`.
fn value_before_board(source: &Source, board: usize) -> Option<usize> {
    let first = source.token(board);
    (0..board).rev().take(MAX_NEARBY_TOKENS).find(|&index| {
        let token = source.token(index);
        // Bare rows may stand in a comment under their size. A list that is commented out takes no
        // size from the code.
        if token.depth != first.depth && !is_bare(source, board) {
            return false;
        }
        match token.kind {
            Kind::Word => token.number.is_some() || token.line < first.line,
            Kind::String => true,
            // Empty brackets are part of a type.
            Kind::Close => token.partner + 1 != index,
            _ => false,
        }
    })
}

/// The number right before the token `later`, as in `4, 5` or `4 x 5`. On an earlier line, it must
/// be the first thing on that line.
fn number_before(source: &Source, later: usize) -> Option<usize> {
    let index = (0..later)
        .rev()
        .take(MAX_TOKENS_BETWEEN_SIDES)
        .find(|&index| !source.token(index).is(",|;x"))?;
    let token = source.token(index);
    let is_on_same_line = token.line == source.token(later).line;
    let starts_line = source.line(token.line).tokens.start == index;
    (token.number.is_some() && (is_on_same_line || starts_line)).then_some(index)
}

/// Whether what stands before the token `m` on its line shows that the line is no size: another
/// board, or, above bare rows, a third number.
fn ends_longer_line(source: &Source, m: usize, board: usize) -> bool {
    let line_start = source.line(source.token(m).line).tokens.start;
    let before = line_start.max(m.saturating_sub(MAX_NEARBY_TOKENS))..m;
    if table::has_board_column(source, before.clone()) {
        return true;
    }
    let third_number = source.find(before, |token| token.number.is_some());
    is_bare(source, board) && third_number.is_some()
}

/// Whether the tokens `m` and `n` end a series such as `1 2 3`, which numbers lines or columns.
fn are_counting(source: &Source, m: usize, n: usize) -> bool {
    let Some(before_m) = number_before(source, m) else {
        return false;
    };
    let [first, second, third] = [before_m, m, n].map(|index| source.token(index));
    let counts_up = |a: &Token, b: &Token| a.number.map(|number| number + 1) == b.number;
    let is_laid_out_alike = (first.line == second.line) == (second.line == third.line);
    counts_up(first, second) && counts_up(second, third) && is_laid_out_alike
}

/// `m = 4` and `n = 5`, in either order. The tokens `outwards` lead away from the token `board`,
/// and are searched up to the next list.
fn by_name(source: &Source, board: usize, outwards: impl Iterator<Item = usize>) -> Option<Size> {
    // A comment and the code round it each have their own sizes and their own lists.
    let depth = source.token(board).depth;
    let assigned: Vec<usize> = outwards
        .take(2 * MAX_NEARBY_TOKENS)
        .filter(|&index| source.token(index).depth == depth)
        .take(MAX_NEARBY_TOKENS)
        .take_while(|&index| !is_edge_of_other_list(source, index, board))
        .filter(|&index| source.token(index + 1).is("=:"))
        .collect();
    let find_name = |name: &str| {
        let is_named = |&index: &usize| source.spells_word(source.token(index).span, name);
        assigned.iter().copied().find(is_named)
    };
    let m = find_name("m")?;
    let n = find_name("n")?;
    let start = source.token(m.min(n)).span.start;
    size_of(source.token(m + 2), source.token(n + 2), start)
}

fn is_edge_of_other_list(source: &Source, index: usize, board: usize) -> bool {
    let token = source.token(index);
    let is_edge = match token.symbol {
        ']' | '}' => true,
        // Above the board, an opening bracket is one that the board itself stands in.
        '[' | '{' => index >= board,
        _ => false,
    };
    let is_empty_pair = token.partner.abs_diff(index) == 1;
    is_edge && !is_empty_pair
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;
    use crate::test_support::span_of;

    /// The sides that are stated for the list `[AAB, AAC]` in `text`.
    fn sides(text: &str) -> Option<[usize; 2]> {
        let source = lex(text);
        let size = stated(&source, span_of(&source, "[AAB, AAC]"))?;
        Some(size.sides)
    }

    #[test]
    fn a_size_is_found_by_position_by_name_or_through_a_variable() {
        let texts = [
            "f(4, 5, vec![AAB, AAC])",
            "4 x 5\n[AAB, AAC]",
            "4\n5\n[AAB, AAC]",
            "n = 5; m = 4; b = [AAB, AAC]",
            "b = [AAB, AAC]\nf(4, 5, b)",
        ];
        for text in texts {
            assert_eq!(sides(text), Some([4, 5]), "{text}");
        }
    }

    #[test]
    fn line_numbers_and_coordinates_are_no_size() {
        assert_eq!(sides("1\n2\n3\n[AAB, AAC]"), None);
        assert_eq!(sides("0 3\n[AAB, AAC]"), None);
    }

    #[test]
    fn a_named_size_does_not_reach_past_another_list_or_out_of_a_comment() {
        assert_eq!(sides("m = 4; n = 5; a = [CC, DD]; b = [AAB, AAC]"), None);
        assert_eq!(sides("// m = 4, n = 5\nb = [AAB, AAC]"), None);
    }
}
