//! Which puzzle a board belongs to, going by its cells alone. Friends4 accepts any board, so a
//! Sacheon board with a typo must be guessed as Sacheon, or the typo would pass unseen.

use super::census::Census;
use crate::Puzzle::{self, Friends4, Sacheon};
use crate::{Board, EMPTY, WALL, friends4};

/// A Friends4 round removes at least one square, and so leaves at least this many empty cells.
const BLOCKS_IN_SQUARE: usize = 4;

/// The puzzle, and the name of the rule that chose it. The first rule that holds decides.
pub fn guess_puzzle(board: &Board, census: &Census) -> (Puzzle, &'static str) {
    let has_walls = contains(board, WALL);
    let has_floating_cells = has_cell_above(board, EMPTY);

    // A print of a Friends4 round has signs such as `0` on top, where the blocks have gone. This
    // comes first, since the blocks that are left may pair up by chance.
    if census.markers > 0 && !has_walls && !has_floating_cells {
        return (Friends4, "blocks_have_fallen");
    }
    if census.count_letters_where(|count| count != 2) == 0 {
        return (Sacheon, "letters_pair_up");
    }
    // A print of Friends4 may show its empty cells as stars or as dots, but not as both.
    if has_walls && contains(board, EMPTY) {
        return (Sacheon, "walls_and_empty_cells");
    }
    if has_walls && census.dots_and_stars >= BLOCKS_IN_SQUARE && !has_cell_above(board, WALL) {
        return (Friends4, "stars_lie_on_top");
    }
    if letters_repeat(board, census) {
        return (Friends4, "letters_repeat");
    }
    if is_one_typo_from_pairs(census) {
        return (Sacheon, "one_typo_from_pairs");
    }
    if census.dots_and_stars > 0 && (has_walls || has_floating_cells) {
        return (Sacheon, "tiles_float");
    }
    (Friends4, "letters_do_not_pair")
}

fn contains(board: &Board, cell: u8) -> bool {
    board.rows().any(|row| row.contains(&cell))
}

/// Whether some `gap` has a cell of another kind right above it. That cannot be so once blocks
/// have fallen.
fn has_cell_above(board: &Board, gap: u8) -> bool {
    for (upper_row, lower_row) in board.rows().zip(board.rows().skip(1)) {
        let mut columns = upper_row.iter().zip(lower_row);
        if columns.any(|(&upper, &lower)| upper != gap && lower == gap) {
            return true;
        }
    }
    false
}

/// Whether some letter stands more often than a slip on a Sacheon board would explain.
fn letters_repeat(board: &Board, census: &Census) -> bool {
    if census.count_letters_where(|count| count > BLOCKS_IN_SQUARE) > 0 {
        return true;
    }
    if census.count_letters_where(|count| count == BLOCKS_IN_SQUARE) == 0 {
        return false;
    }
    // Four of a letter may be two pairs that were given the same letter. That is unlikely if
    // another letter is unpaired too, or if the four make a square.
    census.count_letters_where(|count| count != 2) > 1 || friends4::answer(board) > 0
}

fn is_one_typo_from_pairs(census: &Census) -> bool {
    let unpaired = census.count_letters_where(|count| count != 2);
    let has_lone_letter = census.count_letters_where(|count| count == 1) > 0;
    // A lost or an added tile spoils one pair. A wrong letter spoils two, and leaves a tile alone.
    let is_one_typo = unpaired == 1 || (unpaired == 2 && has_lone_letter);
    let looks_like_sacheon =
        census.count_letters_where(|count| count == 2) > 0 || census.dots_and_stars > 0;
    is_one_typo && looks_like_sacheon
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rows::{FoundBoard, Row, Text, read_grid, split_rows};

    /// `board` has a slash between its rows.
    fn guess(board: &str) -> (Puzzle, &'static str) {
        let rows: Vec<String> = board.split('/').map(String::from).collect();
        let (text, spans) = Text::from_rows(&rows);
        let mut found = FoundBoard {
            rows: Row::from_spans(spans),
            ..FoundBoard::default()
        };
        split_rows(&text, &mut found, true);
        let board = read_grid(&text, &found).unwrap();
        guess_puzzle(&board, &Census::of(&text, &found.rows))
    }

    #[test]
    fn each_rule_has_a_board_that_it_decides() {
        assert_eq!(guess("00/AA"), (Friends4, "blocks_have_fallen"));
        assert_eq!(guess("AB/BA"), (Sacheon, "letters_pair_up"));
        assert_eq!(guess("A*./BCD"), (Sacheon, "walls_and_empty_cells"));
        assert_eq!(guess("**A/**B"), (Friends4, "stars_lie_on_top"));
        assert_eq!(guess("AAB/AAB"), (Friends4, "letters_repeat"));
        assert_eq!(guess("NRYN/ARYN"), (Sacheon, "one_typo_from_pairs"));
        assert_eq!(guess("AB/.C"), (Sacheon, "tiles_float"));
        assert_eq!(guess("AB/CD"), (Friends4, "letters_do_not_pair"));
    }

    #[test]
    fn four_of_a_letter_that_make_no_square_are_a_typo() {
        assert_eq!(guess("ABA/ABA"), (Sacheon, "one_typo_from_pairs"));
    }
}
