//! Boards whose answers depend on the farthest blocker, or on the longest chain of pairs that wait
//! for each other. A program with a loop that is a little too short is right on all others.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{EMPTY, WALL};

const JUDGE_MAX_SIDE: usize = 100;

pub fn all() -> Vec<Grid> {
    let last = JUDGE_MAX_SIDE - 1;
    let rows = [
        wall_on_longest_line(1),
        wall_on_longest_line(last - 1),
        longest_chain(),
    ];
    let mut grids = Vec::new();
    for row in rows {
        let across = vec![row];
        grids.push(grid::transposed(&across));
        grids.push(across);
    }
    grids.push(walls_at_end_of_longest_routes());
    grids
}

/// A pair at the two ends of a line, and one wall between them.
fn wall_on_longest_line(wall: usize) -> Vec<u8> {
    let mut row = vec![EMPTY; JUDGE_MAX_SIDE];
    row[0] = b'A';
    row[JUDGE_MAX_SIDE - 1] = b'A';
    row[wall] = WALL;
    row
}

/// `ABC…ZZ…CBA`. Each pair waits for the next letter, so a sweep from A to Z frees only one.
fn longest_chain() -> Vec<u8> {
    let letters = b'A'..=b'Z';
    letters.clone().chain(letters.rev()).collect()
}

/// A pair in opposite corners. Each of its routes is clear up to its very last cell.
fn walls_at_end_of_longest_routes() -> Grid {
    let last = JUDGE_MAX_SIDE - 1;
    let empty = vec![vec![EMPTY; JUDGE_MAX_SIDE]; JUDGE_MAX_SIDE];
    let walled = grid::with(&empty, &[[last - 1, last], [last, last - 1]], WALL);
    grid::with(&walled, &[[0, 0], [last, last]], b'A')
}
