//! The names of the known mistakes.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Mistake {
    // Of blocks that fall.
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
    TopRowStays,
    // Of pairs that are joined.
    NoRestart,
    UncheckedDirection,
    OneRoute,
    TwoBends,
    VisitedAnyDirection,
    PartialOrder,
    SwappedBounds,
    UnsortedLetters,
    NeverGivesUp,
    /// This takes two calls to show, so it has no model.
    KeepsState,
    // Of either puzzle.
    WrongType,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Suspect {
    pub mistake: Mistake,
    /// The first round, from 1, in which it parts from the right play.
    pub round: usize,
}
