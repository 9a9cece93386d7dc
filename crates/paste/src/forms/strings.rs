//! Strings that follow one another, with no list round them.
//!
//! ```text
//! g.push_back("AAB");      0 = "AAB"      arrayOf("AAB", "AAC")
//! g.push_back("AAC");      1 = "AAC"
//! ```
//!
//! A program has many strings and arguments that are no rows, and a lone string may be an answer.

use super::shared;
use crate::evidence::Evidence;
use crate::rules::Rule;

pub const RULES: &[Rule] = &[
    Rule::skip("lone_answer", may_be_an_order),
    Rule::take("alone", shared::is_lone_board),
    Rule::take("paired_row_or_column", shared::is_quoted_paired_column),
    // Nothing vouches for the strings, so they must look like a board.
    Rule::skip("too_little", shared::shows_too_little),
    Rule::skip("too_irregular", shared::is_too_irregular),
    Rule::take("lower_case_squares", shared::has_lower_case_squares),
    Rule::skip("names", holds_names),
    Rule::take("grid_of_capitals", shared::is_grid_of_capitals),
    Rule::take("damaged_grid", shared::has_repeating_capitals),
    Rule::skip("prose", shared::is_capitals_or_repeated_word),
    Rule::take("grid_of_lower_case", shared::has_repeating_lower_case),
];

/// Whether it is one string whose letters hardly repeat, as in the answer `"RYAN"`.
fn may_be_an_order(evidence: &Evidence) -> bool {
    evidence.height == 1 && !evidence.repeats_letters()
}

/// Whether the rows are names. Without quotes, they are the constants in a run of calls, such as
/// `go(EAST)` and `go(WEST)`.
fn holds_names(evidence: &Evidence) -> bool {
    !evidence.is_quoted() || shared::holds_identifiers(evidence)
}

#[cfg(test)]
mod tests {
    use crate::test_support::{assert_rule, boards};

    #[test]
    fn each_run_of_strings_is_read() {
        let runs = [
            "g.push_back(\"AAB\");\ng.push_back(\"AAC\");",
            "0 = \"AAB\"\n1 = \"AAC\"",
            "arrayOf(\"AAB\", \"AAC\")",
        ];
        for run in runs {
            assert_eq!(boards(run), ["AAB/AAC"]);
        }
    }

    #[test]
    fn one_string_is_a_board_only_if_its_letters_repeat() {
        assert_rule("\"RYAN\"", "- lone_answer");
        assert_rule("\"ABBA\"", "+ alone");
    }

    #[test]
    fn constants_in_a_run_of_calls_are_names() {
        assert_rule("go(EAST)\ngo(WEST)", "- names");
    }

    #[test]
    fn a_repeated_message_is_no_board() {
        assert_rule("print(\"done\")\nprint(\"done\")", "- prose");
        assert_rule("add(\"aab\")\nadd(\"aac\")", "+ grid_of_lower_case");
    }
}
