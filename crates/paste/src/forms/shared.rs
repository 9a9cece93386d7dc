//! The predicates that the rules of several forms share, in the order in which the tables ask them.

use tiletrace_core::rows::Span;

use crate::evidence::Evidence;
use crate::lower_case_squares;

/// Whether it is the whole text, and looks enough like a board to deserve a reading or an error.
pub fn is_lone_board(evidence: &Evidence) -> bool {
    if !evidence.is_alone {
        return false;
    }
    if evidence.is_single_row_or_column() {
        return evidence.is_upper_case() || evidence.census.is_paired();
    }
    !evidence.is_mostly_foreign() && (evidence.is_upper_case() || evidence.is_nearly_grid())
}

/// Whether it is a single row or column in which each capital stands twice, such as `AB.BA`.
pub fn is_paired_line(evidence: &Evidence) -> bool {
    let census = &evidence.census;
    evidence.is_single_row_or_column()
        && census.is_upper()
        && census.foreign == 0
        && census.is_paired()
}

/// Whether it is a paired column in quotes, such as `"A/B/B/A"`.
pub fn is_quoted_paired_column(evidence: &Evidence) -> bool {
    is_paired_line(evidence) && evidence.is_quoted() && evidence.height > 1
}

/// Whether it is too small or too garbled to count as a board when nothing vouches for it.
pub fn shows_too_little(evidence: &Evidence) -> bool {
    evidence.is_single_row_or_column() || evidence.is_mostly_foreign()
}

/// Whether it has more wrong with it than a damaged board has, which is seldom more than a row's
/// worth. It is then something else that a program printed, such as a growing order (`R`, `RY`,
/// `RYA`) or letters with their places (`A 1 3`).
pub fn is_too_irregular(evidence: &Evidence) -> bool {
    let is_mostly_ragged = evidence.ragged_rows * 3 > evidence.height * 2;
    evidence.census.foreign > evidence.width || is_mostly_ragged
}

/// Whether it is a print with 2x2 squares in lower case. See `lower_case_squares`.
pub fn has_lower_case_squares(evidence: &Evidence) -> bool {
    evidence.is_nearly_grid()
        && lower_case_squares::has_lower_case_squares(evidence.source, &evidence.candidate.found)
}

/// Whether the rows are names from a program, such as `MAX_SIZE` or `getHTML`.
pub fn holds_identifiers(evidence: &Evidence) -> bool {
    let has_underscore = |row: Span| evidence.source.has(row, '_');
    // In a regular grid of capitals, an underscore is an empty cell.
    let is_regular = evidence.is_upper_case() && evidence.is_grid();
    let is_snake_case = !is_regular && evidence.row_spans().any(has_underscore);
    let is_camel_case = evidence.is_upper_case() && evidence.census.lower > evidence.width;
    is_snake_case || is_camel_case
}

pub fn is_grid_of_capitals(evidence: &Evidence) -> bool {
    evidence.is_upper_case() && evidence.is_nearly_grid()
}

/// Whether it is capitals that repeat as a board's do, however ragged the rows are.
pub fn has_repeating_capitals(evidence: &Evidence) -> bool {
    evidence.is_upper_case() && evidence.repeats_letters()
}

/// Whether it is words in capitals, or one word printed again and again, such as `ok` on each line.
/// A table asks this once its rules for boards of capitals have failed.
pub fn is_capitals_or_repeated_word(evidence: &Evidence) -> bool {
    if evidence.is_upper_case() {
        return true;
    }
    let source = evidence.source;
    let first_row = &source[evidence.candidate.found.rows[0].span];
    evidence.distinct_letters() > 1 && evidence.row_spans().all(|row| &source[row] == first_row)
}

/// Whether it is in lower case with one typo at most, and no other flaw. Lower case is mostly code
/// or a log, so it gets no benefit of the doubt.
fn is_clean_lower_case(evidence: &Evidence) -> bool {
    let found = &evidence.candidate.found;
    let typos = evidence.census.upper + evidence.census.foreign;
    found.warnings.is_empty() && found.damage.is_none() && typos <= 1
}

/// Whether it is a clean rectangle in lower case, with no number or statement on each row.
pub fn is_plain_lower_case_grid(evidence: &Evidence) -> bool {
    is_clean_lower_case(evidence) && evidence.is_grid() && !evidence.candidate.is_labelled
}

/// Whether it is clean lower case whose letters repeat as a board's do. Without quotes, rows of two
/// letters are too like names.
pub fn has_repeating_lower_case(evidence: &Evidence) -> bool {
    is_clean_lower_case(evidence)
        && evidence.has_mostly_even_rows()
        && evidence.repeats_letters()
        && (evidence.is_quoted() || evidence.width > 2)
}
