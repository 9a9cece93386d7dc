//! Which puzzle a board belongs to, going by its cells alone. Friends4 accepts any board, so a
//! Sacheon board with a typo must be guessed as Sacheon, or the typo would pass unseen.

use super::cells::Census;
use crate::Puzzle::{self, Friends4, Sacheon};
use crate::{Board, EMPTY, WALL, friends4};

/// The puzzle, and the name of the first rule that holds.
pub fn guess_puzzle(board: &Board, census: &Census) -> (Puzzle, &'static str) {
    let holds = |cell: u8| board.rows().any(|row| row.contains(&cell));
    let hangs_over = |gap: u8| {
        let hangs = |(above, row): (&[u8], &[u8])| {
            above.iter().zip(row).any(|(&a, &b)| a != gap && b == gap)
        };
        board.rows().zip(board.rows().skip(1)).any(hangs)
    };
    let (has_walls, floats) = (holds(WALL), hangs_over(EMPTY));
    let (pairs, unpaired) = (census.kinds(|n| n == 2), census.kinds(|n| n != 2));
    let (ones, fours) = (census.kinds(|n| n == 1), census.kinds(|n| n == 4));
    let is_one_typo = unpaired == 1 || unpaired == 2 && ones > 0;

    if census.markers > 0 && !has_walls && !floats {
        // Even if the last blocks happen to pair up.
        (Friends4, "blocks_have_fallen")
    } else if unpaired == 0 {
        (Sacheon, "letters_pair_up")
    } else if has_walls && holds(EMPTY) {
        // A debug print has one sign for an empty cell.
        (Sacheon, "walls_and_empty_cells")
    } else if has_walls && census.ground >= 4 && !hangs_over(WALL) {
        (Friends4, "stars_lie_on_top")
    } else if census.kinds(|n| n > 4) > 0
        || fours > 0 && (unpaired > 1 || friends4::answer(board) > 0)
    {
        (Friends4, "letters_repeat")
    } else if is_one_typo && pairs + census.ground > 0 {
        (Sacheon, "one_typo_from_pairs")
    } else if census.ground > 0 && (has_walls || floats) {
        (Sacheon, "tiles_float")
    } else {
        (Friends4, "letters_do_not_pair")
    }
}
