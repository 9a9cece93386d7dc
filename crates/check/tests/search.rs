//! The search against programs written in Rust.

mod common;

use common::judge;
use tiletrace_check::{
    Counterexample, Fact, Leftover, Mistake, Outcome, Phase, Request, Run, Runner, Suspect,
    UnjudgedReason, Verdict, examine, guess, models, traps,
};
use tiletrace_core::{Board, Puzzle};

const PUZZLES: [Puzzle; 2] = [Puzzle::Friends4, Puzzle::Sacheon];

fn right(puzzle: Puzzle, board: &Board) -> Run {
    let outcome = if puzzle == Puzzle::Friends4 {
        Outcome::Count
    } else {
        Outcome::Order
    };
    Run::new(outcome, puzzle.answer(board).unwrap().to_string())
}

fn board(text: &str) -> Board {
    Board::from_rows(&text.split('/').collect::<Vec<_>>()).unwrap()
}

fn boards_tried(puzzle: Puzzle, seed: u32) -> Vec<Board> {
    let mut boards = Vec::new();
    let verdict = judge(puzzle, seed, |request| {
        boards.push(request.board.clone());
        right(puzzle, request.board)
    });
    // One more starts the calls in one process, which this runner cannot make.
    assert_eq!(
        verdict,
        Verdict::Pass {
            boards: boards.len() - usize::from(puzzle == Puzzle::Sacheon),
            example_call: None
        }
    );
    boards
}

fn assert_within_rules(puzzle: Puzzle, board: &Board) {
    assert!(
        [board.height(), board.width()]
            .iter()
            .all(|side| puzzle.judge_sides().contains(side))
    );
    let text = board.row_strings().concat();
    assert!(
        text.contains(char::is_uppercase) && puzzle.answer(board).is_some(),
        "{text}"
    );
    assert!(puzzle == Puzzle::Sacheon || text.chars().all(char::is_uppercase));
}

#[test]
fn the_boards_are_repeatable_within_the_rules_and_varied() {
    for puzzle in PUZZLES {
        let boards = boards_tried(puzzle, 1);
        assert_eq!(boards, boards_tried(puzzle, 1));
        assert_ne!(boards, boards_tried(puzzle, 2));
        boards
            .iter()
            .for_each(|board| assert_within_rules(puzzle, board));
        let (least, most) = (*puzzle.judge_sides().start(), *puzzle.judge_sides().end());
        for size in [(least, most), (most, least), (most, most)] {
            assert!(
                boards
                    .iter()
                    .any(|board| (board.height(), board.width()) == size),
                "{size:?}"
            );
        }
        assert!(
            boards.iter().any(
                |board| ('A'..='Z').all(|letter| board.row_strings().concat().contains(letter))
            )
        );
        let dull = boards
            .iter()
            .filter(|board| matches!(&*right(puzzle, board).text, "0" | "IMPOSSIBLE"));
        assert!((boards.len() / 20..boards.len() / 2).contains(&dull.count()));
    }
}

#[test]
fn the_model_without_a_mistake_is_right() {
    for puzzle in PUZZLES {
        let verdict = judge(puzzle, 1, |request| {
            models::run(puzzle, request.board, None)
        });
        assert!(matches!(verdict, Verdict::Pass { .. }), "{verdict:?}");
    }
}

#[test]
fn the_traps_expose_every_model() {
    for puzzle in PUZZLES {
        let traps: Vec<Board> = traps(puzzle).into_iter().map(|trap| trap.board).collect();
        traps
            .iter()
            .for_each(|trap| assert_within_rules(puzzle, trap));
        for model in models::all(puzzle) {
            assert!(
                traps
                    .iter()
                    .any(|trap| models::run(puzzle, trap, Some(model)) != right(puzzle, trap)),
                "{model:?}"
            );
        }
    }
}

#[test]
fn every_model_is_caught_and_named_alone() {
    for puzzle in PUZZLES {
        for model in models::all(puzzle) {
            let verdict = judge(puzzle, 1, |request| {
                assert_within_rules(puzzle, request.board);
                models::run(puzzle, request.board, Some(model))
            });
            let Verdict::Counterexample(Counterexample { suspects, .. }) = &verdict else {
                panic!("{model:?}: {verdict:?}")
            };
            let named: Vec<Mistake> = suspects.iter().map(|suspect| suspect.mistake).collect();
            assert_eq!(named, [model.0], "{model:?}");
        }
    }
}

