//! The plays of known mistakes.

use tiletrace_check::compare::{mistaken_play, playable, trap_for};
use tiletrace_check::{Ending, Mistake, traps};
use tiletrace_core::Board;
use tiletrace_core::Puzzle::{self, Friends4, Sacheon};

fn board(rows: &str) -> Board {
    Board::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap()
}

fn slashed(boards: &[Board]) -> Vec<String> {
    boards.iter().map(Board::slashed).collect()
}

#[test]
fn every_mistake_is_played_on_its_trap_and_not_where_it_makes_no_difference() {
    for puzzle in Puzzle::ALL {
        for mistake in playable(puzzle) {
            let trap = trap_for(puzzle, mistake).unwrap();
            assert!(
                mistaken_play(puzzle, &trap, mistake, None).is_some(),
                "{mistake:?}"
            );
        }
        for trap in traps(puzzle) {
            assert!(
                mistaken_play(puzzle, &trap.board, trap.mistake, Some("")).is_some(),
                "{trap:?}"
            );
        }
    }
    let play = mistaken_play(Sacheon, &board("ABB/CCA"), Mistake::NoRestart, None).unwrap();
    assert_eq!(slashed(&play.rounds), ["A../CCA", "A../..A", ".../..."]);
    assert_eq!(play.ending, Ending::Order("BCA".into()));
    let endless = mistaken_play(
        Friends4,
        &board("CCBDE/AAADE/AAABF/CCBBF"),
        Mistake::EmptySquares,
        None,
    )
    .unwrap();
    assert_eq!(
        slashed(&endless.rounds),
        ["...DE/...DE/CCBBF/CCBBF", "....E/....E/...DF/...DF"]
    );
    assert_eq!(
        mistaken_play(Friends4, &board("AA/AA"), Mistake::CountsOverlaps, None),
        None
    );
}

#[test]
fn it_is_the_plain_form_that_plays_unless_an_answer_picks_another() {
    let example = board("DBA/C*A/CDB");
    assert_eq!(
        mistaken_play(Sacheon, &example, Mistake::NoRestart, None),
        None
    );
    let skipping = mistaken_play(Sacheon, &example, Mistake::NoRestart, Some("ACBD")).unwrap();
    assert_eq!(skipping.ending, Ending::Order("ACBD".into()));
}

#[test]
fn a_mistake_gives_the_route_that_it_really_takes() {
    let routes = |rows, mistake| {
        mistaken_play(Sacheon, &board(rows), mistake, None)
            .unwrap()
            .routes
    };
    assert_eq!(
        routes(".../A*A", Mistake::TwoBends),
        [[[1, 0], [0, 0], [0, 2], [1, 2]]]
    );
    assert_eq!(
        routes("A/*/A", Mistake::UncheckedDirection),
        [[[0, 0], [2, 0]]]
    );
}
