//! Finds an answer that follows a board: in the next column of a table, in a comment, or on one of
//! the next lines.

use std::ops::Range;

use super::labels::announced_answer;
use super::{Stated, Surroundings};
use crate::candidate::Form;
use crate::forms::{judge_log, table};
use crate::source::{Kind, Source, Token};
use crate::words::{MAX_ORDER_LETTERS, MIN_REMOVED_BLOCKS, announces_answer, answer, fits};

/// How many lines under its board an answer may stand. It leaves room for a blank line and a label.
const MAX_LINES_TO_ANSWER: usize = 3;
/// How many tokens after a value are searched for one that is no comma or bar.
const MAX_TOKENS_TO_NEXT_VALUE: usize = 3;
/// With this many typos allowed, any order made of a board's letters fits that board.
const ANY_TYPOS: usize = MAX_ORDER_LETTERS;
/// These end a line of C++ output, and may stand between a call and its comment.
const LINE_ENDS: &[&str] = &["endl", "std::endl"];

#[derive(Clone, Copy)]
pub struct AnswerAfter {
    pub answer: Stated,
    /// The index of its token.
    pub token: usize,
}

/// The nearest answer after the board. If that one is weak, a labelled one further on wins.
pub fn find(around: &Surroundings) -> Option<AnswerAfter> {
    let nearest = first_value(around, around.tokens_after(MAX_LINES_TO_ANSWER))
        .or_else(|| in_trailing_comment(around));
    if nearest.is_some_and(|found| found.answer.is_strong) {
        return nearest;
    }
    labelled_in_remark(around).or(nearest)
}

/// The first value among `tokens`, if it is an answer and only punctuation and a label precede it.
fn first_value(around: &Surroundings, tokens: Range<usize>) -> Option<AnswerAfter> {
    let source = around.source;
    let mut has_label = false;
    for index in tokens {
        let token = source.token(index);
        // A bracket starts something else, unless it is that of `expect(4)`.
        let opens_label_call = has_label && token.is("(");
        if token.kind == Kind::Open && !opens_label_call {
            return None;
        }
        if is_filler(source, token) {
            continue;
        }
        if announces_answer(source, token.span) {
            has_label = true;
            continue;
        }
        let answer = if has_label {
            announced_answer(around, index)?
        } else {
            unlabelled_answer(around, index)?
        };
        return stands_alone(around, index).then_some(AnswerAfter {
            answer,
            token: index,
        });
    }
    None
}

/// Whether `token` says nothing, and may stand between a board and its answer.
fn is_filler(source: &Source, token: &Token) -> bool {
    !token.is_value()
        || token.is("-")
        || token.span.is_empty()
        || source.spells(token.span, LINE_ENDS)
}

/// The answer that opens the comment at the end of the board's line, whatever code stands before
/// that comment.
fn in_trailing_comment(around: &Surroundings) -> Option<AnswerAfter> {
    let source = around.source;
    let rest_of_line = around.tokens_after(0);
    let depth = board_depth(around);
    let comment_start = source.find(rest_of_line.clone(), |token| token.depth > depth)?;
    let found = first_value(around, comment_start..rest_of_line.end)?;
    // The code in between may turn the result into something else, such as its first letter.
    let fits_board = fits(source, found.answer.span, around.census, 0);
    (found.answer.is_strong || fits_board).then_some(found)
}

/// The answer that a label announces after other words, as in `// a tall board, expected 4`. It
/// must be on the board's line, or in a comment right under it.
fn labelled_in_remark(around: &Surroundings) -> Option<AnswerAfter> {
    let source = around.source;
    let depth = board_depth(around);
    for index in around.tokens_after(1) {
        let token = source.token(index);
        let is_on_comment_line = source.line(token.line).depth > depth;
        if token.line != around.last_line() && !is_on_comment_line {
            continue;
        }
        let Some(answer) = announced_answer(around, index) else {
            continue;
        };
        // Outside a comment, `result` and the like may be the names of variables.
        let is_trusted = answer.is_strong || token.depth > depth;
        if is_trusted && stands_alone(around, index) {
            return Some(AnswerAfter {
                answer,
                token: index,
            });
        }
    }
    None
}

/// How many comments the board's last line stands in. A deeper token is in a comment on the board.
fn board_depth(around: &Surroundings) -> u8 {
    around.source.line(around.last_line()).depth
}