#[test]
fn known_wrong_answers_name_their_mistake_and_round() {
    use Mistake::*;
    use Outcome::{Count, Hung, Order, Threw};
    let suspects = |puzzle, board: &Board, run: &Run| -> Vec<(Mistake, usize)> {
        let predictions = guess(puzzle, board, run).predictions;
        predictions
            .iter()
            .map(|each| (each.suspect.mistake, each.suspect.round))
            .collect()
    };
    let all_a = vec!["A".repeat(11); 12].join("/");
    let friends4 = [
        ("AAA/AAA", Count, "8", CountsOverlaps, 1),
        ("AAA/AAA", Count, "4", ErasesWhileScanning, 1),
        ("AAA/ABB/ABB/AAA", Count, "4", FallsPartWay, 1),
        ("AAA/ABB/ABB/AAA", Count, "4", OneRound, 2),
        ("AAA/BBB/ABB/AAA", Count, "8", FallReverses, 1),
        ("XX/XX", Count, "0", LetterAsEmpty, 1),
        (&all_a, Count, "131", JoinedKey, 1),
        ("AAB/AAB", Threw, "", SwapsSides, 1),
        ("AA/AA", Hung, "", EmptySquares, 2),
        ("AAA/AAB", Count, "5", ConnectedArea, 1),
        ("AA/AA/BB/BB/AA", Count, "12", TopRowStays, 1),
        ("OO/OO", Count, "0", LetterAsEmpty, 1),
        ("AA/AA", Order, "4", WrongType, 2),
    ];
    let sacheon = [
        ("ABB/CCA", Order, "BCA", NoRestart, 2),
        ("A/*/A", Order, "A", UncheckedDirection, 1),
        ("A./*A", Order, "IMPOSSIBLE", OneRoute, 1),
        (".../A*A", Order, "A", TwoBends, 1),
        (".A/../A*", Order, "IMPOSSIBLE", VisitedAnyDirection, 1),
        ("BA*C/B.CA", Order, "B", PartialOrder, 2),
        ("A../..A", Threw, "", SwappedBounds, 1),
        ("BBAA", Order, "BA", UnsortedLetters, 1),
        ("A*A", Hung, "", NeverGivesUp, 1),
        ("AABB", Outcome::Other, "['A', 'B']", WrongType, 3),
    ];
    for (puzzle, cases) in [
        (Puzzle::Friends4, &friends4[..]),
        (Puzzle::Sacheon, &sacheon[..]),
    ] {
        for &(text, outcome, got, mistake, round) in cases {
            let suspects = suspects(puzzle, &board(text), &Run::new(outcome, got));
            assert!(suspects.contains(&(mistake, round)), "{text}: {suspects:?}");
        }
    }
    for got in ["6", "7"] {
        assert_eq!(
            suspects(Puzzle::Friends4, &board("AAA/AAA"), &Run::new(Count, got)),
            []
        );
    }
}

/// The letters that are named for a Friends4 program that is wrong on just the boards that `fails`
/// picks.
fn letters_named(fails: impl Fn(&Board) -> bool) -> Vec<char> {
    let verdict = judge(Puzzle::Friends4, 1, |request| match fails(request.board) {
        true => Run::new(Outcome::Count, "999"),
        false => right(Puzzle::Friends4, request.board),
    });
    let Verdict::Counterexample(found) = verdict else {
        panic!("{verdict:?}")
    };
    found
        .suspects
        .iter()
        .filter_map(|suspect| suspect.letter)
        .collect()
}

#[test]
fn a_letter_is_named_however_it_is_misused() {
    for letter in ['A', 'K', 'X', 'Z'] {
        assert_eq!(
            letters_named(|board| board.slashed().contains(letter)),
            [letter]
        );
    }
    let has_x_above_x = |board: &Board| board.row_strings().iter().all(|row| row.starts_with('X'));
    assert_eq!(
        letters_named(|board| board.width() > 2 && has_x_above_x(board)),
        ['X']
    );
}

#[test]
fn a_fault_that_any_renaming_hides_names_no_letter() {
    // As when a square is found by the sum of its letters, so that A and C pass for B and B.
    let is_mean = |row: &[u8]| row.len() > 2 && row[0] != row[1] && row[0] + row[2] == 2 * row[1];
    assert_eq!(letters_named(|board| board.rows().any(is_mean)), []);
}

#[test]
fn a_failure_on_a_large_board_is_shrunk() {
    let verdict = judge(Puzzle::Sacheon, 1, |request| {
        match request.board.height() > 50 {
            true => Run::new(Outcome::Threw, "index 50"),
            false => right(Puzzle::Sacheon, request.board),
        }
    });
    assert!(
        matches!(&verdict, Verdict::Counterexample(Counterexample { board, .. }) if board.area() <= 2 * 51),
        "{verdict:?}"
    );
}

