//! How each language's solution is set up in a folder, and started there.

use std::path::{Path, PathBuf};

use serde_json::json;
use tiletrace_check::UnjudgedReason;
use tiletrace_check::source::{self, Language};

use crate::cpp;
use crate::launch::{Failure, Launch, name_missing_module, path_in, tool};

/// By its name, or else by its text.
pub fn language_of(path: &Path, source: &str) -> Language {
    match path
        .extension()
        .map(|extension| extension.to_string_lossy().to_lowercase())
        .as_deref()
    {
        Some("js" | "cjs" | "mjs") => Language::JavaScript,
        Some("py") => Language::Python,
        Some("java") => Language::Java,
        Some("cpp" | "cc" | "cxx") => Language::Cpp,
        Some("kt") => Language::Kotlin,
        _ => source::language(source),
    }
}

/// Writes the solution and its driver into `folder`, and compiles what needs it.
pub fn prepare(
    folder: &Path,
    original: &Path,
    language: Language,
    source: &str,
) -> Result<Launch, Failure> {
    let write = |name: &str, text: &str| {
        let path = folder.join(name);
        let made = std::fs::create_dir_all(path.parent().unwrap_or(folder));
        made.and_then(|()| std::fs::write(&path, text))
            .map_err(|error| (UnjudgedReason::RuntimeLimit, format!("{name}: {error}")))
    };
    let interpreted = |program, arguments: &[&str]| {
        let mut launch = Launch::new(folder, program, arguments);
        launch.arguments.push(original.into());
        Ok(launch)
    };
    write("solution.txt", source)?;
    match language {
        Language::JavaScript => {
            write(
                "script.json",
                &json!(tiletrace_script::split(source)).to_string(),
            )?;
            write("driver.mjs", include_str!("../../check/drivers/driver.js"))?;
            write("record.mjs", include_str!("../../check/drivers/record.js"))?;
            write("steps.mjs", include_str!("../../check/drivers/steps.js"))?;
            let main = include_str!("../drivers/main.js").replace("../../check/drivers/", "./");
            write("main.mjs", &main.replace(".js\";", ".mjs\";"))?;
            interpreted(tool(folder, "NODE", &["node"])?, &["main.mjs"])
        }
        Language::Python => {
            write("tiletrace/__init__.py", "")?;
            write(
                "tiletrace/driver.py",
                include_str!("../../check/drivers/driver.py"),
            )?;
            write(
                "tiletrace/record.py",
                include_str!("../../check/drivers/record.py"),
            )?;
            write(
                "tiletrace/steps.py",
                include_str!("../../check/drivers/steps.py"),
            )?;
            write("main.py", include_str!("../drivers/main.py"))?;
            interpreted(
                tool(folder, "PYTHON", &["python3", "python", "py"])?,
                &["-B", "main.py"],
            )
        }
        Language::Java => {
            write(
                "TiletraceMain.java",
                include_str!("../drivers/TiletraceMain.java"),
            )?;
            java(folder)
        }
        Language::Cpp => {
            write("solution.cpp", source)?;
            write("main.cpp", include_str!("../../check/drivers/call.cpp"))?;
            write("protocol.cpp", include_str!("../drivers/protocol.cpp"))?;
            write("bits/stdc++.h", &source::common_headers())?;
            cpp::build(folder, &["-O1"])
        }
        _ => Err((
            UnjudgedReason::UnknownLanguage,
            json!(language).as_str().unwrap_or_default().into(),
        )),
    }
}

fn java(folder: &Path) -> Result<Launch, Failure> {
    let tool = |name| {
        let in_home = path_in("JAVA_HOME").map(|home| home.join("bin"));
        in_home
            .filter(|bin| bin.is_dir())
            .map_or(PathBuf::from(name), |bin| bin.join(name))
    };
    // These halve the time that the JVM takes to start.
    let quick = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
    let options = [
        &quick[..],
        &["-XX:-UsePerfData", "-Xmx1g", "-cp", ".", "TiletraceMain"],
    ]
    .concat();
    Launch::new(
        folder,
        tool("javac"),
        &["-J-XX:TieredStopAtLevel=1", "TiletraceMain.java"],
    )
    .finish(UnjudgedReason::MissingCompiler)?;
    Launch::new(folder, tool("java"), &[&options[..], &["compile"]].concat())
        .finish(UnjudgedReason::SyntaxError)
        .map_err(name_missing_module)?;
    Ok(Launch::new(folder, tool("java"), &options))
}
