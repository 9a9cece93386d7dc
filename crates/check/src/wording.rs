//! Chooses what to say of a verdict, for the page and the command alike. The message ids are those
//! of `check.ftl`.

use serde::Serialize;
use tiletrace_core::{Answer, Message};

use crate::{Counterexample, Ending, UnjudgedReason, Verdict};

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
    /// If just one board was tried, with no search, `only_answer` is its right answer.
    pub fn wording(&self, only_answer: Option<&Answer>) -> Wording {
        let is_only_board = only_answer.is_some();
        match self {
            Self::Pass { boards, .. } => pass_wording(*boards, only_answer),
            Self::Counterexample(counterexample) => {
                counterexample_wording(counterexample, is_only_board)
            }
            Self::Unjudged { cause, detail, .. } => unjudged_wording(*cause, detail, is_only_board),
        }
    }
}

fn pass_wording(boards: usize, only_answer: Option<&Answer>) -> Wording {
    let headline = match only_answer {
        Some(answer) => Message::phrase("right_here", &[("answer", quoted(answer))]),
        None => Message::phrase("pass", &[("boards", Message::Number(boards))]),
    };
    Wording {
        headline: vec![headline],
        ..Wording::default()
    }
}

fn unjudged_wording(reason: UnjudgedReason, detail: &str, is_only_board: bool) -> Wording {
    let headline = match reason {
        UnjudgedReason::Stopped => vec![phrase("cause_stopped")],
        UnjudgedReason::TooSlow if is_only_board => vec![phrase("unjudged"), phrase("slow_here")],
        _ => vec![phrase("unjudged"), Message::named("cause_", reason, &[])],
    };
    let detail = if detail.is_empty() {
        None
    } else {
        Some(with_translated_location(detail))
    };
    Wording {
        headline,
        detail,
        ..Wording::default()
    }
}

fn counterexample_wording(counterexample: &Counterexample, is_only_board: bool) -> Wording {
    let Counterexample {
        expected,
        ending,
        suspects,
        ..
    } = counterexample;
    let opening = if is_only_board {
        "wrong_here"
    } else {
        "counterexample"
    };
    let got = match ending {
        Ending::Order(order) => quoted(&Answer::Order(order.clone())),
        _ => with_translated_location(&ending.text()),
    };
    Wording {
        headline: vec![
            phrase(opening),
            Message::phrase("right_answer", &[("expected", quoted(expected))]),
            Message::named("got_", ending.outcome(), &[("got", got)]),
        ],
        detail: None,
        cause: cause_sentences(counterexample, is_only_board),
        mistakes: suspects.iter().map(|suspect| suspect.message()).collect(),
    }
}

fn cause_sentences(counterexample: &Counterexample, is_only_board: bool) -> Vec<Message> {
    let mut sentences = Vec::new();
    // One board is too little to name a cause, and a failure in a second call explains itself.
    if !is_only_board && counterexample.before.is_none() {
        sentences.push(cause_heading(counterexample));
    }
    if counterexample.suspects.is_empty()
        && let Some(fact) = counterexample.fact
    {
        sentences.push(fact.message(&counterexample.ending.text()));
    }
    sentences
}

fn cause_heading(counterexample: &Counterexample) -> Message {
    let Some(suspect) = counterexample.suspects.first() else {
        return phrase("no_cause");
    };
    match suspect.letter {
        Some(letter) => Message::phrase("right_once_renamed", &[("letter", Message::text(letter))]),
        None => phrase("cause"),
    }
}

/// A phrase that has no variables.
fn phrase(key: &str) -> Message {
    Message::phrase(key, &[])
}

/// An order is quoted, so that it is seen to be text, even if it is empty or all digits.
fn quoted(answer: &Answer) -> Message {
    match answer {
        Answer::Count(count) => Message::text(count),
        Answer::Order(order) => Message::text(format!("{order:?}")),
    }
}

/// The drivers end an error with `(line 12)` or `(method fall)`, in English. This turns that part
/// into a phrase, so that it is shown in the user's language.
fn with_translated_location(error: &str) -> Message {
    for kind in ["line", "method"] {
        if let Some((text, location)) = split_location(error, kind) {
            let location =
                Message::phrase(format!("at_{kind}"), &[(kind, Message::text(location))]);
            return Message::Joined(vec![Message::text(text), location]);
        }
    }
    Message::text(error)
}

/// For the kind `line`, splits `IndexError (line 12)` into `IndexError ` and `12`.
fn split_location<'a>(error: &'a str, kind: &str) -> Option<(&'a str, &'a str)> {
    let unclosed = error.strip_suffix(')')?;
    let (text, location) = unclosed.rsplit_once(&format!("({kind} "))?;
    if location.contains(' ') {
        return None;
    }
    Some((text, location))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_at_the_end_of_an_error_becomes_a_phrase() {
        let location = Message::phrase("at_line", &[("line", Message::text("12"))]);
        assert_eq!(
            with_translated_location("IndexError (line 12)"),
            Message::Joined(vec![Message::text("IndexError "), location])
        );
    }

    #[test]
    fn other_words_in_brackets_are_left_alone() {
        let error = "bad input (line too long)";
        assert_eq!(with_translated_location(error), Message::text(error));
    }
}