#[test]
fn a_program_that_is_right_only_on_a_fresh_start_passes() {
    let verdict = judge(Puzzle::Friends4, 1, |request| match request.is_fresh {
        true => right(Puzzle::Friends4, request.board),
        false => Run::new(Outcome::Count, "999"),
    });
    assert!(matches!(verdict, Verdict::Pass { .. }), "{verdict:?}");
}

#[test]
fn one_hiccup_of_the_machine_accuses_no_one() {
    let mut calls = 0;
    let verdict = judge(Puzzle::Friends4, 1, |request| {
        calls += 1;
        if calls == 40 {
            Run::new(Outcome::Hung, "")
        } else {
            right(Puzzle::Friends4, request.board)
        }
    });
    assert!(matches!(verdict, Verdict::Pass { .. }), "{verdict:?}");
}

#[test]
fn what_may_be_a_right_program_is_unjudged() {
    for (outcome, from_area, wanted) in [
        (Outcome::Hung, 100, UnjudgedReason::TooSlow),
        (Outcome::Exhausted, 100, UnjudgedReason::TooSlow),
        (
            Outcome::Unjudged(UnjudgedReason::RuntimeLimit),
            0,
            UnjudgedReason::RuntimeLimit,
        ),
        (
            Outcome::Unjudged(UnjudgedReason::MissingModule),
            50,
            UnjudgedReason::MissingModule,
        ),
    ] {
        for puzzle in PUZZLES {
            let verdict = judge(puzzle, 1, |request| {
                match request.board.area() > from_area {
                    true => Run::new(outcome, ""),
                    false => right(puzzle, request.board),
                }
            });
            assert!(
                matches!(verdict, Verdict::Unjudged { cause, .. } if cause == wanted),
                "{verdict:?}"
            );
        }
    }
    let verdict = judge(Puzzle::Sacheon, 1, |request| {
        right(Puzzle::Friends4, request.board)
    });
    assert!(
        matches!(
            verdict,
            Verdict::Unjudged {
                cause: UnjudgedReason::OtherPuzzle,
                ..
            }
        ),
        "{verdict:?}"
    );
    let verdict = judge(Puzzle::Sacheon, 1, |request| {
        Run::new(Outcome::Order, right(Puzzle::Friends4, request.board).text)
    });
    assert!(
        matches!(
            verdict,
            Verdict::Unjudged {
                cause: UnjudgedReason::OtherPuzzle,
                ..
            }
        ),
        "{verdict:?}"
    );
}

#[test]
fn a_program_that_is_like_a_mistake_on_only_some_boards_is_not_given_its_name() {
    for puzzle in PUZZLES {
        // A misused letter is found by an experiment, which a second fault does not spoil.
        let is_modelled = |&(mistake, form): &_| form == 0 && mistake != Mistake::LetterAsEmpty;
        for model in models::all(puzzle).filter(is_modelled) {
            let verdict = judge(puzzle, 1, |request| match request.board.area() {
                ..=12 | 132 => models::run(puzzle, request.board, Some(model)),
                _ => Run::new(Outcome::Other, "null"),
            });
            assert!(
                matches!(&verdict, Verdict::Counterexample(Counterexample { suspects, .. }) if suspects.is_empty()),
                "{model:?}"
            );
        }
        for outcome in [Outcome::Threw, Outcome::Hung] {
            let verdict = judge(puzzle, 1, |_| Run::new(outcome, ""));
            assert!(
                matches!(&verdict, Verdict::Counterexample(Counterexample { suspects, .. }) if suspects.is_empty()),
                "{verdict:?}"
            );
        }
    }
}

#[test]
fn a_call_that_a_busy_machine_stretches_is_no_hang() {
    let verdict = judge(Puzzle::Friends4, 1, |request| match request.limit_ms {
        ..3_000 => Run::new(Outcome::Hung, ""),
        _ => right(Puzzle::Friends4, request.board),
    });
    assert!(matches!(verdict, Verdict::Pass { .. }), "{verdict:?}");
}

/// Right, unless the call before it in the same process ended in IMPOSSIBLE.
#[derive(Default)]
struct Forgetful {
    was_stuck: bool,
}

impl Runner for Forgetful {
    async fn run(&mut self, request: Request<'_>) -> Run {
        match request.leftover {
            Some(Leftover::OwnExamples) => return Run::unjudged(UnjudgedReason::NoSolution, ""),
            Some(Leftover::LastCall) if self.was_stuck => {
                return Run::new(Outcome::Order, "IMPOSSIBLE");
            }
            _ => {}
        }
        let run = right(Puzzle::Sacheon, request.board);
        self.was_stuck = run.text == "IMPOSSIBLE";
        run
    }

