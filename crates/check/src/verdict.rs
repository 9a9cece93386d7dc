//! What a check comes to, whether by a search or by a harness.

use serde::Serialize;
use tiletrace_core::{Answer, Board, Puzzle};

use crate::puzzles::describe;
use crate::{Ending, Fact, Mistake, Run, Suspect, UnjudgedReason};

/// `boards` is how many were tried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Verdict {
    Pass {
        boards: usize,
        example_call: Option<ExampleCall>,
    },
    Counterexample(Counterexample),
    Unjudged {
        cause: UnjudgedReason,
        detail: String,
        /// The board that left the program unjudged.
        board: Option<Board>,
        boards: usize,
        example_call: Option<ExampleCall>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Counterexample {
    pub board: Board,
    /// The board that must be solved first for the failure to show.
    pub before: Option<Board>,
    pub expected: Answer,
    #[serde(flatten)]
    pub ending: Ending,
    pub printed: String,
    pub suspects: Vec<Suspect>,
    pub fact: Option<Fact>,
    pub boards: usize,
}

/// A board that is answered wrongly if the file's own call of `solution` has run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ExampleCall {
    pub board: Board,
    pub expected: Answer,
    #[serde(flatten)]
    pub ending: Ending,
}

impl Verdict {
    pub(crate) fn pass(boards: usize) -> Self {
        Self::Pass {
            boards,
            example_call: None,
        }
    }

    pub fn unjudged(
        cause: UnjudgedReason,
        detail: String,
        board: Option<&Board>,
        boards: usize,
    ) -> Self {
        Self::Unjudged {
            cause,
            detail,
            board: board.cloned(),
            boards,
            example_call: None,
        }
    }
}

impl Counterexample {
    pub(crate) fn new(puzzle: Puzzle, board: &Board, run: Run, boards: usize) -> Self {
        Self {
            board: board.clone(),
            before: None,
            expected: puzzle
                .answer(board)
                .expect("every board here keeps to the rules"),
            ending: run.ending(),
            fact: run
                .answer()
                .and_then(|got| (describe(puzzle).fact)(board, &got)),
            printed: run.printed,
            suspects: Vec::new(),
            boards,
        }
    }

    pub(crate) fn caused_by(self, suspects: Vec<Suspect>) -> Verdict {
        Verdict::Counterexample(Self { suspects, ..self })
    }

    /// It fails only after a call on `before`. Each board is right on its own, which is evidence
    /// enough of the cause.
    pub(crate) fn after(self, before: &Board) -> Verdict {
        let suspect = Suspect {
            mistake: Mistake::KeepsState,
            round: 1,
            letter: None,
            form: 0,
        };
        Self {
            before: Some(before.clone()),
            fact: None,
            ..self
        }
        .caused_by(vec![suspect])
    }
}
