//! Recognises a list of Sacheon answers, such as `["RYAN", "IMPOSSIBLE"]`, which looks like a
//! board. If it fits the boards right before or after it, they get its answers.

use std::ops::Range;

use tiletrace_core::rows::Span;

use super::Taken;
use crate::answers::Stated;
use crate::candidate::{Form, Log};
use crate::source::Source;
use crate::variables;
use crate::words::{announces_answer, fits, is_impossible, is_order};

struct AnswerList {
    orders: Vec<Span>,
    /// Whether its variable has a name such as `expected`.
    is_named: bool,
}

/// Removes each list of answers from `boards`, and hands its answers out.
pub fn lists_of_answers(source: &Source, boards: &mut Vec<Taken>, log: &mut Log) {
    let start_of = |board: &Taken| board.candidate.found.span.start;
    let mut list_starts = Vec::new();
    for index in 0..boards.len() {
        let Some(list) = as_answer_list(source, &boards[index]) else {
            continue;
        };
        if let Some(owners) = find_owners(source, boards, index, &list) {
            for (board, &span) in boards[owners].iter_mut().zip(&list.orders) {
                board.expected = Some(Stated {
                    span,
                    is_strong: list.is_named,
                });
            }
        } else if !list
            .orders
            .iter()
            .any(|&order| is_impossible(source, order))
        {
            // Nothing shows that these are answers, so they stay a board.
            continue;
        }
        let start = start_of(&boards[index]);
        log.note(start, "list_of_answers", false);
        list_starts.push(start);
    }
    boards.retain(|board| list_starts.binary_search(&start_of(board)).is_err());
}

/// The rows of `board` as answers, if each could be an order.
fn as_answer_list(source: &Source, board: &Taken) -> Option<AnswerList> {
    let found = &board.candidate.found;
    if board.candidate.form == Form::Slashed || found.rows.is_empty() {
        return None;
    }
    let orders: Vec<Span> = found.rows.iter().map(|row| source.trim(row.span)).collect();
    if !orders.iter().all(|&order| is_order(source, order)) {
        return None;
    }
    let variable = variables::name(source, found.span.start);
    let is_named = variable.is_some_and(|name| announces_answer(source, name));
    // `["AB", "BA"]` is a board in its own right.
    let is_sound_board = found.size.is_some() || board.census.is_paired();
    (is_named || !is_sound_board).then_some(AnswerList { orders, is_named })
}

/// The boards that the list at `index` has the answers of: as many as it has answers, right before
/// it or else right after it.
fn find_owners(
    source: &Source,
    boards: &[Taken],
    index: usize,
    list: &AnswerList,
) -> Option<Range<usize>> {
    let count = list.orders.len();
    if index >= count && list.fits(source, &boards[index - count..index]) {
        return Some(index - count..index);
    }
    let after = index + 1..index + 1 + count;
    list.fits(source, boards.get(after.clone())?)
        .then_some(after)
}

impl AnswerList {
    /// Whether these could be the answers of `boards`. If the list is named, half may be wrong.
    fn fits(&self, source: &Source, boards: &[Taken]) -> bool {
        let fitting = boards
            .iter()
            .zip(&self.orders)
            .filter(|&(board, &order)| fits(source, order, &board.census, 0))
            .count();
        if self.is_named {
            fitting * 2 >= boards.len()
        } else {
            fitting == boards.len()
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::test_support::{assert_rule, boards};

    const BOARDS: &str = "[ABC, ABC]\n[DEF, DEF]";

    #[test]
    fn a_list_before_or_after_the_boards_gives_their_answers() {
        let answered = ["ABC/ABC=ABC", "DEF/DEF=DEF"];
        assert_eq!(boards(&format!("{BOARDS}\n[ABC, DEF]")), answered);
        assert_eq!(boards(&format!("[ABC, DEF]\n{BOARDS}")), answered);
    }

    #[test]
    fn only_a_named_list_may_have_wrong_answers() {
        assert_eq!(boards(&format!("{BOARDS}\nnext = [ABC, XYZ]")).len(), 3);
        assert_eq!(boards(&format!("{BOARDS}\nexpected = [ABC, XYZ]")).len(), 2);
    }

    #[test]
    fn a_list_with_impossible_in_it_is_never_a_board() {
        assert_rule("[RYAN, IMPOSSIBLE]", "- list_of_answers");
    }
}
