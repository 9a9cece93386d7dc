//! Builds a C++ solution, and finds the line on which it crashes.

use std::env;
use std::path::Path;
use std::time::Duration;

use tiletrace_check::UnjudgedReason;
use tiletrace_core::Board;

use crate::launch::{Failure, Launch, name_missing_module, tool};
use crate::process::Event;

/// The last flag makes the standard containers check their indices.
const SANITIZERS: [&str; 6] = [
    "-O0",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-DTILETRACE_SANITIZED",
    "-D_GLIBCXX_ASSERTIONS",
];
/// The report goes to a file, where the program's own prints cannot crowd it out.
const SANITIZER_OPTIONS: &str = "log_path=sanitizer:detect_leaks=0:hard_rss_limit_mb=2048:handle_abort=1:handle_sigill=1:print_stacktrace=1:allow_addr2line=1";
const SANITIZED_LIMIT: Duration = Duration::from_secs(15);

pub fn build(folder: &Path, flags: &[&str]) -> Result<Launch, Failure> {
    let compiler = tool(folder, "CXX", &["g++", "clang++", "c++"])?;
    let program = format!("solution{}", env::consts::EXE_SUFFIX);
    let target = Launch::new(folder, &compiler, &["-dumpmachine"])
        .finish(UnjudgedReason::MissingCompiler)
        .unwrap_or_default();
    let compile = |standard| {
        let mut arguments = vec![
            standard,
            "-w",
            "-idirafter",
            ".",
            "main.cpp",
            "protocol.cpp",
            "-o",
            &program,
        ];
        arguments.extend(flags);
        arguments.extend(stack_flag(&target));
        Launch::new(folder, &compiler, &arguments).finish(UnjudgedReason::SyntaxError)
    };
    // Newer standards add names such as `std::size` and `std::ranges`, so either way may be the one
    // that works. The errors are those under the newest that the compiler knows, where no feature
    // is blamed for being new.
    let compiled = compile("-std=gnu++17").or_else(|failure| match failure.0 {
        UnjudgedReason::SyntaxError => compile("-std=gnu++20").or_else(|newest| {
            compile("-std=gnu++14").map_err(|_| {
                if newest.1.contains("solution") {
                    newest
                } else {
                    failure
                }
            })
        }),
        _ => Err(failure),
    });
    compiled.map_err(|(cause, detail)| {
        let first_error = detail.lines().find(|line| line.contains("error"));
        let is_in_driver = first_error
            .is_some_and(|line| line.starts_with("main.cpp") && line.contains("solution"));
        if is_in_driver {
            (UnjudgedReason::NoSolution, String::new())
        } else {
            name_missing_module((cause, detail))
        }
    })?;
    Ok(Launch::new(folder, folder.join(program), &[]))
}

/// Windows gives a program 1 MB of stack, where the judge has 8. Its two linkers are told in
/// different words.
fn stack_flag(target: &str) -> Option<&'static str> {
    let is_for = |names: &[&str]| names.iter().any(|name| target.contains(name));
    let flag = if is_for(&["msvc"]) {
        "-Wl,/STACK:8388608"
    } else {
        "-Wl,--stack,8388608"
    };
    is_for(&["windows", "mingw", "cygwin"]).then_some(flag)
}

/// Builds the solution again with sanitizers, and solves these boards in turn. `None` if the
/// compiler has none, or they find nothing.
pub fn crash_line(folder: &Path, boards: &[&Board]) -> Option<u32> {
    let mut launch = build(folder, &SANITIZERS).ok()?;
    launch.variables = ["ASAN_OPTIONS", "UBSAN_OPTIONS"]
        .map(|name| (name, SANITIZER_OPTIONS))
        .into();
    let mut process = launch.start().ok()?;
    let mut boards = boards.iter();
    while let Event::Reply(_) = process.wait(SANITIZED_LIMIT) {
        process.send(&boards.next()?.slashed());
    }
    let files = std::fs::read_dir(folder).ok()?.flatten();
    let logs = files.filter(|file| file.file_name().to_string_lossy().starts_with("sanitizer"));
    let logged: String = logs
        .filter_map(|log| std::fs::read_to_string(log.path()).ok())
        .collect();
    // g++ writes the findings of one of the two to the output, whatever it is told.
    let report = logged + &process.take_printed();
    // The first stack is that of the crash, and its innermost frame is first.
    let mut places = report.split("solution.cpp:").skip(1);
    places.find_map(|place| {
        place
            .split(|each: char| !each.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
}
