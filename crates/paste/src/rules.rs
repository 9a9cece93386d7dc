//! Decides whether a candidate is meant as a board. Code and prose are full of lists and short
//! words, which must be skipped in silence. Whatever is taken here gets a reading or an error.
//!
//! The first rule that holds decides. The [`FIRST_RULES`] are tried on every candidate, and then
//! the table of its own form in `forms`. If none holds, it is skipped.

use tiletrace_core::Reason;
use tiletrace_core::rows::{Span, is_jamo};

use crate::candidate::{Candidate, Form};
use crate::evidence::Evidence;
use crate::source::Source;
use crate::words::{is_flags, is_impossible, is_number};
use crate::{code, forms};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ruling {
    Take,
    Skip,
    /// A grid of a kind that is not read, such as numbers. The user may be told why.
    Unread(Reason),
}

type Predicate = fn(&Evidence) -> bool;

pub struct Rule {
    /// The name that `explain` shows.
    name: &'static str,
    holds: Predicate,
    ruling: Ruling,
}

impl Rule {
    pub const fn take(name: &'static str, holds: Predicate) -> Self {
        Self::new(name, holds, Ruling::Take)
    }

    pub const fn skip(name: &'static str, holds: Predicate) -> Self {
        Self::new(name, holds, Ruling::Skip)
    }

    const fn new(name: &'static str, holds: Predicate, ruling: Ruling) -> Self {
        Self {
            name,
            holds,
            ruling,
        }
    }
}

pub struct Decision {
    pub rule: &'static str,
    pub ruling: Ruling,
}

/// The rules that are tried on every candidate, before those of its form.
const FIRST_RULES: &[Rule] = &[
    Rule::take("refused", only_carries_error),
    Rule::skip("code", is_code),
    Rule::new("flags", holds_flags, Ruling::Unread(Reason::Flags)),
    Rule::new("numbers", holds_numbers, Ruling::Unread(Reason::Numbers)),
    Rule::take("korean_keyboard", is_typed_in_korean),
    Rule::take("empty_board", is_empty_board),
    Rule::take("symbols", is_board_of_symbols),
    Rule::skip("no_letters", has_no_letters),
    Rule::take("stated_size", is_proved_by_size),
    Rule::skip("lone_answer", is_the_word_impossible),
];

/// `is_alone` says that the text holds nothing but `candidate`.
pub fn decide(source: &Source, candidate: &Candidate, is_alone: bool) -> Decision {
    let evidence = Evidence::new(source, candidate, is_alone);
    let mut rules = FIRST_RULES.iter().chain(forms::rules_for(candidate.form));
    let Some(rule) = rules.find(|rule| (rule.holds)(&evidence)) else {
        return Decision {
            rule: "prose_or_code",
            ruling: Ruling::Skip,
        };
    };
    let ruling = match rule.ruling {
        Ruling::Unread(_) if !deserves_message(&evidence) => Ruling::Skip,
        ruling => ruling,
    };
    Decision {
        rule: rule.name,
        ruling,
    }
}

/// Whether a grid of numbers or flags may have been meant as a board. Code has many small tables of
/// numbers, such as directions, which deserve no message.
fn deserves_message(evidence: &Evidence) -> bool {
    if evidence.is_alone && !evidence.is_single_row_or_column() {
        return true;
    }
    let looks_printed = evidence.width > 2 && evidence.candidate.form != Form::List;
    evidence.is_grid() && (looks_printed || evidence.is_introduced_as_board())
}

/// See [`Candidate::refused`].
fn only_carries_error(evidence: &Evidence) -> bool {
    evidence.height == 0
}

/// Whether it is only a piece of a statement, such as `{UP, DOWN}`.
fn is_code(evidence: &Evidence) -> bool {
    if evidence.is_vouched_for() {
        return false;
    }
    if evidence.candidate.form.is_bracketed() && evidence.is_introduced_as_board() {
        return false;
    }
    let typos = evidence.census.lower + evidence.census.foreign;
    let holds_tiles = typos <= 1 || (evidence.is_grid() && evidence.repeats_letters());
    code::is_code(evidence.source, evidence.candidate, holds_tiles)
}

/// Whether every cell is a truth value. Zeros alone are empty cells, so there must be a `1`, or the
/// `e` of a `true` or a `false`.
fn holds_flags(evidence: &Evidence) -> bool {
    let source = evidence.source;
    let is_more_than_zeros = |row: Span| source.any(row, |c| c == '1' || c == 'e');
    evidence.row_spans().any(is_more_than_zeros)
        && evidence.row_spans().all(|row| is_flags(source, row))
}

