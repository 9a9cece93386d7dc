//! `tiletrace walk`: shows a solution's run on one board, line by line.

use std::path::PathBuf;

use serde_json::{Map, Value, json};
use tiletrace_check::{Ending, FocusWording, Phase, Runner, Verdict, follow_verdict, try_board};
use tiletrace_core::{Answer, Message};
use tiletrace_walk::{Focus, Followed, Recorder, Step, Symptom, Walk};

use crate::failure::Failure;
use crate::html::{self, WalkedRun};
use crate::input::{Solution, read_board};
use crate::report::{Exit, Report, json_line, printable};
use crate::runner::ProcessRunner;
use crate::verdict::{describe, describe_focus, focus_as_json};
use crate::words::Words;

/// Where `npm run build` leaves the player, in the checkout that this command was built from.
const BUILT_PLAYER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../dist/site/tile-trace.js");

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    solution: Solution,
    /// The rows, with / between them
    #[arg(long)]
    board: String,
    /// Write a player of the walk, which works offline and holds the code
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// The tile-trace.js to put in that file
    #[arg(long, value_name = "FILE", default_value = BUILT_PLAYER, hide_default_value = true)]
    player: PathBuf,
}

struct Walked {
    code: String,
    followed: Followed,
    ending: Ending,
    /// The right answer, if the program did not give it.
    expected: Option<Answer>,
    focus: Option<FocusWording>,
}

pub fn run(options: &Options, is_json: bool, words: &Words) -> Report {
    match walk_and_write(options, is_json, words) {
        Ok(output) => Report::success(output),
        Err(message) => Report::error(json!({ "message": message }), Exit::Trouble, is_json),
    }
}

/// Writes the file of `--html`, if there is one, and gives the output. Fails with a message.
fn walk_and_write(options: &Options, is_json: bool, words: &Words) -> Result<String, String> {
    let walked = pollster::block_on(walk(options, words))?;
    if let Some(path) = &options.html {
        let run = WalkedRun {
            puzzle: options.solution.puzzle,
            code: &walked.code,
            followed: &walked.followed,
            ending: &walked.ending,
        };
        html::write(path, &run, &options.player, words)?;
    }
    if is_json {
        Ok(json_line(&as_json(&walked)))
    } else if options.html.is_some() {
        Ok(String::new())
    } else {
        Ok(printable(&as_text(&walked, words)))
    }
}

/// Runs the code as it is written, for its result, and then once more to record it.
async fn walk(options: &Options, words: &Words) -> Result<Walked, String> {
    let explain = |failure: Failure| describe(&failure.into_verdict(), words);
    let solution = &options.solution;
    let puzzle = solution.puzzle;
    let board = read_board(&options.board, puzzle, words)?;
    let code = solution.read(words).map_err(explain)?;
    let mut runner = ProcessRunner::new(&solution.file, &code, words).map_err(explain)?;

    let mut verdict = try_board(puzzle, &board, true, &mut runner).await;
    let ending = match &verdict {
        Verdict::Counterexample(found) => found.ending.clone(),
        Verdict::Pass { .. } => {
            let answer = puzzle.answer(&board);
            Ending::from(answer.expect("a board that was read keeps to its puzzle's rules"))
        }
        Verdict::Unjudged { .. } => return Err(describe(&verdict, words)),
    };
    runner.progress(Phase::Following, 0, 0);
    let followed = follow_verdict(puzzle, &mut verdict, Some(&board), &mut runner).await;
    let followed = followed.ok_or_else(|| words.check.get("not_walked"))?;
    let focus = verdict.wording(None).focus;
    let expected = match verdict {
        Verdict::Counterexample(found) => Some(found.expected),
        _ => None,
    };
    Ok(Walked {
        code: runner.code().to_owned(),
        followed,
        ending,
        expected,
        focus,
    })
}

