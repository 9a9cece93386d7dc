//! Follows a board through the variables of a test: to the call that is given the board, and from
//! there to the statement that checks the result.
//!
//! ```text
//! b = ["AAB", "AAC"]         `name` finds `b`
//! got = solution(2, 3, b)    `later_call` finds this `b`, and `enclosing_calls` the call round it
//! assert got == 4            `uses_of_result` finds this `got`
//! ```

use tiletrace_core::rows::Span;

use crate::scan::is_any;
use crate::size::MAX_NEARBY_TOKENS;
use crate::source::{Kind, Source, Token};

/// How far a variable is followed. The limit keeps the time linear.
const MAX_TOKENS_FOLLOWED: usize = 10 * MAX_NEARBY_TOKENS;
/// How far before a value its variable is looked for. It leaves room for a long type.
const MAX_TOKENS_TO_NAME: usize = MAX_NEARBY_TOKENS / 2;
/// Methods that add a row to a board.
const ADDING_METHODS: &[&str] = &["push", "push_back", "emplace_back", "add", "append"];
/// Methods that remove or replace the rows of a board.
const REMOVING_METHODS: &[&str] = &["clear", "assign", "pop", "pop_back"];

/// The variable that the value at `offset` is assigned or added to: the `g` of `g = `, `g[0] = ` or
/// `g.add(`.
pub fn name(source: &Source, offset: usize) -> Option<Span> {
    let value = source.token_at(offset);
    let line = source.token(value).line;
    let is_assignment = |token: &Token| token.is("=:");
    let is_method = |token: &Token| token.kind == Kind::Word && source.has(token.span, '.');

    let mut leftwards = source.tokens[..value]
        .iter()
        .rev()
        .take(MAX_TOKENS_TO_NAME)
        .take_while(|token| token.line == line);
    let nearest = leftwards.find(|token| is_assignment(token) || is_method(token))?;
    // In `g = Arrays.asList(`, the method is not the variable's.
    let is_called_on_variable = is_method(nearest) && !leftwards.clone().any(is_assignment);
    let variable = if is_called_on_variable {
        nearest
    } else {
        leftwards.find(|token| token.is_value() && token.number.is_none())?
    };
    source.words(variable.span, |c| c == '.').next()
}

/// Whether the word at `index` is a method that adds a row to `variable`, such as `g.push_back`.
pub fn adds_to(source: &Source, index: usize, variable: Span) -> bool {
    match source[source.token(index).span].strip_prefix(&source[variable]) {
        Some(['.', method @ ..]) => is_any(method, ADDING_METHODS),
        _ => false,
    }
}

/// The token at which a board's variable is passed as the last of several arguments, as in
/// `solution(m, n, b)`, while it still holds that board.
pub fn later_call(source: &Source, board: Span) -> Option<usize> {
    let variable = name(source, board.start).or_else(|| name(source, board.end))?;
    let depth = source.token_from(board.start).depth;
    uses(source, variable, source.token_at(board.end), depth).find(|&index| {
        let is_whole_variable = source[source.token(index).span] == source[variable];
        is_whole_variable && is_last_of_several_arguments(source, index)
    })
}

fn is_last_of_several_arguments(source: &Source, index: usize) -> bool {
    // In `board=b`, the argument starts two tokens earlier.
    let has_keyword = source.previous(index).is("=");
    let start = if has_keyword {
        index.wrapping_sub(2)
    } else {
        index
    };
    source.previous(start).is(",") && source.token(index + 1).is(")")
}

