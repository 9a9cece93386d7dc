//! What can be said of one result on one board, without running the program.

use std::cmp::Reverse;

use serde::Serialize;
use tiletrace_core::{Board, Message, Puzzle};

use crate::description::Model;
use crate::diagnosis::Mark;
use crate::puzzles::describe;
use crate::{Ending, Run, Suspect, deck, models};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Guess {
    /// The mistakes that give the same result here. One is listed again if its forms differ on the
    /// telling board.
    pub predictions: Vec<Prediction>,
    /// The smallest board on which they differ most, from each other and from the right answer.
    pub telling: Option<Board>,
    /// What is so of the answer, whatever its cause.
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

pub fn guess(puzzle: Puzzle, board: &Board, seen: &Run) -> Guess {
    let forms = models::fitting(puzzle, board, seen);
    let merit = |other: &Board| {
        let mark = |&model: &Model| {
            (
                model.0,
                Mark::of(puzzle, other, &models::run(puzzle, other, Some(model))),
            )
        };
        let marks: Vec<_> = forms.iter().map(mark).collect();
        let confused = marks
            .iter()
            .filter(|a| marks.iter().any(|b| a.0 != b.0 && a.1 == b.1))
            .count();
        (
            Reverse(confused),
            marks.iter().filter(|each| each.1 != Mark::RIGHT).count(),
        )
    };
    let boards = if forms.is_empty() {
        Vec::new()
    } else {
        deck::deck(puzzle)
    };
    // Of equals, the last wins.
    let telling = boards
        .into_iter()
        .rev()
        .filter(|other| other != board && other.area() <= 150)
        .max_by_key(merit);
    let predictions = telling.iter().flat_map(|telling| {
        forms.iter().map(move |&model| {
            let run = models::run(puzzle, telling, Some(model));
            let suspect = models::suspect(puzzle, board, model);
            Prediction {
                suspect,
                message: suspect.message(),
                ending: run.ending(),
            }
        })
    });
    let mut distinct: Vec<Prediction> = Vec::new();
    for next in predictions {
        if !distinct
            .iter()
            .any(|each| each.message == next.message && each.ending == next.ending)
        {
            distinct.push(next);
        }
    }
    let fact = seen
        .answer()
        .and_then(|got| (describe(puzzle).fact)(board, &got));
    Guess {
        predictions: distinct,
        telling,
        fact: fact.map(|fact| fact.message(&seen.text)),
    }
}
