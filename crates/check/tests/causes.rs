//! The cause that a search names: the right one for each model, and none where it cannot be sure.

mod common;

use common::{
    assert_passes, assert_within_rules, check, check_failing, expect_counterexample, right_run,
};
use tiletrace_check::{Mistake, Outcome, Run, Trap, Verdict, models, traps};
use tiletrace_core::{Board, Puzzle};

#[track_caller]
fn mistakes_named(verdict: Verdict) -> Vec<Mistake> {
    let suspects = expect_counterexample(verdict).suspects;
    suspects.iter().map(|suspect| suspect.mistake).collect()
}

/// The letters that are named for a Friends4 program that is wrong just where `fails` holds.
fn letters_named(fails: impl Fn(&Board) -> bool) -> Vec<char> {
    let wrong_answer = Run::new(Outcome::Count, "999");
    let verdict = check_failing(Puzzle::Friends4, wrong_answer, |request| {
        fails(request.board)
    });
    let suspects = expect_counterexample(verdict).suspects;
    suspects
        .iter()
        .filter_map(|suspect| suspect.letter)
        .collect()
}

#[test]
fn the_model_without_a_mistake_is_right() {
    for puzzle in Puzzle::ALL {
        let verdict = check(puzzle, |request| models::run(puzzle, request.board, None));
        assert_passes(&verdict);
    }
}

#[test]
fn the_traps_expose_every_model() {
    for puzzle in Puzzle::ALL {
        let traps = traps(puzzle);
        for trap in &traps {
            assert_within_rules(puzzle, &trap.board);
        }
        for model in models::all(puzzle) {
            let exposes_model = |trap: &Trap| {
                models::run(puzzle, &trap.board, Some(model)) != right_run(puzzle, &trap.board)
            };
            assert!(traps.iter().any(exposes_model), "{model:?}");
        }
    }
}

#[test]
fn every_model_is_caught_and_named_alone() {
    for puzzle in Puzzle::ALL {
        for model in models::all(puzzle) {
            let verdict = check(puzzle, |request| {
                assert_within_rules(puzzle, request.board);
                models::run(puzzle, request.board, Some(model))
            });
            assert!(
                matches!(verdict, Verdict::Counterexample(_)),
                "{model:?}: {verdict:?}"
            );
            assert_eq!(mistakes_named(verdict), [model.mistake], "{model:?}");
        }
    }
}

#[test]
fn a_letter_is_named_however_it_is_misused() {
    for letter in ['A', 'K', 'X', 'Z'] {
        let has_letter = |board: &Board| board.slashed().contains(letter);
        assert_eq!(letters_named(has_letter), [letter]);
    }
    let is_wide_with_x_column =
        |board: &Board| board.width() > 2 && board.rows().all(|row| row[0] == b'X');
    assert_eq!(letters_named(is_wide_with_x_column), ['X']);
}

#[test]
fn a_fault_that_any_renaming_hides_names_no_letter() {
    // As when a square is found by the sum of its letters, so that A and C pass for B and B.
    let has_misleading_sum = |row: &[u8]| match *row {
        [left, middle, right, ..] => left != middle && left + right == 2 * middle,
        _ => false,
    };
    let named = letters_named(|board| board.rows().any(has_misleading_sum));
    assert!(named.is_empty(), "{named:?}");
}

#[test]
fn a_program_that_is_like_a_mistake_on_only_some_boards_is_not_given_its_name() {
    /// Only the traps of 11x12 and 12x11 are sure to expose a joined key.
    const JOINED_KEY_TRAP_AREA: usize = 11 * 12;

    for puzzle in Puzzle::ALL {
        for model in models::plain(puzzle) {
            // A misused letter is found by an experiment, which a second fault does not spoil.
            if model.mistake == Mistake::LetterAsEmpty {
                continue;
            }
            let verdict = check(puzzle, |request| match request.board.area() {
                ..=12 | JOINED_KEY_TRAP_AREA => models::run(puzzle, request.board, Some(model)),
                _ => Run::new(Outcome::Other, "null"),
            });
            assert_eq!(mistakes_named(verdict), [], "{model:?}");
        }
    }
}

#[test]
fn a_program_that_always_throws_or_hangs_has_no_known_mistake() {
    for puzzle in Puzzle::ALL {
        for outcome in [Outcome::Threw, Outcome::Hung] {
            let verdict = check(puzzle, |_| Run::new(outcome, ""));
            assert_eq!(mistakes_named(verdict), [], "{outcome:?}");
        }
    }
}
