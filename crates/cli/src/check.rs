//! `tiletrace check`, `tiletrace harness` and `tiletrace traps`

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use tiletrace_check::{
    UnjudgedReason, Verdict, add_crash_line, examine, follow_verdict, harness, source,
};
use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::OwnPlay;

use crate::launch::Failure;
use crate::runner::ProcessRunner;
use crate::verdict::{as_call, describe, describe_play};
use crate::words::{Words, printable};
use crate::{file, language};

#[derive(Args)]
pub struct Solution {
    /// The puzzle that the file solves
    #[arg(long, value_parser = puzzle())]
    pub puzzle: Puzzle,
    /// An unchanged .cpp or .java file with solution(m, n, board); check and walk take .py and .js
    /// too
    pub file: PathBuf,
}

pub fn puzzle() -> impl TypedValueParser<Value = Puzzle> {
    PossibleValuesParser::new(Puzzle::ALL.map(Puzzle::name))
        .try_map(|name| Puzzle::from_name(&name).ok_or("no such puzzle"))
}

pub fn read(path: &Path, words: &Words) -> Result<String, Failure> {
    let text =
        file::read(path, words).map_err(|message| (UnjudgedReason::UnreadableFile, message))?;
    Ok(source::cleaned(&text))
}

pub fn unjudged((cause, detail): Failure) -> Verdict {
    Verdict::unjudged(cause, detail, None, 0)
}

/// Searches, and then looks closer at the counterexample.
async fn investigate(
    solution: &Solution,
    seed: u32,
    words: &Words,
) -> Result<(Verdict, Option<OwnPlay>), Failure> {
    let (puzzle, source) = (solution.puzzle, read(&solution.file, words)?);
    let runner = &mut ProcessRunner::new(&solution.file, &source, words)?;
    let mut verdict = examine(puzzle, seed, runner).await;
    let play = follow_verdict(puzzle, &mut verdict, None, runner)
        .await
        .and_then(|each| each.play);
    add_crash_line(&mut verdict, runner).await;
    Ok((verdict, play))
}

/// What to print, and the exit code.
pub fn run(solution: &Solution, seed: u32, is_json: bool, words: &Words) -> (String, u8) {
    let found = pollster::block_on(investigate(solution, seed, words));
    let (verdict, play) = found.unwrap_or_else(|failure| (unjudged(failure), None));
    let message = describe(&verdict, words)
        + &play
            .as_ref()
            .map_or(String::new(), |play| describe_play(play, words));
    let code = match verdict {
        Verdict::Pass { .. } => 0,
        Verdict::Counterexample(_) => 1,
        Verdict::Unjudged { .. } => 2,
    };
    if !is_json {
        return (printable(&message) + "\n", code);
    }
    let mut fields = json!(verdict);
    for name in ["expected", "got", "board", "before", "fact", "example_call"] {
        // Indexing adds a missing field as null, so that every verdict has these.
        fields[name] = fields[name].take();
    }
    for place in ["", "/example_call"] {
        if let Some(call) = fields
            .pointer_mut(place)
            .filter(|call| call["outcome"] == "hung")
        {
            call["got"] = json!("hung");
        }
    }
    [
        fields["puzzle"],
        fields["seed"],
        fields["message"],
        fields["play"],
    ] = [
        json!(solution.puzzle),
        json!(seed),
        json!(message),
        json!(play),
    ];
    (format!("{fields}\n"), code)
}

/// The board that `--board` gives.
pub fn board_of(rows: &str, puzzle: Puzzle, words: &Words) -> Result<Board, String> {
    let reading = tiletrace_paste::read_text(rows, Some(puzzle));
    reading
        .map(|each| each.rows)
        .map_err(|refusal| words.problems.render(&refusal.error.message()))
}

fn board_to_record(rows: &str, puzzle: Puzzle, words: &Words) -> Result<Board, String> {
    let (board, limit) = (board_of(rows, puzzle, words)?, harness::MAX_RECORDED_CELLS);
    let fits = board.area() <= limit;
    fits.then_some(board).ok_or_else(|| {
        words
            .command
            .say("too_large_to_record", &json!({ "limit": limit }))
    })
}

pub fn harness(
    solution: &Solution,
    rows: Option<&str>,
    is_plain: bool,
    words: &Words,
) -> (String, u8) {
    let &Solution { puzzle, ref file } = solution;
    let explain = |failure: Failure| match failure.0 {
        UnjudgedReason::UnknownLanguage => words.command.get("harness_languages"),
        _ => describe(&unjudged(failure), words),
    };
    let add = || {
        let board = rows
            .map(|rows| board_to_record(rows, puzzle, words))
            .transpose()?;
        let source = read(file, words).map_err(explain)?;
        let (language, say) = (language::language_of(file, &source), |key: &str| {
            words.check.get(key)
        });
        harness::add(puzzle, language, &source, board.as_ref(), is_plain, &say)
            .map_err(|cause| explain((cause, String::new())))
    };
    let (printed, advice, code) = match add() {
        Ok(file) => (file, words.check.get("never_submit"), 0),
        Err(message) => (String::new(), message, 2),
    };
    eprintln!("{}", printable(&advice));
    (printed, code)
}

pub fn traps(puzzle: Puzzle, is_json: bool, words: &Words) -> (String, u8) {
    let lines = tiletrace_check::traps(puzzle).into_iter().map(|trap| {
        let answer = json!(puzzle.answer(&trap.board));
        if is_json {
            return json!({ "name": trap.name, "board": trap.board, "answer": answer }).to_string();
        }
        let name = words.check.get(&format!("trap_{}", trap.name));
        format!("{} == {answer}  # {name}", as_call(&trap.board))
    });
    (lines.map(|line| line + "\n").collect(), 0)
}