fn as_json(walked: &Walked) -> Value {
    let walk = &walked.followed.walk;
    let mut steps = Vec::new();
    for (step, function, variables) in walk.steps_with_scopes() {
        let mut vars = Map::new();
        for (name, text) in variables {
            vars.insert(name.into(), text.into());
        }
        let mut fields = json!({
            "line": step.line,
            "function": function,
            "reads": step.reads,
            "writes": step.writes,
            "moves": step.moves,
            "vars": vars,
        });
        if let Some(condition) = step.condition {
            fields["condition"] = condition.into();
        }
        steps.push(fields);
    }
    let ending = json!(walked.ending);
    // For a call that threw, `got` is the error, which is no answer.
    let has_returned = walked.ending.returned().is_some();
    let answer = if has_returned {
        &ending["got"]
    } else {
        &Value::Null
    };
    json!({
        "answer": answer,
        "outcome": ending["outcome"],
        "steps": steps,
        "calls": walk.calls,
        "loops": walk.loops,
        "variable": walk.variable,
        "round_ends": walk.round_ends,
        "astray": walk.astray,
        "focus": focus_as_json(walk.focus.as_ref()),
        "is_cut": walk.is_cut,
    })
}

/// A line for each step, and then how the call ended.
fn as_text(walked: &Walked, words: &Words) -> String {
    let walk = &walked.followed.walk;
    let code_lines: Vec<&str> = walked.code.lines().collect();
    let mut lines = Vec::new();
    let shown_count = count_shown_steps(walk);
    for (index, step) in walk.steps[..shown_count].iter().enumerate() {
        lines.push(step_as_text(step, &code_lines, words));
        let step_number = index + 1;
        if walk.astray == Some(step_number) {
            lines.push(format!("^^^^  {}", words.player.get("walk_astray")));
        }
    }
    if shown_count < walk.steps.len() {
        lines.push(words.command.get("walk_repeats"));
    } else if walk.is_cut {
        let values = json!({ "count": walk.steps.len() });
        lines.push(words.player.say("walk_cut", &values));
    }
    lines.push(ending_as_text(&walked.ending, words));
    if let Some(answer) = &walked.expected {
        lines.push(format!("{}: {answer}", words.check.get("harness_expected")));
    }
    if let Some(focus) = &walked.focus {
        lines.push(format!("\n{}", describe_focus(focus, words)));
    }
    lines.join("\n") + "\n"
}

/// An endless loop is shown for one turn, since the turns after it only repeat that.
fn count_shown_steps(walk: &Walk) -> usize {
    let Some(Focus {
        symptom: Symptom::EndlessLoop(_),
        steps: Some([first, last]),
        ..
    }) = walk.focus
    else {
        return walk.steps.len();
    };
    // The focus may end inside the turn, which lasts until its first line runs again.
    let first_line = walk.steps[first - 1].line;
    let later_steps = walk.steps[last..].iter();
    last + later_steps
        .take_while(|step| step.line != first_line)
        .count()
}

/// Such as `  12  board[r][c] = "."  # [0, 1] ← "."; c = 1`.
fn step_as_text(step: &Step, code_lines: &[&str], words: &Words) -> String {
    let code = code_lines.get(step.line as usize - 1).unwrap_or(&"");
    let mut text = format!("{:>4}  {}", step.line, code.trim());
    let effects = effects_of(step, words);
    if !effects.is_empty() {
        text += &format!("  # {}", effects.join("; "));
    }
    text
}

/// The cells that a step read and wrote, and the variables that it changed.
fn effects_of(step: &Step, words: &Words) -> Vec<String> {
    let mut effects = Vec::new();
    if !step.reads.is_empty() {
        let cells: Vec<String> = step.reads.iter().map(|cell| format!("{cell:?}")).collect();
        let cells = Message::text(cells.join(" "));
        let reads = Message::phrase("walk_step_reads", &[("cells", cells)]);
        effects.push(words.command.render(&reads));
    }
    for (row, col, text) in &step.writes {
        effects.push(format!("[{row}, {col}] ← {text:?}"));
    }
    for (name, value) in &step.vars {
        // A variable that has gone out of scope has no value.
        if let Some(value) = value {
            effects.push(format!("{name} = {}", value.text()));
        }
    }
    effects
}

fn ending_as_text(ending: &Ending, words: &Words) -> String {
    match ending {
        Ending::Hung => words.check.get("harness_hung"),
        Ending::Threw(error) | Ending::Exhausted(error) => error.clone(),
        Ending::Count(_) | Ending::Order(_) | Ending::Other(_) => {
            let values = json!({ "value": ending.text() });
            words.player.say("walk_returned", &values)
        }
    }
}
