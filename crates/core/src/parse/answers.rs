//! Stated answers. A Sacheon answer looks like a row, and a list of them like a board.

use super::candidate::{Form, Found};
use super::cells::{Census, Row};
use super::text::{Span, Text, is_upper};
use crate::sacheon::IMPOSSIBLE;
use crate::{Answer, Board, Puzzle};

/// A number, IMPOSSIBLE, or capitals of which none repeats.
pub fn read(text: &Text, span: Span) -> Option<Answer> {
    if let Some(count) = text.number(span) {
        return Some(Answer::Count(count as u32));
    }
    let is_word = (1..=26).contains(&span.len()) && text.count(span, is_upper) == span.len();
    let word = is_word.then(|| &text[span])?;
    let order: String = word.iter().collect();
    let repeats = word.iter().enumerate().any(|(at, letter)| word[..at].contains(letter));
    (!repeats || order == IMPOSSIBLE).then_some(Answer::Order(order))
}

/// Whether `span` could be the answer to a board with these letters.
pub fn fits(text: &Text, span: Span, board: &Census) -> bool {
    let Some(Answer::Order(order)) = read(text, span) else { return false };
    let is_on_board = |letter: u8| board.per_letter[usize::from(letter - b'A')] > 0;
    board.is_paired()
        && (order == IMPOSSIBLE
            || order.len() * 2 == board.letters() && order.bytes().all(is_on_board))
}

/// Whether a word in `span` says that an answer follows.
pub fn is_announced(text: &Text, span: Span) -> bool {
    const WORDS: &str = "기댓값 기대값 정답 답 answer answers ans expected expect want return returns result results output \
                         tobe toequal isequalto";
    span.len() < 40
        && text
            .words(span, |c| c.is_ascii() && !c.is_ascii_alphabetic())
            .any(|word| text.is_any(word, WORDS))
}

/// In `NRYN`, `ARYA`, `RYAN` the last line is the answer, though it is as wide as the rows. Only the
/// right answer counts, and only a long one: a short one is the last row of many a Friends4 board.
pub fn drop_last_row_if_answer(text: &Text, found: &mut Found) {
    let Some((last, rows)) = found.rows.split_last() else { return };
    let is_bare = matches!(found.form, Form::Lines | Form::Words)
        && found.size.is_none_or(|size| size.sides[0] <= rows.len());
    let (Some(first), Some(end)) = (last.cells.first(), last.cells.last()) else { return };
    let word = Span::new(first.start, end.end);
    if !is_bare || word.len() < 4 || !fits(text, word, &Census::of_rows(text, rows)) {
        return;
    }
    let bytes =
        |row: &Row| row.cells.iter().map(|cell| text.get(cell.start) as u8).collect::<Vec<u8>>();
    let board = Board::from_rows(&rows.iter().map(bytes).collect::<Vec<_>>());
    if let Some(answer) = board
        .and_then(|board| Puzzle::Sacheon.answer(&board))
        .filter(|right| read(text, word).as_ref() == Some(right))
    {
        found.expected = Some(answer);
        found.rows.pop();
    }
}

/// If the first board has its answer above it, then an answer between two boards is the second one's.
pub fn prefer_those_above(found: &mut [Found]) {
    if found.first().is_some_and(|first| first.answer_above.is_some()) {
        for board in found {
            board.expected = board.answer_above.take();
            board.hint = board.expected.as_ref().map(Answer::puzzle);
        }
    }
}

/// Drops each list of answers, and hands its answers to the boards just before or after it.
pub fn absorb_lists(text: &Text, mut found: Vec<Found>) -> Vec<Found> {
    let mut is_answers = vec![false; found.len()];
    for index in 0..found.len() {
        let Some(answers) = as_answers(text, &found[index]) else { continue };
        let count = answers.len();
        // Only a name such as `expected` vouches for a list in which some answers are wrong.
        let needed = if found[index].is_named_answers { count.div_ceil(2) } else { count };
        let mut was_handed_out = false;
        for first in [index.wrapping_sub(count), index + 1] {
            let Some(boards) = found.get_mut(first..).and_then(|rest| rest.get_mut(..count)) else {
                continue;
            };
            let fitting = boards.iter().zip(&answers).filter(|(board, (span, _))| {
                board.rows.len() <= 100 && fits(text, *span, &Census::of_rows(text, &board.rows))
            });
            if fitting.count() >= needed && !was_handed_out {
                was_handed_out = true;
                for (board, (_, answer)) in boards.iter_mut().zip(&answers) {
                    // The last board may have taken the head of this list for its own answer.
                    if board.expected.as_ref().is_none_or(|own| *own == answers[0].1) {
                        board.expected = Some(answer.clone());
                    }
                    board.hint = Some(Puzzle::Sacheon);
                }
            }
        }
        is_answers[index] =
            was_handed_out || answers.iter().any(|(span, _)| text.is_any(*span, "impossible"));
    }
    let mut is_answers = is_answers.into_iter();
    found.retain(|_| is_answers.next() == Some(false));
    found
}

fn as_answers(text: &Text, found: &Found) -> Option<Vec<(Span, Answer)>> {
    let is_list = found.form != Form::Slashed;
    let answers = found.rows.iter().map(|row| {
        let span = Span::new(row.cells.first()?.start, row.cells.last()?.end);
        Some((span, read(text, span).filter(|answer| answer.puzzle() == Puzzle::Sacheon)?))
    });
    // ["AB", "BA"] is a board in its own right.
    let is_board = found.size.is_some() || Census::of_rows(text, &found.rows).is_paired();
    if is_list && (found.is_named_answers || !is_board) { answers.collect() } else { None }
}
