//! Chooses what to say of a verdict, for the page and the command alike. The message ids are those
//! of `check.ftl`.

use serde::Serialize;
use tiletrace_core::{Answer, Message};
use tiletrace_walk::{Focus, Job, LineRange, Symptom};

use crate::{Counterexample, Ending, UnjudgedReason, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Wording {
    /// Whole sentences. The first says which verdict it is.
    pub headline: Vec<Message>,
    /// What a compiler or a runtime said.
    pub detail: Option<Message>,
    pub focus: Option<FocusWording>,
    /// The sentence that introduces the mistakes, or a fact about the answer in their place.
    pub cause: Option<Message>,
    /// One for each suspect.
    pub mistakes: Vec<Message>,
}

/// What to say of the job that failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FocusWording {
    /// The short names of the jobs that were seen to be done rightly, and of the one that failed.
    pub sound_jobs: Vec<Message>,
    pub failed_job: Message,
    /// A sentence on what the board shows.
    pub symptom: Message,
    /// A phrase for the code that does the job, which is followed by its `lines`.
    pub code: Message,
    /// Such as "lines 18–22".
    pub lines: Message,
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
        focus: counterexample.focus.as_ref().map(focus_wording),
        cause: cause_sentence(counterexample),
        mistakes: suspects.iter().map(|suspect| suspect.message()).collect(),
    }
}

fn focus_wording(focus: &Focus) -> FocusWording {
    let sound_jobs: &[Job] = match (focus.job, focus.symptom) {
        (_, Symptom::EndlessLoop(_)) => &[],
        (Job::Fall, _) => &[Job::Find],
        (Job::Repeat, _) => &[Job::Find, Job::Fall],
        (Job::Count, _) => &[Job::Find, Job::Fall, Job::Repeat],
        (Job::Ending, _) => &[Job::Route, Job::Order],
        _ => &[],
    };
    let name_of = |&job: &Job| Message::named("job_", job, &[]);
    let tile = focus.tile.map(|tile| ("tile", Message::text(tile)));
    FocusWording {
        sound_jobs: sound_jobs.iter().map(name_of).collect(),
        failed_job: name_of(&focus.job),
        symptom: focus.symptom.message(focus.round, focus.tile),
        code: Message::named("code_", focus.job, tile.as_slice()),
        lines: lines_phrase(&focus.lines),
    }
}

/// Such as "line 7", or "lines 13–21, 34".
fn lines_phrase(ranges: &[LineRange]) -> Message {
    let mut parts = Vec::new();
    let mut count = 0;
    for &[first, last] in ranges {
        count += (last - first + 1) as usize;
        if !parts.is_empty() {
            parts.push(Message::text(", "));
        }
        parts.push(range_phrase([first, last]));
    }
    let lines = Message::Joined(parts);
    Message::phrase(
        "focus_lines",
        &[("lines", lines), ("count", Message::Number(count))],
    )
}

fn range_phrase([first, last]: LineRange) -> Message {
    if first == last {
        return Message::text(first);
    }
    let values = [
        ("first", Message::text(first)),
        ("last", Message::text(last)),
    ];
    Message::phrase("focus_range", &values)
}

/// The sentence that introduces the mistakes. With none, and no focus, it is a fact about the answer.
fn cause_sentence(counterexample: &Counterexample) -> Option<Message> {
    // A failure in a second call explains itself.
    if counterexample.before.is_some() {
        return None;
    }
    let job = counterexample.focus.as_ref().map(|focus| focus.job);
    let Some(suspect) = counterexample.suspects.first() else {
        let fact = counterexample.fact.filter(|_| job.is_none())?;
        return Some(fact.message(&counterexample.ending.text()));
    };
    match suspect.letter {
        Some(_) if job == Some(Job::Letter) => None,
        Some(letter) => Some(Message::phrase(
            "symptom_letter",
            &[("tile", Message::text(letter))],
        )),
        None => Some(phrase("cause")),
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
