//! `tiletrace solve`

use std::path::PathBuf;

use serde_json::{Value, json};
use tiletrace_core::rows::{Reading, Refusal};
use tiletrace_core::{Board, ErrorCode, Moment, Problem, Puzzle};
use tiletrace_paste::{explain, parse_boards};

use crate::check::puzzle;
use crate::file;
use crate::words::{Words, failed, printable};

#[derive(clap::Args)]
pub struct Options {
    /// The puzzle [default: guessed for each board]
    #[arg(long, value_parser = puzzle())]
    puzzle: Option<Puzzle>,
    /// Show each round too
    #[arg(long)]
    rounds: bool,
    /// List on standard error which rule took (+) or skipped (-) what
    #[arg(long)]
    explain: bool,
    /// Whatever the page reads, in UTF-8, UTF-16, CP949 or Latin-1; - for standard input
    file: PathBuf,
}

/// What to print, and the exit code. Without `--json`, errors and warnings go to standard error.
pub fn run(options: &Options, is_json: bool, words: &Words) -> (String, u8) {
    let unreadable = |message| json!({ "code": "unreadable_file", "message": message });
    let text = match file::read(&options.file, words) {
        Ok(text) => text,
        Err(message) => return (failed(unreadable(message), is_json), 1),
    };
    if options.explain {
        for (place, rule, taken) in explain(&text, options.puzzle) {
            eprintln!(
                "{}:{} {} {rule}",
                place.line,
                place.column,
                if taken { '+' } else { '-' }
            );
        }
    }
    let mut entries = parse_boards(&text, options.puzzle);
    if entries.is_empty() {
        entries.push(Err(Problem::new(ErrorCode::NoBoard).into()));
    }
    let mut report = String::new();
    for entry in &entries {
        match entry {
            Ok(reading) if is_json => {
                report += &format!("{}\n", as_json(reading, options.rounds, words))
            }
            Ok(reading) => report += &as_text(reading, options.rounds, words),
            Err(refusal) if is_json => {
                let Refusal {
                    error,
                    warnings,
                    places,
                    ..
                } = &**refusal;
                let warnings = all_worded(warnings, words);
                let value = json!({ "error": worded(error, words), "warnings": warnings, "places": places });
                report += &format!("{value}\n");
            }
            Err(refusal) => {
                for problem in [&refusal.error].into_iter().chain(&refusal.warnings) {
                    eprintln!("{}", words.problems.render(&problem.message()));
                }
            }
        }
    }
    (report, u8::from(entries.iter().any(Result::is_err)))
}

fn worded(problem: &Problem, words: &Words) -> Value {
    let mut value = json!(problem);
    value["message"] = json!(words.problems.render(&problem.message()));
    value
}

fn all_worded(problems: &[Problem], words: &Words) -> Value {
    problems
        .iter()
        .map(|problem| worded(problem, words))
        .collect()
}

fn as_json(reading: &Reading, rounds: bool, words: &Words) -> Value {
    let Reading { puzzle, rows, .. } = reading;
    let mut value = if rounds {
        json!(puzzle.solve(rows))
    } else {
        json!({ "answer": puzzle.answer(rows) })
    };
    for (name, field) in json!(reading).as_object().into_iter().flatten() {
        value[name] = field.clone();
    }
    value["warnings"] = all_worded(&reading.warnings, words);
    value
}

fn as_text(reading: &Reading, rounds: bool, words: &Words) -> String {
    let answer = reading
        .puzzle
        .answer(&reading.rows)
        .expect("a reading keeps to its puzzle's rules");
    for warning in &reading.warnings {
        eprintln!("{}", words.problems.render(&warning.message()));
    }
    let remark = |key, values: Value| {
        let cause = printable(&words.page.say(key, &values));
        let values = json!({ "line": reading.line, "column": reading.column, "cause": cause });
        eprintln!("{}", words.problems.say("at_place", &values));
    };
    if let Some(expected) = reading
        .expected
        .as_ref()
        .filter(|&expected| *expected != answer)
    {
        remark("differs", json!({ "expected": expected }));
    }
    if let Some(got) = reading
        .got
        .as_ref()
        .filter(|got| json!(got) != json!(answer))
    {
        let [got, answer] = [json!(got), json!(answer)].map(|value| value.to_string());
        remark("got", json!({ "got": got, "answer": answer }));
    }
    format!(
        "{}{answer}\n",
        if rounds {
            rounds_as_text(reading, words)
        } else {
            String::new()
        }
    )
}

/// The board at the start and after each round.
fn rounds_as_text(reading: &Reading, words: &Words) -> String {
    let mut text = String::new();
    let mut show = |moment: Moment, board: &Board| {
        let caption = words.player.say(moment.caption, &json!(moment));
        text += &format!("{caption}\n{}\n\n", board.row_strings().join("\n"));
    };
    show(
        Moment {
            caption: "start",
            ..Moment::default()
        },
        &reading.rows,
    );
    if let Some(trace) = reading.puzzle.solve(&reading.rows) {
        trace.replay(reading.rows.clone(), &mut show);
    }
    text
}
