//! Gives each board its stated answer. An answer on a line between two boards may be either one's,
//! and if the text does not show whose it is, neither keeps it.

use super::{LinesBetween, Taken, pairs_with};
use crate::answers::{Stated, StatedAround, Surroundings};
use crate::source::Source;
use crate::variables;

/// Where a chain of boards has its answers.
enum Side {
    Above,
    Below,
    Unknown,
}

pub fn answers(source: &Source, boards: &mut [Taken]) {
    let mut stated: Vec<StatedAround> = (0..boards.len())
        .map(|index| stated_around(source, boards, index))
        .collect();

    let mut boards = boards.iter_mut();
    let mut attached_to_previous = None;
    // In a chain, one answer stands between each board and the next.
    for chain in stated.chunk_by_mut(|upper, lower| is_same(upper.below, lower.above)) {
        let side = side_of_answers(chain, attached_to_previous);
        for (stated, board) in chain.iter_mut().zip(&mut boards) {
            let beside = match side {
                Side::Above => stated.above,
                Side::Below => stated.below,
                Side::Unknown => None,
            };
            let from_list = board.expected;
            board.expected = stated.attached.or(from_list).or(beside);
            board.got = stated.got.take();
            attached_to_previous = stated.attached;
        }
    }
}

fn is_same(a: Option<Stated>, b: Option<Stated>) -> bool {
    match (a, b) {
        (Some(a), Some(b)) => a.span == b.span,
        _ => false,
    }
}

/// Only the ends of a chain tell whose its answers are: there must be one above the first board or
/// one below the last, and not both. The answer that is attached to the board before does not
/// count.
fn side_of_answers(chain: &[StatedAround], attached_to_previous: Option<Stated>) -> Side {
    let above_first = chain[0].above;
    let starts_with_answer = above_first.is_some() && !is_same(above_first, attached_to_previous);
    let ends_with_answer = chain[chain.len() - 1].below.is_some();
    match (starts_with_answer, ends_with_answer) {
        (true, false) => Side::Above,
        (false, true) => Side::Below,
        _ => Side::Unknown,
    }
}

/// The answers round the board at `index` that may be its own.
fn stated_around(source: &Source, boards: &[Taken], index: usize) -> StatedAround {
    let board = &boards[index];
    let mut stated = surroundings(source, boards, index).find_answers();
    if let Some(answer) = stated_at_later_call(source, board) {
        stated.attached = Some(answer);
    }

    // What is printed between the rounds of a game is a running total.
    let is_round = pairs_with(boards, index).any(|pair| pair[1].follows(&pair[0]));
    if is_round {
        stated.below = None;
        if index > 0 {
            stated.above = None;
        }
    }

    if let Some(below) = stated.below
        && let Some(next) = boards.get(index + 1)
    {
        let lines = LinesBetween {
            upper_board: source.line_at(board.candidate.found.span.end),
            text: source.line_at(below.span.start),
            lower_board: source.line_at(next.candidate.start()),
        };
        if lines.upper_board < lines.lower_board && lines.is_grouped_with_lower(source) {
            stated.below = None;
        }
    }
    stated
}

/// The board at `index`, with the text up to the boards on either side of it.
fn surroundings<'a>(source: &'a Source, boards: &'a [Taken], index: usize) -> Surroundings<'a> {
    let board = &boards[index];
    let span = board.candidate.found.span;
    let start = match index.checked_sub(1) {
        Some(previous) => boards[previous].candidate.found.span.end,
        None => 0,
    };
    let end = match boards.get(index + 1) {
        Some(next) => start_of_text_about(source, next, source.line_at(span.end)),
        None => source.chars.len(),
    };
    Surroundings {
        source,
        board: &board.candidate,
        census: &board.census,
        before: source.token_at(start)..source.token_at(span.start),
        after: source.token_at(span.end)..source.token_at(end),
    }
}

/// Where the text that belongs to `board` starts. That takes in its size, and the whole of its
/// first line unless the board before it ends on that line.
fn start_of_text_about(source: &Source, board: &Taken, previous_last_line: usize) -> usize {
    let start = board.candidate.start();
    let line = source.line_at(start);
    if line > previous_last_line {
        source.line(line).content.start
    } else {
        start
    }
}

/// The answer on the line that passes the board's variable to a call, as in
/// `solution(2, 3, b) // 4`.
fn stated_at_later_call(source: &Source, board: &Taken) -> Option<Stated> {
    let variable = variables::later_call(source, board.candidate.found.span)?;
    let line = source.line(source.token(variable).line);
    let call = Surroundings {
        source,
        board: &board.candidate,
        census: &board.census,
        before: line.tokens.start..variable,
        after: variable + 1..source.token_at(line.end),
    };
    call.find_answers().attached
}

#[cfg(test)]
mod tests {
    use crate::test_support::boards;

    #[test]
    fn the_ends_of_a_chain_tell_whose_the_answers_are() {
        let above = "answer: 4\n[AA, AA]\nanswer: 6\n[BBB, BBB]";
        assert_eq!(boards(above), ["AA/AA=4", "BBB/BBB=6"]);
        let below = "[AA, AA]\nanswer: 4\n[BBB, BBB]\nanswer: 6";
        assert_eq!(boards(below), ["AA/AA=4", "BBB/BBB=6"]);
        let between = "[AA, AA]\nanswer: 4\n[BBB, BBB]";
        assert_eq!(boards(between), ["AA/AA", "BBB/BBB"]);
    }

    #[test]
    fn a_blank_line_gives_an_answer_to_the_board_that_it_touches() {
        let text = "[AA, AA]\n\nanswer: 6\n[BBB, BBB]";
        assert_eq!(boards(text), ["AA/AA", "BBB/BBB=6"]);
    }

    #[test]
    fn a_total_between_rounds_is_no_answer() {
        let rounds = "[AAB, AAC]\nanswer: 0\n[..B, ..C]\nanswer: 4";
        assert_eq!(boards(rounds), ["AAB/AAC", "..B/..C"]);
    }

    #[test]
    fn an_answer_is_followed_through_the_board_s_variable() {
        let test = "b = [AAB, AAC]\nshow(b)\nsolution(2, 3, b) // 4";
        assert_eq!(boards(test), ["AAB/AAC=4"]);
    }
}
