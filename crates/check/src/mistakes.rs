//! Models of the mistakes that real solutions make. They stand apart from the solver on purpose:
//! each is a whole program, as a student might write it, with one thing wrong.

use serde::Serialize;
use tiletrace_core::{Board, Puzzle};

pub use crate::description::Model;
use crate::description::Play;
pub use crate::puzzles::Mistake;
use crate::puzzles::describe;
use crate::{Outcome, Run, grid};

pub fn models(puzzle: Puzzle) -> impl Iterator<Item = Model> {
    let forms = describe(puzzle).mistakes.iter();
    forms.flat_map(|&(mistake, count)| (0..count).map(move |form| (mistake, form)))
}

fn play(puzzle: Puzzle, board: &Board, model: Option<Model>) -> Play {
    (describe(puzzle).play)(grid::of(board), model)
}

/// What a program with this mistake, or with none, does on a board.
pub fn run(puzzle: Puzzle, board: &Board, model: Option<Model>) -> Run {
    play(puzzle, board, model).end
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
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
