//! Builds a C++ solution, and finds the line on which it crashes.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use tiletrace_check::UnjudgedReason;
use tiletrace_core::Board;

use crate::failure::Failure;
use crate::launch::{Launch, find_tool};
use crate::process::Event;

const COMPILERS: [&str; 3] = ["g++", "clang++", "c++"];
/// The judge's stack. Windows would give a program only 1 MB.
const STACK_BYTES: usize = 8 << 20;

const SANITIZER_FLAGS: [&str; 6] = [
    "-O0",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-DTILETRACE_SANITIZED",
    // The standard containers then check their indexes.
    "-D_GLIBCXX_ASSERTIONS",
];
const SANITIZER_OPTIONS: [&str; 7] = [
    // The report goes to files of this name, where the program's own prints cannot crowd it out.
    "log_path=sanitizer",
    "detect_leaks=0",
    "hard_rss_limit_mb=2048",
    "handle_abort=1",
    "handle_sigill=1",
    "print_stacktrace=1",
    "allow_addr2line=1",
];
/// A sanitized program is many times slower, and takes long to write its report.
const MAX_SANITIZED_TIME: Duration = Duration::from_secs(15);

/// Compiles the files in `folder`, and gives the way to start the result.
pub fn build(folder: &Path, flags: &[&str]) -> Result<Launch, Failure> {
    let compiler = Compiler::find(folder)?;
    let compiled = compiler.compile_with_any_standard(flags);
    compiled.map_err(classify)?;
    Ok(Launch::new(folder, folder.join(executable_name())))
}

fn executable_name() -> String {
    format!("solution{}", env::consts::EXE_SUFFIX)
}

struct Compiler<'a> {
    folder: &'a Path,
    program: OsString,
    /// What it builds for, such as `x86_64-w64-mingw32`. Empty if it will not say.
    target: String,
}

impl<'a> Compiler<'a> {
    fn find(folder: &'a Path) -> Result<Self, Failure> {
        let program = find_tool(folder, "CXX", &COMPILERS)?;
        let target = Launch::new(folder, &program)
            .args(["-dumpmachine"])
            .finish(UnjudgedReason::MissingCompiler)
            .unwrap_or_default();
        Ok(Self {
            folder,
            program,
            target,
        })
    }

    /// Newer standards add names, such as `std::size` and `std::ranges`. A solution may use one, or
    /// have a global that clashes with one, so a newer and an older standard are both tried.
    fn compile_with_any_standard(&self, flags: &[&str]) -> Result<(), Failure> {
        let Err(cpp17_failure) = self.compile("-std=gnu++17", flags) else {
            return Ok(());
        };
        if cpp17_failure.reason != UnjudgedReason::SyntaxError {
            return Err(cpp17_failure);
        }
        let Err(cpp20_failure) = self.compile("-std=gnu++20", flags) else {
            return Ok(());
        };
        if self.compile("-std=gnu++14", flags).is_ok() {
            return Ok(());
        }
        // The errors shown are those of the newest standard, where no feature is blamed for being
        // new. A compiler that does not know that standard never gets as far as the solution.
        let knows_cpp20 = cpp20_failure.detail.contains("solution");
        Err(if knows_cpp20 {
            cpp20_failure
        } else {
            cpp17_failure
        })
    }

    fn compile(&self, standard: &str, flags: &[&str]) -> Result<(), Failure> {
        Launch::new(self.folder, &self.program)
            .args([standard, "-w"])
            // Our `bits/stdc++.h` is used only by a compiler that has none of its own.
            .args(["-idirafter", "."])
            .args(["main.cpp", "protocol.cpp", "-o", &executable_name()])
            .args(flags)
            .args(stack_flag(&self.target))
            .finish(UnjudgedReason::SyntaxError)?;
        Ok(())
    }
}

