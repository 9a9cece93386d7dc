//! Notices text round some rows which shows that they are not the whole board.

use tiletrace_core::ErrorCode;
use tiletrace_core::rows::{Diagnostic, Span};

use crate::candidate::Form;
use crate::source::{Kind, Source};
use crate::variables;

/// How far after a list the next statement is looked for. Only punctuation may come between them.
const MAX_TOKENS_TO_NEXT_STATEMENT: usize = 8;

/// An error if the code goes on to change `list`, so that it is not the board that it seems to be.
pub fn changed_after(source: &Source, list: Span) -> Option<Diagnostic> {
    let culprit = operator_after(source, list).or_else(|| row_added_after(source, list))?;
    Some(Diagnostic::new(ErrorCode::ComputedList, culprit))
}

/// The operator of `["AA"] * 30` or `["AA"] + ["AB"]`.
fn operator_after(source: &Source, list: Span) -> Option<Span> {
    let index = source.token_at(list.end);
    let operator = source.token(index);
    if operator.kind == Kind::String || operator.line > source.previous(index).line {
        return None;
    }
    let operand = source.token(index + 1);
    let changes_list = match source[operator.span] {
        ['*'] => operand.kind == Kind::Word,
        // `*30` is one word. `**` ends Markdown's bold type.
        ['*', second, ..] => second != '*',
        _ => operator.is("+") && operand.kind == Kind::Open,
    };
    changes_list.then_some(operator.span)
}

/// The bracket of the call in `v = {"AA"}; v.push_back("AB");`.
fn row_added_after(source: &Source, list: Span) -> Option<Span> {
    let end = source.token_at(list.end);
    let nearby = end..end + MAX_TOKENS_TO_NEXT_STATEMENT;
    let call = source.find(nearby, |token| token.kind == Kind::Word)?;
    if source.token(call + 2).kind != Kind::String {
        return None;
    }
    let variable = variables::name(source, list.start)?;
    variables::adds_to(source, call, variable).then_some(source.token(call + 1).span)
}

/// An error if a bracket without a partner stands among the rows in `board`, or where the list
/// round them would start or end. Such rows are what is left of a list that was cut off.
pub fn lost_bracket(source: &Source, board: Span, form: Form) -> Option<Diagnostic> {
    // Without commas, the bracket belongs to the text round the board.
    if form != Form::Printed && !source.has(board, ',') {
        return None;
    }
    let first = source.token_at(board.start);
    let end = source.token_at(board.end);
    let last = end.wrapping_sub(1);

    // A bracket on another line counts only if the list itself is laid out over several lines.
    let line_of = |index: usize| source.token(index).line;
    let is_comma_at_line_end =
        |index: usize| source.token(index).is(",") && line_of(index + 1) > line_of(index);
    let spans_lines = (first..end).any(is_comma_at_line_end);
    let is_near = |bracket: usize, row: usize| spans_lines || line_of(bracket) == line_of(row);

    let before = next_past_comma_or_quote(source, first, -1);
    let after = next_past_comma_or_quote(source, last, 1);
    let bracket = if source.is_unmatched(before, "[{(") && is_near(before, first) {
        before
    } else if source.is_unmatched(after, "]}") && is_near(after, last) {
        after
    } else {
        (first..end).find(|&index| source.is_unmatched(index, "[]{}"))?
    };
    let span = source.token(bracket).span;
    Some(Diagnostic::new(ErrorCode::UnbalancedList, span))
}

/// The index one `step` from `index`, or two steps if a comma or a stray quote stands between.
fn next_past_comma_or_quote(source: &Source, index: usize, step: isize) -> usize {
    let next = index.wrapping_add_signed(step);
    if source.token(next).is(",\"'") {
        next.wrapping_add_signed(step)
    } else {
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::{boards, refusal};

    #[test]
    fn a_list_that_the_code_changes_is_refused() {
        let programs = [
            r#"board = ["AA", "AB"] * 30"#,
            r#"board = ["AA", "AB"] + ["AC"]"#,
            r#"v = {"AA", "AB"}; v.push_back("AC");"#,
        ];
        for program in programs {
            assert_eq!(refusal(program).0, ErrorCode::ComputedList, "{program}");
        }
    }

    #[test]
    fn bold_type_and_other_variables_change_nothing() {
        assert_eq!(boards(r#"**["AA", "AB"]**"#), ["AA/AB"]);
        assert_eq!(boards(r#"v = {"AA", "AB"}; w.add("log");"#), ["AA/AB"]);
    }

    #[test]
    fn a_list_that_is_cut_off_is_refused() {
        assert_eq!(refusal(r#"["AAB", "AAC","#).0, ErrorCode::UnbalancedList);
        assert_eq!(refusal(r#""AAB", "AAC"]"#).0, ErrorCode::UnbalancedList);
        assert_eq!(boards("[\nAAB\nAAC"), ["AAB/AAC"]);
    }
}
