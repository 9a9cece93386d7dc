//! `tiletrace check`: searches for a board on which a solution is wrong.

use serde_json::{Value, json};
use tiletrace_check::{Verdict, add_crash_line, examine, follow_on_clearest_board};
use tiletrace_walk::OwnPlay;

use crate::failure::Failure;
use crate::input::Solution;
use crate::report::{Exit, Report, json_line, printable};
use crate::runner::ProcessRunner;
use crate::verdict::{describe, describe_play, focus_as_json};
use crate::words::Words;

/// Every verdict has these fields in JSON, as null where they do not apply.
const CONSTANT_FIELDS: [&str; 6] = ["expected", "got", "board", "before", "fact", "example_call"];

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    solution: Solution,
    /// The same seed gives the same boards
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

struct Checked {
    verdict: Verdict,
    /// How the program's own board changed on the counterexample, if that could be followed.
    play: Option<OwnPlay>,
}

pub fn run(options: &Options, is_json: bool, words: &Words) -> Report {
    let checked = match pollster::block_on(check(options, words)) {
        Ok(checked) => checked,
        Err(failure) => Checked {
            verdict: failure.into_verdict(),
            play: None,
        },
    };
    let mut message = describe(&checked.verdict, words);
    if let Some(play) = checked
        .play
        .as_ref()
        .filter(|_| checked.verdict.focus().is_none())
    {
        message += "\n\n";
        message += &describe_play(play, words);
    }
    let output = if is_json {
        json_line(&as_json(&checked, &message, options))
    } else {
        printable(&message) + "\n"
    };
    let exit = match checked.verdict {
        Verdict::Pass { .. } => Exit::Success,
        Verdict::Counterexample(_) => Exit::Rejected,
        Verdict::Unjudged { .. } => Exit::Trouble,
    };
    Report { output, exit }
}

/// Searches, and then looks closer at the counterexample.
async fn check(options: &Options, words: &Words) -> Result<Checked, Failure> {
    let puzzle = options.solution.puzzle;
    let source = options.solution.read(words)?;
    let mut runner = ProcessRunner::new(&options.solution.file, &source, words)?;
    let mut verdict = examine(puzzle, options.seed, &mut runner).await;
    let followed = follow_on_clearest_board(puzzle, &mut verdict, &mut runner).await;
    add_crash_line(&mut verdict, &mut runner).await;
    Ok(Checked {
        verdict,
        play: followed.and_then(|followed| followed.play),
    })
}

fn as_json(checked: &Checked, message: &str, options: &Options) -> Value {
    let mut fields = json!(checked.verdict);
    for name in CONSTANT_FIELDS {
        if fields.get(name).is_none() {
            fields[name] = Value::Null;
        }
    }
    set_got_if_hung(&mut fields);
    set_got_if_hung(&mut fields["example_call"]);
    fields["puzzle"] = json!(options.solution.puzzle);
    fields["seed"] = json!(options.seed);
    fields["message"] = json!(message);
    fields["focus"] = focus_as_json(checked.verdict.focus());
    fields["play"] = json!(checked.play);
    fields
}

/// A call that hung has returned nothing, so its `got` says that it hung.
fn set_got_if_hung(call: &mut Value) {
    let outcome = call.get("outcome").and_then(Value::as_str);
    if outcome == Some("hung") {
        call["got"] = json!("hung");
    }
}
