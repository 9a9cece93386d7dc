//! The native command.

mod catalog;
mod check;
mod cpp;
mod file;
mod html;
mod language;
mod launch;
mod process;
mod program;
mod runner;
mod solve;
mod verdict;
mod walk;
mod words;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tiletrace_core::Puzzle;

use check::{Solution, puzzle};
use words::Words;

/// Solves Friends4 and Sacheon boards, and finds one on which your own solution is wrong.
#[derive(Parser)]
#[command(name = "tiletrace", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language of messages [default: the system's; English with --json]
    #[arg(long, global = true, value_parser = ["en", "ko"])]
    lang: Option<String>,
    /// Print JSON, one object on each line (a harness is always printed as code)
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Print the answer to each board in a text
    #[command(after_help = "Exit code: 0 if every board was read, else 1.")]
    Solve(solve::Options),
    /// Find a board on which a solution is wrong. Runs the file; this is not a sandbox
    ///
    /// The file is run with your own compiler or interpreter (CXX, JAVA_HOME, PYTHON and NODE
    /// choose them), in a temporary folder and with time limits. This is not a sandbox: the code
    /// can do whatever you can, so check only code that you would run anyway.
    #[command(after_help = "Exit code: 0 for pass, 1 for counterexample, 2 for unjudged.")]
    Check {
        #[command(flatten)]
        solution: Solution,
        /// The same seed gives the same boards
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Show a solution's run on one board, line by line. Runs the file; this is not a sandbox
    #[command(
        after_help = "Exit code: 0 if there is a walk, whatever the program returns, else 2."
    )]
    Walk(walk::Options),
    /// Print a Java or C++ solution with a harness added, to Run (never Submit) in the judge's
    /// editor
    ///
    /// Nothing is compiled or run here. Paste what the judge prints into the page for the
    /// diagnosis.
    Harness {
        #[command(flatten)]
        solution: Solution,
        /// Try and record only this board, with / between its rows
        #[arg(long)]
        board: Option<String>,
        /// Leave out the marked copy that records a walk, if that does not compile
        #[arg(long, conflicts_with = "board")]
        plain: bool,
    },
    /// Print small boards that expose the known mistakes, to test a solution in any language
    Traps {
        #[arg(long, value_parser = puzzle())]
        puzzle: Puzzle,
    },
}

fn main() -> ExitCode {
    let Arguments {
        command,
        lang,
        json,
    } = Arguments::parse();
    let from_system = || {
        ["LC_ALL", "LC_MESSAGES", "LANG"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
            // Windows sets none of those.
            .or_else(sys_locale::get_locale)
    };
    let words = Words::new(
        lang.or_else(|| from_system().filter(|_| !json))
            .is_some_and(|tag| tag.starts_with("ko")),
    );
    let (report, code) = match command {
        Command::Solve(options) => solve::run(&options, json, &words),
        Command::Check { solution, seed } => check::run(&solution, seed, json, &words),
        Command::Walk(options) => walk::run(&options, json, &words),
        Command::Harness {
            solution,
            board,
            plain,
        } => check::harness(&solution, board.as_deref(), plain, &words),
        Command::Traps { puzzle } => check::traps(puzzle, json, &words),
    };
    // Not `print!`, which panics when the reader has gone, as with `| head`.
    let written = std::io::Write::write_all(&mut std::io::stdout(), report.as_bytes());
    match written {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            eprintln!("tiletrace: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::from(code),
    }
}
