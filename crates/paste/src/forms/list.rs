//! Rows in brackets: one list of rows, or a list of cells on each line.
//!
//! ```text
//! ["AAB", "AAC"]      {{'A', 'A', 'B'}, {'A', 'A', 'C'}}      [A, A, B]
//!                                                             [A, A, C]
//! ```
//!
//! Brackets show exactly where the rows start and end, so a list is trusted more than the other
//! forms, above all if it has quotes too. The rules here only take or skip a list that the `lists`
//! module has found.

use super::shared;
use crate::evidence::Evidence;
use crate::rules::Rule;

pub const RULES: &[Rule] = &[
    Rule::take("named_list", is_named_board),
    Rule::take("alone", is_lone_list),
    Rule::take("paired_row_or_column", is_quoted_paired_line),
    // Nothing vouches for the list, so it must look like a board.
    Rule::skip("too_little", shared::shows_too_little),
    Rule::skip("too_irregular", shared::is_too_irregular),
    Rule::take("lower_case_squares", shared::has_lower_case_squares),
    Rule::skip("names", shared::holds_identifiers),
    Rule::take("grid_of_capitals", shared::is_grid_of_capitals),
    Rule::take("damaged_grid", is_damaged_grid),
    // Capitals that no rule above has taken are words, and not rows.
    Rule::skip("prose", |evidence| evidence.is_upper_case()),
    Rule::take("grid_of_lower_case", is_lower_case_grid),
];

/// Whether the list is introduced as a board, as in `board = ["ABCD"]`, and holds rows rather than
/// names. A single row or column needs both quotes and capitals to show that.
fn is_named_board(evidence: &Evidence) -> bool {
    let holds_rows = if evidence.is_single_row_or_column() {
        evidence.is_quoted() && evidence.is_upper_case() && evidence.width > 1
    } else {
        evidence.is_quoted() || evidence.is_upper_case()
    };
    holds_rows && evidence.is_introduced_as_board()
}

/// Whether the list is the whole text. Several rows in quotes or in capitals then deserve a reading
/// or an error, whatever their shape.
fn is_lone_list(evidence: &Evidence) -> bool {
    let holds_rows = evidence.height > 1 && (evidence.is_quoted() || evidence.is_upper_case());
    (evidence.is_alone && holds_rows) || shared::is_lone_board(evidence)
}

/// Such as `["ABBA"]`.
fn is_quoted_paired_line(evidence: &Evidence) -> bool {
    evidence.is_quoted() && shared::is_paired_line(evidence)
}

/// Whether it is a ragged board of capitals. With only two rows, one damaged row is already half of
/// the board, so its letters need not repeat.
fn is_damaged_grid(evidence: &Evidence) -> bool {
    let has_two_rows_of_capitals = evidence.height == 2 && evidence.is_upper_case();
    has_two_rows_of_capitals || shared::has_repeating_capitals(evidence)
}

/// Whether it is a board in lower case. Without quotes, `[abc, def]` is more likely two variables.
fn is_lower_case_grid(evidence: &Evidence) -> bool {
    let is_quoted_grid = evidence.is_quoted() && shared::is_plain_lower_case_grid(evidence);
    is_quoted_grid || shared::has_repeating_lower_case(evidence)
}

#[cfg(test)]
mod tests {
    use crate::test_support::{amid_prose, assert_rule, boards};

    #[test]
    fn each_kind_of_list_is_read() {
        let lists = [
            r#"["AAB", "AAC"]"#,
            "{{'A', 'A', 'B'}, {'A', 'A', 'C'}}",
            "[A, A, B]\n[A, A, C]",
        ];
        for list in lists {
            assert_eq!(boards(list), ["AAB/AAC"]);
            assert_rule(&amid_prose(list), "+ grid_of_capitals");
        }
    }

    #[test]
    fn one_row_needs_a_name_or_paired_letters() {
        assert_rule(r#"board = ["ABCD"]"#, "+ named_list");
        assert_rule(r#"words = ["ABBA"]"#, "+ paired_row_or_column");
        assert_rule(r#"words = ["ABCD"]"#, "- too_little");
    }

    #[test]
    fn ragged_words_are_taken_only_if_they_are_the_whole_text() {
        assert_rule(r#"["up", "down"]"#, "+ alone");
        assert_rule(&amid_prose(r#"["up", "down"]"#), "- prose_or_code");
    }

    #[test]
    fn two_ragged_rows_are_a_damaged_board_unless_they_are_names() {
        assert_rule(&amid_prose("[ABCDE, FG]"), "+ damaged_grid");
        assert_rule(&amid_prose("[MAX_ROWS, LIMIT]"), "- names");
    }

    #[test]
    fn lower_case_needs_quotes_or_letters_that_repeat() {
        assert_rule(&amid_prose(r#"["abc", "def"]"#), "+ grid_of_lower_case");
        assert_rule(&amid_prose("[aab, aac]"), "+ grid_of_lower_case");
        assert_rule(&amid_prose("[abc, def]"), "- prose_or_code");
    }
}
