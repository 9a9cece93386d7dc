//! What can be said of a wrong answer without knowing its cause.

use serde::Serialize;
use tiletrace_core::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "fact", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Fact {
    TotalAfterRound {
        round: usize,
    },
    BlocksLeft,
    TooMany {
        count: u32,
    },
    TooFew {
        count: u32,
    },
    /// The order is right as far as it goes.
    StopsAfterRound {
        round: usize,
    },
    TakesBlocked {
        round: usize,
        tile: char,
    },
    /// `first` was free too.
    TakesLater {
        round: usize,
        tile: char,
        first: char,
    },
}

impl Fact {
    /// `got` is the wrong answer.
    pub fn message(self, got: &str) -> Message {
        let (key, values): (_, &[(_, &dyn ToString)]) = match &self {
            Self::TotalAfterRound { round } => ("total_after_round", &[("round", round)]),
            Self::BlocksLeft => ("blocks_left", &[]),
            Self::TooMany { count } => ("too_many", &[("count", count)]),
            Self::TooFew { count } => ("too_few", &[("count", count)]),
            Self::StopsAfterRound { round } => ("stops_after_round", &[("round", round)]),
            Self::TakesBlocked { round, tile } => {
                ("takes_blocked", &[("round", round), ("tile", tile)])
            }
            Self::TakesLater { round, tile, first } => (
                "takes_later",
                &[("round", round), ("tile", tile), ("first", first)],
            ),
        };
        let values = values
            .iter()
            .map(|&(name, value)| (name, Message::Text(value.to_string())));
        let values = values.chain([("got", Message::text(got))]).collect();
        Message::Phrase {
            key: format!("fact_{key}"),
            values,
        }
    }
}
