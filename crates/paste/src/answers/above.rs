//! Finds an answer on the line above a board and its size: `// 정답: 14`, `int expected = 14;`, or a
//! comment that holds only the answer, such as `// RYAN`.

use super::labels::announced_answer;
use super::{Stated, Surroundings};
use crate::size::MAX_NEARBY_TOKENS;
use crate::words::fits;

pub fn find(around: &Surroundings) -> Option<Stated> {
    let source = around.source;
    let board_line = source.line_at(around.board.start());
    let is_value_above = |&index: &usize| {
        let token = source.token(index);
        token.is_value() && token.line < board_line
    };
    let index = around
        .before
        .clone()
        .rev()
        .take(MAX_NEARBY_TOKENS)
        .find(is_value_above)?;
    let value = source.token(index);
    if value.line + 1 != board_line {
        return None;
    }
    if let Some(stated) = announced_answer(around, index) {
        return Some(stated);
    }

    let line = source.line(value.line);
    let is_comment = line.depth > source.line(board_line).depth;
    let fills_line = line.tokens == (index..index + 1);
    (is_comment && fills_line && may_be_answer(around, index)).then_some(Stated::weak(value.span))
}

/// Whether the value at `index`, which is alone in a comment, may be an answer.
fn may_be_answer(around: &Surroundings, index: usize) -> bool {
    let source = around.source;
    let value = source.token(index);
    if value.number.is_none() {
        return fits(source, value.span, around.census, 0);
    }
    // A number may just count the cases. It is reported only right under another board, so that
    // `assign` sees that it stands between two boards.
    let previous_board_end = around.before.start;
    previous_board_end > 0 && source.previous(previous_board_end).line + 1 == value.line
}

#[cfg(test)]
mod tests {
    use crate::test_support::boards;

    #[test]
    fn a_labelled_answer_must_be_on_the_line_right_above() {
        assert_eq!(boards("// 정답: 4\n[AAB, AAC]"), ["AAB/AAC=4"]);
        assert_eq!(boards("// 정답: 4\n\n[AAB, AAC]"), ["AAB/AAC"]);
    }

    #[test]
    fn without_a_label_only_an_order_that_fits_counts() {
        assert_eq!(boards("// RYAN\n[NRYN, ARYA]"), ["NRYN/ARYA=RYAN"]);
        assert_eq!(boards("// MUZI\n[NRYN, ARYA]"), ["NRYN/ARYA"]);
        assert_eq!(boards("// 4\n[AAB, AAC]"), ["AAB/AAC"]);
    }
}
