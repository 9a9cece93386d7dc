//! Models of the mistakes that real solutions make. A model is a whole program, as a student might
//! write it, with one thing wrong. The models share no code with the solver, on purpose.
//!
//! The programs are in each puzzle's `play.rs`. This file runs them, and compares what they do with
//! the user's program and with the right play.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle};

use crate::puzzles::describe;
use crate::{Mistake, Outcome, Run, Suspect};

/// Picks one variant of one mistake. Each puzzle has its own `Variant` type, so code that serves
/// both puzzles holds this instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    pub mistake: Mistake,
    /// The letter that the variant is about, if it is about one.
    pub(crate) letter: Option<char>,
    /// The index of the variant in its puzzle's `VARIANTS`.
    pub(crate) variant_index: usize,
}

/// `[row, col]`.
pub(crate) type Cell = [usize; 2];

/// How a model plays a board.
pub(crate) struct Play {
    pub rounds: Vec<Round>,
    pub end: Run,
}

pub(crate) struct Round {
    /// The board after the round.
    pub grid: Grid,
    /// How many tiles the program has counted as removed so far.
    pub total: usize,
    /// The ends and bends of the route that was taken. It is empty in a puzzle without routes.
    pub route: Vec<Cell>,
}

/// A model for every variant of every mistake of the puzzle.
pub fn all(puzzle: Puzzle) -> impl Iterator<Item = Model> {
    (describe(puzzle).models)().into_iter()
}

/// One model for each mistake: that of its plain variant, which is the one to show as an example.
pub fn plain(puzzle: Puzzle) -> Vec<Model> {
    let mut models: Vec<Model> = all(puzzle).collect();
    models.dedup_by_key(|model| model.mistake);
    models
}

/// How the model plays a board. With `None`, how a right program does.
pub(crate) fn play(puzzle: Puzzle, board: &Board, model: Option<Model>) -> Play {
    (describe(puzzle).play)(grid::of(board), model)
}

/// How the model ends on a board. With `None`, how a right program does.
pub fn run(puzzle: Puzzle, board: &Board, model: Option<Model>) -> Run {
    play(puzzle, board, model).end
}

/// Whether the model ends on this board as the user's program did in `observed`.
pub(crate) fn explains(puzzle: Puzzle, board: &Board, model: Model, observed: &Run) -> bool {
    let predicted = run(puzzle, board, Some(model));
    match predicted.outcome {
        // Reading past the edge throws in one language, and goes on for ever in another.
        Outcome::Threw => observed.outcome == Outcome::Threw || observed.has_stalled(),
        Outcome::Hung => observed.has_stalled(),
        Outcome::Other => {
            observed.outcome == Outcome::Other
                && observed
                    .letters_and_digits()
                    .eq(predicted.letters_and_digits())
        }
        _ => predicted.answer() == observed.answer(),
    }
}

/// The first round, from 1, after which the model's board is not the right one. A round that only
/// one of the two plays counts too. `None` if all the boards agree.
pub(crate) fn first_wrong_round(puzzle: Puzzle, board: &Board, model: Model) -> Option<usize> {
    let mistaken = play(puzzle, board, Some(model)).rounds;
    let right = play(puzzle, board, None).rounds;
    let agreeing = mistaken
        .iter()
        .zip(&right)
        .take_while(|(mistaken, right)| mistaken.grid == right.grid)
        .count();
    if agreeing == mistaken.len() && agreeing == right.len() {
        return None;
    }
    Some(agreeing + 1)
}

/// The model's mistake as a cause, with the first round in which its board or its count is wrong.
/// If only the result is wrong, that is the round after the last.
pub(crate) fn suspect(puzzle: Puzzle, board: &Board, model: Model) -> Suspect {
    let mistaken = play(puzzle, board, Some(model)).rounds;
    let right = play(puzzle, board, None).rounds;
    let agreeing = mistaken
        .iter()
        .zip(&right)
        .take_while(|(mistaken, right)| {
            mistaken.grid == right.grid && mistaken.total == right.total
        })
        .count();
    Suspect {
        mistake: model.mistake,
        round: agreeing + 1,
        letter: model.letter,
        model: Some(model),
    }
}
