//! Models of the mistakes that real solutions make. They stand apart from the solver on purpose:
//! each is a whole program, as a student might write it, with one thing wrong.

mod friends4;
mod sacheon;

use serde::Serialize;
use tiletrace_core::{Answer, Board, Puzzle};

use crate::grid::{self, Grid};
use crate::{Outcome, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    CountsOverlaps,
    ErasesWhileScanning,
    FallsPartWay,
    FallReverses,
    LetterAsEmpty,
    JoinedKey,
    SwapsSides,
    EmptySquares,
    ConnectedArea,
    OneRound,

    NoRestart,
    UncheckedDirection,
    OneRoute,
    TwoBends,
    VisitedAnyDirection,
    PartialOrder,
    SwappedBounds,
}

/// A mistake, and which of its forms: most can lean more than one way.
pub type Model = (Mistake, usize);

pub fn models(puzzle: Puzzle) -> impl Iterator<Item = Model> {
    let forms: &[_] = if puzzle == Puzzle::Friends4 { &friends4::FORMS } else { &sacheon::FORMS };
    forms.iter().flat_map(|&(mistake, count)| (0..count).map(move |form| (mistake, form)))
}

/// How a program plays a board.
struct Play {
    /// After each round, the board and the number of tiles counted as removed.
    rounds: Vec<(Grid, usize)>,
    end: Run,
}

fn play(puzzle: Puzzle, board: &Board, model: Option<Model>) -> Play {
    match puzzle {
        Puzzle::Friends4 => friends4::play(grid::of(board), model),
        Puzzle::Sacheon => sacheon::play(grid::of(board), model),
    }
}

/// What a program with this mistake, or with none, does on a board.
pub fn run(puzzle: Puzzle, board: &Board, model: Option<Model>) -> Run {
    play(puzzle, board, model).end
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Suspect {
    pub mistake: Mistake,
    /// The first round, from 1, in which it parts from the right play.
    pub round: usize,
}

/// The mistakes that end as `seen` did. None, if that is the right answer or the judge has no such size.
pub fn suspects(puzzle: Puzzle, board: &Board, seen: &Run) -> Vec<Suspect> {
    let right = puzzle.answer(board);
    let is_judged =
        [board.height(), board.width()].iter().all(|side| puzzle.judge_sides().contains(side));
    if right.is_none() || seen.answer() == right || !is_judged {
        return Vec::new();
    }
    let right_rounds = play(puzzle, board, None).rounds;
    let mut suspects: Vec<Suspect> = Vec::new();
    for (mistake, form) in models(puzzle) {
        let Play { rounds, end } = play(puzzle, board, Some((mistake, form)));
        let fits = match end.outcome {
            // Reading past the edge throws in one language, and goes on for ever in another.
            Outcome::Threw => seen.outcome == Outcome::Threw || seen.has_stalled(),
            Outcome::Hung => seen.has_stalled(),
            _ => end.answer() == seen.answer(),
        };
        if fits && suspects.last().is_none_or(|last| last.mistake != mistake) {
            let shared =
                rounds.iter().zip(&right_rounds).take_while(|(own, right)| own == right).count();
            suspects.push(Suspect { mistake, round: shared + 1 });
        }
    }
    suspects
}

fn returned(answer: &Answer) -> Run {
    Run::new(
        if answer.puzzle() == Puzzle::Friends4 { Outcome::Count } else { Outcome::Order },
        answer.to_string(),
    )
}
