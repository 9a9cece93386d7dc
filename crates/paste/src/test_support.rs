//! Helpers that the unit tests of several modules share.

use tiletrace_core::rows::{Reading, Span};
use tiletrace_core::{ErrorCode, Reason};

use crate::source::Source;
use crate::{explain, parse_boards};

/// Where `part` first stands in `source`.
#[track_caller]
pub fn span_of(source: &Source, part: &str) -> Span {
    let part: Vec<char> = part.chars().collect();
    let mut windows = source.chars.windows(part.len());
    let start = windows.position(|window| window == part).unwrap();
    Span::new(start, start + part.len())
}

/// The index of the token that starts where `part` first stands.
#[track_caller]
pub fn token_of(source: &Source, part: &str) -> usize {
    source.token_at(span_of(source, part).start)
}

/// Every board in `text`. None may be refused.
#[track_caller]
pub fn readings(text: &str) -> Vec<Reading> {
    let entries = parse_boards(text, None);
    entries.into_iter().collect::<Result<_, _>>().unwrap()
}

/// Every board in `text`, written as `AAB/AAC`, or as `AAB/AAC=4` if an answer is stated for it.
#[track_caller]
pub fn boards(text: &str) -> Vec<String> {
    let describe = |reading: &Reading| match &reading.expected {
        Some(answer) => format!("{}={answer}", reading.rows.slashed()),
        None => reading.rows.slashed(),
    };
    readings(text).iter().map(describe).collect()
}

/// Why the first board in `text` is refused.
#[track_caller]
pub fn refusal(text: &str) -> (ErrorCode, Option<Reason>) {
    let error = parse_boards(text, None).remove(0).unwrap_err().error;
    (error.code, error.reason)
}

/// The rules that are applied to `text`, written as `+ alone` or `- prose`.
pub fn rules_applied(text: &str) -> Vec<String> {
    let mut rules = Vec::new();
    for (_, rule, is_taken) in explain(text, None) {
        let sign = if is_taken { '+' } else { '-' };
        rules.push(format!("{sign} {rule}"));
    }
    rules
}

/// Asserts that `rule`, written as `+ alone` or `- prose`, is applied to `text`.
#[track_caller]
pub fn assert_rule(text: &str, rule: &str) {
    let rules = rules_applied(text);
    assert!(
        rules.iter().any(|applied| applied == rule),
        "{text:?} gave {rules:?}, not {rule:?}"
    );
}

/// `text` with a sentence after it, so that it is not taken just for standing alone.
pub fn amid_prose(text: &str) -> String {
    format!("{text}\n\nWhy does this fail for me?")
}
