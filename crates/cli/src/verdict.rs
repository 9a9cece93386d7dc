//! Writes a verdict as text.
//!
//! The text can be pasted into the page, whose reader then finds in it the board, its answer and
//! what the code returned.

use serde_json::{Value, json};
use tiletrace_check::{Counterexample, Ending, FocusWording, UnjudgedReason, Verdict, Wording};
use tiletrace_core::{Answer, Board, Message};
use tiletrace_walk::{Focus, OwnPlay};

use crate::words::Words;

pub fn describe(verdict: &Verdict, words: &Words) -> String {
    let wording = verdict.wording(None);
    let mut lines = match verdict {
        Verdict::Counterexample(found) => counterexample_lines(found, &wording, words),
        Verdict::Pass { .. } | Verdict::Unjudged { .. } => summary_lines(&wording, words),
    };
    if let Verdict::Unjudged { cause, board, .. } = verdict {
        if *cause == UnjudgedReason::UnknownLanguage {
            lines.push(words.command.get("use_traps_command"));
        } else if let Some(board) = board {
            lines.push(as_tall_call(board));
        }
    }
    if let Verdict::Pass { example_call, .. } | Verdict::Unjudged { example_call, .. } = verdict
        && let Some(call) = example_call
    {
        lines.push(words.check.get("example_call"));
        lines.push(as_failed_test(
            &call.board,
            &call.expected,
            &call.ending,
            words,
        ));
    }
    lines.join("\n").trim_end().to_owned()
}

/// The headline on one line, and under it what a compiler or a runtime said.
fn summary_lines(wording: &Wording, words: &Words) -> Vec<String> {
    let mut lines = vec![render_all(&wording.headline, words).join(" ")];
    if let Some(detail) = &wording.detail {
        lines.push(words.check.render(detail));
    }
    lines
}

fn counterexample_lines(found: &Counterexample, wording: &Wording, words: &Words) -> Vec<String> {
    // The board goes after the headline's first sentence, since the others speak of it.
    let (first_sentence, other_sentences) = wording.headline.split_at(1);
    let mut lines = render_all(first_sentence, words);
    if let Some(before) = &found.before {
        lines.push(words.check.get("second_call"));
        lines.push(String::new());
        lines.push(as_tall_call(before));
    }
    lines.push(as_failed_test(
        &found.board,
        &found.expected,
        &found.ending,
        words,
    ));
    lines.extend(render_all(other_sentences, words));
    if !found.printed.is_empty() {
        lines.push(String::new());
        lines.push(words.check.get("printed"));
        lines.push(found.printed.trim_end().into());
    }
    lines.push(String::new());
    if let Some(focus) = &wording.focus {
        lines.push(describe_focus(focus, words));
        lines.push(String::new());
    }
    lines.extend(render_all(wording.cause.as_slice(), words));
    for mistake in render_all(&wording.mistakes, words) {
        lines.push(format!("- {mistake}"));
    }
    lines
}

/// Such as "Round 1 ended with 2 blocks in mid-air. The code that lets blocks fall: lines 18–22".
pub fn describe_focus(focus: &FocusWording, words: &Words) -> String {
    let [symptom, code, lines] =
        [&focus.symptom, &focus.code, &focus.lines].map(|message| words.check.render(message));
    format!("{symptom}\n{code} {lines}")
}

/// The rest of a focus is for the player.
pub fn focus_as_json(focus: Option<&Focus>) -> Value {
    let Some(focus) = focus else {
        return Value::Null;
    };
    json!({ "job": focus.job, "round": focus.round, "lines": focus.lines })
}

fn render_all(messages: &[Message], words: &Words) -> Vec<String> {
    messages
        .iter()
        .map(|message| words.check.render(message))
        .collect()
}

/// Such as `solution(2, 2, ["AA","AA"])`.
pub fn as_call(board: &Board) -> String {
    let rows = json!(board);
    format!("solution({}, {}, {rows})", board.height(), board.width())
}

/// A call with a row on each line, so that it looks like the board too.
fn as_tall_call(board: &Board) -> String {
    as_call(board)
        .replace('[', "[\n  ")
        .replace("\",", "\",\n  ")
        .replace(']', "\n]")
}

/// A paragraph in the form that the reader takes as a failed test.
fn as_failed_test(board: &Board, expected: &Answer, ending: &Ending, words: &Words) -> String {
    let call = as_tall_call(board);
    let expected_label = words.check.get("harness_expected");
    let expected = json!(expected);
    let got_label = words.check.get("harness_got");
    let got = got_value(ending, words);
    format!("\n{call}\n{expected_label}: {expected}, {got_label}: {got}\n")
}

fn got_value(ending: &Ending, words: &Words) -> Value {
    match ending {
        Ending::Count(count) => json!(count),
        Ending::Order(text) | Ending::Other(text) => {
            // The reader would take a bracket or a quote in it for part of a list.
            let text = text.replace('[', "(").replace(']', ")");
            json!(text.replace(['"', '\'', '\n', '\\'], ""))
        }
        Ending::Hung => json!(words.check.get("harness_hung")),
        Ending::Threw(_) | Ending::Exhausted(_) => json!(words.check.get("harness_threw")),
    }
}

/// Says where the program's own board leaves the right play. It shows no board, since the reader
/// would take that for a test.
pub fn describe_play(play: &OwnPlay, words: &Words) -> String {
    let mut last_lines = play.last_lines.clone();
    last_lines.sort_unstable();
    let last_lines: Vec<String> = last_lines.iter().map(u32::to_string).collect();
    let values = json!({
        "variable": play.variable,
        "round": play.differs,
        "rounds": play.round_ends.len(),
        "line": play.leaves.map(|index| play.changes[index].line),
        "lines": last_lines.join(", "),
    });
    words.command.say(play_message_id(play), &values)
}

fn play_message_id(play: &OwnPlay) -> &'static str {
    if play.differs.is_some() {
        return match play.leaves {
            Some(_) => "play_leaves",
            None => "play_stops",
        };
    }
    let has_round = !play.round_ends.is_empty();
    match (play.is_cut, has_round) {
        (true, false) => "play_cut_in_round_1",
        (true, true) => "play_cut",
        (false, false) => "play_has_no_round",
        (false, true) => "play_matches",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_test_shows_its_board_and_no_other_list() {
        let board = Board::from_rows(&["AA", "AA"]).unwrap();
        let ending = Ending::Other("['A', 'B']".into());
        assert_eq!(
            as_failed_test(&board, &Answer::Count(4), &ending, &Words::new(false)),
            "\nsolution(2, 2, [\n  \"AA\",\n  \"AA\"\n])\nexpected: 4, got: \"(A, B)\"\n"
        );
    }
}
