//! Small boards that between them expose every variant in `mistakes.rs`.

use std::ops::RangeInclusive;

use tiletrace_core::grid::Grid;

use crate::Mistake::*;
use crate::Trap;

pub fn all() -> Vec<Trap> {
    vec![
        Trap::new("one_square", EmptySquares, "AA/AA"),
        Trap::new("overlap", ErasesWhileScanning, "AAA/AAA"),
        Trap::new("neighbour", ConnectedArea, "AAA/AAB"),
        Trap::new("letters_x_y", LetterAsEmpty, "XXYY/XXYY"),
        Trap::new("no_square", LetterAsEmpty, "XY/YX"),
        Trap::new("second_round", OneRound, "ZZ/BB/BB/ZZ"),
        Trap::new("long_fall", FallsPartWay, "AAA/ABB/ABB/AAA"),
        Trap::new("order_of_fall", FallReverses, "AAA/BBB/ABB/AAA"),
        Trap::new("third_round", OneRound, "CC/AA/BB/BB/AA/CC"),
        Trap::new("uneven_fall", FallsPartWay, "CAD/DAC/ABB/ABB"),
        Trap::new("top_row", TopRowStays, "AA/AA/BB/BB/AA"),
        Trap::new(
            "letters_alone",
            LetterAsEmpty,
            "ABCDEFGHIJKLM/NOPQRSTUVWXYZ",
        ),
        Trap::new("two_gaps", FallsPartWay, "CC/AA/AA/CC/BB/BB"),
        Trap::new(
            "letters_beside_square",
            LetterAsEmpty,
            "ABCDEFGHIJKLMBB/NOPQRSTUVWXYZBB",
        ),
        Trap::new("column_ten", JoinedKey, "BCBCBCBCBCAA/CBCBCBCBCBAA"),
        Trap::from_grid("every_letter", LetterAsEmpty, &square_of_every_letter()),
        // Only with two-digit coordinates can "1" + "10" be taken for "11" + "0".
        Trap::from_grid("many_rows", JoinedKey, &vec![vec![b'A'; 11]; 12]),
        Trap::from_grid("many_columns", JoinedKey, &vec![vec![b'A'; 12]; 11]),
    ]
}

/// Squares of A to M side by side, above squares of N to Z.
fn square_of_every_letter() -> Grid {
    let upper = each_twice(b'A'..=b'M');
    let lower = each_twice(b'N'..=b'Z');
    vec![upper.clone(), upper, lower.clone(), lower]
}

fn each_twice(letters: RangeInclusive<u8>) -> Vec<u8> {
    letters.flat_map(|letter| [letter, letter]).collect()
}
