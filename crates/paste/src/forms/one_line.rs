//! All the rows on one line, joined by slashes, commas or spaces.
//!
//! ```text
//! AAB/AAC      AAB AAC      AAB, AAC      Try AAB/AAC as well.
//! ```
//!
//! Prose and paths look much the same, so lower case counts only if a size vouches for it or it is
//! the whole text. Slashes that stand by themselves (`Form::Slashed`) are trusted more than rows
//! that are set out as words (`Form::Words`).

use super::shared;
use crate::evidence::Evidence;
use crate::rules::Rule;
use crate::words::is_order;

pub const SLASHED_RULES: &[Rule] = &[
    Rule::take("alone", shared::is_lone_board),
    Rule::take("paired_row_or_column", shared::is_quoted_paired_column),
    // Nothing vouches for the line, so it must look like a board.
    Rule::skip("too_little", shared::shows_too_little),
    Rule::skip("too_irregular", shared::is_too_irregular),
    Rule::take("lower_case_squares", shared::has_lower_case_squares),
    Rule::skip("names", shared::holds_identifiers),
    Rule::take("grid_of_capitals", shared::is_grid_of_capitals),
    Rule::take("damaged_grid", shared::has_repeating_capitals),
    Rule::skip("prose", |_| true),
];

pub const WORDS_RULES: &[Rule] = &[
    Rule::take("alone", shared::is_lone_board),
    Rule::take("paired_row_or_column", shared::is_quoted_paired_column),
    // Nothing vouches for the line, so it must look like a board.
    Rule::skip("too_little", shared::shows_too_little),
    Rule::skip("too_irregular", shared::is_too_irregular),
    Rule::take("lower_case_squares", shared::has_lower_case_squares),
    Rule::skip("names", shared::holds_identifiers),
    Rule::take("grid_of_capitals", is_grid_rather_than_words),
    Rule::skip("prose", |_| true),
];

/// Whether words in capitals are rows. They are prose if their letters hardly repeat, as in
/// `BFS AND DFS`, and a list of answers if each could be an order, as in `RYAN NAYR`.
fn is_grid_rather_than_words(evidence: &Evidence) -> bool {
    if !shared::is_grid_of_capitals(evidence) || !evidence.repeats_letters() {
        return false;
    }
    let could_be_order = |row| is_order(evidence.source, row);
    !evidence.row_spans().all(could_be_order)
}

#[cfg(test)]
mod tests {
    use crate::test_support::{amid_prose, assert_rule, boards};

    #[test]
    fn each_way_to_join_rows_is_read() {
        for line in ["AAB/AAC", "AAB AAC", "AAB, AAC", "Try AAB/AAC as well."] {
            assert_eq!(boards(&amid_prose(line)), ["AAB/AAC"]);
        }
    }

    #[test]
    fn only_slashes_vouch_for_letters_that_do_not_repeat() {
        assert_rule(&amid_prose("ABC/DEF"), "+ grid_of_capitals");
        assert_rule(&amid_prose("ABC DEF"), "- prose");
    }

    #[test]
    fn words_that_could_all_be_orders_are_no_board() {
        assert_rule(&amid_prose("RYAN NAYR"), "- prose");
    }

    #[test]
    fn lower_case_counts_only_as_the_whole_text() {
        assert_rule("aab/aac", "+ alone");
        assert_rule(&amid_prose("aab/aac"), "- prose");
    }
}
