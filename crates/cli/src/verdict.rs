//! A verdict as text. Pasted into the page, it gives the board, its answer and what the code
//! returned.

use serde_json::json;
use tiletrace_check::{Ending, UnjudgedReason, Verdict};
use tiletrace_core::{Answer, Board, Message};
use tiletrace_walk::OwnPlay;

use crate::words::Words;

pub fn as_call(board: &Board) -> String {
    format!(
        "solution({}, {}, {})",
        board.height(),
        board.width(),
        json!(board)
    )
}

/// A row on each line, so that it can be seen as a board too.
fn as_tall_call(board: &Board) -> String {
    as_call(board)
        .replace('[', "[\n  ")
        .replace("\",", "\",\n  ")
        .replace(']', "\n]")
}

/// In the form that the reader takes as a failed test.
fn as_failed_test(board: &Board, expected: &Answer, ending: &Ending, words: &Words) -> String {
    let say = |key| words.check.get(key);
    let got = match (ending, ending.returned()) {
        (Ending::Count(count), _) => json!(count),
        // A bracket or a quote inside would be read as a list.
        (_, Some(text)) => {
            json!(
                text.replace('[', "(")
                    .replace(']', ")")
                    .replace(['"', '\'', '\n', '\\'], "")
            )
        }
        (Ending::Hung, _) => json!(say("harness_hung")),
        _ => json!(say("harness_threw")),
    };
    let (call, expected) = (as_tall_call(board), json!(expected));
    format!(
        "\n{call}\n{}: {expected}, {}: {got}\n",
        say("harness_expected"),
        say("harness_got")
    )
}

pub fn describe(verdict: &Verdict, words: &Words) -> String {
    let say = |key: &str| words.check.get(key);
    let all = |messages: &[Message]| {
        messages
            .iter()
            .map(|each| words.check.render(each))
            .collect::<Vec<_>>()
    };
    let wording = verdict.wording(None);
    let mut lines = vec![all(&wording.headline).join(" ")];
    lines.extend(all(wording.detail.as_slice()));
    match verdict {
        Verdict::Pass { .. } => {}
        Verdict::Unjudged {
            cause: UnjudgedReason::UnknownLanguage,
            ..
        } => lines.push(words.command.get("use_traps_command")),
        Verdict::Unjudged { board, .. } => lines.extend(board.as_ref().map(as_tall_call)),
        Verdict::Counterexample(found) => {
            lines = all(&wording.headline[..1]);
            if let Some(before) = &found.before {
                lines.push(format!(
                    "{}\n\n{}",
                    say("second_call"),
                    as_tall_call(before)
                ));
            }
            lines.push(as_failed_test(
                &found.board,
                &found.expected,
                &found.ending,
                words,
            ));
            lines.extend(all(&wording.headline[1..]));
            if !found.printed.is_empty() {
                lines.push(format!(
                    "\n{}\n{}",
                    say("printed"),
                    found.printed.trim_end()
                ));
            }
            lines.push(String::new());
            lines.extend(all(&wording.cause));
            lines.extend(
                all(&wording.mistakes)
                    .iter()
                    .map(|mistake| format!("- {mistake}")),
            );
        }
    }
    if let Verdict::Pass {
        example_call: Some(call),
        ..
    }
    | Verdict::Unjudged {
        example_call: Some(call),
        ..
    } = verdict
    {
        lines.push(say("example_call"));
        lines.push(as_failed_test(
            &call.board,
            &call.expected,
            &call.ending,
            words,
        ));
    }
    lines.join("\n").trim_end().to_owned()
}

/// Where the program's own board leaves the right play. No board is shown, which the reader would
/// take for a test.
pub fn describe_play(play: &OwnPlay, words: &Words) -> String {
    let mut lines = play.last_lines.clone();
    lines.sort_unstable();
    let lines: Vec<String> = lines.iter().map(u32::to_string).collect();
    let line = play.leaves.map(|at| play.changes[at].line);
    let id = match (play.differs, line) {
        (Some(_), Some(_)) => "play_leaves",
        (Some(_), None) => "play_stops",
        (None, _) if play.is_cut && play.round_ends.is_empty() => "play_cut_in_round_1",
        (None, _) if play.is_cut => "play_cut",
        (None, _) if play.round_ends.is_empty() => "play_has_no_round",
        (None, _) => "play_matches",
    };
    let values = json!({
        "variable": play.variable,
        "round": play.differs,
        "rounds": play.round_ends.len(),
        "line": line,
        "lines": lines.join(", "),
    });
    format!("\n\n{}", words.command.say(id, &values))
}