/// The flag that enlarges the stack on Windows, whose two linkers each have their own.
fn stack_flag(target: &str) -> Option<String> {
    let is_windows = ["windows", "mingw", "cygwin"]
        .iter()
        .any(|name| target.contains(name));
    if !is_windows {
        None
    } else if target.contains("msvc") {
        Some(format!("-Wl,/STACK:{STACK_BYTES}"))
    } else {
        Some(format!("-Wl,--stack,{STACK_BYTES}"))
    }
}

/// Gives a failure to compile a more exact reason, where its errors allow.
fn classify(failure: Failure) -> Failure {
    let first_error = failure.detail.lines().find(|line| line.contains("error"));
    let first_error = first_error.unwrap_or_default();
    // An error in the driver's call means that there is no `solution` that it can call.
    if first_error.starts_with("main.cpp") && first_error.contains("solution") {
        return UnjudgedReason::NoSolution.into();
    }
    failure.with_missing_module_named()
}

/// Builds the solution again with sanitizers, and solves these boards in turn. `None` if the
/// compiler has no sanitizers, or they find nothing.
pub fn crash_line(folder: &Path, boards: &[&Board]) -> Option<u32> {
    let options = SANITIZER_OPTIONS.join(":");
    let launch = build(folder, &SANITIZER_FLAGS).ok()?;
    let launch = launch
        .env("ASAN_OPTIONS", &options)
        .env("UBSAN_OPTIONS", &options);
    let mut process = launch.start().ok()?;
    let mut boards = boards.iter();
    // The first reply says that the driver is ready. The loop ends with the crash.
    while let Event::Reply(_) = process.wait(MAX_SANITIZED_TIME) {
        let board = boards.next()?;
        process.send(&board.slashed());
    }
    // With g++, one of the two sanitizers writes to the output, whatever it is told.
    let report = read_sanitizer_logs(folder)? + &process.take_printed();
    first_line_named(&report)
}

fn read_sanitizer_logs(folder: &Path) -> Option<String> {
    let mut logs = String::new();
    for file in fs::read_dir(folder).ok()?.flatten() {
        if file.file_name().to_string_lossy().starts_with("sanitizer") {
            logs += &fs::read_to_string(file.path()).unwrap_or_default();
        }
    }
    Some(logs)
}

/// The first line of the solution that a sanitizer's report names. That is where it crashed, since
/// the stack of the crash comes first, and starts with its innermost frame.
fn first_line_named(report: &str) -> Option<u32> {
    for after_name in report.split("solution.cpp:").skip(1) {
        let digits: String = after_name
            .chars()
            .take_while(char::is_ascii_digit)
            .collect();
        if let Ok(line) = digits.parse() {
            return Some(line);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_windows_needs_a_larger_stack() {
        assert_eq!(stack_flag("x86_64-linux-gnu"), None);
        assert_eq!(
            stack_flag("x86_64-w64-mingw32").unwrap(),
            "-Wl,--stack,8388608"
        );
        assert_eq!(
            stack_flag("x86_64-pc-windows-msvc").unwrap(),
            "-Wl,/STACK:8388608"
        );
    }

    #[test]
    fn an_error_in_the_drivers_call_means_that_there_is_no_solution() {
        let reason = |errors| classify(Failure::new(UnjudgedReason::SyntaxError, errors)).reason;
        let in_driver = "main.cpp:23:28: error: 'solution' was not declared";
        let in_solution =
            "In file included from main.cpp:15:\nsolution.cpp:3:1: error: expected ';'";
        assert_eq!(reason(in_driver), UnjudgedReason::NoSolution);
        assert_eq!(reason(in_solution), UnjudgedReason::SyntaxError);
    }

    #[test]
    fn the_crash_is_on_the_innermost_line_of_the_solution() {
        let report = "#0 in at stl_vector.h:1123\n\
                      #1 in init solution.cpp:?\n\
                      #2 in drop solution.cpp:12:5\n\
                      #3 in solution solution.cpp:30";
        assert_eq!(first_line_named(report), Some(12));
    }
}
