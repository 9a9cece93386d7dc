//! The plays of known mistakes, which the page shows beside the right play.

mod common;

use common::board;
use tiletrace_check::compare::{MistakenPlay, mistaken_play, playable, trap_for};
use tiletrace_check::{Ending, Mistake, traps};
use tiletrace_core::Board;
use tiletrace_core::Puzzle::{self, Friends4, Sacheon};

/// How the mistake's plain variant plays a board.
fn plain_play(puzzle: Puzzle, rows: &str, mistake: Mistake) -> Option<MistakenPlay> {
    mistaken_play(puzzle, &board(rows), mistake, None)
}

fn slashed(boards: &[Board]) -> Vec<String> {
    boards.iter().map(Board::slashed).collect()
}

#[test]
fn every_mistake_has_a_trap_to_be_played_on() {
    for puzzle in Puzzle::ALL {
        for mistake in playable(puzzle) {
            assert!(trap_for(puzzle, mistake).is_some(), "{mistake:?}");
        }
    }
}

#[test]
fn every_trap_shows_some_variant_of_its_own_mistake() {
    // Giving an answer, whichever it is, lets any variant play.
    let got = Some("");
    for puzzle in Puzzle::ALL {
        for trap in traps(puzzle) {
            let play = mistaken_play(puzzle, &trap.board, trap.mistake, got);
            assert!(play.is_some(), "{trap:?}");
        }
    }
}

#[test]
fn a_play_has_the_board_after_each_round_and_the_result() {
    let play = plain_play(Sacheon, "ABB/CCA", Mistake::NoRestart).unwrap();
    assert_eq!(slashed(&play.rounds), ["A../CCA", "A../..A", ".../..."]);
    assert_eq!(play.ending, Ending::Order("BCA".into()));
}

#[test]
fn an_endless_loop_is_played_up_to_its_last_change() {
    let play = plain_play(Friends4, "CCBDE/AAADE/AAABF/CCBBF", Mistake::EmptySquares).unwrap();
    assert_eq!(
        slashed(&play.rounds),
        ["...DE/...DE/CCBBF/CCBBF", "....E/....E/...DF/...DF"]
    );
}

#[test]
fn a_mistake_is_not_played_where_it_makes_no_difference() {
    assert_eq!(plain_play(Friends4, "AA/AA", Mistake::CountsOverlaps), None);
}

#[test]
fn it_is_the_plain_variant_that_plays_unless_an_answer_picks_another() {
    let rows = "DBA/C*A/CDB";
    assert_eq!(plain_play(Sacheon, rows, Mistake::NoRestart), None);

    let skipping = mistaken_play(Sacheon, &board(rows), Mistake::NoRestart, Some("ACBD")).unwrap();
    assert_eq!(skipping.ending, Ending::Order("ACBD".into()));
}

#[test]
fn a_mistake_gives_the_route_that_it_really_takes() {
    let around_wall = plain_play(Sacheon, ".../A*A", Mistake::TwoBends).unwrap();
    assert_eq!(around_wall.routes, [[[1, 0], [0, 0], [0, 2], [1, 2]]]);

    let through_wall = plain_play(Sacheon, "A/*/A", Mistake::UncheckedDirection).unwrap();
    assert_eq!(through_wall.routes, [[[0, 0], [2, 0]]]);
}
