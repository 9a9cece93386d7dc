//! Finds the m and n that are stated for a board. Each look is bounded, so that the time stays
//! linear however many boards there are.

use tiletrace_core::rows::{Size, Span};

use crate::source::{Kind, Source, Token};
use crate::{coordinates, variables};

/// Enough tokens for a few declarations.
pub const NEAR: usize = 40;

pub fn stated(source: &Source, board: Span) -> Option<Size> {
    let first = source.token_at(board.start);
    by_position(source, first)
        .or_else(|| by_position(source, variables::later_call(source, board)?))
        .or_else(|| by_name(source, first, (0..first).rev()))
}

/// The size that is assigned under a board, which may be that of the next one.
pub fn below(source: &Source, board: Span) -> Option<Size> {
    by_name(
        source,
        source.token_at(board.start),
        source.token_at(board.end)..,
    )
}

fn size(start: usize, m: &Token, n: &Token) -> Option<Size> {
    let span = Span::new(start, m.span.end.max(n.span.end));
    Some(Size {
        sides: [m.number? as usize, n.number? as usize],
        span,
    })
}

/// `4, 5, new String[] {`, an `m n` line, or m and n on a line each.
fn by_position(source: &Source, first: usize) -> Option<Size> {
    let ends_lead = |&index: &usize| match source.token(index) {
        it @ Token {
            kind: Kind::Word, ..
        } => it.number.is_some() || it.line < source.token(first).line,
        it => it.kind == Kind::String || it.kind == Kind::Close && it.partner + 1 != index,
    };
    let number_before = |later: usize| {
        let index = (0..later)
            .rev()
            .take(4)
            .find(|&index| !source.token(index).is(",|;x"))?;
        let (token, line) = (source.token(index), source.token(later).line);
        let starts_line = source.line(token.line).tokens.start == index;
        (token.number.is_some() && (token.line == line || starts_line)).then_some(index)
    };
    // Bare rows may stand in a comment under their size. A list that is commented out takes no size
    // from the code.
    let is_lines = source.token(first).kind == Kind::Word;
    let is_visible =
        |&index: &usize| is_lines || source.token(index).depth == source.token(first).depth;
    let n = (0..first)
        .rev()
        .take(NEAR)
        .filter(is_visible)
        .find(ends_lead)?;
    let m = number_before(n)?;
    if coordinates::rules_out_size(source, source.token(n).line) {
        return None;
    }
    // On a line above, numbers after a list are more of its columns, and three or more are no size.
    let above = source
        .line(source.token(m).line)
        .tokens
        .start
        .max(m.saturating_sub(NEAR))..m;
    let is_more = source
        .find(above, |it| it.is("]") || it.number.is_some() && is_lines)
        .is_some();
    let is_other = is_more && source.token(n).line < source.token(first).line;
    let [l, m, n] = [number_before(m).unwrap_or(usize::MAX), m, n].map(|index| source.token(index));
    // Line numbers and column numbers count up.
    let counts_on = |a: &Token, b: &Token| a.number.map(|a| a + 1) == b.number;
    let are_counting =
        counts_on(l, m) && counts_on(m, n) && (l.line == m.line) == (m.line == n.line);
    size(m.span.start, m, n).filter(|_| !are_counting && !is_other)
}

/// `m = 4` and `n = 5`, in either order, among the first of `indices` and before any other list.
fn by_name(source: &Source, board: usize, indices: impl Iterator<Item = usize>) -> Option<Size> {
    let token = |index: usize| source.token(index);
    // Above the board, an opening bracket is one that the board stands in.
    let ends = |at: usize| {
        token(at).is(if at < board { "]}" } else { "[]{}" }) && token(at).partner.abs_diff(at) != 1
    };
    // A comment and the code round it each have their own sizes and their own lists.
    let is_visible = |&at: &usize| token(at).depth == token(board).depth;
    let nearby = indices
        .take(2 * NEAR)
        .filter(is_visible)
        .take(NEAR)
        .take_while(|&at| !ends(at));
    let names: Vec<_> = nearby.filter(|&at| token(at + 1).is("=:")).collect();
    let side = |name| {
        names
            .iter()
            .copied()
            .find(|&at| source.spells(token(at).span, name))
    };
    let (m, n) = (side("m")?, side("n")?);
    size(token(m.min(n)).span.start, token(m + 2), token(n + 2))
}
