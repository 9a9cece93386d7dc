//! Gives the recorded calls of the user's functions the step numbers of the walk.

use super::steps::StepNumbers;
use crate::recording::FunctionCall;

pub fn renumber(calls: &[FunctionCall], numbers: &StepNumbers) -> Vec<FunctionCall> {
    let renumbered = calls.iter().filter_map(|call| renumber_one(call, numbers));
    renumbered.collect()
}

/// `None` for a call that lies outside the recorded steps. A call with no step of its own is put
/// on the step of the line that made it.
fn renumber_one(call: &FunctionCall, numbers: &StepNumbers) -> Option<FunctionCall> {
    let last_recorded = call.last.min(numbers.len() - 1);
    // A call with no step has `first` after `last`, which is then the step that made the call.
    let first_recorded = call.first.min(call.last);
    let first = *numbers.get(first_recorded)?;
    let last = numbers[last_recorded];
    // Steps count from 1, so this call ended before the walk's first.
    if last == 0 {
        return None;
    }
    Some(FunctionCall {
        first: first.max(1),
        last,
        ..call.clone()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second and the fifth recorded step are left out of the walk.
    fn span_in_walk(first: usize, last: usize) -> Option<(usize, usize)> {
        let call = FunctionCall {
            function: "drop".into(),
            args: Vec::new(),
            result: None,
            first,
            last,
            depth: 1,
        };
        let renumbered = renumber_one(&call, &vec![0, 1, 1, 2, 3, 3])?;
        Some((renumbered.first, renumbered.last))
    }

    #[test]
    fn a_call_has_the_steps_of_the_walk() {
        assert_eq!(span_in_walk(3, 5), Some((2, 3)));
    }

    #[test]
    fn a_call_with_no_step_is_on_the_line_that_made_it() {
        assert_eq!(span_in_walk(4, 3), Some((2, 2)));
    }

    #[test]
    fn a_call_is_cut_where_the_steps_end() {
        assert_eq!(span_in_walk(4, 9), Some((3, 3)));
        assert_eq!(span_in_walk(6, 9), None);
    }
}
