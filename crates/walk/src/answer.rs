//! Whether a program's answer bears out the boards of an interpretation.

use crate::call::RecordedCall;
use crate::interpretation::Interpretation;
use crate::puzzles::conventions;

/// What a Python or JavaScript function returns if it has no `return`.
const MISSING_ANSWERS: [&str; 2] = ["None", "undefined"];

/// Weak evidence: the answer agrees with the boards, or there is no answer to hold against them.
pub fn fits_answer(call: &RecordedCall, interpretation: &Interpretation) -> bool {
    // A recording that breaks off in round 1 has no round to show, and so none that could be false.
    if call.is_cut_short(&interpretation.states) && interpretation.round_ends.is_empty() {
        return true;
    }
    let Some(answer) = call.answer else {
        return true;
    };
    // No answer says anything against boards that are all right: a variable does not go through
    // the right play by chance. With no rounds, that is only so if the program forgets to return.
    let is_right_play = interpretation.rounds().eq(&call.right_rounds);
    if MISSING_ANSWERS.contains(&answer) || (is_right_play && !call.right_rounds.is_empty()) {
        return is_right_play;
    }
    let boards = interpretation.start_and_rounds(call);
    (conventions(call.puzzle).fits_answer)(&boards, answer)
}

/// Strong evidence: the answer is wrong, and follows exactly from the boards.
///
/// A bug may spoil the board even where the answer comes out right, so that the variable fails its
/// calibration. This is how such a variable is still recognised.
pub fn explains_wrong_answer(call: &RecordedCall, interpretation: &Interpretation) -> bool {
    let Some(answer) = call.answer else {
        return false;
    };
    if call.has_right_answer || interpretation.round_ends.is_empty() {
        return false;
    }
    let boards = interpretation.start_and_rounds(call);
    (conventions(call.puzzle).explains_answer)(&boards, answer)
}
