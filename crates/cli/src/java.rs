//! Builds a Java solution. `javac` compiles only the driver, which then compiles the solution.

use std::path::{Path, PathBuf};

use tiletrace_check::UnjudgedReason;

use crate::failure::Failure;
use crate::launch::{Launch, path_from_environment};

/// These halve the time that the JVM takes to start.
const QUICK_START_FLAGS: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/// Compiles the files in `folder`, and gives the way to start the result.
pub fn build(folder: &Path) -> Result<Launch, Failure> {
    Launch::new(folder, jdk_tool("javac"))
        .args(["-J-XX:TieredStopAtLevel=1", "TiletraceMain.java"])
        .finish(UnjudgedReason::MissingCompiler)?;
    driver(folder)
        .args(["compile"])
        .finish(UnjudgedReason::SyntaxError)
        .map_err(Failure::with_missing_module_named)?;
    Ok(driver(folder))
}

fn driver(folder: &Path) -> Launch {
    Launch::new(folder, jdk_tool("java"))
        .args(QUICK_START_FLAGS)
        // A JVM that is killed would leave its file of statistics behind.
        .args(["-XX:-UsePerfData"])
        // An endless loop that allocates must not take the machine with it.
        .args(["-Xmx1g"])
        .args(["-cp", ".", "TiletraceMain"])
}

/// The tool in `JAVA_HOME`, or else the one on the path.
fn jdk_tool(name: &str) -> PathBuf {
    if let Some(home) = path_from_environment("JAVA_HOME") {
        let bin = home.join("bin");
        if bin.is_dir() {
            return bin.join(name);
        }
    }
    PathBuf::from(name)
}
