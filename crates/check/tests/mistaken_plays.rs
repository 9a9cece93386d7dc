//! The plays of known mistakes.

use tiletrace_check::compare::{mistaken_play, playable, trap_for};
use tiletrace_check::{Ending, Mistake, traps};
use tiletrace_core::Board;
use tiletrace_core::Puzzle::{self, Friends4, Sacheon};

fn board(rows: &str) -> Board {
    Board::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap()
}

fn slashed(boards: &[Board]) -> Vec<String> {
    boards.iter().map(|board| board.row_strings().join("/")).collect()
}

#[test]
fn every_mistake_is_played_on_its_trap_and_not_where_it_makes_no_difference() {
    for puzzle in Puzzle::ALL {
        for mistake in playable(puzzle) {
            let trap = trap_for(puzzle, mistake).unwrap();
            assert!(mistaken_play(puzzle, &trap, mistake, "").is_some(), "{mistake:?}");
        }
        for trap in traps(puzzle) {
            assert!(mistaken_play(puzzle, &trap.board, trap.mistake, "").is_some(), "{trap:?}");
        }
    }
    let play = mistaken_play(Sacheon, &board("ABB/CCA"), Mistake::NoRestart, "").unwrap();
    assert_eq!(slashed(&play.rounds), ["A../CCA", "A../..A", ".../..."]);
    assert_eq!(play.ending, Ending::Order("BCA".into()));
    let endless =
        mistaken_play(Friends4, &board("CCBDE/AAADE/AAABF/CCBBF"), Mistake::EmptySquares, "")
            .unwrap();
    assert_eq!(slashed(&endless.rounds), ["...DE/...DE/CCBBF/CCBBF", "....E/....E/...DF/...DF"]);
    assert_eq!(mistaken_play(Friends4, &board("AA/AA"), Mistake::CountsOverlaps, ""), None);
}
