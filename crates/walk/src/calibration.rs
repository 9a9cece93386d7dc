//! Learns which variables may be taken for the board.
//!
//! Many look like a board and are not, such as a grid of letters that never changes beside a table
//! of flags. So the program is first recorded on a small board that it gets right. There, a
//! variable that is really the board goes through the rounds of the right play, and also shows
//! which sign the program has for an empty cell.

use std::collections::BTreeMap;

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, EMPTY, Puzzle, WALL};

use crate::answer::{explains_wrong_answer, fits_answer};
use crate::call::RecordedCall;
use crate::interpretation::{self, Interpretation};
use crate::puzzles::conventions;
use crate::recording::{Recorder, Recording};
use crate::signs::{self, Signs};

/// By the name of a variable, the signs that each round left in its empty cells.
type SignsByVariable = BTreeMap<String, Vec<Signs>>;

/// What the calibration boards showed of a program.
pub enum Calibration {
    /// It got one of them right, and these variables went through the right play there.
    Passed(SignsByVariable),
    /// It got none of them right.
    Failed { ever_returns: bool },
}

/// The boards that [`follow`](crate::follow) records first, until the program gets one right.
pub fn calibration_boards(puzzle: Puzzle) -> impl Iterator<Item = Board> {
    let boards = conventions(puzzle).calibration_boards.iter();
    boards.map(|rows| grid::to_board(&grid::slashed(rows)))
}

/// The call on the calibration board that the program got right.
pub struct ExampleCall {
    board: Board,
    recording: Recording,
}

impl ExampleCall {
    pub fn call(&self, puzzle: Puzzle) -> RecordedCall<'_> {
        let answer = self.recording.returned.as_deref();
        RecordedCall::new(puzzle, &self.board, &self.recording, answer)
    }
}

/// `None` if the program cannot be recorded.
pub async fn calibrate(
    puzzle: Puzzle,
    recorder: &mut impl Recorder,
) -> Option<(Calibration, Option<ExampleCall>)> {
    let mut ever_returns = false;
    for board in calibration_boards(puzzle) {
        let recording = recorder.record(&board).await?;
        let answer = recording.returned.as_deref();
        let call = RecordedCall::new(puzzle, &board, &recording, answer);
        if call.has_right_answer {
            let calibration = Calibration::Passed(variables_with_right_play(&call));
            return Some((calibration, Some(ExampleCall { board, recording })));
        }
        ever_returns |= answer.is_some();
    }
    Some((Calibration::Failed { ever_returns }, None))
}

fn variables_with_right_play(call: &RecordedCall) -> SignsByVariable {
    let mut variables = SignsByVariable::new();
    for interpretation in interpretations_with_right_play(call) {
        let signs_left = variables.entry(interpretation.name.to_owned()).or_default();
        for round in signs::by_round(call, &interpretation) {
            signs_left.push(round.last());
        }
    }
    variables
}

pub fn interpretations_with_right_play<'a>(call: &RecordedCall<'a>) -> Vec<Interpretation<'a>> {
    let mut interpretations = interpretation::all(call, None);
    interpretations.retain(|interpretation| {
        // A wall in a tile's place does no harm on a board where no route crosses it.
        let rounds: Vec<Grid> = interpretation.rounds().map(without_walls).collect();
        rounds == call.right_rounds
    });
    interpretations
}

fn without_walls(board: &Grid) -> Grid {
    grid::mapped(
        board,
        |content| if content == WALL { EMPTY } else { content },
    )
}

impl Calibration {
    /// The signs that are known to mean "empty" in a variable.
    pub fn blanks(&self, call: &RecordedCall, name: &str) -> Signs {
        let mut blanks = Signs::new();
        if let Self::Passed(variables) = self
            && let Some(rounds) = variables.get(name)
        {
            for signs in rounds {
                // If a round left two signs, one may be a flag that did no harm on the calibration
                // board, and causes this call's wrong answer.
                if call.has_right_answer || signs.len() == 1 {
                    blanks.extend(signs.iter().cloned());
                }
            }
        }
        blanks
    }

