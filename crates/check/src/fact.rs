//! What can be said of a wrong answer without knowing its cause.

use serde::Serialize;
use tiletrace_core::{Board, Message, Puzzle};

use crate::Run;
use crate::puzzles::describe;

/// How a wrong answer relates to the right play. Rounds count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "fact", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Fact {
    /// The answer is the number of blocks removed by the end of this round.
    TotalAfterRound { round: usize },
    /// The answer is the number of blocks that stay, not of those that go.
    BlocksLeft,
    /// The order is right as far as it goes, but ends early.
    StopsAfterRound { round: usize },
    /// The order takes `tile` while that pair has no free route.
    TakesBlocked { round: usize, tile: char },
    /// The order takes `tile`, though `first` is free too and is earlier in the alphabet.
    TakesLater {
        round: usize,
        tile: char,
        first: char,
    },
}

impl Fact {
    /// The fact about what `run` returned. There is none if it gave no answer, or the right one.
    pub(crate) fn about(puzzle: Puzzle, board: &Board, run: &Run) -> Option<Self> {
        let answer = run.answer()?;
        (describe(puzzle).fact)(board, &answer)
    }

    /// States the fact. `got` is the wrong answer.
    pub fn message(self, got: &str) -> Message {
        let got = ("got", Message::text(got));
        match self {
            Self::TotalAfterRound { round } => {
                Message::phrase("fact_total_after_round", &[value("round", round), got])
            }
            Self::BlocksLeft => Message::phrase("fact_blocks_left", &[got]),
            Self::StopsAfterRound { round } => {
                Message::phrase("fact_stops_after_round", &[value("round", round), got])
            }
            Self::TakesBlocked { round, tile } => Message::phrase(
                "fact_takes_blocked",
                &[value("round", round), value("tile", tile), got],
            ),
            Self::TakesLater { round, tile, first } => Message::phrase(
                "fact_takes_later",
                &[
                    value("round", round),
                    value("tile", tile),
                    value("first", first),
                    got,
                ],
            ),
        }
    }
}

/// The value of one variable of a phrase.
fn value(name: &'static str, text: impl ToString) -> (&'static str, Message) {
    (name, Message::text(text))
}
