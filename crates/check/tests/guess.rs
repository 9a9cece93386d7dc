//! What is guessed from one wrong answer that the user typed in.

mod common;

use common::board;
use tiletrace_check::Mistake::{self, *};
use tiletrace_check::{Fact, Guess, Outcome, Run, guess};
use tiletrace_core::Puzzle::{self, Friends4, Sacheon};

/// The first example of the Friends4 problem. Its rounds remove 6 blocks and then 8.
const EXAMPLE: &str = "CCBDE/AAADE/AAABF/CCBBF";

fn count(count: u32) -> Run {
    Run::new(Outcome::Count, count.to_string())
}

fn text(text: &str) -> Run {
    Run::new(Outcome::Order, text)
}

fn crash() -> Run {
    Run::new(Outcome::Threw, "")
}

fn hang() -> Run {
    Run::new(Outcome::Hung, "")
}

fn guess_from_count(rows: &str, got: u32) -> Guess {
    guess(Friends4, &board(rows), &count(got))
}

/// Asserts that one of the suspects is `mistake`, and that it first goes wrong in `round`.
#[track_caller]
fn assert_suspects(puzzle: Puzzle, rows: &str, got: &Run, mistake: Mistake, round: usize) {
    let predictions = guess(puzzle, &board(rows), got).predictions;
    let mut suspects = predictions.iter().map(|prediction| prediction.suspect);
    assert!(
        suspects.any(|suspect| suspect.mistake == mistake && suspect.round == round),
        "{rows}: {predictions:?}"
    );
}

#[track_caller]
fn assert_fact(puzzle: Puzzle, rows: &str, got: &Run, fact: Option<Fact>) {
    let expected = fact.map(|fact| fact.message(&got.text));
    assert_eq!(
        guess(puzzle, &board(rows), got).fact,
        expected,
        "{rows} {}",
        got.text
    );
}

#[test]
fn known_wrong_counts_name_their_mistake_and_round() {
    let twelve_by_eleven = vec!["A".repeat(11); 12].join("/");
    for (rows, got, mistake, round) in [
        ("AAA/AAA", count(8), CountsOverlaps, 1),
        ("AAA/AAA", count(4), ErasesWhileScanning, 1),
        ("AAA/ABB/ABB/AAA", count(4), FallsPartWay, 1),
        ("AAA/ABB/ABB/AAA", count(4), OneRound, 2),
        ("AAA/BBB/ABB/AAA", count(8), FallReverses, 1),
        ("XX/XX", count(0), LetterAsEmpty, 1),
        ("OO/OO", count(0), LetterAsEmpty, 1),
        (&twelve_by_eleven, count(131), JoinedKey, 1),
        ("AAB/AAB", crash(), SwapsSides, 1),
        ("AA/AA", hang(), EmptySquares, 2),
        ("AAA/AAB", count(5), ConnectedArea, 1),
        ("AA/AA/BB/BB/AA", count(12), TopRowStays, 1),
        ("AA/AA", text("4"), WrongType, 2),
    ] {
        assert_suspects(Friends4, rows, &got, mistake, round);
    }
}

#[test]
fn known_wrong_orders_name_their_mistake_and_round() {
    for (rows, got, mistake, round) in [
        ("ABB/CCA", text("BCA"), NoRestart, 2),
        ("A/*/A", text("A"), UncheckedDirection, 1),
        ("A./*A", text("IMPOSSIBLE"), OneRoute, 1),
        (".../A*A", text("A"), TwoBends, 1),
        (".A/../A*", text("IMPOSSIBLE"), VisitedAnyDirection, 1),
        ("BA*C/B.CA", text("B"), PartialOrder, 2),
        ("A../..A", crash(), SwappedBounds, 1),
        ("BBAA", text("BA"), UnsortedLetters, 1),
        ("A*A", hang(), NeverGivesUp, 1),
        ("AABB", Run::new(Outcome::Other, "['A', 'B']"), WrongType, 3),
    ] {
        assert_suspects(Sacheon, rows, &got, mistake, round);
    }
}

#[test]
fn the_right_answer_and_one_that_no_model_gives_have_no_suspects() {
    assert_eq!(guess_from_count("AAA/AAA", 6).predictions, []);
    assert_eq!(guess_from_count("AAA/AAA", 7).predictions, []);
}

#[test]
fn a_guess_gives_the_board_that_tells_its_suspects_apart() {
    let predictions = guess_from_count("AAA/ABB/ABB/AAA", 4).predictions;
    assert!(predictions.len() >= 2, "{predictions:?}");
    for (index, prediction) in predictions.iter().enumerate() {
        for earlier in &predictions[..index] {
            assert_ne!(prediction.ending, earlier.ending, "{predictions:?}");
        }
    }
}

#[test]
fn plain_facts_are_stated_of_a_wrong_count() {
    for (rows, got, fact) in [
        (EXAMPLE, 6, Fact::TotalAfterRound { round: 1 }),
        ("AAB/AAC", 2, Fact::BlocksLeft),
    ] {
        assert_fact(Friends4, rows, &count(got), Some(fact));
    }
}

#[test]
fn plain_facts_are_stated_of_a_wrong_order() {
    let takes_later = |round, tile, first| Some(Fact::TakesLater { round, tile, first });
    let takes_blocked = |round, tile| Some(Fact::TakesBlocked { round, tile });
    for (rows, got, fact) in [
        ("ABB/CCA", "BCA", takes_later(2, 'C', 'A')),
        ("ABB/CCA", "ABC", takes_blocked(1, 'A')),
        ("BA*C/B.CA", "BA", takes_blocked(2, 'A')),
        ("ABB/CCA", "BA", Some(Fact::StopsAfterRound { round: 2 })),
        ("ABB/CCA", "BB", None),
        ("ABB/CCA", "IMPOSSIBLE", None),
    ] {
        assert_fact(Sacheon, rows, &text(got), fact);
    }
}

#[test]
fn a_typed_number_is_blamed_only_on_a_usual_letter_of_the_board() {
    let letters_blamed = |rows: &str, got: u32| -> Vec<char> {
        let predictions = guess_from_count(rows, got).predictions;
        predictions
            .iter()
            .filter_map(|prediction| prediction.suspect.letter)
            .collect()
    };
    assert_eq!(letters_blamed("XXA/XXB", 0), ['X']);
    assert_eq!(letters_blamed("OOA/OOB", 0), ['O']);
    for got in 0..=20 {
        assert!(letters_blamed(EXAMPLE, got).is_empty(), "{got}");
    }
}
