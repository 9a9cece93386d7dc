//! Names a mistake only if the program behaves like one form of it on every board that is tried. A
//! false cause is worse than none.

use tiletrace_core::{Board, Puzzle};

use crate::description::Model;
use crate::puzzles::describe;
use crate::{Mistake, Outcome, Run, Suspect, Trap, models, traps};

/// A form must have foretold this many boards.
const MIN_BOARDS: usize = 40;
/// Where it foretells nothing, the program must fail on this many boards, and on a third of them.
const MIN_ERRATIC_FAILURES: usize = 3;

/// How a run compares with the right answer. It is one character, so that a harness can print
/// hundreds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub u8);

impl Mark {
    pub const RIGHT: Self = Self(b'.');
    pub const THREW: Self = Self(b'!');
    pub const STALLED: Self = Self(b'~');
    pub const NOT_RUN: Self = Self(b'_');

    /// A wrong value is a letter that depends on it. The harnesses work it out in the same way.
    pub fn of(puzzle: Puzzle, board: &Board, run: &Run) -> Self {
        match run.outcome {
            Outcome::Threw => Self::THREW,
            Outcome::Hung | Outcome::Exhausted => Self::STALLED,
            Outcome::Unjudged(_) => Self::NOT_RUN,
            _ if run.answer() == puzzle.answer(board) => Self::RIGHT,
            _ => {
                let sum =
                    models::bare(run).fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 1009);
                Self(b'a' + (sum % 26) as u8)
            }
        }
    }
}

/// One form of a mistake that the program may have.
struct Hypothesis {
    model: Model,
    suspect: Suspect,
    foretold: usize,
    has_failed_trap: bool,
    erratic: usize,
    erratic_failures: usize,
}

pub struct Diagnosis {
    puzzle: Puzzle,
    traps: Vec<Trap>,
    hypotheses: Vec<Hypothesis>,
}

fn is_erratic(puzzle: Puzzle, (mistake, _): Model, board: &Board) -> bool {
    mistake == describe(puzzle).mixes_sides && board.height() != board.width()
}

impl Diagnosis {
    /// Starts from the forms that might end as `seen` did.
    pub fn new(puzzle: Puzzle, board: &Board, seen: &Run) -> Self {
        let hypotheses = models::all(puzzle)
            // `renaming` finds this one, however the program misuses its letter.
            .filter(|&(mistake, _)| mistake != Mistake::LetterAsEmpty)
            .filter(|&model| {
                is_erratic(puzzle, model, board) || models::fits(puzzle, board, model, seen)
            })
            .map(|model| Hypothesis {
                model,
                suspect: models::suspect(puzzle, board, model),
                foretold: 0,
                has_failed_trap: false,
                erratic: 0,
                erratic_failures: 0,
            });
        Self {
            puzzle,
            traps: traps(puzzle),
            hypotheses: hypotheses.collect(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.hypotheses.is_empty()
    }

    /// Whether some form that is still in question would get through the board.
    pub fn expects_answer(&self, board: &Board) -> bool {
        self.hypotheses.iter().any(|&Hypothesis { model, .. }| {
            !is_erratic(self.puzzle, model, board)
                && !models::run(self.puzzle, board, Some(model)).has_stalled()
        })
    }

    /// Whether some form that is still in question would stall on the board.
    pub fn fears_stall(&self, board: &Board) -> bool {
        self.hypotheses
            .iter()
            .any(|each| models::run(self.puzzle, board, Some(each.model)).has_stalled())
    }

    pub fn weigh(&mut self, board: &Board, mark: Mark) {
        if mark == Mark::NOT_RUN {
            return;
        }
        let (puzzle, has_failed) = (self.puzzle, mark != Mark::RIGHT);
        let has_failed_trap = has_failed && self.traps.iter().any(|trap| trap.board == *board);
        self.hypotheses.retain_mut(|hypothesis| {
            hypothesis.has_failed_trap |= has_failed_trap;
            if is_erratic(puzzle, hypothesis.model, board) {
                hypothesis.erratic += 1;
                hypothesis.erratic_failures += usize::from(has_failed);
                return true;
            }
            hypothesis.foretold += 1;
            mark == Mark::of(
                puzzle,
                board,
                &models::run(puzzle, board, Some(hypothesis.model)),
            )
        });
    }

    pub fn suspects(&self) -> Vec<Suspect> {
        let is_shown = |each: &&Hypothesis| {
            let fails_enough = each.erratic == 0
                || each.erratic_failures >= MIN_ERRATIC_FAILURES.max(each.erratic / 3);
            each.foretold >= MIN_BOARDS && each.has_failed_trap && fails_enough
        };
        let mut suspects: Vec<Suspect> = self
            .hypotheses
            .iter()
            .filter(is_shown)
            .map(|each| each.suspect)
            .collect();
        suspects.dedup_by_key(|suspect| suspect.mistake);
        suspects
    }
}
