//! Finds the answer that a test compares a result with, in whichever way its language writes that:
//! `solution(…) == 4`, `assertEquals(4, solution(…))` or `expect(got).toBe(4)`.
//!
//! A dot or a `!` is part of a word, and each `=` is a token of its own. So the tokens of that last
//! test are `expect`, `(`, `got`, `)`, `.toBe`, `(`, `4` and `)`.

use tiletrace_core::rows::Span;

use crate::source::{Kind, Source, Token};
use crate::variables;
use crate::words::answer;

/// Functions and methods that compare two values. `eq` stands for `assert_eq!` and `EXPECT_EQ` too.
const COMPARISONS: &[&str] = &[
    "equals",
    "equal",
    "eq",
    "assertequals",
    "assertequal",
    "strictequal",
    "areequal",
    "tobe",
    "toequal",
    "isequalto",
];
/// With one of these before it, a comparison says what the answer is not, or only chooses a branch.
const DISQUALIFIERS: &[&str] = &["not", "assertfalse", "if", "elif", "while"];
/// How far before a comparison a disqualifier is looked for.
const MAX_TOKENS_TO_DISQUALIFIER: usize = 12;
/// A value next to one of these is only a part of a sum.
const ARITHMETIC_OPERATORS: &str = "+-*/%";

/// The answer asserted for the call whose argument starts at the token `argument`, or for the
/// variable that takes that call's result.
pub fn asserted_answer(source: &Source, argument: usize) -> Option<Span> {
    let calls = variables::enclosing_calls(source, argument);
    calls
        .into_iter()
        .find_map(|open| asserted_for_call(source, open))
}

fn asserted_for_call(source: &Source, open: usize) -> Option<Span> {
    let first = variables::start_of_call(source, open);
    let last = source.token(open).partner;
    if let Some(answer) = compared_with(source, first, last) {
        return Some(answer);
    }
    let uses = variables::uses_of_result(source, open);
    uses.into_iter()
        .find_map(|variable| compared_with(source, variable, variable))
}

/// The answer that the expression from the token `first` to the token `last` is said to equal.
fn compared_with(source: &Source, first: usize, last: usize) -> Option<Span> {
    if is_part_of_sum(source, first, last) {
        return None;
    }
    let value = value_after(source, first, last).or_else(|| value_before(source, first))?;
    let token = source.token(value);
    // A bare word such as `N` is a variable, not an order.
    let is_literal = token.kind == Kind::String || token.number.is_some();
    if !is_literal || is_disqualified(source, first.min(value), last.max(value)) {
        return None;
    }
    answer(source, token.span).is_some().then_some(token.span)
}

/// Whether an operator joins the expression from `first` to `last` to a number, as in `got + 2`.
/// With no number beside it, such a character is a bullet or starts a comment.
fn is_part_of_sum(source: &Source, first: usize, last: usize) -> bool {
    let joins_number = |end: usize, operator: usize, operand: usize| {
        let operand = source.token(operand);
        let is_on_same_line = operand.line == source.token(end).line;
        is_on_same_line
            && operand.number.is_some()
            && source.token(operator).is(ARITHMETIC_OPERATORS)
    };
    joins_number(first, first.wrapping_sub(1), first.wrapping_sub(2))
        || joins_number(last, last + 1, last + 2)
}

/// The value that is compared with the expression from `first` to `last`, if it stands after it.
fn value_after(source: &Source, first: usize, last: usize) -> Option<usize> {
    let next = last + 1;

    // `got == 4` or `got === 4`
    let equals_signs = count_equals_signs(source, next..);
    if equals_signs > 1 {
        let value = next + equals_signs;
        return stands_alone(source, value).then_some(value);
    }

    // `assertEqual(got, 4)`
    if source.token(next).is(",") && opens_comparison(source, first.wrapping_sub(1)) {
        let value = next + 1;
        return stands_alone(source, value).then_some(value);
    }

    let open = if opens_comparison(source, next) {
        // `got.equals(4)`, where the variable and the method are one word.
        next
    } else if source.token(next).is(")") {
        // `expect(got).toBe(4)`
        next + 2
    } else {
        // `solution(…).equals(4)`
        next + 1
    };
    let is_method = source.has(source.previous(open).span, '.');
    let has_one_argument = source.token(open + 2).is(")");
    (opens_comparison(source, open) && is_method && has_one_argument).then_some(open + 1)
}