/// Whether every cell is a number, and not just the `0` or `-1` of an empty cell.
fn holds_numbers(evidence: &Evidence) -> bool {
    let source = evidence.source;
    let mut cells = evidence.candidate.found.cells();
    evidence.census.foreign > 0 && cells.all(|(_, cell)| is_number(source, source.trim(cell)))
}

/// Whether at least half the rows were typed with the Korean keyboard on, as in `ㅁㅁㅠ`. Such a
/// board is taken so that its error can say so.
fn is_typed_in_korean(evidence: &Evidence) -> bool {
    if evidence.is_single_row_or_column() {
        return false;
    }
    let has_jamo = |row: &Span| evidence.source.any(*row, is_jamo);
    evidence.row_spans().filter(has_jamo).count() * 2 >= evidence.height
}

/// Whether it is a board with no tile left.
fn is_empty_board(evidence: &Evidence) -> bool {
    let census = &evidence.census;
    if census.letters() > 0 || census.foreign > 0 {
        return false;
    }
    let has_dots_or_stars = census.dots_and_stars > 0;
    if !has_dots_or_stars {
        // Zeros, dashes and the like mean many other things.
        return evidence.is_vouched_for() && !evidence.is_single_row_or_column();
    }
    evidence.is_vouched_for() || (evidence.is_grid() && evidence.candidate.form != Form::Strings)
}

/// Whether it is plainly a board with signs for tiles, such as `["?!", "!?"]`. It is taken so that
/// its error can point at them.
fn is_board_of_symbols(evidence: &Evidence) -> bool {
    has_no_letters(evidence)
        && evidence.is_vouched_for()
        && evidence.is_grid()
        && evidence.candidate.form.is_bracketed()
        && evidence.is_quoted()
}

fn has_no_letters(evidence: &Evidence) -> bool {
    evidence.census.letters() == 0
}

/// Whether a stated size fits. Any word of four letters fits `1 4`, so a single row or column needs
/// quotes, capitals or letters in pairs as well.
fn is_proved_by_size(evidence: &Evidence) -> bool {
    if !evidence.has_fitting_size() {
        return false;
    }
    let is_paired_row = evidence.height == 1 && evidence.census.is_paired();
    !evidence.is_single_row_or_column()
        || evidence.is_quoted()
        || evidence.is_upper_case()
        || is_paired_row
}

fn is_the_word_impossible(evidence: &Evidence) -> bool {
    let source = evidence.source;
    evidence.height == 1 && is_impossible(source, source.trim(evidence.candidate.found.span))
}

#[cfg(test)]
mod tests {
    use tiletrace_core::{ErrorCode, Reason};

    use crate::test_support::{amid_prose, assert_rule, boards, refusal};

    #[test]
    fn a_size_vouches_for_rows_that_would_be_skipped() {
        assert_rule(&amid_prose("[\"ABCD\"]"), "- too_little");
        assert_rule(&amid_prose("f(1, 4, [\"ABCD\"])"), "+ stated_size");
    }

    #[test]
    fn names_in_a_statement_are_code() {
        assert_rule("enum Way {UP, DOWN};\nint x = 0;", "- code");
    }

    #[test]
    fn numbers_get_a_message_only_if_they_may_be_meant_as_a_board() {
        let unread = (ErrorCode::UnreadForm, Some(Reason::Numbers));
        assert_eq!(refusal("board = [[1, 2], [2, 1]]"), unread);
        assert!(boards("steps = [[1, 2], [2, 1]]").is_empty());
    }

    #[test]
    fn zeros_are_empty_cells_unless_a_one_makes_them_flags() {
        assert_rule("[[0, 0], [0, 0]]", "+ empty_board");
        assert_rule("[[0, 1], [0, 0]]", "- flags");
    }

    #[test]
    fn a_board_without_letters_is_taken_if_its_error_would_help() {
        assert_rule(&amid_prose("ㅁㅁㅠ\nㅁㅁㅊ"), "+ korean_keyboard");
        assert_rule("[\"?!\", \"!?\"]", "+ symbols");
        assert_rule(&amid_prose("[\"?!\", \"!?\"]"), "- no_letters");
    }

    #[test]
    fn the_word_impossible_is_no_board() {
        assert_rule("IMPOSSIBLE", "- lone_answer");
    }
}
