//! `tiletrace walk`

use std::path::PathBuf;

use serde_json::{Map, Value, json};
use tiletrace_check::{Ending, Verdict, follow_verdict, try_board};
use tiletrace_core::Answer;
use tiletrace_walk::{Followed, Walk};

use crate::check::{Solution, board_of, read, unjudged};
use crate::html::{self, WalkedRun};
use crate::runner::ProcessRunner;
use crate::verdict::describe;
use crate::words::{Words, failed, printable};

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
    /// The right answer, if the program gave another.
    expected: Option<Answer>,
}

/// What to print, and the exit code.
pub fn run(options: &Options, is_json: bool, words: &Words) -> (String, u8) {
    let report = walk(options, words).and_then(|walked| {
        if let Some(path) = &options.html {
            let run = WalkedRun {
                puzzle: options.solution.puzzle,
                code: &walked.code,
                followed: &walked.followed,
                ending: &walked.ending,
            };
            html::write(path, &run, &options.player, words)?;
        }
        Ok(match (is_json, &options.html) {
            (true, _) => format!("{}\n", as_json(&walked)),
            (false, None) => printable(&as_text(&walked, words)),
            (false, Some(_)) => String::new(),
        })
    });
    let refuse = |message| (failed(json!({ "message": message }), is_json), 2);
    report.map_or_else(refuse, |report| (report, 0))
}

fn walk(
    Options {
        solution,
        board: rows,
        ..
    }: &Options,
    words: &Words,
) -> Result<Walked, String> {
    let (puzzle, path) = (solution.puzzle, &solution.file);
    let board = board_of(rows, puzzle, words)?;
    let explain = |failure| describe(&unjudged(failure), words);
    // A step's line must be the same one in the listing, whatever ends the file's lines.
    let code = read(path, words)
        .map_err(explain)?
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let mut runner = ProcessRunner::new(path, &code, words).map_err(explain)?;
    let mut verdict = pollster::block_on(try_board(puzzle, &board, true, &mut runner));
    let ending = match &verdict {
        Verdict::Counterexample(found) => found.ending.clone(),
        Verdict::Pass { .. } => puzzle.answer(&board).map_or(Ending::Hung, Ending::from),
        Verdict::Unjudged { .. } => return Err(describe(&verdict, words)),
    };
    let followed = pollster::block_on(follow_verdict(
        puzzle,
        &mut verdict,
        Some(&board),
        &mut runner,
    ));
    let followed = followed.ok_or_else(|| words.check.get("not_walked"))?;
    let expected = puzzle
        .answer(&board)
        .filter(|_| !matches!(verdict, Verdict::Pass { .. }));
    Ok(Walked {
        code: code.clone(),
        followed,
        ending,
        expected,
    })
}

fn as_json(
    Walked {
        followed: Followed { walk, .. },
        ending,
        ..
    }: &Walked,
) -> Value {
    let steps = walk.in_full().map(|(step, function, variables)| {
        let vars: Map<String, Value> = variables.into_iter().map(|(name, text)| (name.into(), text.into())).collect();
        json!({ "line": step.line, "function": function, "reads": step.reads, "writes": step.writes, "vars": vars })
    });
    let Walk {
        variable,
        round_ends,
        astray,
        is_cut,
        ..
    } = walk;
    json!({
        "answer": ending.returned().map(|_| json!(ending)["got"].take()),
        "outcome": json!(ending)["outcome"],
        "steps": steps.collect::<Vec<_>>(),
        "variable": variable,
        "round_ends": round_ends,
        "astray": astray,
        "is_cut": is_cut,
    })
}

fn listed(cells: &[[usize; 2]]) -> String {
    cells
        .iter()
        .map(|cell| format!("{cell:?}"))
        .collect::<Vec<_>>()
        .join(" ")
}

fn as_text(
    Walked {
        code,
        followed,
        ending,
        expected,
    }: &Walked,
    words: &Words,
) -> String {
    let walk = &followed.walk;
    let say = |key: &str, values| words.player.say(key, &values);
    let lines: Vec<&str> = code.lines().collect();
    let mut text = String::new();
    for (at, step) in walk.steps.iter().enumerate() {
        let line = lines
            .get(step.line as usize - 1)
            .map_or("", |line| line.trim());
        let mut effects = Vec::new();
        if !step.reads.is_empty() {
            effects.push(say("walk_reads", json!({ "cells": listed(&step.reads) })));
        }
        effects.extend(
            step.writes
                .iter()
                .map(|(row, col, text)| format!("[{row}, {col}] ← {text:?}")),
        );
        for (name, value) in &step.vars {
            effects.extend(
                value
                    .iter()
                    .map(|value| format!("{name} = {}", value.text())),
            );
        }
        let mark = if effects.is_empty() { "" } else { "  # " };
        text += &format!("{:>4}  {line}{mark}{}\n", step.line, effects.join("; "));
        if walk.astray == Some(at + 1) {
            text += &format!("^^^^  {}\n", say("walk_astray", json!({})));
        }
    }
    if walk.is_cut {
        text += &format!(
            "{}\n",
            say("walk_cut", json!({ "count": walk.steps.len() }))
        );
    }
    let end = match ending {
        Ending::Hung => words.check.get("harness_hung"),
        Ending::Threw(error) | Ending::Exhausted(error) => error.clone(),
        returned => say("walk_returned", json!({ "value": returned.text() })),
    };
    let right = expected
        .as_ref()
        .map(|answer| format!("{}: {answer}\n", words.check.get("harness_expected")));
    format!("{text}{end}\n{}", right.unwrap_or_default())
}
