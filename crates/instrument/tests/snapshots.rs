//! `snapshots/` has a small program in each language, and beside it its instrumented copy without
//! the driver. To write those again, run this test with `UPDATE_SNAPSHOTS=1`.

use std::path::Path;
use std::{env, fs};

use tiletrace_instrument::{Dialect, Instrumented, Program, native};

fn assert_snapshot(dialect: Dialect, name: &str, [start, end]: [&str; 2]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    let source = fs::read_to_string(folder.join(name)).unwrap();
    let program = Program::parse(dialect, &source, native::parse).unwrap();
    let file = Instrumented::new(&program).unwrap().file();
    let copy = &file[file.find(start).unwrap()..file.find(end).unwrap()];

    let snapshot = folder.join(format!("{name}.instrumented"));
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(&snapshot, copy).unwrap();
    }
    assert_eq!(copy, fs::read_to_string(snapshot).unwrap());
}

#[test]
fn java() {
    let ends = ["import", "class TiletraceProbes"];
    assert_snapshot(Dialect::Java, "routes.java", ends);
}

#[test]
fn cpp() {
    assert_snapshot(Dialect::Cpp, "routes.cpp", ["#line 1", "auto tt_solution"]);
}
