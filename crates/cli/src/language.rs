//! How each language's solution is set up in a folder, and started there.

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
    arguments: Vec<OsString>,
    /// Whether a process answers only one board.
    pub is_single_use: bool,
}

impl Launch {
    fn new(folder: &Path, program: impl Into<OsString>, arguments: &[&str]) -> Self {
        let arguments = arguments.iter().map(OsString::from).collect();
        Self { folder: folder.into(), program: program.into(), arguments, is_single_use: false }
    }

    pub fn start(&self) -> Result<Process, Failure> {
        let mut command = Command::new(&self.program);
        // Python orders a set of strings by a random seed, and the search must be repeatable.
        command.args(&self.arguments).current_dir(&self.folder).env("PYTHONHASHSEED", "0");
        command.env("TILETRACE_MOST_PRINTED", tiletrace_check::MOST_PRINTED.to_string());
        Process::start(command).map_err(|error| {
            (Cause::MissingCompiler, format!("{}: {error}", self.program.display()))
        })
    }

    /// Runs it to its end. If that goes badly, its output is the detail of `cause`.
    fn finish(&self, cause: Cause) -> Result<(), Failure> {
        let mut process = self.start()?;
        match process.wait(COMPILE_LIMIT) {
            Event::Exited(Some(status)) if status.success() => Ok(()),
            Event::Stopped => Err((Cause::Stopped, String::new())),
            Event::TimedOut => Err((
                Cause::RuntimeLimit,
                format!("{}: > {COMPILE_LIMIT:?}", self.program.display()),
            )),
            _ => Err((cause, process.take_printed())),
        }
    }
}

/// `original` is where the user's file lies, which is never written to.
pub fn prepare(folder: &Path, original: &Path, source: &str) -> Result<Launch, Failure> {
    let write = |name: &str, text: &str| {
        std::fs::write(folder.join(name), text)
            .map_err(|error| (Cause::RuntimeLimit, format!("{name}: {error}")))
    };
    let interpreted = |program, arguments: &[&str]| {
        let mut launch = Launch::new(folder, program, arguments);
        launch.arguments.push(original.into());
        launch
    };
    write("solution.txt", source)?;
    match original
        .extension()
        .and_then(|extension| extension.to_str())
        .map(str::to_ascii_lowercase)
        .as_deref()
    {
        Some("js" | "cjs" | "mjs") => {
            write("judge.mjs", include_str!("../../check/drivers/judge.js"))?;
            write(
                "main.mjs",
                &include_str!("../drivers/main.js")
                    .replace("../../check/drivers/judge.js", "./judge.mjs"),
            )?;
            Ok(interpreted(tool(folder, "NODE", &["node"])?, &["main.mjs"]))
        }
        Some("py") => {
            write("judge.py", include_str!("../../check/drivers/judge.py"))?;
            write("main.py", include_str!("../drivers/main.py"))?;
            Ok(interpreted(
                tool(folder, "PYTHON", &["python3", "python", "py"])?,
                &["-B", "main.py"],
            ))
        }
        Some("java") => {
            write("TiletraceMain.java", include_str!("../drivers/TiletraceMain.java"))?;
            java(folder)
        }
        Some("cpp" | "cc" | "cxx") => {
            write("solution.cpp", source)?;
            write("main.cpp", include_str!("../drivers/main.cpp"))?;
            std::fs::create_dir(folder.join("bits"))
                .map_err(|error| (Cause::RuntimeLimit, error.to_string()))?;
            write("bits/stdc++.h", &common_headers())?;
            cpp(folder)
        }
        _ => Err((Cause::UnknownLanguage, original.display().to_string())),
    }
}

/// The program that `variable` names, or else the first of `names` that runs.
fn tool(folder: &Path, variable: &str, names: &[&str]) -> Result<OsString, Failure> {
    let runs = |name: &&&str| {
        Launch::new(folder, name, &["--version"]).finish(Cause::MissingCompiler).is_ok()
    };
    let chosen = env::var_os(variable).filter(|name| !name.is_empty());
    chosen
        .or_else(|| names.iter().find(runs).map(OsString::from))
        .ok_or_else(|| (Cause::MissingCompiler, names.join(", ")))
}

fn java(folder: &Path) -> Result<Launch, Failure> {
    let tool = |name| {
        let in_home = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin"));
        in_home.filter(|bin| bin.is_dir()).map_or(PathBuf::from(name), |bin| bin.join(name))
    };
    // The first two halve the time that the JVM takes to start.
    let options = [
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xmx1g",
        "-cp",
        ".",
        "TiletraceMain",
    ];
    Launch::new(folder, tool("javac"), &["-J-XX:TieredStopAtLevel=1", "TiletraceMain.java"])
        .finish(Cause::MissingCompiler)?;
    Launch::new(folder, tool("java"), &[&options[..], &["compile"]].concat())
        .finish(Cause::SyntaxError)
        .map_err(name_missing_module)?;
    Ok(Launch::new(folder, tool("java"), &options))
}

fn cpp(folder: &Path) -> Result<Launch, Failure> {
    let compiler = tool(folder, "CXX", &["g++", "clang++", "c++"])?;
    let program = format!("solution{}", env::consts::EXE_SUFFIX);
    let compile = |standard| {
        let mut arguments =
            vec![standard, "-O1", "-w", "-idirafter", ".", "main.cpp", "-o", &program];
        if cfg!(windows) {
            arguments.push("-Wl,--stack,8388608");
        }
        Launch::new(folder, &compiler, &arguments).finish(Cause::SyntaxError)
    };
    // Newer standards add names such as `std::size` and `std::ranges`, so either way may be the one that works.
    let compiled = compile("-std=gnu++17").or_else(|failure| match failure.0 {
        Cause::SyntaxError => ["-std=gnu++20", "-std=gnu++14"]
            .into_iter()
            .find_map(|standard| compile(standard).ok())
            .ok_or(failure),
        _ => Err(failure),
    });
    compiled.map_err(|(cause, detail)| {
        let first_error = detail.lines().find(|line| line.contains("error"));
        let is_in_driver = first_error
            .is_some_and(|line| line.starts_with("main.cpp") && line.contains("solution"));
        if is_in_driver {
            (Cause::NoSolution, String::new())
        } else {
            name_missing_module((cause, detail))
        }
    })?;
    Ok(Launch { is_single_use: true, ..Launch::new(folder, folder.join(program), &[]) })
}

/// To a compiler, a header or package that is not there is just another error.
fn name_missing_module((cause, detail): Failure) -> Failure {
    let is_missing = ["No such file", "file not found", "does not exist"]
        .iter()
        .any(|sign| detail.contains(sign));
    (if is_missing && cause == Cause::SyntaxError { Cause::MissingModule } else { cause }, detail)
}

/// Stands in for `bits/stdc++.h` where the compiler has none, as on macOS.
fn common_headers() -> String {
    let names = "algorithm array bitset cassert cctype climits cmath cstdio cstdlib cstring deque functional iomanip \
                 iostream iterator limits list map numeric queue set sstream stack string tuple unordered_map \
                 unordered_set utility vector";
    names.split(' ').map(|name| format!("#include <{name}>\n")).collect()
}
