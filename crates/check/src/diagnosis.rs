//! Works out which known mistake a program has, by elimination.
//!
//! Every model that fails on the counterexample as the program did starts as a hypothesis. The
//! program's result on each further board rules out the models that would have given another. A
//! false cause is worse than none, so a mistake is named only if one of its models matches on every
//! board, and enough boards were tried.

use tiletrace_core::{Board, Puzzle};

use crate::models::{self, Model};
use crate::puzzles::describe;
use crate::trap::trap_boards;
use crate::{Mistake, Outcome, Run, Suspect};

/// A model must predict the program's result on this many boards before its mistake is named.
const MIN_PREDICTED_BOARDS: usize = 40;
/// On the boards where a model predicts nothing, the program must fail at least this often.
const MIN_UNPREDICTABLE_FAILURES: usize = 3;

/// The result of one run, summed up in one character so that a harness can print hundreds. It is
/// one of the constants below, or a lower-case letter that is a hash of a wrong value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade(pub u8);

impl Grade {
    pub const RIGHT: Self = Self(b'.');
    pub const THREW: Self = Self(b'!');
    pub const STALLED: Self = Self(b'~');
    pub const NOT_RUN: Self = Self(b'_');

    pub fn of(puzzle: Puzzle, board: &Board, run: &Run) -> Self {
        match run.outcome {
            Outcome::Threw => Self::THREW,
            Outcome::Hung | Outcome::Exhausted => Self::STALLED,
            Outcome::Unjudged(_) => Self::NOT_RUN,
            _ if run.answer() == puzzle.answer(board) => Self::RIGHT,
            _ => Self::of_wrong_value(run),
        }
    }

    /// The Java and C++ harnesses compute the same hash, so all three must change together.
    fn of_wrong_value(run: &Run) -> Self {
        const MULTIPLIER: u32 = 31;
        const MODULUS: u32 = 1009;
        const LETTERS: u32 = 26;

        let mut hash = 0;
        for byte in run.letters_and_digits() {
            hash = (hash * MULTIPLIER + u32::from(byte)) % MODULUS;
        }
        Self(b'a' + (hash % LETTERS) as u8)
    }
}

/// A model that has matched the program so far, and the evidence for it.
struct Hypothesis {
    model: Model,
    /// What to report if the hypothesis holds.
    suspect: Suspect,
    predicted_boards: usize,
    /// The boards on which the model predicts nothing, and how many of them the program failed.
    unpredictable_boards: usize,
    unpredictable_failures: usize,
}

impl Hypothesis {
    /// Takes in the program's result on one board, and returns whether the hypothesis survives it.
    fn weigh(&mut self, puzzle: Puzzle, board: &Board, grade: Grade) -> bool {
        if is_unpredictable(puzzle, self.model, board) {
            self.unpredictable_boards += 1;
            if grade != Grade::RIGHT {
                self.unpredictable_failures += 1;
            }
            return true;
        }
        self.predicted_boards += 1;
        let predicted = models::run(puzzle, board, Some(self.model));
        grade == Grade::of(puzzle, board, &predicted)
    }

    fn has_enough_evidence(&self) -> bool {
        if self.predicted_boards < MIN_PREDICTED_BOARDS {
            return false;
        }
        if self.unpredictable_boards == 0 {
            return true;
        }
        // A program that reads past the edge may be right by luck, but it fails on a good third.
        let min_failures = MIN_UNPREDICTABLE_FAILURES.max(self.unpredictable_boards / 3);
        self.unpredictable_failures >= min_failures
    }
}

/// Whether anything may happen on this board. A program that mixes up height and width reads past
/// the edge of a board that is not square, and what comes of that depends on its language.
fn is_unpredictable(puzzle: Puzzle, model: Model, board: &Board) -> bool {
    model.mistake == describe(puzzle).swapped_sides_mistake && board.height() != board.width()
}

/// Start one with [`Self::new`], give it results with [`Self::weigh`], and then ask for its
/// [`Self::suspects`].
pub struct Diagnosis {
    puzzle: Puzzle,
    traps: Vec<Board>,
    /// Every model fails some trap, so a program that fails none has none of their mistakes.
    has_failed_trap: bool,
    hypotheses: Vec<Hypothesis>,
}

