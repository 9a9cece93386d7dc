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
        let with = |name, value: &dyn ToString| (name, Message::text(value.to_string()));
        let values = match self {
            Self::TotalAfterRound { round } => vec![with("round", &round), with("got", &got)],
            Self::BlocksLeft => vec![with("got", &got)],
            Self::TooMany { count } | Self::TooFew { count } => vec![with("count", &count)],
            Self::StopsAfterRound { round } => vec![with("round", &round)],
            Self::TakesBlocked { round, tile } => vec![with("round", &round), with("tile", &tile)],
            Self::TakesLater { round, tile, first } => {
                vec![with("round", &round), with("tile", &tile), with("first", &first)]
            }
        };
        let key = match self {
            Self::TotalAfterRound { .. } => "fact_total_after_round",
            Self::BlocksLeft => "fact_blocks_left",
            Self::TooMany { .. } => "fact_too_many",
            Self::TooFew { .. } => "fact_too_few",
            Self::StopsAfterRound { .. } => "fact_stops_after_round",
            Self::TakesBlocked { .. } => "fact_takes_blocked",
            Self::TakesLater { .. } => "fact_takes_later",
        };
        Message::phrase(key, &values)
    }
}
