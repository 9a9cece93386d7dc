//! The native command.
//!
//! Each subcommand has a module, whose `run` takes its options and gives a [`Report`]: [`solve`],
//! [`check`], [`walk`], [`harness`] and [`traps`]. The rules and the search are in other crates.
//! This one adds files, processes and wording.
//!
//! To run a user's solution, `check` and `walk` go down through these modules:
//!
//! | Module | Does |
//! | --- | --- |
//! | [`runner`] | Serves the search, which asks for calls and recordings |
//! | [`program`] | Keeps the solution built in a temporary folder, and calls it |
//! | [`language`] | Puts the solution and its driver there, with help from [`cpp`] and [`java`] |
//! | [`launch`] | Finds and starts compilers, interpreters and drivers |
//! | [`process`] | Talks to a running driver |

mod catalog;
mod check;
mod cpp;
mod failure;
mod file;
mod harness;
mod html;
mod input;
mod java;
mod language;
mod launch;
mod process;
mod program;
mod progress;
mod report;
mod runner;
mod solve;
mod traps;
mod verdict;
mod walk;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use report::{Exit, Report};
use words::Words;

// clap prints the doc comments of these types, and of each subcommand's options, as the help.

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
    Check(check::Options),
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
    Harness(harness::Options),
    /// Print small boards that expose the known mistakes, to test a solution in any language
    Traps(traps::Options),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let is_json = arguments.json;
    let words = Words::new(wants_korean(&arguments));
    let report = match &arguments.command {
        Command::Solve(options) => solve::run(options, is_json, &words),
        Command::Check(options) => check::run(options, is_json, &words),
        Command::Walk(options) => walk::run(options, is_json, &words),
        Command::Harness(options) => harness::run(options, &words),
        Command::Traps(options) => traps::run(options, is_json, &words),
    };
    ExitCode::from(print(&report) as u8)
}

fn wants_korean(arguments: &Arguments) -> bool {
    if let Some(language) = &arguments.lang {
        return language == "ko";
    }
    // A script that reads the JSON should get the same on every machine.
    if arguments.json {
        return false;
    }
    system_locale().is_some_and(|locale| locale.starts_with("ko"))
}

fn system_locale() -> Option<String> {
    for variable in ["LC_ALL", "LC_MESSAGES", "LANG"] {
        let locale = std::env::var(variable).unwrap_or_default();
        if !locale.is_empty() {
            return Some(locale);
        }
    }
    // Windows sets none of those.
    sys_locale::get_locale()
}

/// Not with `print!`, which panics when the reader has gone, as it does with `| head`.
fn print(report: &Report) -> Exit {
    match io::stdout().write_all(report.output.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("tiletrace: {error}");
            Exit::Trouble
        }
        _ => report.exit,
    }
}
