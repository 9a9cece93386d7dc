//! The boards that a search gives to a right program.

mod common;

use common::{SEED, assert_within_rules, check_with_seed, right_run};
use tiletrace_check::Verdict;
use tiletrace_core::{Board, Puzzle, grid, sacheon};

fn boards_tried(puzzle: Puzzle, seed: u32) -> Vec<Board> {
    let mut boards = Vec::new();
    let verdict = check_with_seed(puzzle, seed, |request| {
        boards.push(request.board.clone());
        right_run(puzzle, request.board)
    });
    // In Sacheon one more call opens the test of calls in one process. It is not counted.
    let uncounted = if puzzle == Puzzle::Sacheon { 1 } else { 0 };
    assert_eq!(
        verdict,
        Verdict::Pass {
            boards: boards.len() - uncounted,
            example_call: None
        }
    );
    boards
}

#[test]
fn the_seed_decides_the_boards() {
    for puzzle in Puzzle::ALL {
        let boards = boards_tried(puzzle, 1);
        assert_eq!(boards, boards_tried(puzzle, 1));
        assert_ne!(boards, boards_tried(puzzle, 2));
    }
}

#[test]
fn every_board_keeps_to_the_rules() {
    for puzzle in Puzzle::ALL {
        for board in boards_tried(puzzle, SEED) {
            assert_within_rules(puzzle, &board);
        }
    }
}

#[test]
fn the_widest_the_tallest_and_the_largest_size_are_tried() {
    for puzzle in Puzzle::ALL {
        let boards = boards_tried(puzzle, SEED);
        let (min, max) = puzzle.judge_sides().into_inner();
        for (height, width) in [(min, max), (max, min), (max, max)] {
            let has_size = |board: &Board| board.height() == height && board.width() == width;
            assert!(boards.iter().any(has_size), "{height}x{width}");
        }
    }
}

#[test]
fn some_board_has_every_letter() {
    let has_every_letter = |board: &Board| grid::letters(&grid::of(board)).len() == 26;
    for puzzle in Puzzle::ALL {
        assert!(boards_tried(puzzle, SEED).iter().any(has_every_letter));
    }
}

#[test]
fn some_boards_have_a_dull_answer_but_most_do_not() {
    for (puzzle, dull_answer) in [(Puzzle::Friends4, "0"), (Puzzle::Sacheon, "IMPOSSIBLE")] {
        let boards = boards_tried(puzzle, SEED);
        let dull_count = boards
            .iter()
            .filter(|board| right_run(puzzle, board).text == dull_answer)
            .count();
        assert!(dull_count >= boards.len() / 20, "{dull_count}");
        assert!(dull_count < boards.len() / 2, "{dull_count}");
    }
}

#[test]
fn solvable_boards_of_the_largest_size_use_each_corner_and_edge() {
    let mut first_routes = Vec::new();
    for board in boards_tried(Puzzle::Sacheon, SEED) {
        if board.area() < 100 * 100 {
            continue;
        }
        let trace = sacheon::solve(&board).unwrap();
        if trace.stuck.is_empty() {
            first_routes.push(trace.rounds[0].path.to_vec());
        }
    }
    for route in [
        [[0, 0], [0, 99], [99, 99]],
        [[0, 0], [99, 0], [99, 99]],
        [[0, 99], [0, 0], [99, 0]],
        [[0, 99], [99, 99], [99, 0]],
    ] {
        assert!(first_routes.contains(&route.to_vec()), "{route:?}");
    }
}
