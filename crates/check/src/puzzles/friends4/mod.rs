mod extremes;
mod generate;
mod mistakes;
mod recipes;

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Answer, Board, EMPTY};

use crate::description::{Description, FEW_CELLS};
use crate::{Fact, Mistake};

pub const DESCRIPTION: Description = Description {
    recipes: &recipes::RECIPES,
    extremes: extremes::all,
    deck: &recipes::DECK,
    traps,
    dull_answer: "0",
    shares_process: false,
    has_interchangeable_letters: true,
    return_types: &["int", "Int", "long", "number"],
    signs: &[],
    is_small: |grid| grid::area(grid) <= 64,
    simpler: fewer_letters,
    mend: |grid| grid,
    renaming: in_reading_order,
    mistakes: &mistakes::FORMS,
    play: mistakes::play,
    letter: mistakes::letter,
    mixes_sides: Mistake::SwapsSides,
    fact,
    lively_board: |random, sides| generate::cascade(random, sides, 5),
    interest: |board| tiletrace_core::friends4::solve(board).rounds.len(),
};

const TRAPS: [(&str, Mistake, &str); 15] = [
    ("one_square", Mistake::EmptySquares, "AA/AA"),
    ("overlap", Mistake::ErasesWhileScanning, "AAA/AAA"),
    ("neighbour", Mistake::ConnectedArea, "AAA/AAB"),
    ("letters_x_y", Mistake::LetterAsEmpty, "XXYY/XXYY"),
    ("no_square", Mistake::LetterAsEmpty, "XY/YX"),
    ("second_round", Mistake::OneRound, "ZZ/BB/BB/ZZ"),
    ("long_fall", Mistake::FallsPartWay, "AAA/ABB/ABB/AAA"),
    ("order_of_fall", Mistake::FallReverses, "AAA/BBB/ABB/AAA"),
    ("third_round", Mistake::OneRound, "CC/AA/BB/BB/AA/CC"),
    ("uneven_fall", Mistake::FallsPartWay, "CAD/DAC/ABB/ABB"),
    ("top_row", Mistake::TopRowStays, "AA/AA/BB/BB/AA"),
    (
        "letters_alone",
        Mistake::LetterAsEmpty,
        "ABCDEFGHIJKLM/NOPQRSTUVWXYZ",
    ),
    ("two_gaps", Mistake::FallsPartWay, "CC/AA/AA/CC/BB/BB"),
    (
        "letters_beside_square",
        Mistake::LetterAsEmpty,
        "ABCDEFGHIJKLMBB/NOPQRSTUVWXYZBB",
    ),
    (
        "column_ten",
        Mistake::JoinedKey,
        "BCBCBCBCBCAA/CBCBCBCBCBAA",
    ),
];

fn traps() -> Vec<(&'static str, Mistake, Grid)> {
    let band = |first: u8| (first..first + 13).flat_map(|letter| [letter; 2]).collect();
    let built = [
        (
            "every_letter",
            Mistake::LetterAsEmpty,
            b"AANN".map(band).into(),
        ),
        // Only with two-digit coordinates can "1" + "10" be taken for "11" + "0".
        ("many_rows", Mistake::JoinedKey, vec![vec![b'A'; 11]; 12]),
        ("many_columns", Mistake::JoinedKey, vec![vec![b'A'; 12]; 11]),
    ];
    let written = TRAPS.map(|(name, mistake, rows)| (name, mistake, grid::slashed(rows)));
    written.into_iter().chain(built).collect()
}

fn fact(board: &Board, got: &Answer) -> Option<Fact> {
    let &Answer::Count(got) = got else {
        return None;
    };
    let trace = tiletrace_core::friends4::solve(board);
    let mut total = 0;
    let is_total = trace.rounds.iter().position(|round| {
        total += round.removed.len();
        total == got as usize
    });
    let left = trace
        .final_rows
        .rows()
        .flatten()
        .filter(|&&cell| cell != EMPTY)
        .count();
    Some(match is_total {
        _ if got == trace.answer => return None,
        Some(index) => Fact::TotalAfterRound { round: index + 1 },
        None if got > 0 && got as usize == left => Fact::BlocksLeft,
        None if got > trace.answer => Fact::TooMany {
            count: got - trace.answer,
        },
        None => Fact::TooFew {
            count: trace.answer - got,
        },
    })
}

fn fewer_letters(grid: &Grid) -> Vec<Grid> {
    let letters = grid::letters(grid);
    let mut grids = Vec::new();
    for &from in &letters {
        let places = grid::places(grid, from);
        for &to in letters.iter().take(3).filter(|&&to| to != from) {
            grids.push(grid::with(grid, &places, to));
            if grid::area(grid) <= FEW_CELLS {
                grids.extend(places.iter().map(|&place| grid::with(grid, &[place], to)));
            }
        }
    }
    grids
}

fn in_reading_order(grid: &Grid) -> Vec<u8> {
    let mut letters = grid::letters(grid);
    letters.sort_by_key(|&letter| grid::places(grid, letter)[0]);
    letters
}
