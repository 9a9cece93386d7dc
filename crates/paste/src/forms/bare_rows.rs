//! A row on each line, with no quotes or brackets. The cells may be spaced or stand in a drawn
//! table, and the rows may be numbered.
//!
//! ```text
//! AAB      A A B      | A | A | B |      0: AAB
//! AAC      A A C      | A | A | C |      1: AAC
//! ```
//!
//! Lines that hold nothing but capitals are seldom anything else, so they are taken even if they
//! are ragged. The main danger is the other things that a program prints beside its board.

use super::shared;
use crate::evidence::Evidence;
use crate::rules::Rule;

pub const RULES: &[Rule] = &[
    Rule::take("alone", shared::is_lone_board),
    Rule::take("paired_row_or_column", shared::is_paired_line),
    // Nothing vouches for the lines, so they must look like a board.
    Rule::skip("too_little", shared::shows_too_little),
    Rule::skip("other_print", is_other_print),
    Rule::take("lower_case_squares", shared::has_lower_case_squares),
    Rule::skip("names", shared::holds_identifiers),
    Rule::take("lines_of_capitals", is_only_capitals),
    Rule::take("grid_of_capitals", shared::is_grid_of_capitals),
    Rule::take("damaged_grid", shared::has_repeating_capitals),
    Rule::skip("prose", shared::is_capitals_or_repeated_word),
    Rule::take("grid_of_lower_case", is_lower_case_grid),
];

fn is_other_print(evidence: &Evidence) -> bool {
    shared::is_too_irregular(evidence) || has_letters_with_flags(evidence)
}

/// Whether the lines are like `A false`. That would otherwise read as a tile and an empty cell.
fn has_letters_with_flags(evidence: &Evidence) -> bool {
    let has_flag = |row| evidence.source.mentions_word(row, "false");
    evidence.width == 2 && evidence.row_spans().any(has_flag)
}

/// Whether the rows are capitals, and were found with no doubt such as other text on their lines.
fn is_only_capitals(evidence: &Evidence) -> bool {
    evidence.is_upper_case() && evidence.candidate.found.warnings.is_empty()
}

fn is_lower_case_grid(evidence: &Evidence) -> bool {
    shared::is_plain_lower_case_grid(evidence) || shared::has_repeating_lower_case(evidence)
}

#[cfg(test)]
mod tests {
    use crate::test_support::{amid_prose, assert_rule, boards};

    #[test]
    fn each_layout_is_read() {
        let layouts = [
            "AAB\nAAC",
            "A A B\nA A C",
            "| A | A | B |\n| A | A | C |",
            "0: AAB\n1: AAC",
        ];
        for layout in layouts {
            assert_eq!(boards(layout), ["AAB/AAC"]);
            assert_rule(&amid_prose(layout), "+ lines_of_capitals");
        }
    }

    #[test]
    fn one_line_amid_prose_needs_paired_letters() {
        assert_rule(&amid_prose("AB.BA"), "+ paired_row_or_column");
        assert_rule(&amid_prose("HELP"), "- too_little");
    }

    #[test]
    fn a_growing_order_and_letters_with_flags_are_other_prints() {
        assert_rule(&amid_prose("R\nRY\nRYA\nRYAN"), "- other_print");
        assert_rule(&amid_prose("A false\nN false"), "- other_print");
    }

    #[test]
    fn lower_case_is_a_board_unless_it_is_one_word_repeated() {
        assert_rule(&amid_prose("abc\ncba"), "+ grid_of_lower_case");
        assert_rule(&amid_prose("ok\nok"), "- prose");
    }
}
