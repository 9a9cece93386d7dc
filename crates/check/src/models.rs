//! Models of the mistakes that real solutions make. They stand apart from the solver on purpose:
//! each is a whole program, as a student might write it, with one thing wrong.

use tiletrace_core::{Board, Puzzle, grid};

use crate::description::{Model, Play, Round};
use crate::puzzles::describe;
use crate::{Outcome, Run, Suspect};

pub fn all(puzzle: Puzzle) -> impl Iterator<Item = Model> {
    let forms = describe(puzzle).mistakes.iter();
    forms.flat_map(|&(mistake, count)| (0..count).map(move |form| (mistake, form)))
}

pub(crate) fn play(puzzle: Puzzle, board: &Board, model: Option<Model>) -> Play {
    (describe(puzzle).play)(grid::of(board), model)
}

/// What a program with this mistake, or with none, does on a board.
pub fn run(puzzle: Puzzle, board: &Board, model: Option<Model>) -> Run {
    play(puzzle, board, model).end
}

/// The letters and digits of what was returned, since each language shows a list in its own way.
pub(crate) fn bare(run: &Run) -> impl Iterator<Item = u8> {
    run.text.bytes().filter(u8::is_ascii_alphanumeric)
}

/// Whether a program with that form of mistake would end as `seen` did.
pub(crate) fn fits(puzzle: Puzzle, board: &Board, model: Model, seen: &Run) -> bool {
    let end = run(puzzle, board, Some(model));
    match end.outcome {
        // Reading past the edge throws in one language, and goes on for ever in another.
        Outcome::Threw => seen.outcome == Outcome::Threw || seen.has_stalled(),
        Outcome::Hung => seen.has_stalled(),
        Outcome::Other => seen.outcome == Outcome::Other && bare(seen).eq(bare(&end)),
        _ => end.answer() == seen.answer(),
    }
}

/// The first round, from 1, that is not alike in the mistake's play and the right one, and whether
/// either plays it.
fn first_unlike(
    puzzle: Puzzle,
    board: &Board,
    model: Model,
    are_alike: fn(&Round, &Round) -> bool,
) -> (usize, bool) {
    let [own, right] = [Some(model), None].map(|model| play(puzzle, board, model).rounds);
    let shared = own
        .iter()
        .zip(&right)
        .take_while(|(own, right)| are_alike(own, right))
        .count();
    (shared + 1, shared < own.len().max(right.len()))
}

/// The first round, from 1, that the mistake ends on a wrong board.
pub(crate) fn spoilt_round(puzzle: Puzzle, board: &Board, model: Model) -> Option<usize> {
    let (round, is_played) =
        first_unlike(puzzle, board, model, |own, right| own.grid == right.grid);
    is_played.then_some(round)
}

pub(crate) fn suspect(puzzle: Puzzle, board: &Board, model: Model) -> Suspect {
    let (round, _) = first_unlike(puzzle, board, model, |own, right| {
        own.grid == right.grid && own.total == right.total
    });
    Suspect {
        mistake: model.0,
        form: model.1,
        round,
        letter: (describe(puzzle).letter)(model),
    }
}

/// The forms that end as `seen` did. None, if that is the right answer or the judge has no such
/// size.
pub(crate) fn fitting(puzzle: Puzzle, board: &Board, seen: &Run) -> Vec<Model> {
    let right = puzzle.answer(board);
    let is_judged = [board.height(), board.width()]
        .iter()
        .all(|side| puzzle.judge_sides().contains(side));
    if right.is_none() || seen.answer() == right || !is_judged {
        return Vec::new();
    }
    all(puzzle)
        .filter(|&model| fits(puzzle, board, model, seen))
        .collect()
}
