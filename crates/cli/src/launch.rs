//! Finds the user's compilers and interpreters, and starts programs in the solution's folder.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tiletrace_check::{MAX_PRINTED, UnjudgedReason};
use tiletrace_instrument::tape::MAX_RECORDED_STEPS;

use crate::failure::Failure;
use crate::process::{Event, Process};

/// A compiler that takes longer is taken to be stuck.
const MAX_COMPILE_TIME: Duration = Duration::from_secs(25);

/// A command line that can be started any number of times.
pub struct Launch {
    folder: PathBuf,
    program: OsString,
    arguments: Vec<OsString>,
    /// The names and values of variables to add to the environment.
    environment: Vec<(&'static str, String)>,
}

impl Launch {
    pub fn new(folder: &Path, program: impl Into<OsString>) -> Self {
        Self {
            folder: folder.into(),
            program: program.into(),
            arguments: Vec::new(),
            environment: Vec::new(),
        }
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        for argument in arguments {
            self.arguments.push(argument.as_ref().into());
        }
        self
    }

    pub fn env(mut self, name: &'static str, value: &str) -> Self {
        self.environment.push((name, value.into()));
        self
    }

    pub fn start(&self) -> Result<Process, Failure> {
        Process::start(self.command()).map_err(|error| {
            let detail = format!("{}: {error}", self.program.display());
            Failure::new(UnjudgedReason::MissingCompiler, detail)
        })
    }

    /// Runs a tool to its end, and gives its output. If it exits with an error, the failure has
    /// `reason`, and the output as its detail.
    pub fn finish(&self, reason: UnjudgedReason) -> Result<String, Failure> {
        let mut process = self.start()?;
        match process.wait(MAX_COMPILE_TIME) {
            Event::Exited(Some(status)) if status.success() => Ok(process.take_printed()),
            Event::Exited(_) | Event::Reply(_) => Err(Failure::new(reason, process.take_printed())),
            Event::Stopped => Err(UnjudgedReason::Stopped.into()),
            Event::TimedOut => {
                let detail = format!("{}: > {MAX_COMPILE_TIME:?}", self.program.display());
                Err(Failure::new(UnjudgedReason::RuntimeLimit, detail))
            }
        }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command.current_dir(&self.folder);
        // Python orders a set of strings by a random seed, and the search must be repeatable.
        command.env("PYTHONHASHSEED", "0");
        // The drivers read their limits from these.
        command.env("TILETRACE_MAX_PRINTED", MAX_PRINTED.to_string());
        command.env("TILETRACE_MAX_STEPS", MAX_RECORDED_STEPS.to_string());
        command.envs(self.environment.clone());
        if cfg!(windows) {
            // MinGW fails if the path of its temporary folder has Hangul in it, as a user's name
            // may. So it is given the current folder, with no path.
            command.env("TMP", ".");
            command.env("TEMP", ".");
        }
        command
    }
}

/// The path in an environment variable. It is made absolute, since tools start in another folder.
pub fn path_from_environment(variable: &str) -> Option<PathBuf> {
    std::path::absolute(env::var_os(variable)?).ok()
}

/// The program that the environment's `variable` names, or else the first of `names` that runs.
pub fn find_tool(folder: &Path, variable: &str, names: &[&str]) -> Result<OsString, Failure> {
    if let Some(tool) = chosen_tool(variable) {
        return Ok(tool);
    }
    for name in names {
        let version = Launch::new(folder, name).args(["--version"]);
        if version.finish(UnjudgedReason::MissingCompiler).is_ok() {
            return Ok(name.into());
        }
    }
    Err(Failure::new(
        UnjudgedReason::MissingCompiler,
        names.join(", "),
    ))
}

fn chosen_tool(variable: &str) -> Option<OsString> {
    let value = env::var_os(variable)?;
    if value.is_empty() {
        return None;
    }
    // A bare name, such as `clang++`, is looked up on the PATH.
    let is_bare_name = Path::new(&value).components().count() == 1;
    if is_bare_name {
        return Some(value);
    }
    Some(path_from_environment(variable).map_or(value, OsString::from))
}
