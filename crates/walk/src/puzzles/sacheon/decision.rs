//! Finds the calls in which a Sacheon program decided whether one pair can be joined.

use tiletrace_core::grid::{self, Grid};

use super::jobs::Jobs;
use crate::focus::evidence::Evidence;
use crate::recording::FunctionCall;
use crate::walk::Value;

/// One call of the route check, or several in a row, such as one for each leg of a route.
pub struct Decision<'a> {
    pub steps: [usize; 2],
    /// What the last of the calls returned.
    pub result: Option<&'a str>,
}

impl<'a> Decision<'a> {
    /// The last decision about `tile` in a round.
    pub fn find(evidence: &Evidence<'a>, jobs: &Jobs, round: usize, tile: char) -> Option<Self> {
        let board = evidence.right_board_before(round);
        let in_round = match evidence.play {
            Some(_) => evidence.steps_of_round(round)?,
            None => 1..=evidence.walk.steps.len(),
        };
        let mut calls = outermost_route_calls(evidence, jobs);
        calls.retain(|call| in_round.contains(&call.first));

        let is_about_tile = |call: &&FunctionCall| tile_of(evidence, board, call) == Some(tile);
        let from_last = calls
            .into_iter()
            .rev()
            .skip_while(|call| !is_about_tile(call));
        let mut in_a_row: Vec<_> = from_last.take_while(is_about_tile).collect();
        in_a_row.reverse();
        let last = in_a_row.last()?;
        Some(Self {
            steps: [in_a_row[0].first, last.last],
            result: last.result.as_deref(),
        })
    }
}

/// Whether the route check was called just once in a round. It was then about the pair that went,
/// even if nothing in the call shows that.
pub fn is_checked_once(evidence: &Evidence, jobs: &Jobs, round: usize) -> bool {
    let Some(in_round) = evidence.play.and(evidence.steps_of_round(round)) else {
        return false;
    };
    let mut calls = outermost_route_calls(evidence, jobs);
    calls.retain(|call| in_round.contains(&call.first));
    calls.len() == 1
}

/// The calls of the route check that lie inside no other.
fn outermost_route_calls<'a>(evidence: &Evidence<'a>, jobs: &Jobs) -> Vec<&'a FunctionCall> {
    let mut functions: Vec<_> = evidence.code.outline.functions.iter().collect();
    functions.retain(|function| jobs.route.contains(&function.lines[0]));

    let mut calls: Vec<&FunctionCall> = Vec::new();
    for call in &evidence.walk.calls {
        let is_of_route = functions
            .iter()
            .any(|function| function.name == call.function);
        let is_inside = calls
            .last()
            .is_some_and(|outer| call.depth > outer.depth && call.last <= outer.last);
        if is_of_route && !is_inside {
            calls.push(call);
        }
    }
    calls
}

/// The pair that a call is about. The surer clues are tried first.
fn tile_of(evidence: &Evidence, board: &Grid, call: &FunctionCall) -> Option<char> {
    if let [only] = grid::letters(board)[..] {
        return Some(only.into());
    }
    let in_arguments = call.args.iter().find_map(|text| letter_in(text));
    in_arguments
        .or_else(|| letter_set_before(evidence, call))
        .or_else(|| first_tile_read(evidence, board, call))
}

/// The letter that a variable was last set to, since the call before this one.
fn letter_set_before(evidence: &Evidence, call: &FunctionCall) -> Option<char> {
    let calls = &evidence.walk.calls;
    let earlier = &calls[..calls.partition_point(|other| other.first < call.first)];
    let previous = earlier.iter().rfind(|other| other.depth <= call.depth)?;
    let since = if previous.last < call.first {
        previous.last + 1
    } else {
        previous.first
    };

    let steps = evidence.steps_in(since..=call.first - 1).rev();
    let mut values = steps.flat_map(|(_, step)| &step.vars);
    values.find_map(|(_, value)| match value {
        Some(Value::Text(text)) => letter_in(text),
        _ => None,
    })
}

/// The tile in the first cell that a call read, since a search starts from its pair.
fn first_tile_read(evidence: &Evidence, board: &Grid, call: &FunctionCall) -> Option<char> {
    let mut steps = evidence.steps_in(call.first..=call.last);
    let &[row, col] = steps.find_map(|(_, step)| step.reads.first())?;
    Some(char::from(board[row][col])).filter(char::is_ascii_uppercase)
}

/// The tile that a value's text names, as `'A'` or `(A, 0, 1)` do.
pub fn letter_in(text: &str) -> Option<char> {
    let mut words = text.split(|character: char| !character.is_alphabetic());
    let mut words = words.by_ref().filter(|word| !word.is_empty());
    let letter: char = words.next()?.parse().ok()?;
    (letter.is_ascii_uppercase() && words.next().is_none()).then_some(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_names_a_tile_only_if_that_is_its_one_word() {
        assert_eq!(letter_in("'A'"), Some('A'));
        assert_eq!(letter_in("(B, 0, 1)"), Some('B'));
        for text in ["True", "['A', 'B']", "a", "7"] {
            assert_eq!(letter_in(text), None, "{text}");
        }
    }
}