/// The value that is compared with the expression which starts at `first`, if it stands before it.
fn value_before(source: &Source, first: usize) -> Option<usize> {
    // `4 == got`
    let equals_signs = count_equals_signs(source, (0..first).rev());
    if equals_signs > 1 {
        let value = first.checked_sub(equals_signs + 1)?;
        let ends_sum = source.previous(value).is(ARITHMETIC_OPERATORS);
        return (!ends_sum).then_some(value);
    }

    // `assertEquals(4, got)`
    if source.previous(first).is(",") {
        let open = first.checked_sub(3)?;
        return opens_comparison(source, open).then_some(open + 1);
    }

    // `"AB".equals(got)`
    let receiver = first.checked_sub(3)?;
    let is_string = source.token(receiver).kind == Kind::String;
    (is_string && opens_comparison(source, first - 1)).then_some(receiver)
}

/// How many `=` the tokens at `indices` start with.
fn count_equals_signs(source: &Source, indices: impl Iterator<Item = usize>) -> usize {
    indices
        .take_while(|&index| source.token(index).is("="))
        .count()
}

fn opens_comparison(source: &Source, open: usize) -> bool {
    source.token(open).is("(") && has_part(source, source.previous(open).span, COMPARISONS)
}

/// Whether one of `words` is a part of `name`, as `equals` is of `got.equals`.
fn has_part(source: &Source, name: Span, words: &[&str]) -> bool {
    let mut parts = source.words(name, |c| !c.is_ascii_alphabetic());
    parts.any(|part| source.spells(part, words))
}

/// Whether the value at `index` starts no sum.
fn stands_alone(source: &Source, index: usize) -> bool {
    let next = source.token(index + 1);
    let is_on_same_line = next.line == source.token(index).line;
    !(is_on_same_line && next.is(ARITHMETIC_OPERATORS))
}

/// Whether the comparison from the token `first` to the token `last` is negated, or is a condition.
fn is_disqualified(source: &Source, first: usize, last: usize) -> bool {
    let line = source.token(first).line;
    let before = (0..first)
        .rev()
        .take(MAX_TOKENS_TO_DISQUALIFIER)
        .take_while(|&index| source.token(index).line == line);
    // The comparison may hold a whole board, but a method such as `.not.toBe(4` can only be among
    // its last three tokens.
    let ending = first.max(last.saturating_sub(2))..=last;
    before
        .chain(ending)
        .any(|index| is_disqualifier(source, source.token(index)))
}

fn is_disqualifier(source: &Source, token: &Token) -> bool {
    let is_negation = source.get(token.span.start) == '!';
    token.kind == Kind::Word && (is_negation || has_part(source, token.span, DISQUALIFIERS))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;
    use crate::test_support::token_of;

    /// The answer that `test` asserts, where `CALL` stands for a call with a board.
    fn asserted(test: &str) -> Option<String> {
        let source = lex(&test.replace("CALL", "solution(2, 2, [AA, AA])"));
        let answer = asserted_answer(&source, token_of(&source, "[AA"))?;
        Some(source.quote(answer))
    }

    #[test]
    fn a_comparison_is_read_in_each_style() {
        let tests = [
            "assert CALL == 4",
            "- CALL == 4",
            "assert(4 === CALL)",
            "4 == CALL // the example",
            "4 == CALL /* the example */",
            "assert_eq!(CALL, 4);",
            "assertEquals(4, new Solution().CALL);",
            "expect(CALL).toBe(4);",
            "val got: Int = CALL\ncheck(got.equals(4))",
        ];
        for test in tests {
            assert_eq!(asserted(test).as_deref(), Some("4"), "{test}");
        }
        assert_eq!(asserted("\"AB\".equals(CALL)").as_deref(), Some("AB"));
    }

    #[test]
    fn a_negation_a_condition_a_sum_or_a_variable_states_no_answer() {
        let tests = [
            "expect(CALL).not.toBe(4);",
            "if CALL == 4:",
            "assert CALL == 4 + 2",
            "assert 2 + CALL == 4",
            "assert 4 == CALL + 2",
            "assertEquals(4, CALL * 2);",
            "assert CALL == N",
            "got = CALL\ngot = 0\nassert got == 4",
        ];
        for test in tests {
            assert_eq!(asserted(test), None, "{test}");
        }
    }
}