impl Diagnosis {
    /// Starts from the models that could end on `board` as the program did in `observed`.
    pub fn new(puzzle: Puzzle, board: &Board, observed: &Run) -> Self {
        let mut hypotheses = Vec::new();
        for model in models::all(puzzle) {
            // The experiment in `renaming` finds this mistake, however the letter is misused.
            if model.mistake == Mistake::LetterAsEmpty {
                continue;
            }
            let is_possible = is_unpredictable(puzzle, model, board)
                || models::explains(puzzle, board, model, observed);
            if is_possible {
                hypotheses.push(Hypothesis {
                    model,
                    suspect: models::suspect(puzzle, board, model),
                    predicted_boards: 0,
                    unpredictable_boards: 0,
                    unpredictable_failures: 0,
                });
            }
        }
        Self {
            puzzle,
            traps: trap_boards(puzzle),
            has_failed_trap: false,
            hypotheses,
        }
    }

    pub fn has_ruled_out_all(&self) -> bool {
        self.hypotheses.is_empty()
    }

    /// Whether some remaining model is sure to get through the board without a stall.
    pub fn some_model_finishes(&self, board: &Board) -> bool {
        self.hypotheses.iter().any(|hypothesis| {
            !is_unpredictable(self.puzzle, hypothesis.model, board)
                && !self.stalls(hypothesis.model, board)
        })
    }

    /// Whether some remaining model would stall on the board.
    pub fn some_model_stalls(&self, board: &Board) -> bool {
        self.hypotheses
            .iter()
            .any(|hypothesis| self.stalls(hypothesis.model, board))
    }

    fn stalls(&self, model: Model, board: &Board) -> bool {
        models::run(self.puzzle, board, Some(model)).has_stalled()
    }

    /// Takes in the program's result on one board, and drops the models that would give another.
    pub fn weigh(&mut self, board: &Board, grade: Grade) {
        if grade == Grade::NOT_RUN {
            return;
        }
        if grade != Grade::RIGHT && self.traps.contains(board) {
            self.has_failed_trap = true;
        }
        self.hypotheses
            .retain_mut(|hypothesis| hypothesis.weigh(self.puzzle, board, grade));
    }

    /// The mistakes that the evidence bears out. Each is named once, however many of its variants
    /// fit.
    pub fn suspects(&self) -> Vec<Suspect> {
        if !self.has_failed_trap {
            return Vec::new();
        }
        let mut suspects: Vec<Suspect> = self
            .hypotheses
            .iter()
            .filter(|hypothesis| hypothesis.has_enough_evidence())
            .map(|hypothesis| hypothesis.suspect)
            .collect();
        suspects.dedup_by_key(|suspect| suspect.mistake);
        suspects
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slashed_board;

    const PUZZLE: Puzzle = Puzzle::Friends4;

    /// The diagnosis of a program that counts overlaps twice, after `times` runs on one trap.
    fn diagnosis_after(times: usize) -> Diagnosis {
        let board = slashed_board("AAA/AAA");
        let run = Run::new(Outcome::Count, "8");
        let mut diagnosis = Diagnosis::new(PUZZLE, &board, &run);
        for _ in 0..times {
            diagnosis.weigh(&board, Grade::of(PUZZLE, &board, &run));
        }
        diagnosis
    }

    fn names_overlaps(diagnosis: &Diagnosis) -> bool {
        diagnosis
            .suspects()
            .iter()
            .any(|suspect| suspect.mistake == Mistake::CountsOverlaps)
    }

    #[test]
    fn a_mistake_is_named_only_after_enough_boards() {
        assert!(!names_overlaps(&diagnosis_after(MIN_PREDICTED_BOARDS - 1)));
        assert!(names_overlaps(&diagnosis_after(MIN_PREDICTED_BOARDS)));
    }

    #[test]
    fn one_result_that_a_model_would_not_give_rules_it_out() {
        let mut diagnosis = diagnosis_after(MIN_PREDICTED_BOARDS);
        diagnosis.weigh(&slashed_board("AA/AA/AA"), Grade::RIGHT);
        assert!(!names_overlaps(&diagnosis));
    }

    #[test]
    fn a_list_has_the_same_grade_however_its_language_shows_it() {
        let board = slashed_board("AABB");
        let grade = |text| Grade::of(Puzzle::Sacheon, &board, &Run::new(Outcome::Other, text));
        assert_eq!(grade("['A', 'B']"), grade("A,B"));
        assert_ne!(grade("A,B"), grade("B,A"));
    }
}
