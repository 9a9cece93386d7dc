//! Readings as short text, so that a table of cases can state them.

use serde_json::json;
use tiletrace_core::Problem;
use tiletrace_core::rows::Entry;
use tiletrace_paste::parse_boards;

fn code_name(problem: &Problem) -> String {
    let name = problem
        .reason
        .map_or(json!(problem.code), |reason| json!(reason));
    name.as_str().unwrap().to_owned()
}

/// `AA/AA=4~6!lower_case` for a board with a stated answer, what the code returned, and a warning;
/// `code@line:column` for an error. A reason stands in for its code.
pub fn summary(entry: &Entry) -> String {
    match entry {
        Ok(reading) => {
            let expected = reading.expected.iter().map(|answer| format!("={answer}"));
            let got = reading.got.iter().map(|got| format!("~{}", json!(got)));
            let warnings = reading
                .warnings
                .iter()
                .map(|warning| format!("!{}", code_name(warning)));
            reading.rows.slashed() + &expected.chain(got).chain(warnings).collect::<String>()
        }
        Err(refusal) => {
            let Problem { line, column, .. } = refusal.error;
            format!(
                "{}@{}:{}",
                code_name(&refusal.error),
                line.unwrap_or(0),
                column.unwrap_or(0)
            )
        }
    }
}

#[track_caller]
pub fn check(cases: &[(&str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .filter_map(|(text, wanted)| {
            let got = parse_boards(text, None)
                .iter()
                .map(summary)
                .collect::<Vec<_>>()
                .join(" ");
            (got != *wanted).then(|| format!("{text:?}\n   got {got}\nwanted {wanted}"))
        })
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
