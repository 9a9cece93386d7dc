//! Finds a program's play in the boards that it printed.
//!
//! The text does not say how its rows are spaced, which way up its boards are, or whether they were
//! printed before or after a fall. So every possibility is tried, and the best result is taken.
//!
//! | Module | Takes | Gives |
//! | --- | --- | --- |
//! | `prints` | The text | Each way to parse it into *prints*: runs of rows with nothing between |
//! | `boards` | One print | The boards in it, as lists of texts |
//! | `sequence` | All prints | Upright boards, as far as each can follow from the one before |
//! | `grouping` | Those boards | The board after each round |
//! | `possible_play` | All of that | A [`PrintedPlay`], and how well the text bears it out |

mod boards;
mod grouping;
mod play;
mod possible_play;
mod prints;
mod sequence;

use std::cmp::Reverse;

use tiletrace_core::{Board, Puzzle, grid};

use crate::orientation::Orientation;
pub use play::{Origin, PrintedPlay};
use possible_play::Premise;

/// The play on `board` that `text` shows. `None` if it shows none.
pub fn printed_play(
    puzzle: Puzzle,
    board: &Board,
    text: &str,
    origin: Origin,
) -> Option<PrintedPlay> {
    let given = grid::of(board);
    let parses = prints::parses_of(puzzle, board, text);
    let mut possible_plays = Vec::new();

    // The given board is upright, and the prints may be turned in any way.
    let premise = Premise::new(puzzle, origin, &given, given.clone());
    for parse in &parses {
        for orientation in Orientation::ALL {
            possible_plays.extend(premise.possible_play(parse, orientation));
        }
    }

    // A board that was pasted with the prints may be one of them, and so be turned as they are.
    if origin == Origin::Paste {
        for orientation in Orientation::all_but_upright() {
            let premise = Premise::new(puzzle, origin, &given, orientation.set_upright(&given));
            for parse in &parses {
                possible_plays.extend(premise.possible_play(parse, orientation));
            }
        }
    }

    // Of equals, `min_by_key` takes the first, which is the likeliest.
    let best = possible_plays
        .into_iter()
        .min_by_key(|possible_play| Reverse(possible_play.merit))?;
    Some(best.play)
}
