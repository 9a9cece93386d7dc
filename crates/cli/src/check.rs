//! `tiletrace check`

use std::path::Path;

use serde_json::{Value, json};
use tiletrace_check::{Outcome, Verdict, search};
use tiletrace_core::Puzzle;

use crate::runner::ProcessRunner;
use crate::words::{Words, printable};

/// What to print, and the exit code.
pub fn run(path: &Path, puzzle: Puzzle, seed: u32, as_json: bool, words: &Words) -> (String, u8) {
    let verdict = match ProcessRunner::new(path, words) {
        Ok(mut runner) => pollster::block_on(search(puzzle, seed, &mut runner)),
        Err((cause, detail)) => Verdict::Unjudged { cause, detail, boards: 0 },
    };
    let mut fields = json!(verdict);
    let message = describe(&verdict, &fields, words);
    let code = match verdict {
        Verdict::Pass { .. } => 0,
        Verdict::Counterexample { .. } => 1,
        Verdict::Unjudged { .. } => 2,
    };
    if !as_json {
        return (printable(&message) + "\n", code);
    }
    for name in ["board", "expected", "got"] {
        // Indexing adds a missing field as null, so that every verdict has these three.
        fields[name] = fields[name].take();
    }
    [fields["puzzle"], fields["seed"], fields["message"]] =
        [json!(puzzle), json!(seed), json!(message)];
    (format!("{fields}\n"), code)
}

fn name(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn describe(verdict: &Verdict, fields: &Value, words: &Words) -> String {
    match verdict {
        Verdict::Pass { .. } => words.check.say("pass", fields),
        Verdict::Unjudged { detail, .. } => {
            let cause = words.check.say(&format!("cause_{}", name(&fields["cause"])), fields);
            format!("{} {cause}\n{detail}", words.check.say("unjudged", fields))
                .trim_end()
                .to_owned()
        }
        Verdict::Counterexample { board, expected, outcome, got, printed, suspects, .. } => {
            let got =
                if *outcome == Outcome::Order { json!(got).to_string() } else { got.to_string() };
            let values = json!({ "expected": json!(expected).to_string(), "got": got });
            let mut lines = vec![
                words.check.say("counterexample", &values),
                format!("\n{}\n", board.row_strings().join("\n")),
                format!("solution({}, {}, {})", board.height(), board.width(), json!(board)),
                words.check.say("right_answer", &values),
                words.check.say(&format!("got_{}", name(&fields["outcome"])), &values),
            ];
            if !printed.is_empty() {
                lines.push(format!(
                    "\n{}\n{}",
                    words.check.say("printed", &values),
                    printed.trim_end()
                ));
            }
            lines.push(format!(
                "\n{}",
                words
                    .check
                    .say(if suspects.is_empty() { "no_suspect" } else { "suspects" }, &values)
            ));
            for suspect in suspects.iter().map(|suspect| json!(suspect)) {
                let mistake =
                    words.check.say(&format!("mistake_{}", name(&suspect["mistake"])), &suspect);
                lines.push(format!("- {mistake} {}", words.check.say("parts_at", &suspect)));
            }
            lines.join("\n")
        }
    }
}
