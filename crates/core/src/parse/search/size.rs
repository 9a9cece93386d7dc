//! Finds the m and n that are stated for a board, and the name that it is assigned to. Each look is
//! bounded, so that the time stays linear however many boards there are.

use super::source::{Kind, Source, Token};
use crate::parse::found::Size;
use crate::parse::text::Span;

/// Enough tokens for a few declarations.
pub const NEAR: usize = 40;

pub fn stated(source: &Source, board: Span) -> Option<Size> {
    let first = source.token_at(board.start);
    by_position(source, first)
        .or_else(|| by_position(source, later_call(source, board)?))
        .or_else(|| by_name(source, (0..first).rev(), first))
}

/// The size that is assigned under a board, which may be that of the next one.
pub fn below(source: &Source, board: Span) -> Option<Size> {
    by_name(source, source.token_at(board.end).., source.token_at(board.start))
}

/// The variable that the board at `at` is assigned or added to: `g = `, `g[0] = ` or `g.add(`.
pub fn name(source: &Source, at: usize) -> Option<Span> {
    let first = source.token_at(at);
    let is_method = |token: &Token| token.kind == Kind::Word && source.has(token.span, '.');
    let before = (0..first).rev().take(NEAR / 2).map(|index| source.token(index));
    let mut before = before.take_while(|token| token.line == source.token(first).line);
    let mut named = before.find(|token| token.is("=:") || is_method(token))?;
    if !is_method(named) || before.clone().any(|token| token.is("=:")) {
        named = before.find(|token| token.is_value() && token.number.is_none())?;
    }
    source.words(named.span, |c| c == '.').first().copied()
}

/// The token at which a board's variable is next used, if it is there the last argument of a call.
pub fn later_call(source: &Source, board: Span) -> Option<usize> {
    let name = name(source, board.start).or_else(|| name(source, board.end))?;
    let end = source.token_at(board.end);
    let used = source.find(end..end + 10 * NEAR, &|token| source[token.span] == source[name])?;
    (source.token(used - 1).is(",") && source.token(used + 1).is(")")).then_some(used)
}

fn size(start: usize, m: &Token, n: &Token) -> Option<Size> {
    let span = Span::new(start, m.span.end.max(n.span.end));
    Some(Size { sides: [m.number? as usize, n.number? as usize], span })
}

/// `4, 5, new String[] {`, an `m n` line, or m and n on a line each.
fn by_position(source: &Source, first: usize) -> Option<Size> {
    let ends_lead = |index: &usize| {
        let token = source.token(*index);
        match token.kind {
            Kind::Word => token.number.is_some() || token.line < source.token(first).line,
            Kind::Close => token.partner + 1 != *index,
            kind => kind == Kind::String,
        }
    };
    let number_before = |later: usize| {
        let index = (0..later).rev().take(4).find(|&index| !source.token(index).is(",|;x"))?;
        let (token, line) = (source.token(index), source.token(later).line);
        let starts_line = source.line(token.line).tokens.start == index;
        (token.number.is_some() && (token.line == line || starts_line)).then_some(index)
    };
    let n = (0..first).rev().take(NEAR).find(ends_lead)?;
    let m = number_before(n)?;
    // On a line above, numbers after a list are more of its columns, and three or more are no size.
    let above = source.line(source.token(m).line).tokens.start.max(m.saturating_sub(NEAR))..m;
    if source.token(n).line < source.token(first).line
        && source
            .find(above, &|token| {
                token.is("]") || token.number.is_some() && source.token(first).kind == Kind::Word
            })
            .is_some()
    {
        return None;
    }
    let [l, m, n] = [number_before(m).unwrap_or(usize::MAX), m, n].map(|index| source.token(index));
    // Line numbers and column numbers count up.
    let counts_on = |a: &Token, b: &Token| a.number.map(|a| a + 1) == b.number;
    let are_counting =
        counts_on(l, m) && counts_on(m, n) && (l.line == m.line) == (m.line == n.line);
    size(m.span.start, m, n).filter(|_| !are_counting)
}

/// `m = 4` and `n = 5`, in either order, among the first of `indices` and before any other list.
fn by_name(
    source: &Source,
    indices: impl Iterator<Item = usize> + Clone,
    board: usize,
) -> Option<Size> {
    let side = |name: &str| {
        let is_list = |&index: &usize| {
            source.token(index).is("[]{}") && source.token(index).partner.abs_diff(index) != 1
        };
        indices
            .clone()
            .take(NEAR)
            .take_while(|index| !is_list(index) || source.token(*index).is("[{") && *index < board)
            .find(|&index| {
                source.token(index).depth <= source.token(board).depth
                    && source.token(index + 1).is("=:")
                    && source.spells(source.token(index).span, name)
            })
    };
    let (m, n) = (side("m")?, side("n")?);
    size(source.token(m.min(n)).span.start, source.token(m + 2), source.token(n + 2))
}
