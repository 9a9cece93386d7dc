//! The known mistakes, by the names that the user is told. The exact variants of each are in its
//! puzzle's `mistakes.rs`.

use serde::{Deserialize, Serialize};
use tiletrace_core::Message;
use tiletrace_walk::Job;

use crate::models::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Mistake {
    // Friends4.
    /// Counts 4 for each square, so that overlaps count twice.
    CountsOverlaps,
    /// Erases a square as soon as it is found, which hides those that overlap it.
    ErasesWhileScanning,
    /// Leaves some blocks floating.
    FallsPartWay,
    /// Turns a column upside down while its blocks fall.
    FallReverses,
    /// Uses a real letter, such as X, for an empty cell or for one that is about to go.
    LetterAsEmpty,
    /// Joins row and column into a key with no separator, so that 1,10 and 11,0 are the same.
    JoinedKey,
    /// Mixes up the height and the width of a Friends4 board.
    SwapsSides,
    /// Takes four empty cells for a square, and so never ends.
    EmptySquares,
    /// Removes the whole area of one letter around a square.
    ConnectedArea,
    /// Stops after the first round.
    OneRound,
    /// Counts the blocks of the top row, but does not erase them.
    TopRowStays,

    // Sacheon.
    /// Does not go back to A after a removal.
    NoRestart,
    /// Does not look for what is in the way in one direction.
    UncheckedDirection,
    /// Tries only one of the two routes that bend once.
    OneRoute,
    /// Lets a route bend more than once.
    TwoBends,
    /// Never enters a cell twice, even from another direction.
    VisitedAnyDirection,
    /// Returns the order so far when it is stuck, and not IMPOSSIBLE.
    PartialOrder,
    /// Mixes up the height and the width of a Sacheon board. Links store the name,
    /// so it cannot be merged with `SwapsSides`.
    SwappedBounds,
    /// Tries the letters in the order in which it met them.
    UnsortedLetters,
    /// Loops for ever when no pair is free.
    NeverGivesUp,
    /// Keeps a global variable from one call to the next. That takes two calls to show, so this
    /// mistake has no model.
    KeepsState,

    // Either puzzle.
    /// Returns the right value in the wrong type: a number as text, or an order as a list.
    WrongType,
}

impl Mistake {
    /// Whether a program with this mistake may be seen to fail at that job.
    pub fn can_spoil(self, job: Job) -> bool {
        let jobs: &[Job] = match self {
            Self::CountsOverlaps => &[Job::Count],
            Self::ErasesWhileScanning | Self::ConnectedArea => &[Job::Find, Job::RemoveAndFall],
            Self::JoinedKey => &[Job::Find, Job::RemoveAndFall, Job::Count],
            Self::FallsPartWay | Self::FallReverses => &[Job::Fall],
            Self::TopRowStays => &[Job::Find, Job::Fall, Job::RemoveAndFall],
            Self::EmptySquares => &[Job::Find, Job::Fall, Job::Repeat],
            Self::OneRound => &[Job::Repeat, Job::Fall],

            Self::UncheckedDirection
            | Self::OneRoute
            | Self::TwoBends
            | Self::VisitedAnyDirection => &[Job::Route],
            Self::NoRestart | Self::UnsortedLetters => &[Job::Order],
            Self::PartialOrder | Self::NeverGivesUp => &[Job::Ending],

            Self::WrongType => &[Job::Count, Job::Ending],
            // These are not in any one part of a program.
            Self::LetterAsEmpty | Self::SwapsSides | Self::SwappedBounds | Self::KeepsState => {
                return true;
            }
        };
        jobs.contains(&job)
    }
}

/// A mistake that the program is thought to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Suspect {
    pub mistake: Mistake,
    /// The first round, from 1, in which the mistake's play differs from the right one.
    pub round: usize,
    /// The letter that the program takes for something else, if the mistake is about one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letter: Option<char>,
    /// The model that matched the program. There is none if an experiment found the mistake.
    #[serde(skip)]
    pub(crate) model: Option<Model>,
}

impl Suspect {
    /// A mistake that an experiment found. With no model to play it, it is put down to round 1.
    pub(crate) fn without_model(mistake: Mistake, letter: Option<char>) -> Self {
        Self {
            mistake,
            round: 1,
            letter,
            model: None,
        }
    }

    /// Says what the mistake is.
    pub fn message(self) -> Message {
        let letter = self.letter.map(|letter| ("letter", Message::text(letter)));
        Message::named("mistake_", self.mistake, letter.as_slice())
    }
}
