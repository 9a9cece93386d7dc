//! `tiletrace solve`

use std::path::Path;

use serde_json::{Value, json};
use tiletrace_core::rows::{Reading, Refusal};
use tiletrace_core::{Board, Code, Moment, Problem, Puzzle};
use tiletrace_paste::{explain, parse_boards};

use crate::file;
use crate::words::{Words, printable};

#[derive(Clone, Copy)]
pub struct Format {
    pub json: bool,
    pub rounds: bool,
    pub explain: bool,
}

/// What to print, and the exit code. Without `--json`, errors and warnings go to standard error.
pub fn run(path: &Path, puzzle: Option<Puzzle>, format: Format, words: &Words) -> (String, u8) {
    let mut entries = match file::read(path, words) {
        Ok(text) => {
            if format.explain {
                print_rules(&text, puzzle);
            }
            parse_boards(&text, puzzle)
        }
        Err(message) if format.json => {
            return (
                format!(
                    "{}\n",
                    json!({ "error": { "code": "unreadable_file", "message": message } })
                ),
                1,
            );
        }
        Err(message) => {
            eprintln!("{message}");
            return (String::new(), 1);
        }
    };
    if entries.is_empty() {
        entries.push(Err(Problem::new(Code::NoBoard).into()));
    }
    let mut report = String::new();
    for entry in &entries {
        match entry {
            Ok(reading) if format.json => {
                report += &format!("{}\n", as_json(reading, format.rounds, words))
            }
            Ok(reading) => report += &as_text(reading, format.rounds, words),
            Err(refusal) if format.json => {
                let Refusal { error, warnings, places, .. } = &**refusal;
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

fn print_rules(text: &str, puzzle: Option<Puzzle>) {
    for (place, rule, taken) in explain(text, puzzle) {
        eprintln!("{}:{} {} {rule}", place.line, place.column, if taken { '+' } else { '-' });
    }
}

fn worded(problem: &Problem, words: &Words) -> Value {
    let mut value = json!(problem);
    value["message"] = json!(words.problems.render(&problem.message()));
    value
}

fn all_worded(problems: &[Problem], words: &Words) -> Value {
    problems.iter().map(|problem| worded(problem, words)).collect()
}

fn as_json(reading: &Reading, rounds: bool, words: &Words) -> Value {
    let Reading { puzzle, rows, .. } = reading;
    let mut value =
        if rounds { json!(puzzle.solve(rows)) } else { json!({ "answer": puzzle.answer(rows) }) };
    for (name, field) in json!(reading).as_object().into_iter().flatten() {
        value[name] = field.clone();
    }
    value["warnings"] = all_worded(&reading.warnings, words);
    value
}

fn as_text(reading: &Reading, rounds: bool, words: &Words) -> String {
    let answer =
        reading.puzzle.answer(&reading.rows).expect("a reading keeps to its puzzle's rules");
    for warning in &reading.warnings {
        eprintln!("{}", words.problems.render(&warning.message()));
    }
    let remark = |key, values: Value| {
        let cause = printable(&words.page.say(key, &values));
        let values = json!({ "line": reading.line, "column": reading.column, "cause": cause });
        eprintln!("{}", words.problems.say("at_place", &values));
    };
    if let Some(expected) = reading.expected.as_ref().filter(|&expected| *expected != answer) {
        remark("differs", json!({ "expected": expected }));
    }
    if let Some(got) = reading.got.as_ref().filter(|got| json!(got) != json!(answer)) {
        remark(
            "got",
            json!({ "got": json!(got).to_string(), "answer": json!(answer).to_string() }),
        );
    }
    format!("{}{answer}\n", if rounds { rounds_as_text(reading, words) } else { String::new() })
}

/// The board at the start and after each round.
fn rounds_as_text(reading: &Reading, words: &Words) -> String {
    let mut text = String::new();
    let mut show = |moment: Moment, board: &Board| {
        let caption = words.player.say(moment.caption, &json!(moment));
        text += &format!("{caption}\n{}\n\n", board.row_strings().join("\n"));
    };
    show(Moment { caption: "start", ..Moment::default() }, &reading.rows);
    if let Some(trace) = reading.puzzle.solve(&reading.rows) {
        trace.replay(reading.rows.clone(), &mut show);
    }
    text
}
