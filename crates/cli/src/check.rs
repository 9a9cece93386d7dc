//! `tiletrace check`, `tiletrace harness` and `tiletrace traps`

use std::path::Path;

use serde_json::json;
use tiletrace_check::harness::Task;
use tiletrace_check::{Cause, Ending, Verdict, examine, follow_verdict, harness, source};
use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::OwnPlay;

use crate::launch::Failure;
use crate::runner::ProcessRunner;
use crate::verdict::{as_call, describe, describe_play};
use crate::words::{Words, printable};
use crate::{file, language};

pub fn read(path: &Path, words: &Words) -> Result<String, Failure> {
    let text = file::read(path, words).map_err(|message| (Cause::UnreadableFile, message))?;
    Ok(source::cleaned(&text))
}

pub fn unjudged((cause, detail): Failure) -> Verdict {
    Verdict::unjudged(cause, detail, None, 0)
}

/// Searches, and then looks closer at the counterexample.
async fn investigate(
    puzzle: Puzzle,
    seed: u32,
    runner: &mut ProcessRunner<'_>,
) -> (Verdict, Option<OwnPlay>) {
    let mut verdict = examine(puzzle, seed, runner).await;
    let play = follow_verdict(puzzle, &mut verdict, None, runner).await.and_then(|each| each.play);
    let Verdict::Counterexample(found) = &mut verdict else { return (verdict, None) };
    let boards: Vec<&Board> = found.before.iter().chain([&found.board]).collect();
    if let Ending::Threw(error) | Ending::Exhausted(error) = &mut found.ending
        && let Some(line) = runner.crash_line(&boards)
    {
        *error += &format!(" (line {line})");
    }
    (verdict, play)
}

/// What to print, and the exit code.
pub fn run(path: &Path, puzzle: Puzzle, seed: u32, as_json: bool, words: &Words) -> (String, u8) {
    let runner = read(path, words).and_then(|source| ProcessRunner::new(path, &source, words));
    let (verdict, play) = match runner {
        Ok(mut runner) => pollster::block_on(investigate(puzzle, seed, &mut runner)),
        Err(failure) => (unjudged(failure), None),
    };
    let message = describe(&verdict, words)
        + &play.as_ref().map_or(String::new(), |play| describe_play(play, words));
    let code = match verdict {
        Verdict::Pass { .. } => 0,
        Verdict::Counterexample(_) => 1,
        Verdict::Unjudged { .. } => 2,
    };
    if !as_json {
        return (printable(&message) + "\n", code);
    }
    let mut fields = json!(verdict);
    for name in ["expected", "got", "board", "before", "fact", "example_call"] {
        // Indexing adds a missing field as null, so that every verdict has these.
        fields[name] = fields[name].take();
    }
    for place in ["", "/example_call"] {
        if let Some(call) = fields.pointer_mut(place).filter(|call| call["outcome"] == "hung") {
            call["got"] = json!("hung");
        }
    }
    [fields["puzzle"], fields["seed"], fields["message"], fields["play"]] =
        [json!(puzzle), json!(seed), json!(message), json!(play)];
    (format!("{fields}\n"), code)
}

/// The board that `--board` gives.
pub fn board_of(rows: &str, puzzle: Puzzle, words: &Words) -> Result<Board, String> {
    let reading = tiletrace_paste::read_text(rows, Some(puzzle));
    reading.map(|each| each.rows).map_err(|refusal| words.problems.render(&refusal.error.message()))
}

fn board_to_record(rows: &str, puzzle: Puzzle, words: &Words) -> Result<Board, String> {
    let (board, limit) = (board_of(rows, puzzle, words)?, harness::MOST_RECORDED_CELLS);
    let fits = board.height() * board.width() <= limit;
    fits.then_some(board)
        .ok_or_else(|| words.check.say("too_large_to_record", &json!({ "limit": limit })))
}

pub fn harness(
    path: &Path,
    puzzle: Puzzle,
    rows: Option<&str>,
    is_plain: bool,
    words: &Words,
) -> (String, u8) {
    let board = match rows.map(|rows| board_to_record(rows, puzzle, words)).transpose() {
        Ok(board) => board,
        Err(message) => {
            eprintln!("{}", printable(&message));
            return (String::new(), 2);
        }
    };
    let task = board.as_ref().map_or(if is_plain { Task::Plain } else { Task::Walk }, Task::Only);
    let file = read(path, words).and_then(|source| {
        let say = |key: &str| words.check.say(key, &json!({}));
        harness::add(puzzle, language::language_of(path, &source), &source, task, &say)
            .map_err(|cause| (cause, String::new()))
    });
    let advice = match &file {
        Ok(_) => words.check.say("never_submit", &json!({})),
        Err((Cause::UnknownLanguage, _)) => words.check.say("harness_languages", &json!({})),
        Err(failure) => describe(&unjudged(failure.clone()), words),
    };
    eprintln!("{}", printable(&advice));
    file.map_or((String::new(), 2), |file| (file, 0))
}

pub fn traps(puzzle: Puzzle, as_json: bool, words: &Words) -> (String, u8) {
    let lines = tiletrace_check::traps(puzzle).into_iter().map(|trap| {
        let answer = json!(puzzle.answer(&trap.board));
        if as_json {
            return format!(
                "{}\n",
                json!({ "name": trap.name, "board": trap.board, "answer": answer })
            );
        }
        let name = words.check.say(&format!("trap_{}", trap.name), &json!({}));
        format!("{} == {answer}  # {name}\n", as_call(&trap.board))
    });
    (lines.collect(), 0)
}
