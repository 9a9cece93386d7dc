//! The result of a check, whether it was made by a search or by a harness.

use serde::Serialize;
use tiletrace_core::{Answer, Board, Puzzle};
use tiletrace_walk::Focus;

use crate::{Ending, Fact, Mistake, Run, Suspect, UnjudgedReason};

/// In each variant, `boards` is how many boards were tried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Verdict {
    /// The program was right on every board.
    Pass {
        boards: usize,
        example_call: Option<ExampleCall>,
    },
    /// The program is wrong, and here is a board that shows it.
    Counterexample(Counterexample),
    /// The program was shown neither to pass nor to be wrong.
    Unjudged {
        cause: UnjudgedReason,
        /// What a compiler or a runtime said, or which board it was. It may be empty.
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
    /// The board that must be solved first, in the same process, for the failure to show.
    pub before: Option<Board>,
    pub expected: Answer,
    #[serde(flatten)]
    pub ending: Ending,
    /// What the program printed during the call.
    pub printed: String,
    /// The likely causes. There are several if they cannot be told apart, and none if no known
    /// mistake fits.
    pub suspects: Vec<Suspect>,
    pub fact: Option<Fact>,
    /// The job that failed and its lines, once a recording has shown them. The page has it in the walk.
    #[serde(skip)]
    pub focus: Option<Focus>,
    /// How many boards were tried.
    pub boards: usize,
}

/// A board that the program gets wrong only after the file's own example call of `solution`.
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

    pub fn focus(&self) -> Option<&Focus> {
        match self {
            Self::Counterexample(counterexample) => counterexample.focus.as_ref(),
            Self::Pass { .. } | Self::Unjudged { .. } => None,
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
    /// The failure `run` on `board`, with no cause yet. `boards` is how many boards were tried.
    pub(crate) fn new(puzzle: Puzzle, board: &Board, run: Run, boards: usize) -> Self {
        Self {
            board: board.clone(),
            before: None,
            expected: right_answer(puzzle, board),
            ending: run.ending(),
            fact: Fact::about(puzzle, board, &run),
            focus: None,
            printed: run.printed,
            suspects: Vec::new(),
            boards,
        }
    }

    /// The verdict that blames this failure on `suspects`, which may be empty.
    pub(crate) fn caused_by(self, suspects: Vec<Suspect>) -> Verdict {
        Verdict::Counterexample(Self { suspects, ..self })
    }

    /// The verdict for a failure that shows only after a call on `before`. Each board is answered
    /// rightly on its own, which is evidence enough that the program keeps state between calls.
    pub(crate) fn after(mut self, before: &Board) -> Verdict {
        self.before = Some(before.clone());
        self.fact = None;
        self.caused_by(vec![Suspect::without_model(Mistake::KeepsState, None)])
    }
}

/// The answer of a board that is known to keep to the rules, as all that are tried do.
pub fn right_answer(puzzle: Puzzle, board: &Board) -> Answer {
    puzzle
        .answer(board)
        .expect("every board here keeps to the rules")
}
