//! Reads a value that has a label before it, as in `expected: 4` or `정답은 4입니다`.

use tiletrace_core::rows::{Span, is_hangul};

use super::{Stated, Surroundings};
use crate::source::{Kind, Source, Token};
use crate::words::{ANSWER, EXPECTED, answer};

/// How far before a value its label is looked for, past punctuation such as `: -` or `=>`.
const MAX_TOKENS_TO_LABEL: usize = 4;

/// The value of the token at `index`, if the word before it is one of `labels`. The label may end
/// the line above.
pub fn labelled_value(source: &Source, index: usize, labels: &[&str]) -> Option<Span> {
    let value = source.token(index);
    if !value.is_value() {
        return None;
    }
    // An opening bracket ends the search too, since the label before it is that of a whole list.
    let ends_search = |token: &&Token| (token.is_value() && !token.is("-")) || token.is("[{");
    let label = source.tokens[..index]
        .iter()
        .rev()
        .take(MAX_TOKENS_TO_LABEL)
        .find(ends_search)?;
    let is_near = label.line + 1 >= value.line;
    if !is_near || !source.mentions(label.span, labels) || source.mentions_word(label.span, "not") {
        return None;
    }
    Some(without_particle(source, value))
}

/// Korean puts a particle right after a value, as in `4입니다`. That of a string is outside its
/// quotes.
fn without_particle(source: &Source, value: &Token) -> Span {
    let mut span = value.span;
    if value.kind != Kind::String {
        while !span.is_empty() && is_hangul(source.before(span.end)) {
            span.end -= 1;
        }
    }
    span
}

/// The answer at the token `index`, if a label announces it.
pub fn announced_answer(around: &Surroundings, index: usize) -> Option<Stated> {
    let source = around.source;
    let stated = match labelled_value(source, index, EXPECTED) {
        Some(span) => Stated::strong(span),
        None => under_ambiguous_label(around, index)?,
    };
    answer(source, stated.span).is_some().then_some(stated)
}

/// The value at the token `index`, if it has a label such as `result`, which may also be code.
fn under_ambiguous_label(around: &Surroundings, index: usize) -> Option<Stated> {
    let source = around.source;
    let span = labelled_value(source, index, ANSWER)?;
    let before = source.previous(index);
    let is_returned = source.spells_word(before.span, "return");
    let is_in_comment = source.token(index).depth > 0;
    let looks_like_code = before.is("=") || (is_returned && !is_in_comment);
    if !looks_like_code {
        let is_strong = labelled_value(source, index, &["answer"]).is_some();
        return Some(Stated { span, is_strong });
    }

    // `answer = 0` starts a count, and `return` ends a function unless it follows the board at
    // once.
    let is_zero = source.number(span) == Some(0);
    let ends_function = is_returned && index != around.after.start + 1;
    if is_zero || ends_function {
        return None;
    }
    Some(Stated::weak(span))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::lex;
    use crate::test_support::{boards, token_of};

    /// The value that starts with `14`, if it is labelled as the expected one.
    fn expected(text: &str) -> Option<String> {
        let source = lex(text);
        let value = labelled_value(&source, token_of(&source, "14"), EXPECTED)?;
        Some(source.quote(value))
    }

    #[test]
    fn punctuation_and_a_particle_are_no_part_of_the_value() {
        for text in [
            "Expected: 14",
            "expected -> 14",
            "기댓값\n14",
            "정답은 14입니다",
        ] {
            assert_eq!(expected(text).as_deref(), Some("14"), "{text}");
        }
    }

    #[test]
    fn a_label_that_is_negated_far_off_or_on_a_list_does_not_count() {
        for text in ["not_expected = 14", "expected\n\n14", "expected = [14, 15]"] {
            assert_eq!(expected(text), None, "{text}");
        }
    }

    #[test]
    fn code_that_starts_a_count_states_no_answer() {
        assert_eq!(boards("[AAB, AAC]\nanswer = 4"), ["AAB/AAC=4"]);
        assert_eq!(boards("[AAB, AAC]\nanswer = 0"), ["AAB/AAC"]);
        assert_eq!(boards("[AAB, AAC]\nanswer: 0"), ["AAB/AAC=0"]);
    }
}
