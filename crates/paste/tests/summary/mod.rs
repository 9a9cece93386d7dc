//! Readings as short text, so that a table of cases can state them.
//!
//! | Summary | Meaning |
//! | --- | --- |
//! | `AAB/AAC` | A board |
//! | `AAB/AAC=4` | The text states that its answer is 4 |
//! | `AAB/AAC=4~6` | The text also says that the user's code returned 6 |
//! | `AAB/AAC!lower_case` | The board has this warning |
//! | `ragged_row@2:1` | An error, at this line and column. They are 0 if it has no place |
//!
//! A space parts the summaries of several boards.

use serde_json::json;
use tiletrace_core::Problem;
use tiletrace_core::rows::{Entry, Reading};
use tiletrace_paste::parse_boards;

pub fn summary(entry: &Entry) -> String {
    match entry {
        Ok(reading) => reading_summary(reading),
        Err(refusal) => {
            let error = &refusal.error;
            let line = error.line.unwrap_or(0);
            let column = error.column.unwrap_or(0);
            format!("{}@{line}:{column}", name_of(error))
        }
    }
}

fn reading_summary(reading: &Reading) -> String {
    let mut text = reading.rows.slashed();
    if let Some(answer) = &reading.expected {
        text += &format!("={answer}");
    }
    if let Some(got) = &reading.got {
        text += &format!("~{}", json!(got));
    }
    for warning in &reading.warnings {
        text += &format!("!{}", name_of(warning));
    }
    text
}

/// The reason of `problem` if it has one, or else its code, as JSON spells it.
fn name_of(problem: &Problem) -> String {
    let name = match problem.reason {
        Some(reason) => json!(reason),
        None => json!(problem.code),
    };
    name.as_str().unwrap().to_owned()
}

/// Checks that each text has the summary beside it, and reports all that have not.
#[track_caller]
pub fn check(cases: &[(impl AsRef<str>, &str)]) {
    let mut failures = Vec::new();
    for (text, wanted) in cases {
        let text = text.as_ref();
        let summaries: Vec<String> = parse_boards(text, None).iter().map(summary).collect();
        let got = summaries.join(" ");
        if got != *wanted {
            failures.push(format!("{text:?}\n   got {got}\nwanted {wanted}"));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
