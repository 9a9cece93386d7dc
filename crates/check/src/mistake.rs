//! The names of the known mistakes.

use serde::{Deserialize, Serialize};
use tiletrace_core::Message;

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
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Suspect {
    pub mistake: Mistake,
    /// The first round, from 1, in which it parts from the right play.
    pub round: usize,
    /// The letter that the program takes for something else, if the mistake is about one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letter: Option<char>,
    /// Which of the mistake's forms it is.
    #[serde(skip)]
    pub form: usize,
}

impl Suspect {
    pub(crate) fn model(self) -> (Mistake, usize) {
        (self.mistake, self.form)
    }

    /// Says what the mistake is.
    pub fn message(self) -> Message {
        let letter = self.letter.map(|letter| ("letter", Message::text(letter)));
        Message::named("mistake_", self.mistake, letter.as_slice())
    }
}
