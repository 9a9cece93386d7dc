//! How each language's solution is set up in a folder, and started there.

use std::env;
use std::path::{Path, PathBuf};

use serde_json::json;
use tiletrace_check::Cause;
use tiletrace_check::source::{self, Language};

use crate::launch::{Failure, Launch, path_in, tool};

/// By its name, or else by its text.
pub fn language_of(path: &Path, source: &str) -> Language {
    match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
        Some("js" | "cjs" | "mjs") => Language::JavaScript,
        Some("py") => Language::Python,
        Some("java") => Language::Java,
        Some("cpp" | "cc" | "cxx") => Language::Cpp,
        Some("kt") => Language::Kotlin,
        _ => source::language(source),
    }
}

/// For a language that cannot be checked.
pub fn unknown(language: Language) -> Failure {
    (Cause::UnknownLanguage, json!(language).as_str().unwrap_or_default().to_owned())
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
        launch.has_top_level = true;
        launch
    };
    write("solution.txt", source)?;
    match language_of(original, source) {
        Language::JavaScript => {
            write("script.json", &json!(tiletrace_script::split(source)).to_string())?;
            write("judge.mjs", include_str!("../../check/drivers/judge.js"))?;
            write(
                "main.mjs",
                &include_str!("../drivers/main.js")
                    .replace("../../check/drivers/judge.js", "./judge.mjs"),
            )?;
            Ok(interpreted(tool(folder, "NODE", &["node"])?, &["main.mjs"]))
        }
        Language::Python => {
            write("judge.py", include_str!("../../check/drivers/judge.py"))?;
            write("main.py", include_str!("../drivers/main.py"))?;
            Ok(interpreted(
                tool(folder, "PYTHON", &["python3", "python", "py"])?,
                &["-B", "main.py"],
            ))
        }
        Language::Java => {
            write("TiletraceMain.java", include_str!("../drivers/TiletraceMain.java"))?;
            java(folder)
        }
        Language::Cpp => {
            write("solution.cpp", source)?;
            write("main.cpp", include_str!("../drivers/main.cpp"))?;
            write("streams.cpp", include_str!("../drivers/streams.cpp"))?;
            std::fs::create_dir(folder.join("bits"))
                .map_err(|error| (Cause::RuntimeLimit, error.to_string()))?;
            write("bits/stdc++.h", &common_headers())?;
            cpp(folder)
        }
        other => Err(unknown(other)),
    }
}

fn java(folder: &Path) -> Result<Launch, Failure> {
    let tool = |name| {
        let in_home = path_in("JAVA_HOME").map(|home| home.join("bin"));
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
    let target = Launch::new(folder, &compiler, &["-dumpmachine"])
        .finish(Cause::MissingCompiler)
        .unwrap_or_default();
    let compile = |standard| {
        let mut arguments = vec![
            standard,
            "-O1",
            "-w",
            "-idirafter",
            ".",
            "main.cpp",
            "streams.cpp",
            "-o",
            &program,
        ];
        arguments.extend(stack_flag(&target));
        Launch::new(folder, &compiler, &arguments).finish(Cause::SyntaxError)
    };
    // Newer standards add names such as `std::size` and `std::ranges`, so either way may be the one that works.
    // The errors are those under the newest that the compiler knows, where no feature is blamed for being new.
    let compiled = compile("-std=gnu++17").or_else(|failure| match failure.0 {
        Cause::SyntaxError => compile("-std=gnu++20").or_else(|newest| {
            compile("-std=gnu++14")
                .map_err(|_| if newest.1.contains("solution") { newest } else { failure })
        }),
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
    let mut launch = Launch::new(folder, folder.join(program), &[]);
    launch.cannot_reload = true;
    Ok(launch)
}

/// Windows gives a program 1 MB of stack, where the judge has 8. Its two linkers are told in different words.
fn stack_flag(target: &str) -> Option<&'static str> {
    let is_for = |names: &[&str]| names.iter().any(|name| target.contains(name));
    let flag = if is_for(&["msvc"]) { "-Wl,/STACK:8388608" } else { "-Wl,--stack,8388608" };
    is_for(&["windows", "mingw", "cygwin"]).then_some(flag)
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