    /// Whether the variable may be the board at all. This is asked before one is chosen.
    pub fn admits(&self, call: &RecordedCall, interpretation: &Interpretation) -> bool {
        match self {
            Self::Passed(variables) => {
                // A program can get the calibration board right by luck, with wrong rounds.
                let was_lucky = variables.is_empty() && !call.has_right_answer;
                let has_round = !interpretation.round_ends.is_empty();
                variables.contains_key(interpretation.name)
                    || explains_wrong_answer(call, interpretation)
                    || (was_lucky
                        && has_round
                        && call.answer.is_some()
                        && fits_answer(call, interpretation))
            }
            Self::Failed { ever_returns } => {
                // A variable that never changes may be just the argument, while the program plays
                // on something else. It is admitted only if the program never gets anywhere.
                let ever_changes = !interpretation.states.is_empty();
                let never_returns = !ever_returns && call.answer.is_none();
                ever_changes || never_returns
            }
        }
    }

    /// Whether the chosen variable's rounds are sure enough to be shown as the program's play.
    pub fn confirms(&self, call: &RecordedCall, chosen: &Interpretation) -> bool {
        let is_board = match self {
            Self::Passed(_) => true,
            Self::Failed { .. } => explains_wrong_answer(call, chosen) || fits_answer(call, chosen),
        };
        is_board && (call.has_right_answer || !self.may_have_left_flags(call, chosen))
    }

    /// Whether a round may have left a flag on the board. That is decoded as an empty cell, but the
    /// program may take it for a tile. The round would then be called right, and a later one
    /// blamed.
    fn may_have_left_flags(&self, call: &RecordedCall, chosen: &Interpretation) -> bool {
        let blanks = self.blanks(call, chosen.name);
        // The first wrong round is checked too, since leftover flags would make its board
        // misleading. It is skipped if no blank is known, if the program did not return, or if its
        // boards already explain the answer.
        let checks_wrong_round =
            !blanks.is_empty() && call.answer.is_some() && !explains_wrong_answer(call, chosen);
        let last_checked = chosen.count_right_rounds(call) + usize::from(checks_wrong_round);

        // Round 0 is the starting board.
        let rounds = signs::by_round(call, chosen);
        for (number, round) in rounds.iter().enumerate().take(last_checked + 1) {
            // The last round's signs are those that the program ended with. Any round goes by its
            // last signs if no blank is known, since a moment when all its empty cells are flagged
            // would look clean too.
            let goes_by_last_signs = number == chosen.round_ends.len() || blanks.is_empty();
            let is_clean = if goes_by_last_signs && !call.recording.is_cut {
                round.ends_clean(&blanks)
            } else {
                round.was_ever_clean(&blanks)
            };
            if !is_clean {
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Script, call};

    /// `board` has the right play, with 0 for empty. `rows` only keeps the input.
    fn calibration() -> Calibration {
        let script = Script::on("BCCB").write("rows", "BCCB");
        let script = script.write("board", "B00B").write("board", "0000");
        let recording = script.returns("CB");
        let call = call(Puzzle::Sacheon, "BCCB", &recording);
        Calibration::Passed(variables_with_right_play(&call))
    }

    #[test]
    fn only_a_variable_that_had_the_right_play_is_admitted() {
        let recording = Script::on("AAB*B").write("rows", "AAB*B").returns("AB");
        let call = call(Puzzle::Sacheon, "AAB*B", &recording);
        let mut admitted = interpretation::all(&call, None);
        admitted.retain(|interpretation| calibration().admits(&call, interpretation));
        let mut names: Vec<_> = admitted.iter().map(Interpretation::short_name).collect();
        // A board of one row fits several layouts.
        names.dedup();
        assert_eq!(names, ["board"]);
    }

    #[test]
    fn a_wrong_call_that_leaves_another_sign_than_its_blank_is_not_confirmed() {
        let confirms = |value| {
            let recording = Script::on("AABB")
                .write("board", value)
                .returns("IMPOSSIBLE");
            let call = call(Puzzle::Sacheon, "AABB", &recording);
            calibration().confirms(&call, &interpretation::all(&call, None)[0])
        };
        assert!(confirms("00BB"));
        assert!(!confirms("##BB"));
    }
}
