//! What is said of a verdict, on the page and by the command alike. The ids are those of
//! `check.ftl`.

use serde::Serialize;
use tiletrace_core::{Answer, Message};

use crate::{Counterexample, Ending, Suspect, UnjudgedReason, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Wording {
    /// Whole sentences. The first says which verdict it is.
    pub headline: Vec<Message>,
    /// What a compiler or a runtime said.
    pub detail: Option<Message>,
    /// The sentences that introduce the mistakes, or stand in their place.
    pub cause: Vec<Message>,
    /// One for each suspect.
    pub mistakes: Vec<Message>,
}

impl Verdict {
    /// `only_board` is the right answer to the one board that was tried, if there was no search.
    pub fn wording(&self, only_board: Option<&Answer>) -> Wording {
        let plain = |key: &str| Message::phrase(key, &[]);
        let headline = match (self, only_board) {
            (Self::Counterexample(found), _) => return found.wording(only_board.is_some()),
            (Self::Pass { .. }, Some(answer)) => {
                vec![Message::phrase("right_here", &[("answer", quoted(answer))])]
            }
            (Self::Pass { boards, .. }, None) => {
                vec![Message::phrase(
                    "pass",
                    &[("boards", Message::Number(*boards))],
                )]
            }
            (
                Self::Unjudged {
                    cause: UnjudgedReason::Stopped,
                    ..
                },
                _,
            ) => {
                vec![plain("cause_stopped")]
            }
            (
                Self::Unjudged {
                    cause: UnjudgedReason::TooSlow,
                    ..
                },
                Some(_),
            ) => {
                vec![plain("unjudged"), plain("slow_here")]
            }
            (Self::Unjudged { cause, .. }, _) => {
                vec![plain("unjudged"), Message::named("cause_", cause, &[])]
            }
        };
        let detail = match self {
            Self::Unjudged { detail, .. } if !detail.is_empty() => Some(with_place(detail)),
            _ => None,
        };
        Wording {
            headline,
            detail,
            ..Wording::default()
        }
    }
}

impl Counterexample {
    fn wording(&self, is_only_board: bool) -> Wording {
        let got = match &self.ending {
            Ending::Order(order) => quoted(&Answer::Order(order.clone())),
            ending => with_place(&ending.text()),
        };
        let headline = vec![
            Message::phrase(
                if is_only_board {
                    "wrong_here"
                } else {
                    "counterexample"
                },
                &[],
            ),
            Message::phrase("right_answer", &[("expected", quoted(&self.expected))]),
            Message::named("got_", self.ending.outcome(), &[("got", got)]),
        ];
        // One board is too little to name a cause, and a second call is its own explanation.
        let has_heading = !is_only_board && self.before.is_none();
        let heading = match self.suspects.first() {
            None => Message::phrase("no_cause", &[]),
            Some(Suspect {
                letter: Some(letter),
                ..
            }) => Message::phrase("right_once_renamed", &[("letter", Message::text(letter))]),
            Some(_) => Message::phrase("cause", &[]),
        };
        let fact = self
            .fact
            .filter(|_| self.suspects.is_empty())
            .map(|fact| fact.message(&self.ending.text()));
        let mistakes = self.suspects.iter().map(|suspect| suspect.message());
        let cause = has_heading
            .then_some(heading)
            .into_iter()
            .chain(fact)
            .collect();
        Wording {
            headline,
            detail: None,
            cause,
            mistakes: mistakes.collect(),
        }
    }
}

/// An order is quoted, so that it is seen to be text, even if it is empty or all digits.
fn quoted(answer: &Answer) -> Message {
    match answer {
        Answer::Count(count) => Message::text(count),
        Answer::Order(order) => Message::text(format!("{order:?}")),
    }
}

/// The drivers end an error with its line, or else its method, in English.
fn with_place(error: &str) -> Message {
    let found = ["line", "method"].into_iter().find_map(|kind| {
        let (text, place) = error.strip_suffix(')')?.rsplit_once(&format!("({kind} "))?;
        let phrase = Message::phrase(format!("at_{kind}"), &[(kind, Message::text(place))]);
        (!place.contains(' ')).then(|| Message::Joined(vec![Message::text(text), phrase]))
    });
    found.unwrap_or_else(|| Message::text(error))
}
