//! A program to start in the solution's folder, and finding the user's tools.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tiletrace_check::Cause;

use crate::process::{Event, Process};

const COMPILE_LIMIT: Duration = Duration::from_secs(25);

/// Why there is nothing to run, and the details.
pub type Failure = (Cause, String);

pub struct Launch {
    folder: PathBuf,
    program: OsString,
    pub arguments: Vec<OsString>,
    /// The variables to set in the program's environment.
    pub variables: Vec<(&'static str, &'static str)>,
    /// Whether only a new process gives the code a fresh state.
    pub cannot_reload: bool,
    /// Whether it is Python or JavaScript. The judge then runs a file's own examples, and the driver can record.
    pub is_script: bool,
}

impl Launch {
    pub fn new(folder: &Path, program: impl Into<OsString>, arguments: &[&str]) -> Self {
        let arguments = arguments.iter().map(OsString::from).collect();
        Self {
            folder: folder.into(),
            program: program.into(),
            arguments,
            cannot_reload: false,
            is_script: false,
            variables: Vec::new(),
        }
    }

    pub fn start(&self) -> Result<Process, Failure> {
        let mut command = Command::new(&self.program);
        // Python orders a set of strings by a random seed, and the search must be repeatable.
        command.args(&self.arguments).current_dir(&self.folder).env("PYTHONHASHSEED", "0");
        command.env("TILETRACE_MOST_PRINTED", tiletrace_check::MOST_PRINTED.to_string());
        command.env("TILETRACE_MOST_STEPS", tiletrace_walk::marks::tape::MOST_STEPS.to_string());
        command.envs(self.variables.iter().copied());
        if cfg!(windows) {
            // MinGW fails on a temporary folder with Hangul in its path. This one is given without its path.
            command.env("TMP", ".").env("TEMP", ".");
        }
        Process::start(command).map_err(|error| {
            (Cause::MissingCompiler, format!("{}: {error}", self.program.display()))
        })
    }

    /// Runs it to its end. It gives its output; if that goes badly, the output is the detail of `cause`.
    pub fn finish(&self, cause: Cause) -> Result<String, Failure> {
        let mut process = self.start()?;
        match process.wait(COMPILE_LIMIT) {
            Event::Exited(Some(status)) if status.success() => Ok(process.take_printed()),
            Event::Stopped => Err((Cause::Stopped, String::new())),
            Event::TimedOut => Err((
                Cause::RuntimeLimit,
                format!("{}: > {COMPILE_LIMIT:?}", self.program.display()),
            )),
            _ => Err((cause, process.take_printed())),
        }
    }
}

/// A path from the environment. The tool starts in another folder, where a relative one would lead nowhere.
pub fn path_in(variable: &str) -> Option<PathBuf> {
    std::path::absolute(env::var_os(variable)?).ok()
}

/// The program that `variable` names, or else the first of `names` that runs.
pub fn tool(folder: &Path, variable: &str, names: &[&str]) -> Result<OsString, Failure> {
    let runs = |name: &&&str| {
        Launch::new(folder, name, &["--version"]).finish(Cause::MissingCompiler).is_ok()
    };
    match env::var_os(variable).filter(|name| !name.is_empty()) {
        Some(name) if Path::new(&name).components().count() == 1 => Ok(name),
        Some(name) => Ok(path_in(variable).map_or(name, PathBuf::into_os_string)),
        None => names
            .iter()
            .find(runs)
            .map(OsString::from)
            .ok_or_else(|| (Cause::MissingCompiler, names.join(", "))),
    }
}

/// To a compiler, a header or package that is not there is just another error.
pub fn name_missing_module((cause, detail): Failure) -> Failure {
    let is_missing = ["No such file", "file not found", "does not exist"]
        .iter()
        .any(|sign| detail.contains(sign));
    (if is_missing && cause == Cause::SyntaxError { Cause::MissingModule } else { cause }, detail)
}
