//! Follows a board through the variables of a test: to the call that is given the board, and from
//! there to the statement that checks the result. Each look is bounded, so that the time stays
//! linear.

use tiletrace_core::rows::Span;

use crate::size::NEAR;
use crate::source::{Kind, Source, Token};

/// In tokens: how far a variable is followed.
const MAX_DISTANCE: usize = 10 * NEAR;
/// Methods that change the rows of a board.
const CHANGING_METHODS: &str = "clear push push_back emplace_back add append assign pop pop_back";

/// The variable that the value at `at` is assigned or added to: `g = `, `g[0] = ` or `g.add(`.
pub fn name(source: &Source, at: usize) -> Option<Span> {
    let first = source.token_at(at);
    let is_method = |token: &Token| token.kind == Kind::Word && source.has(token.span, '.');
    let before = (0..first)
        .rev()
        .take(NEAR / 2)
        .map(|index| source.token(index));
    let mut before = before.take_while(|token| token.line == source.token(first).line);
    let mut named = before.find(|token| token.is("=:") || is_method(token))?;
    if !is_method(named) || before.clone().any(|token| token.is("=:")) {
        named = before.find(|token| token.is_value() && token.number.is_none())?;
    }
    source.words(named.span, |c| c == '.').first().copied()
}

/// The token at which a board's variable is the last of several arguments of a call, before it gets
/// other rows.
pub fn later_call(source: &Source, board: Span) -> Option<usize> {
    let variable = name(source, board.start).or_else(|| name(source, board.end))?;
    let depth = source.token_from(board.start).depth;
    uses(source, variable, source.token_at(board.end), depth).find(|&index| {
        let is_by_keyword = source.previous(index).is("=");
        let argument = if is_by_keyword {
            index.wrapping_sub(2)
        } else {
            index
        };
        let is_whole = source[source.token(index).span] == source[variable];
        is_whole && source.previous(argument).is(",") && source.token(index + 1).is(")")
    })
}

/// The `(` of each call round the token `argument`, innermost first. It stops at the first call
/// that has an argument before the board, which is taken to be `solution(m, n, …)`.
pub fn enclosing_calls(source: &Source, argument: usize) -> Vec<usize> {
    let mut calls = Vec::new();
    for open in (0..argument).rev().take(NEAR) {
        let bracket = source.token(open);
        let is_call = bracket.is("(") && source.previous(open).kind == Kind::Word;
        if is_call && bracket.partner > argument {
            calls.push(open);
            if source.find(open..argument, |token| token.is(",")).is_some() {
                break;
            }
        }
    }
    calls
}

/// The later uses of the variable that takes the result of the call which opens at `open`.
pub fn uses_of_result(source: &Source, open: usize) -> Vec<usize> {
    let call = source.token(open);
    let Some(variable) = assigned_variable(source, open) else {
        return Vec::new();
    };
    uses(source, variable, call.partner, call.depth).collect()
}

/// The `got` of `String got = solver.solution(`, or of `val got: Int = solution(`.
fn assigned_variable(source: &Source, open: usize) -> Option<Span> {
    let sign = start_of_call(source, open).checked_sub(1)?;
    if !source.token(sign).is("=") || source.previous(sign).is("=") {
        return None;
    }
    let before_sign = sign.checked_sub(1)?;
    let index = if source.token(before_sign).is(":") {
        before_sign.checked_sub(1)?
    } else if source.previous(before_sign).is(":") {
        before_sign.checked_sub(2)?
    } else {
        before_sign
    };
    let variable = source.token(index);
    (variable.kind == Kind::Word).then_some(variable.span)
}

/// The first token of the call that opens at `open`. In `new Solution().solution(`, that is `new`.
pub fn start_of_call(source: &Source, open: usize) -> usize {
    let function = open - 1;
    let is_method = source.get(source.token(function).span.start) == '.';
    let receiver = source.previous(function);
    if !is_method || !receiver.is(")") {
        return function;
    }
    let class = receiver.partner.saturating_sub(1);
    if source.spells(source.previous(class).span, "new") {
        class - 1
    } else {
        class
    }
}

/// The tokens from `start` on that use `variable`, until it is changed. A comment and the code
/// round it are apart, so only tokens that stand in `depth` comments count.
fn uses(source: &Source, variable: Span, start: usize, depth: u8) -> impl Iterator<Item = usize> {
    let names_variable = move |token: &Token| {
        let rest = source[token.span].strip_prefix(&source[variable]);
        token.kind == Kind::Word && matches!(rest, Some([] | ['.', ..]))
    };
    let end = source.tokens.len().min(start + MAX_DISTANCE);
    (start..end)
        .filter(move |&index| source.token(index).depth == depth)
        .filter(move |&index| names_variable(source.token(index)))
        .take_while(move |&index| !is_changed(source, index))
}

/// Whether the variable at `index` is assigned, as a whole or in part, or has a changing method
/// called.
fn is_changed(source: &Source, index: usize) -> bool {
    let mut next = index + 1;
    while source.token(next).is("[") {
        next = source.token(next).partner + 1;
    }
    let operator = source.token(next);
    let after = source.token(next + 1);
    let is_assigned = operator.is("=") && !after.is("=") || operator.is("+") && after.is("=");
    let is_declared = operator.is(":{");
    // In `solution(m, n, board=board)`, the first `board` names a parameter.
    let is_keyword = source[after.span] == source[source.token(index).span];
    let parts = source.words(source.token(index).span, |c| c == '.');
    let calls_changing_method = parts[1..]
        .iter()
        .any(|&it| source.spells(it, CHANGING_METHODS));
    is_assigned && !is_keyword || is_declared || calls_changing_method
}
