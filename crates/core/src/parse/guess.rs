//! Which puzzle a board belongs to. Friends4 accepts any board, so a Sacheon board with a typo must
//! be guessed as Sacheon, or the typo would pass unseen.

use super::cells::Census;
use crate::{Board, EMPTY, Puzzle, WALL, friends4};

pub fn puzzle(board: &Board, census: &Census) -> Puzzle {
    let holds = |cell: u8| board.rows().any(|row| row.contains(&cell));
    let has_walls = holds(WALL);
    let counts = || census.per_letter.iter().copied().filter(|&count| count > 0);
    let pairs = counts().filter(|&count| count == 2).count();
    let unpaired = counts().count() - pairs;
    let most = counts().max().unwrap_or(0);
    let rows: Vec<&[u8]> = board.rows().collect();
    let hangs_over = |gap: u8| {
        rows.windows(2).any(|pair| pair[0].iter().zip(pair[1]).any(|(&a, &b)| a != gap && b == gap))
    };
    let floats = hangs_over(EMPTY);

    let is_sacheon = if unpaired == 0 {
        // The last blocks of a Friends4 debug print may happen to pair up.
        census.markers == 0 || has_walls || floats
    } else if has_walls && holds(EMPTY) {
        // A debug print has one sign for an empty cell.
        true
    } else if has_walls && census.ground >= 4 && !hangs_over(WALL) {
        // Stars that only lie on top are what a Friends4 round leaves.
        false
    } else if most > 4 || most == 4 && unpaired > 1 {
        false
    } else {
        let is_one_typo = unpaired == 1 || unpaired == 2 && counts().any(|count| count == 1);
        let has_ground = census.ground > 0;
        let is_like_sacheon =
            is_one_typo && (pairs > 0 || has_ground) || has_ground && (has_walls || floats);
        is_like_sacheon
            && (census.markers == 0 || has_walls || floats)
            && (most < 4 || friends4::answer(board) == 0)
    };
    if is_sacheon { Puzzle::Sacheon } else { Puzzle::Friends4 }
}
