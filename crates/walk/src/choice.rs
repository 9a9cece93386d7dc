//! Chooses, among the interpretations of a recording, the one that is the program's board.

use std::cmp::Reverse;

use tiletrace_core::grid;

use crate::answer::explains_wrong_answer;
use crate::calibration::Calibration;
use crate::call::RecordedCall;
use crate::interpretation::Interpretation;

/// The interpretation that is likeliest to be the board. `None` if calibration admits none.
pub fn likeliest_board<'a, 'b>(
    call: &RecordedCall,
    calibration: &Calibration,
    interpretations: &'a [Interpretation<'b>],
) -> Option<&'a Interpretation<'b>> {
    let candidates = candidates(call, calibration, interpretations);
    closest_to_right_play(call, &candidates).or_else(|| most_used(call, candidates))
}

/// The interpretation that has most to show in a walk. Letters go before numbers, and one change
/// counts for more than reading the whole board.
pub fn most_used<'a, 'b>(
    call: &RecordedCall,
    interpretations: impl IntoIterator<Item = &'a Interpretation<'b>>,
) -> Option<&'a Interpretation<'b>> {
    let weight_of_change = grid::area(&call.start) + 1;
    interpretations.into_iter().min_by_key(|interpretation| {
        let reads = call.recording.steps.iter().flat_map(|step| &step.reads);
        let read_count = reads
            .filter(|(name, _, _)| name == interpretation.name)
            .count();
        let usage = read_count + interpretation.states.len() * weight_of_change;
        (interpretation.holds_numbers, Reverse(usage))
    })
}

/// The interpretations that may be the board. If a wrong answer follows from the boards of some, it
/// is one of those.
fn candidates<'a, 'b>(
    call: &RecordedCall,
    calibration: &Calibration,
    interpretations: &'a [Interpretation<'b>],
) -> Vec<&'a Interpretation<'b>> {
    let mut admitted: Vec<_> = interpretations.iter().collect();
    admitted.retain(|candidate| calibration.admits(call, candidate));

    let mut explaining = admitted.clone();
    explaining.retain(|candidate| {
        explains_wrong_answer(call, candidate) && !is_partial_view(call, candidate, &admitted)
    });
    if explaining.is_empty() {
        admitted
    } else {
        explaining
    }
}

/// Whether `candidate` only mirrors one of the `others`, and misses a right round of it.
///
/// A helper's parameter sees the board only while the helper runs. Having missed the last fall, it
/// has no square left, and so seems to explain why the program stopped.
fn is_partial_view(
    call: &RecordedCall,
    candidate: &Interpretation,
    others: &[&Interpretation],
) -> bool {
    let right_count = candidate.count_right_rounds(call);
    others.iter().any(|other| {
        other.count_right_rounds(call) > right_count && candidate.is_view_of(other, call.recording)
    })
}

/// Scratch copies go their own ways, so the board is the variable that keeps to the right play for
/// longest, and of equals the oldest. Letters go before numbers. `None` if no candidate changes.
fn closest_to_right_play<'a, 'b>(
    call: &RecordedCall,
    candidates: &[&'a Interpretation<'b>],
) -> Option<&'a Interpretation<'b>> {
    let mut changing = candidates.to_vec();
    changing.retain(|candidate| !candidate.states.is_empty());
    let leader = *changing.iter().min_by_key(|candidate| {
        let right_count = candidate.count_right_rounds(call);
        (candidate.holds_numbers, Reverse(right_count))
    })?;

    // Another variable with the same rounds may take the leader's place if it sees more changes.
    changing.retain(|candidate| candidate.rounds().eq(leader.rounds()));
    changing.into_iter().min_by_key(|candidate| {
        let is_other_variable = candidate.name != leader.name;
        let adds_nothing = is_other_variable && candidate.states.len() <= leader.states.len();
        (candidate.holds_numbers, adds_nothing)
    })
}

#[cfg(test)]
mod tests {
    use tiletrace_core::Puzzle;

    use super::*;
    use crate::interpretation;
    use crate::testing::{Script, call};

    fn chosen_name(script: Script, answer: &str) -> Option<String> {
        let recording = script.returns(answer);
        let call = call(Puzzle::Sacheon, "AABB", &recording);
        let calibration = Calibration::Failed { ever_returns: true };
        let interpretations = interpretation::all(&call, None);
        let chosen = likeliest_board(&call, &calibration, &interpretations)?;
        Some(chosen.short_name().into())
    }

    /// `board` removes B first, which is wrong. `other` has the right play.
    fn two_plays() -> Script {
        let script = Script::on("AABB").write("other", "AABB");
        let script = script.write("board", "AA..").write("board", "....");
        script.write("other", "..BB").write("other", "....")
    }

    #[test]
    fn the_variable_that_keeps_to_the_right_play_is_chosen() {
        assert_eq!(chosen_name(two_plays(), "AB").unwrap(), "other");
    }

    #[test]
    fn a_variable_that_explains_a_wrong_answer_goes_before_that() {
        assert_eq!(chosen_name(two_plays(), "BA").unwrap(), "board");
    }

    #[test]
    fn an_argument_that_never_changes_is_not_chosen() {
        assert_eq!(chosen_name(Script::on("AABB"), "AB"), None);
    }
}
