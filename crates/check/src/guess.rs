//! Guesses the cause of one wrong result on one board, when there is no program to run.
//!
//! Several mistakes may give the same result. So a guess also offers a *telling board*, on which
//! they differ. The user can run their program on that, and see which prediction comes true.

use std::cmp::Reverse;

use serde::Serialize;
use tiletrace_core::{Board, Message, Puzzle};

use crate::diagnosis::Grade;
use crate::models::{self, Model};
use crate::{Ending, Fact, Mistake, Run, Suspect, deck};

/// The user has to copy the telling board and look at it, so it must not be large.
const MAX_TELLING_BOARD_CELLS: usize = 150;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Guess {
    /// The mistakes that give the same result here. A mistake is listed more than once if its
    /// variants differ on the telling board.
    pub predictions: Vec<Prediction>,
    /// The smallest board on which they differ most, from each other and from the right answer.
    pub telling: Option<Board>,
    /// What is true of the answer, whatever its cause.
    pub fact: Option<Message>,
}

/// A suspect, and what it would do on the telling board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Prediction {
    pub suspect: Suspect,
    /// Says what the mistake is.
    pub message: Message,
    #[serde(flatten)]
    pub ending: Ending,
}

/// The mistakes that would end on `board` as the user's program did in `observed`.
pub fn guess(puzzle: Puzzle, board: &Board, observed: &Run) -> Guess {
    let candidates = explaining_models(puzzle, board, observed);
    let telling = telling_board(puzzle, board, &candidates);
    let predictions = match &telling {
        Some(telling) => distinct_predictions(puzzle, board, telling, &candidates),
        None => Vec::new(),
    };
    let fact = Fact::about(puzzle, board, observed);
    Guess {
        predictions,
        telling,
        fact: fact.map(|fact| fact.message(&observed.text)),
    }
}

/// The models that end as `observed` did. There are none if that is the right answer, or if the
/// judge would never give this board.
fn explaining_models(puzzle: Puzzle, board: &Board, observed: &Run) -> Vec<Model> {
    let Some(right_answer) = puzzle.answer(board) else {
        return Vec::new();
    };
    let sides = puzzle.judge_sides();
    let has_judge_size = sides.contains(&board.height()) && sides.contains(&board.width());
    if !has_judge_size || observed.answer() == Some(right_answer) {
        return Vec::new();
    }
    models::all(puzzle)
        .filter(|&model| models::explains(puzzle, board, model, observed))
        .collect()
}

/// The board of the deck, other than `original`, that best tells the candidates apart. Of equally
/// good boards it is the first, and so the smallest.
fn telling_board(puzzle: Puzzle, original: &Board, candidates: &[Model]) -> Option<Board> {
    if candidates.is_empty() {
        return None;
    }
    deck::deck(puzzle)
        .into_iter()
        .filter(|board| board != original && board.area() <= MAX_TELLING_BOARD_CELLS)
        .min_by_key(|board| ambiguity(puzzle, board, candidates))
}

/// How badly a board tells models apart. Less is better, and the first field counts for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Ambiguity {
    /// How many models end just as a model of another mistake does.
    confused: usize,
    /// How many models fail on the board.
    exposed: Reverse<usize>,
}

fn ambiguity(puzzle: Puzzle, board: &Board, candidates: &[Model]) -> Ambiguity {
    let mut results: Vec<(Mistake, Grade)> = Vec::new();
    for &model in candidates {
        let run = models::run(puzzle, board, Some(model));
        results.push((model.mistake, Grade::of(puzzle, board, &run)));
    }

    let mut confused = 0;
    let mut exposed = 0;
    for &(mistake, grade) in &results {
        let has_lookalike = results
            .iter()
            .any(|&(other_mistake, other_grade)| other_mistake != mistake && other_grade == grade);
        if has_lookalike {
            confused += 1;
        }
        if grade != Grade::RIGHT {
            exposed += 1;
        }
    }
    Ambiguity {
        confused,
        exposed: Reverse(exposed),
    }
}

/// What each candidate does on the telling board, without the repeats that would read alike.
fn distinct_predictions(
    puzzle: Puzzle,
    original: &Board,
    telling: &Board,
    candidates: &[Model],
) -> Vec<Prediction> {
    let mut predictions: Vec<Prediction> = Vec::new();
    for &model in candidates {
        let suspect = models::suspect(puzzle, original, model);
        let message = suspect.message();
        let ending = models::run(puzzle, telling, Some(model)).ending();
        let is_repeat = predictions
            .iter()
            .any(|earlier| earlier.message == message && earlier.ending == ending);
        if !is_repeat {
            predictions.push(Prediction {
                suspect,
                message,
                ending,
            });
        }
    }
    predictions
}
