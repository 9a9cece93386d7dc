//! The *stamp* in a line of evidence says what its harness was made from:
//!
//! ```text
//! PUZZLE:DECK/CODE
//! PUZZLE:DECK/CODE/BOARD
//! ```
//!
//! `DECK` is a checksum of the deck and of the tape's version. The evidence names boards by their
//! index, so it can be read only with the very same deck.
//!
//! `CODE` is a checksum of the user's code. `BOARD` is there if the
//! deck was one board that the user chose.

use tiletrace_core::{Board, Puzzle};

use super::encoding::encode_deck;
use crate::{deck, source};

/// The largest prime of six digits, which keeps a checksum short.
const CHECKSUM_MODULUS: u32 = 999_983;

/// Raise this when probes are placed or written in another way, so that the output of an older
/// harness is refused and not misread.
const TAPE_VERSION: u32 = 3;

/// The boards that one harness carries.
pub struct Deck {
    pub puzzle: Puzzle,
    /// The board that the user chose to have tried in place of the puzzle's deck.
    pub only_board: Option<Board>,
    pub boards: Vec<Board>,
    /// The boards as the harness holds them.
    pub encoded: String,
}

impl Deck {
    pub fn new(puzzle: Puzzle, only_board: Option<Board>) -> Self {
        let boards = match &only_board {
            Some(board) => vec![board.clone()],
            None => deck::deck(puzzle),
        };
        Self {
            puzzle,
            only_board,
            encoded: encode_deck(puzzle, &boards),
            boards,
        }
    }
}

/// What a stamp tells.
pub struct Stamp {
    pub deck: Deck,
    /// Whether the harness was made for the code that the stamp was read with.
    pub is_of_code: bool,
}

pub fn write(deck: &Deck, code: &str) -> String {
    let puzzle = deck.puzzle.name();
    let deck_sum = deck_checksum(deck);
    let code_sum = code_checksum(code);
    let mut stamp = format!("{puzzle}:{deck_sum}/{code_sum}");
    if let Some(board) = &deck.only_board {
        stamp += &format!("/{}", disguise(board));
    }
    stamp
}

/// Reads the two halves of a stamp, which its colon parts. `None` if this release has no such deck.
pub fn read(puzzle_name: &str, details: &str, code: &str) -> Option<Stamp> {
    let puzzle = Puzzle::from_name(puzzle_name)?;
    let mut parts = details.split('/');
    let deck_sum = parts.next()?;
    let code_sum = parts.next().unwrap_or_default();
    let only_board = parts.next().and_then(undisguise);
    let only_board = only_board.filter(|board| puzzle.answer(board).is_some());

    let deck = Deck::new(puzzle, only_board);
    if deck_sum != deck_checksum(&deck) {
        return None;
    }
    let is_of_code = code_sum == code_checksum(code);
    Some(Stamp { deck, is_of_code })
}

fn deck_checksum(deck: &Deck) -> String {
    checksum(&format!("{TAPE_VERSION}{}", deck.encoded))
}

fn checksum(text: &str) -> String {
    let mut sum = 0;
    for byte in text.bytes() {
        sum = (sum * 31 + u32::from(byte)) % CHECKSUM_MODULUS;
    }
    sum.to_string()
}

/// White space does not count, since an editor may change it.
fn code_checksum(code: &str) -> String {
    let dense: String = source::cleaned(code).split_whitespace().collect();
    checksum(&dense)
}

/// Writes `A./*A` as `a0_1a`, so that the reader of pastes will not take it for a board.
fn disguise(board: &Board) -> String {
    let rows = board.row_strings().join("_");
    rows.to_lowercase().replace('.', "0").replace('*', "1")
}

fn undisguise(text: &str) -> Option<Board> {
    let text = text.to_uppercase().replace('0', ".").replace('1', "*");
    let rows: Vec<&str> = text.split('_').collect();
    Board::from_rows(&rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stamp_of_one_board() -> String {
        let board = Board::from_rows(&["A.", "*A"]);
        write(&Deck::new(Puzzle::Sacheon, board), "return 1;")
    }

    fn read_whole(stamp: &str, code: &str) -> Option<Stamp> {
        let (puzzle_name, details) = stamp.split_once(':').unwrap();
        read(puzzle_name, details, code)
    }

    #[test]
    fn a_chosen_board_travels_in_the_stamp() {
        let stamp = stamp_of_one_board();
        assert!(stamp.ends_with("/a0_1a"));
        let deck = read_whole(&stamp, "").unwrap().deck;
        assert_eq!(deck.only_board.unwrap().slashed(), "A./*A");
    }

    #[test]
    fn code_is_the_same_whatever_its_white_space() {
        let is_of = |code| read_whole(&stamp_of_one_board(), code).unwrap().is_of_code;
        assert!(is_of("\treturn  1;\r\n"));
        assert!(!is_of("return 2;"));
    }

    #[test]
    fn another_deck_is_refused() {
        let stamp = stamp_of_one_board().replace("a0_1a", "b0_1b");
        assert!(read_whole(&stamp, "").is_none());
    }
}
