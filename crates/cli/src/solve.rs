//! `tiletrace solve`: prints the answer to each board in a text.
//!
//! Without `--json`, only answers and rounds are output. Errors and warnings go to standard error.

use std::path::PathBuf;

use serde_json::{Value, json};
use tiletrace_core::rows::{Reading, Refusal};
use tiletrace_core::{Answer, Board, ErrorCode, Moment, Problem, Puzzle};
use tiletrace_paste::{explain, parse_boards};

use crate::file;
use crate::input::puzzle_parser;
use crate::report::{Exit, Report, json_line, printable};
use crate::words::Words;

#[derive(clap::Args)]
pub struct Options {
    /// The puzzle [default: guessed for each board]
    #[arg(long, value_parser = puzzle_parser())]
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

pub fn run(options: &Options, is_json: bool, words: &Words) -> Report {
    let text = match file::read(&options.file, words) {
        Ok(text) => text,
        Err(message) => {
            let error = json!({ "code": "unreadable_file", "message": message });
            return Report::error(error, Exit::Rejected, is_json);
        }
    };
    if options.explain {
        print_rules(&text, options.puzzle);
    }
    let mut entries = parse_boards(&text, options.puzzle);
    if entries.is_empty() {
        entries.push(Err(Problem::new(ErrorCode::NoBoard).into()));
    }

    let mut output = String::new();
    for entry in &entries {
        match entry {
            Ok(reading) if is_json => {
                output += &json_line(&reading_as_json(reading, options.rounds, words));
            }
            Err(refusal) if is_json => output += &json_line(&refusal_as_json(refusal, words)),
            Ok(reading) => {
                let answer = answer_of(reading);
                print_problems(&reading.warnings, words);
                print_differences(reading, &answer, words);
                if options.rounds {
                    output += &rounds_as_text(reading, words);
                }
                output += &format!("{answer}\n");
            }
            Err(refusal) => {
                eprintln!("{}", message_of(&refusal.error, words));
                print_problems(&refusal.warnings, words);
            }
        }
    }
    let is_all_read = entries.iter().all(Result::is_ok);
    let exit = if is_all_read {
        Exit::Success
    } else {
        Exit::Rejected
    };
    Report { output, exit }
}

fn answer_of(reading: &Reading) -> Answer {
    let answer = reading.puzzle.answer(&reading.rows);
    answer.expect("a reading keeps to its puzzle's rules")
}

fn message_of(problem: &Problem, words: &Words) -> String {
    words.problems.render(&problem.message())
}

fn reading_as_json(reading: &Reading, has_rounds: bool, words: &Words) -> Value {
    let mut fields = if has_rounds {
        json!(reading.puzzle.solve(&reading.rows))
    } else {
        json!({ "answer": answer_of(reading) })
    };
    if let Value::Object(reading_fields) = json!(reading) {
        for (name, value) in reading_fields {
            fields[name] = value;
        }
    }
    fields["warnings"] = problems_as_json(&reading.warnings, words);
    fields
}

fn refusal_as_json(refusal: &Refusal, words: &Words) -> Value {
    json!({
        "error": problem_as_json(&refusal.error, words),
        "warnings": problems_as_json(&refusal.warnings, words),
        "places": refusal.places,
    })
}

fn problems_as_json(problems: &[Problem], words: &Words) -> Value {
    problems
        .iter()
        .map(|problem| problem_as_json(problem, words))
        .collect()
}

fn problem_as_json(problem: &Problem, words: &Words) -> Value {
    let mut fields = json!(problem);
    fields["message"] = json!(message_of(problem, words));
    fields
}

fn print_rules(text: &str, puzzle: Option<Puzzle>) {
    for (place, rule, is_taken) in explain(text, puzzle) {
        let sign = if is_taken { '+' } else { '-' };
        eprintln!("{}:{} {sign} {rule}", place.line, place.column);
    }
}

fn print_problems(problems: &[Problem], words: &Words) {
    for problem in problems {
        eprintln!("{}", message_of(problem, words));
    }
}

/// A text may say what a board's answer is, or what a program returned for it. This prints a remark
/// on each of those that is not the right answer.
fn print_differences(reading: &Reading, answer: &Answer, words: &Words) {
    let print = |id: &str, values: Value| {
        let remark = printable(&words.page.say(id, &values));
        let values = json!({ "line": reading.line, "column": reading.column, "cause": remark });
        eprintln!("{}", words.problems.say("at_place", &values));
    };
    if let Some(expected) = &reading.expected
        && expected != answer
    {
        print("differs", json!({ "expected": expected }));
    }
    if let Some(got) = &reading.got {
        // As JSON, the text "4" differs from the count 4, and can be seen to.
        let got = json!(got).to_string();
        let answer = json!(answer).to_string();
        if got != answer {
            print("got", json!({ "got": got, "answer": answer }));
        }
    }
}

/// The board at the start and after each round, each under its caption.
fn rounds_as_text(reading: &Reading, words: &Words) -> String {
    let mut text = String::new();
    let mut show = |moment: Moment, board: &Board| {
        let caption = words.player.say(moment.caption, &json!(moment));
        let rows = board.row_strings().join("\n");
        text += &format!("{caption}\n{rows}\n\n");
    };
    let start = Moment {
        caption: "start",
        ..Moment::default()
    };
    show(start, &reading.rows);
    if let Some(trace) = reading.puzzle.solve(&reading.rows) {
        trace.replay(reading.rows.clone(), &mut show);
    }
    text
}
