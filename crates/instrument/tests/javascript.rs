//! Keeps the instrumented copy of a small JavaScript program, so that a reader can see what the
//! probes do. To renew it, run this test with `UPDATE_SNAPSHOTS=1`.

#![cfg(feature = "javascript")]

use std::{env, fs};

use tiletrace_instrument::javascript::split;

const SOURCE: &str = include_str!("snapshots/javascript-source.txt");
const SNAPSHOT_PATH: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/snapshots/javascript.txt"
);

#[test]
fn the_instrumented_copy_is_as_in_its_snapshot() {
    let pieces = split(SOURCE).instrumented;
    let codes: Vec<String> = pieces.into_iter().map(|piece| piece.code).collect();
    let copy = codes.concat() + "\n";
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(SNAPSHOT_PATH, &copy).unwrap();
    }
    assert_eq!(copy, fs::read_to_string(SNAPSHOT_PATH).unwrap());
}
