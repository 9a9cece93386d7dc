//! How each language's solution is set up in a folder, and started there.

use std::fs;
use std::path::Path;

use serde_json::json;
use tiletrace_check::UnjudgedReason;
use tiletrace_check::source::{self, Language};

use crate::failure::Failure;
use crate::launch::{Launch, find_tool};
use crate::{cpp, java};

/// The modules of the drivers that the page uses too, each with its name.
const JAVASCRIPT_MODULES: &[(&str, &str)] = &[
    ("calls", include_str!("../../check/drivers/calls.js")),
    ("driver", include_str!("../../check/drivers/driver.js")),
    ("record", include_str!("../../check/drivers/record.js")),
    ("steps", include_str!("../../check/drivers/steps.js")),
];
const PYTHON_MODULES: &[(&str, &str)] = &[
    ("calls", include_str!("../../check/drivers/calls.py")),
    ("driver", include_str!("../../check/drivers/driver.py")),
    ("outline", include_str!("../../check/drivers/outline.py")),
    ("record", include_str!("../../check/drivers/record.py")),
    ("steps", include_str!("../../check/drivers/steps.py")),
];

/// The language of a file, by its extension or else by its text.
pub fn language_of(path: &Path, source: &str) -> Language {
    let extension = path.extension().unwrap_or_default();
    match extension.to_string_lossy().to_lowercase().as_str() {
        "js" | "cjs" | "mjs" => Language::JavaScript,
        "py" => Language::Python,
        "java" => Language::Java,
        "cpp" | "cc" | "cxx" => Language::Cpp,
        "kt" => Language::Kotlin,
        _ => source::language(source),
    }
}

/// Writes the solution and its driver into `folder`, compiles them if the language needs that, and
/// gives the way to start the driver. `original` is the path of the user's file, beside which a
/// script's driver looks for the modules that it imports.
pub fn prepare(
    folder: &Path,
    original: &Path,
    language: Language,
    source: &str,
) -> Result<Launch, Failure> {
    write(folder, "solution.txt", source)?;
    match language {
        Language::JavaScript => Ok(prepare_javascript(folder, source)?.args([original])),
        Language::Python => Ok(prepare_python(folder)?.args([original])),
        Language::Java => prepare_java(folder),
        Language::Cpp => prepare_cpp(folder, source),
        _ => {
            let name = json!(language);
            let name = name.as_str().unwrap_or_default();
            Err(Failure::new(UnjudgedReason::UnknownLanguage, name))
        }
    }
}

fn prepare_javascript(folder: &Path, source: &str) -> Result<Launch, Failure> {
    let script = json!(tiletrace_instrument::javascript::split(source));
    write(folder, "script.json", &script.to_string())?;
    // The drivers lie side by side here, and are named .mjs so that Node takes them for modules.
    let main = include_str!("../drivers/main.js")
        .replace("../../check/drivers/", "./")
        .replace(".js\";", ".mjs\";");
    write(folder, "main.mjs", &main)?;
    for (name, code) in JAVASCRIPT_MODULES {
        write(folder, &format!("{name}.mjs"), code)?;
    }
    let node = find_tool(folder, "NODE", &["node"])?;
    Ok(Launch::new(folder, node).args(["main.mjs"]))
}

fn prepare_python(folder: &Path) -> Result<Launch, Failure> {
    write(folder, "main.py", include_str!("../drivers/main.py"))?;
    write(folder, "tiletrace/__init__.py", "")?;
    for (name, code) in PYTHON_MODULES {
        write(folder, &format!("tiletrace/{name}.py"), code)?;
    }
    let python = find_tool(folder, "PYTHON", &["python3", "python", "py"])?;
    // With -B, Python writes no __pycache__ beside the modules that it imports.
    Ok(Launch::new(folder, python).args(["-B", "main.py"]))
}

fn prepare_java(folder: &Path) -> Result<Launch, Failure> {
    write(
        folder,
        "TiletraceMain.java",
        include_str!("../drivers/TiletraceMain.java"),
    )?;
    java::build(folder)
}

fn prepare_cpp(folder: &Path, source: &str) -> Result<Launch, Failure> {
    write(folder, "solution.cpp", source)?;
    write(
        folder,
        "main.cpp",
        include_str!("../../check/drivers/call.cpp"),
    )?;
    write(
        folder,
        "protocol.cpp",
        include_str!("../drivers/protocol.cpp"),
    )?;
    write(folder, "bits/stdc++.h", &source::common_headers())?;
    cpp::build(folder, &["-O1"])
}

/// `name` may start with a subfolder, which is made if need be.
fn write(folder: &Path, name: &str, text: &str) -> Result<(), Failure> {
    let failure = |error| Failure::new(UnjudgedReason::RuntimeLimit, format!("{name}: {error}"));
    let path = folder.join(name);
    let parent = path.parent().unwrap_or(folder);
    fs::create_dir_all(parent).map_err(failure)?;
    fs::write(&path, text).map_err(failure)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extension_decides_and_the_text_is_the_fallback() {
        let python = "def solution(m, n, board): pass";
        assert_eq!(language_of(Path::new("a.CPP"), python), Language::Cpp);
        assert_eq!(language_of(Path::new("a.txt"), python), Language::Python);
        assert_eq!(language_of(Path::new("-"), python), Language::Python);
    }
}
