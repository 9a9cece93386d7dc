//! A program to start in the solution's folder, and finding the user's tools.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tiletrace_check::UnjudgedReason;

use crate::process::{Event, Process};

const COMPILE_LIMIT: Duration = Duration::from_secs(25);

/// Why there is nothing to run, and the details.
pub type Failure = (UnjudgedReason, String);

pub struct Launch {
    folder: PathBuf,
    program: OsString,
    pub arguments: Vec<OsString>,
    /// The variables to set in the program's environment.
    pub variables: Vec<(&'static str, &'static str)>,
}

impl Launch {
    pub fn new(folder: &Path, program: impl Into<OsString>, arguments: &[&str]) -> Self {
        let arguments = arguments.iter().map(OsString::from).collect();
        Self {
            folder: folder.into(),
            program: program.into(),
            arguments,
            variables: Vec::new(),
        }
    }

    pub fn start(&self) -> Result<Process, Failure> {
        let mut command = Command::new(&self.program);
        // Python orders a set of strings by a random seed, and the search must be repeatable.
        command
            .args(&self.arguments)
            .current_dir(&self.folder)
            .env("PYTHONHASHSEED", "0");
        command.env(
            "TILETRACE_MAX_PRINTED",
            tiletrace_check::MAX_PRINTED.to_string(),
        );
        command.env(
            "TILETRACE_MAX_STEPS",
            tiletrace_walk::instrument::tape::MAX_STEPS.to_string(),
        );
        command.envs(self.variables.iter().copied());
        if cfg!(windows) {
            // MinGW fails on a temporary folder with Hangul in its path. This one is given without
            // its path.
            command.env("TMP", ".").env("TEMP", ".");
        }
        let name = self.program.display();
        Process::start(command)
            .map_err(|error| (UnjudgedReason::MissingCompiler, format!("{name}: {error}")))
    }

    /// Runs it to its end. It gives its output; if that goes badly, the output is the detail of
    /// `cause`.
    pub fn finish(&self, cause: UnjudgedReason) -> Result<String, Failure> {
        let (mut process, name) = (self.start()?, self.program.display());
        match process.wait(COMPILE_LIMIT) {
            Event::Exited(Some(status)) if status.success() => Ok(process.take_printed()),
            Event::Stopped => Err((UnjudgedReason::Stopped, String::new())),
            Event::TimedOut => Err((
                UnjudgedReason::RuntimeLimit,
                format!("{name}: > {COMPILE_LIMIT:?}"),
            )),
            _ => Err((cause, process.take_printed())),
        }
    }
}

/// A path from the environment. The tool starts in another folder, where a relative one would lead
/// nowhere.
pub fn path_in(variable: &str) -> Option<PathBuf> {
    std::path::absolute(env::var_os(variable)?).ok()
}

/// The program that `variable` names, or else the first of `names` that runs.
pub fn tool(folder: &Path, variable: &str, names: &[&str]) -> Result<OsString, Failure> {
    let runs = |name: &&&str| {
        Launch::new(folder, name, &["--version"])
            .finish(UnjudgedReason::MissingCompiler)
            .is_ok()
    };
    let missing = (UnjudgedReason::MissingCompiler, names.join(", "));
    match env::var_os(variable).filter(|name| !name.is_empty()) {
        Some(name) if Path::new(&name).components().count() == 1 => Ok(name),
        Some(name) => Ok(path_in(variable).map_or(name, PathBuf::into_os_string)),
        None => names.iter().find(runs).map(OsString::from).ok_or(missing),
    }
}

/// To a compiler, a header or package that is not there is just another error.
pub fn name_missing_module((cause, detail): Failure) -> Failure {
    let signs = ["No such file", "file not found", "does not exist"];
    let is_missing = signs.iter().any(|sign| detail.contains(sign));
    (
        if is_missing && cause == UnjudgedReason::SyntaxError {
            UnjudgedReason::MissingModule
        } else {
            cause
        },
        detail,
    )
}
