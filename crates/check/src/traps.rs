//! A dozen small boards a puzzle that between them expose every modelled mistake.

use tiletrace_core::{Board, Puzzle};

use crate::grid::{self, Grid};

const FRIENDS4: [&str; 10] = [
    "AA/AA",
    "AAA/AAA",
    "AAA/AAB",
    "XXYY/XXYY",
    "XY/YX",
    "ZZ/BB/BB/ZZ",
    "AAA/ABB/ABB/AAA",
    "AAA/BBB/ABB/AAA",
    "CC/AA/BB/BB/AA/CC",
    "CAD/DAC/ABB/ABB",
];

const SACHEON: [&str; 13] = [
    "A*A",
    "A/*/A",
    "A./*A",
    "A*/.A",
    "*A/A*",
    "ABB/CCA",
    ".../A*A",
    "A../..A",
    ".A/../A*",
    "..A/A.*",
    "A.*/..A",
    "BA*C/B.CA",
    "AYZ.ZYA",
];

pub fn traps(puzzle: Puzzle) -> Vec<Board> {
    let parse = |text: &&str| text.split('/').map(|row| row.as_bytes().to_vec()).collect::<Grid>();
    let grids: Vec<Grid> = match puzzle {
        // Only with two-digit coordinates can "1" + "10" be taken for "11" + "0".
        Puzzle::Friends4 => FRIENDS4
            .iter()
            .map(parse)
            .chain([vec![vec![b'A'; 11]; 12], vec![vec![b'A'; 12]; 11]])
            .collect(),
        Puzzle::Sacheon => SACHEON.iter().map(parse).collect(),
    };
    grids.iter().map(grid::to_board).collect()
}
