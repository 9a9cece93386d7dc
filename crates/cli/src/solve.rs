//! `tiletrace solve`

use std::path::Path;

use serde_json::{Value, json};
use tiletrace_core::friends4::Fall;
use tiletrace_core::parse::{Reading, explain, parse_boards};
use tiletrace_core::{Cell, Code, EMPTY, Problem, Puzzle, friends4, sacheon};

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
                report += &format!(
                    "{}\n",
                    json!({ "error": worded(&refusal.error, words), "places": refusal.places })
                )
            }
            Err(refusal) => eprintln!("{}", words.problem(&refusal.error)),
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
    value["message"] = json!(words.problem(problem));
    value
}

fn as_json(reading: &Reading, rounds: bool, words: &Words) -> Value {
    let mut value = match reading.puzzle {
        Puzzle::Friends4 if rounds => json!(friends4::solve(&reading.rows)),
        Puzzle::Sacheon if rounds => json!(sacheon::solve(&reading.rows)),
        puzzle => json!({ "answer": puzzle.answer(&reading.rows) }),
    };
    for (name, field) in json!(reading).as_object().into_iter().flatten() {
        value[name] = field.clone();
    }
    value["warnings"] = reading.warnings.iter().map(|warning| worded(warning, words)).collect();
    value
}

fn as_text(reading: &Reading, rounds: bool, words: &Words) -> String {
    let answer =
        reading.puzzle.answer(&reading.rows).expect("a reading keeps to its puzzle's rules");
    for warning in &reading.warnings {
        eprintln!("{}", words.problem(warning));
    }
    let remark = |key, values: Value| {
        let cause = printable(&words.page.say(key, &values));
        eprintln!("{}", words.at_place(reading.line, reading.column, &cause));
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

/// The board at the start and after each round, by applying the trace.
fn rounds_as_text(reading: &Reading, words: &Words) -> String {
    let mut grid: Vec<Vec<u8>> = reading.rows.rows().map(<[u8]>::to_vec).collect();
    let mut text = String::new();
    let mut show = |key, values: Value, removed: &[Cell], falls: &[Fall]| {
        removed.iter().for_each(|&[row, col]| grid[usize::from(row)][usize::from(col)] = EMPTY);
        for fall in falls {
            for row in (fall.row..fall.row + fall.length).rev() {
                let (from, to, col) =
                    (usize::from(row), usize::from(row + fall.distance), usize::from(fall.col));
                grid[to][col] = std::mem::replace(&mut grid[from][col], EMPTY);
            }
        }
        text += &format!(
            "{}\n{}\n\n",
            words.player.say(key, &values),
            String::from_utf8_lossy(&grid.join(&b'\n'))
        );
    };
    show("start", Value::Null, &[], &[]);
    if reading.puzzle == Puzzle::Friends4 {
        let trace = friends4::solve(&reading.rows);
        if !trace.settle.is_empty() {
            show("settle", Value::Null, &[], &trace.settle);
        }
        for (round, number) in trace.rounds.iter().zip(1..) {
            let values = json!({ "round": number, "squares": round.squares.len(), "blocks": round.removed.len() });
            show("mark", values, &round.removed, &round.falls);
        }
    } else if let Some(trace) = sacheon::solve(&reading.rows) {
        for (round, number) in trace.rounds.iter().zip(1..) {
            let key = if round.path.len() > 2 { "route_bent" } else { "route_straight" };
            show(key, json!({ "round": number, "tile": round.tile }), &round.removed, &[]);
        }
    }
    text
}