/// Whether the value at `index` starts no sentence, sum or series, unlike the `R` of `R, Y, A, N`.
fn stands_alone(around: &Surroundings, index: usize) -> bool {
    let source = around.source;
    if judge_log::follows_label(source, index) {
        return true;
    }
    let limit = around.after.end.min(index + 1 + MAX_TOKENS_TO_NEXT_VALUE);
    let Some(next) = source.find(index + 1..limit, |token| !token.is(",|")) else {
        return true;
    };
    let next = source.token(next);
    let value = source.token(index);
    if next.line != value.line || next.depth != value.depth {
        return true;
    }
    // In a comment, a bracket qualifies the value, as in `// IMPOSSIBLE (wrong)`.
    let is_qualified = next.is("(") && value.depth > board_depth(around);
    let goes_on = matches!(next.kind, Kind::Word | Kind::Arrow) || next.is("+[");
    !goes_on && !is_qualified
}

/// The value at `index` as an answer, though no label says that it is one.
fn unlabelled_answer(around: &Surroundings, index: usize) -> Option<Stated> {
    let source = around.source;
    let value = source.token(index);
    answer(source, value.span)?;

    let is_in_comment = value.depth > board_depth(around);
    let is_below = value.line > around.last_line();
    let is_part_of_other_text = if is_below {
        let ends_its_line = source.line(value.line).tokens.end <= index + 1;
        !ends_its_line
    } else {
        has_glued_text(around)
    };
    let is_operand = !is_in_comment && source.previous(index).is("<>+/");
    if is_part_of_other_text || is_operand || !is_plausible(around, value) {
        return None;
    }

    let has_size = around.board.found.size.is_some();
    let is_in_column = !is_below && table::is_answer_column(source, around.board, index);
    Some(Stated {
        span: value.span,
        is_strong: !is_in_comment && (has_size || is_in_column),
    })
}

/// Whether `value`, which has no label, is likely to be the board's answer, given where it stands.
fn is_plausible(around: &Surroundings, value: &Token) -> bool {
    let is_in_comment = value.depth > board_depth(around);
    let is_below = value.line > around.last_line();
    let has_size = around.board.found.size.is_some();
    let fits_board = |typos| fits(around.source, value.span, around.census, typos);
    match value.number {
        // In a comment, a number that is too small for an answer counts the cases.
        Some(count) if is_in_comment => {
            let is_possible = count == 0 || count >= MIN_REMOVED_BLOCKS;
            is_possible && value.line <= around.last_line() + 1
        }
        // A number under a board is its answer only where the size is given too, as in a test's
        // file.
        Some(_) => has_size || !is_below,
        // An order under a board could be a row, unless a size and a bracket have ended the board.
        None if is_below => {
            let is_closed = has_size && around.board.form == Form::List;
            fits_board(0) || (is_closed && fits_board(ANY_TYPOS))
        }
        None if value.kind == Kind::String => true,
        None if is_in_comment => fits_board(0),
        None => fits_board(ANY_TYPOS),
    }
}

/// Whether the last row ends inside a word, as in `CCBBFcount=8`.
fn has_glued_text(around: &Surroundings) -> bool {
    let last_token = around.source.previous(around.after.start).span;
    let board_end = around.board.found.span.end;
    last_token.start < board_end && board_end < last_token.end
}

#[cfg(test)]
mod tests {
    use crate::test_support::boards;

    #[test]
    fn an_answer_may_follow_in_a_column_a_comment_or_a_line_of_its_own() {
        let texts = [
            "[AAB, AAC] | 4",
            "cout << f({\"AAB\", \"AAC\"}) << endl; // 4",
            "[AAB, AAC] // a small board, expected 4",
            "2 3\n[AAB, AAC]\n4",
        ];
        for text in texts {
            assert_eq!(boards(text), ["AAB/AAC=4"], "{text}");
        }
    }

    #[test]
    fn other_numbers_after_a_board_are_no_answer() {
        let texts = [
            "[AAB, AAC] // 2",
            "[AAB, AAC] 4 times",
            "f([AAB, AAC]) > 4",
            "[AAB, AAC]\n4",
        ];
        for text in texts {
            assert_eq!(boards(text), ["AAB/AAC"], "{text}");
        }
    }

    #[test]
    fn a_label_outranks_a_weak_answer_before_it() {
        assert_eq!(boards("[AAB, AAC] // 6\n// expected 4"), ["AAB/AAC=4"]);
    }
}
