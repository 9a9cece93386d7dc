//! Accounts for the text that touches a board, whichever finder found it, so that no row is lost in
//! silence.
//!
//! An `Audit` starts from the text that the boards' rows, sizes and answers have used. `left_out`
//! searches the rest, near each board, for what `row_shape` says is shaped like one of its rows.
//! `split_board` finds two boards that may be the halves of one.

mod left_out;
mod row_shape;
mod split_board;

use tiletrace_core::ErrorCode;
use tiletrace_core::rows::{Diagnostic, Span};

use crate::assign::{Taken, pairs_with};
use crate::candidate::Form;
use crate::glued;
use crate::source::Source;
use crate::words::fits;

pub struct Audit<'a> {
    source: &'a Source,
    /// For each character, whether it is accounted for.
    used: Vec<bool>,
}

impl<'a> Audit<'a> {
    /// Accounts for the rows of `boards`, and for each size that fits its board.
    pub fn new(source: &'a Source, boards: &[Taken]) -> Self {
        let mut audit = Self {
            source,
            used: vec![false; source.chars.len()],
        };
        for board in boards {
            let found = &board.candidate.found;
            for row in &found.rows {
                audit.account_for(row.span);
            }
            if let Some(size) = found.size
                && size.sides == [found.rows.len(), found.width()]
            {
                audit.account_for(size.span);
            }
        }
        audit
    }

    /// Accounts for a board's answer. One that is set out just as the rows are may be one of them,
    /// unless it is strong and could be this board's.
    pub fn allow_answer(&mut self, board: &Taken) {
        let Some(answer) = board.expected else {
            return;
        };
        let source = self.source;
        let found = &board.candidate.found;
        let row_token = source.token_from(found.span.start);
        let answer_token = source.token_from(answer.span.start);
        let is_like_row = answer_token.kind == row_token.kind
            && answer_token.depth == row_token.depth
            && answer.span.len() == found.width();
        if !is_like_row || answer.is_strong && fits(source, answer.span, &board.census, 1) {
            self.account_for(answer.span);
        }
    }

    /// The warning of each kind, if any, for the board at `index`.
    pub fn warnings(&self, boards: &[Taken], index: usize) -> [Option<Diagnostic>; 3] {
        let left_out = self.row_left_out(boards, index);
        let halves = pairs_with(boards, index)
            .find(|pair| split_board::may_be_halves(self.source, &pair[0], &pair[1]));
        let lower_half = halves.map(|pair| pair[1].candidate.found.span);
        [
            text_beside_lower_case(self.source, &boards[index]),
            left_out.map(|row| Diagnostic::new(ErrorCode::RowLeftOut, row)),
            lower_half.map(|half| Diagnostic::at(ErrorCode::SplitBoard, half.start)),
        ]
    }

    fn account_for(&mut self, span: Span) {
        self.used[span.start..span.end].fill(true);
    }

    fn is_unused(&self, span: Span) -> bool {
        !self.used[span.start..span.end].contains(&true)
    }
}

/// The warning that `row_group` holds back for a row in lower case with text after it.
fn text_beside_lower_case(source: &Source, board: &Taken) -> Option<Diagnostic> {
    let found = &board.candidate.found;
    let is_warned = found
        .warnings
        .iter()
        .any(|diagnostic| diagnostic.code == ErrorCode::TextBesideRow);
    if board.candidate.form != Form::BareRows || is_warned {
        return None;
    }
    // Of two boards side by side, the left one has text after every row.
    if !found
        .rows
        .iter()
        .any(|row| glued::ends_line(source, row.span))
    {
        return None;
    }
    let row = found
        .rows
        .iter()
        .find(|row| glued::is_lower_case_before_text(source, row.span))?;
    Some(Diagnostic::at(
        ErrorCode::TextBesideRow,
        source.trim(row.span).start,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parse_boards;

    /// The text that the first board in `text` is warned to have left out.
    fn left_out(text: &str) -> Option<String> {
        let warnings = parse_boards(text, None).remove(0).unwrap().warnings;
        let warning = warnings
            .into_iter()
            .find(|warning| warning.code == ErrorCode::RowLeftOut)?;
        warning.text
    }

    fn is_split(text: &str) -> bool {
        let warnings = parse_boards(text, None).remove(0).unwrap().warnings;
        warnings
            .iter()
            .any(|warning| warning.code == ErrorCode::SplitBoard)
    }

    #[test]
    fn the_warning_quotes_just_what_is_shaped_like_a_row() {
        let texts = [
            "[AABB, AABB]\n\"CCCD\",",
            "AABB\nAABB\n// CCCD",
            "AABB\nAABB\nsee CCCD too",
            "AABB\nAABB\nCCCDERROR: out of range",
            "AABB\nAABB\n1 0\n1 1\n1 2\nCCCD",
        ];
        for text in texts {
            assert_eq!(left_out(text).as_deref(), Some("CCCD"), "{text}");
        }
    }

    #[test]
    fn a_stated_size_narrows_the_search_to_the_lines_that_touch() {
        let text = "AABB\nAABB\nand so\nCCCD";
        assert_eq!(left_out(text).as_deref(), Some("CCCD"));
        assert_eq!(left_out(&format!("2 4\n{text}")), None);
    }

    #[test]
    fn boards_of_one_width_may_be_halves_unless_the_lower_is_a_later_round() {
        assert!(is_split("AAB\nAAC\n\nDDB\nDDC"));
        assert!(!is_split("AAB\nAAC\n\n..B\n..C"));
        assert!(!is_split("AAB\nAAC\n\nDDBB\nDDCC"));
    }
}