    fn now_ms(&self) -> f64 {
        0.0
    }

    fn progress(&mut self, _: Phase, _: usize, _: usize) {}
}

#[test]
fn state_between_calls_is_shown_by_the_smallest_pair() {
    let verdict = pollster::block_on(examine(Puzzle::Sacheon, 1, &mut Forgetful::default()));
    let Verdict::Counterexample(found) = verdict else {
        panic!("{verdict:?}")
    };
    assert_eq!(
        (found.before.as_ref().map(Board::area), found.board.area()),
        (Some(3), 2)
    );
    assert!(matches!(
        found.suspects[..],
        [Suspect {
            mistake: Mistake::KeepsState,
            round: 1,
            ..
        }]
    ));
}

#[test]
fn a_guess_gives_the_board_that_tells_its_suspects_apart() {
    let found = guess(
        Puzzle::Friends4,
        &board("AAA/ABB/ABB/AAA"),
        &Run::new(Outcome::Count, "4"),
    );
    let mut ends: Vec<String> = found
        .predictions
        .iter()
        .map(|each| format!("{:?}", each.ending))
        .collect();
    let count = ends.len();
    ends.sort();
    ends.dedup();
    assert!(count >= 2 && ends.len() == count, "{found:?}");
}

#[test]
fn plain_facts_are_stated_of_a_wrong_answer() {
    use Fact::*;
    let example = "CCBDE/AAADE/AAABF/CCBBF";
    for (rows, got, fact) in [
        (example, "6", Some(TotalAfterRound { round: 1 })),
        ("AAB/AAC", "2", Some(BlocksLeft)),
        (example, "16", Some(TooMany { count: 2 })),
        (example, "0", Some(TooFew { count: 14 })),
        (
            "ABB/CCA",
            "BCA",
            Some(TakesLater {
                round: 2,
                tile: 'C',
                first: 'A',
            }),
        ),
        (
            "ABB/CCA",
            "ABC",
            Some(TakesBlocked {
                round: 1,
                tile: 'A',
            }),
        ),
        (
            "BA*C/B.CA",
            "BA",
            Some(TakesBlocked {
                round: 2,
                tile: 'A',
            }),
        ),
        ("ABB/CCA", "BA", Some(StopsAfterRound { round: 2 })),
        ("ABB/CCA", "BB", None),
        ("ABB/CCA", "IMPOSSIBLE", None),
    ] {
        let (puzzle, outcome) = match got.parse::<u32>() {
            Ok(_) => (Puzzle::Friends4, Outcome::Count),
            Err(_) => (Puzzle::Sacheon, Outcome::Order),
        };
        assert_eq!(
            guess(puzzle, &board(rows), &Run::new(outcome, got)).fact,
            fact.map(|fact| fact.message(got)),
            "{rows} {got}"
        );
    }
}

#[test]
fn a_typed_number_is_blamed_only_on_a_usual_letter_of_the_board() {
    let letters = |rows: &str, got: u32| -> Vec<char> {
        let found = guess(
            Puzzle::Friends4,
            &board(rows),
            &Run::new(Outcome::Count, got.to_string()),
        );
        found
            .predictions
            .iter()
            .filter_map(|each| each.suspect.letter)
            .collect()
    };
    assert_eq!(
        (0..=20)
            .flat_map(|got| letters("CCBDE/AAADE/AAABF/CCBBF", got))
            .next(),
        None
    );
    assert_eq!(
        (letters("XXA/XXB", 0), letters("OOA/OOB", 0)),
        (vec!['X'], vec!['O'])
    );
}

#[test]
fn solvable_boards_of_the_largest_size_use_each_corner_and_edge() {
    let mut routes = Vec::new();
    for board in boards_tried(Puzzle::Sacheon, 1)
        .iter()
        .filter(|board| board.area() == 10_000)
    {
        let trace = tiletrace_core::sacheon::solve(board).unwrap();
        routes.extend(
            trace
                .rounds
                .first()
                .filter(|_| trace.stuck.is_empty())
                .map(|round| round.path.clone()),
        );
    }
    for [from, to] in [[[0, 0], [99, 99]], [[0, 99], [99, 0]]] {
        for bend in [[from[0], to[1]], [to[0], from[1]]] {
            assert!(
                routes.iter().any(|route| route[..] == [from, bend, to]),
                "{from:?} {bend:?}"
            );
        }
    }
}
