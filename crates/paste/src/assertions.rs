//! Finds the answer that a test compares a result with, in whichever way its language writes that.

use std::ops::RangeInclusive;

use tiletrace_core::rows::Span;

use crate::scan::is_any;
use crate::source::{Kind, Source};
use crate::variables;
use crate::words::answer;

/// Functions and methods that compare two values. `eq` stands for `assert_eq!` and `EXPECT_EQ` too.
const COMPARISONS: &str =
    "equals equal eq assertequals assertequal strictequal areequal tobe toequal isequalto";
/// With one of these before it, a comparison says what the answer is not, or only chooses a branch.
const DISQUALIFIERS: &str = "not assertfalse if elif while";
/// In tokens: how far from a result the words of its statement are looked at.
const MAX_DISTANCE: usize = 12;

/// The answer asserted for the call whose argument starts at the token `argument`, or for the
/// variable that takes that call's result.
pub fn asserted_answer(source: &Source, argument: usize) -> Option<Span> {
    let calls = variables::enclosing_calls(source, argument);
    calls
        .into_iter()
        .find_map(|open| asserted_for_call(source, open))
}

fn asserted_for_call(source: &Source, open: usize) -> Option<Span> {
    let call = variables::start_of_call(source, open)..=source.token(open).partner;
    compared_with(source, call).or_else(|| {
        let uses = variables::uses_of_result(source, open);
        uses.into_iter()
            .find_map(|index| compared_with(source, index..=index))
    })
}

/// The answer that the expression with these tokens is said to equal.
fn compared_with(source: &Source, result: RangeInclusive<usize>) -> Option<Span> {
    let (first, last) = result.into_inner();
    let value = value_after(source, first, last).or_else(|| value_before(source, first))?;
    let span = source.token(value).span;
    let is_literal = source.token(value).kind == Kind::String || source.number(span).is_some();
    let is_asserted = !is_disqualified(source, first.min(value), last.max(value));
    (is_literal && is_asserted && answer(source, span).is_some()).then_some(span)
}

/// The value in `got == 4`, `got.equals(4)`, `expect(got).toBe(4)` or `assertEqual(got, 4)`.
fn value_after(source: &Source, first: usize, last: usize) -> Option<usize> {
    let next = last + 1;
    let equals_signs = (next..)
        .take_while(|&index| source.token(index).is("="))
        .count();
    if equals_signs > 1 {
        let value = next + equals_signs;
        return stands_alone(source, value).then_some(value);
    }
    let is_first_argument =
        source.token(next).is(",") && opens_comparison(source, first.wrapping_sub(1));
    if is_first_argument {
        return stands_alone(source, next + 1).then_some(next + 1);
    }
    // The method's name is part of a variable's token, or follows a call, or follows the
    // `expect(…)` round either.
    let skipped = if source.token(next).is(")") { 2 } else { 1 };
    let open = [next, next + skipped]
        .into_iter()
        .find(|&open| opens_comparison(source, open))?;
    let is_method = source.has(source.previous(open).span, '.');
    (is_method && source.token(open + 2).is(")")).then_some(open + 1)
}

/// The value in `4 == got`, `"AB".equals(got)` or `assertEquals(4, got)`.
fn value_before(source: &Source, first: usize) -> Option<usize> {
    let equals_signs = (0..first)
        .rev()
        .take_while(|&index| source.token(index).is("="))
        .count();
    if equals_signs > 1 {
        let value = first.checked_sub(equals_signs + 1)?;
        let is_operand = source.previous(value).is("+-*/%");
        return (!is_operand).then_some(value);
    }
    if source.previous(first).is(",") {
        let open = first.checked_sub(3)?;
        return opens_comparison(source, open).then_some(open + 1);
    }
    let receiver = first.checked_sub(3)?;
    let is_on_string = source.token(receiver).kind == Kind::String;
    (is_on_string && opens_comparison(source, first - 1)).then_some(receiver)
}

fn opens_comparison(source: &Source, open: usize) -> bool {
    source.token(open).is("(") && has_word(source, source.previous(open).span, COMPARISONS)
}

/// Whether one of `words` is a part of `name`, as `equals` is of `got.equals`.
fn has_word(source: &Source, name: Span, words: &str) -> bool {
    let parts = source.words(name, |c| !c.is_ascii_alphabetic());
    parts.iter().any(|&part| is_any(&source[part], words))
}

/// Whether the value at `index` starts no sum.
fn stands_alone(source: &Source, index: usize) -> bool {
    let next = source.token(index + 1);
    let is_on_same_line = next.line == source.token(index).line;
    !(is_on_same_line && next.is("+-*/%"))
}

/// Whether the comparison between the tokens `first` and `last` is negated, or is a condition.
fn is_disqualified(source: &Source, first: usize, last: usize) -> bool {
    let line = source.token(first).line;
    let before = (0..first).rev().take(MAX_DISTANCE);
    let before = before.take_while(|&index| source.token(index).line == line);
    // The tokens in between may be a whole board, and only those at its end can be a method such as
    // `.not.toBe`.
    let ending = first.max(last.saturating_sub(2))..=last;
    before
        .chain(ending)
        .map(|index| source.token(index))
        .any(|token| {
            let is_negation = source.get(token.span.start) == '!';
            token.kind == Kind::Word && (is_negation || has_word(source, token.span, DISQUALIFIERS))
        })
}