/// The `(` of each call round the token `argument`, innermost first. It stops at the first call
/// that has an argument before the board, which is taken to be `solution(m, n, …)`.
pub fn enclosing_calls(source: &Source, argument: usize) -> Vec<usize> {
    let mut calls = Vec::new();
    for open in (0..argument).rev().take(MAX_NEARBY_TOKENS) {
        let bracket = source.token(open);
        let is_call = bracket.is("(") && source.previous(open).kind == Kind::Word;
        if is_call && bracket.partner > argument {
            calls.push(open);
            if source.has_symbol(open..argument, ",") {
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

/// The variable that takes the result of the call which opens at `open`.
fn assigned_variable(source: &Source, open: usize) -> Option<Span> {
    let equals_sign = start_of_call(source, open).checked_sub(1)?;
    let is_comparison = source.previous(equals_sign).is("=");
    if !source.token(equals_sign).is("=") || is_comparison {
        return None;
    }
    let before_sign = equals_sign.checked_sub(1)?;
    let index = if source.token(before_sign).is(":") {
        // `got := solution(`
        before_sign.checked_sub(1)?
    } else if source.previous(before_sign).is(":") {
        // `val got: Int = solution(`
        before_sign.checked_sub(2)?
    } else {
        // `int got = solution(`
        before_sign
    };
    let variable = source.token(index);
    (variable.kind == Kind::Word).then_some(variable.span)
}

/// The first token of the call that opens at `open`. In `new Solution().solution(`, that is `new`.
pub fn start_of_call(source: &Source, open: usize) -> usize {
    let function = open - 1;
    let is_method = source.get(source.token(function).span.start) == '.';
    let receiver_end = source.previous(function);
    if !is_method || !receiver_end.is(")") {
        return function;
    }
    let class = receiver_end.partner.saturating_sub(1);
    if source.spells_word(source.previous(class).span, "new") {
        class - 1
    } else {
        class
    }
}

/// The tokens from `start` on that use `variable`, until it is changed. A comment and the code
/// round it do not share variables, so only tokens that stand in `depth` comments count.
fn uses(source: &Source, variable: Span, start: usize, depth: u8) -> impl Iterator<Item = usize> {
    let is_use = move |&index: &usize| {
        let token = source.token(index);
        token.depth == depth && names_variable(source, token, variable)
    };
    let end = source.tokens.len().min(start + MAX_TOKENS_FOLLOWED);
    (start..end)
        .filter(is_use)
        .take_while(move |&index| !is_changed(source, index))
}

/// Whether `token` is `variable`, or one of its members such as `got.equals`.
fn names_variable(source: &Source, token: &Token, variable: Span) -> bool {
    if token.kind != Kind::Word {
        return false;
    }
    let rest = source[token.span].strip_prefix(&source[variable]);
    matches!(rest, Some([] | ['.', ..]))
}

/// Whether the variable at `index` is declared again, is assigned as a whole or in part, or has a
/// method called that changes its rows.
fn is_changed(source: &Source, index: usize) -> bool {
    let variable = source.token(index).span;
    let mut past_subscripts = index + 1;
    while source.token(past_subscripts).is("[") {
        past_subscripts = source.token(past_subscripts).partner + 1;
    }
    let operator = source.token(past_subscripts);
    let after = source.token(past_subscripts + 1);

    let is_assigned = operator.is("=") && !after.is("=");
    let is_added_to = operator.is("+") && after.is("=");
    // In `solution(m, n, board=board)`, the first `board` names a parameter.
    let is_keyword = source[after.span] == source[variable];
    // As in `board: List[str]` or `board{"AA"}`.
    let is_declared = operator.is(":{");
    ((is_assigned || is_added_to) && !is_keyword)
        || is_declared
        || calls_changing_method(source, variable)
}

fn calls_changing_method(source: &Source, word: Span) -> bool {
    let mut methods = source.words(word, |c| c == '.').skip(1);
    methods.any(|method| {
        source.spells(method, ADDING_METHODS) || source.spells(method, REMOVING_METHODS)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;
    use crate::test_support::span_of;

    const BOARD: &str = "[AAB, AAC]";

    fn name_of_board(text: &str) -> Option<String> {
        let source = lex(text);
        let variable = name(&source, span_of(&source, BOARD).start)?;
        Some(source.quote(variable))
    }

    /// Whether the board in `b` is passed to a call in `statements`.
    fn reaches_call(statements: &str) -> bool {
        let source = lex(&format!("b = {BOARD}\n{statements}"));
        later_call(&source, span_of(&source, BOARD)).is_some()
    }

    #[test]
    fn a_value_is_named_by_what_it_is_assigned_or_added_to() {
        for text in ["g = [AAB, AAC]", "g[0] = [AAB, AAC]", "g.add([AAB, AAC])"] {
            assert_eq!(name_of_board(text).unwrap(), "g", "{text}");
        }
        assert_eq!(name_of_board("g = np.array([AAB, AAC])").unwrap(), "g");
        assert_eq!(name_of_board("print([AAB, AAC])"), None);
    }

    #[test]
    fn a_variable_is_followed_to_a_call_with_other_arguments_before_it() {
        assert!(reaches_call("f(2, 3, b)"));
        assert!(reaches_call("f(m=2, n=3, b=b)"));
        assert!(!reaches_call("print(b)"));
        assert!(!reaches_call("// f(2, 3, b)"));
    }

    #[test]
    fn a_variable_is_not_followed_past_a_change() {
        for change in [
            "b = other",
            "b[0] = row",
            "b += rows",
            "b.pop()",
            "b.add(row)",
        ] {
            assert!(!reaches_call(&format!("{change}\nf(2, 3, b)")), "{change}");
        }
    }
}
