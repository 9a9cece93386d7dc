//! The last checks before a program is called wrong: that it fails again on a fresh start, and that
//! it is not a solution of the other puzzle.

use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::Recorder;

use super::{MAX_CALL_MS, OrVerdict, Search, Start, is_excusable};
use crate::endless::run_unless_endless;
use crate::{Counterexample, Outcome, Phase, Request, Run, Runner, UnjudgedReason};

/// Boards that keep to the rules of every puzzle, so that any solution can be run on them.
const BOARDS_OF_EVERY_PUZZLE: [[&str; 2]; 2] = [["AA", "BB"], ["AB", "AB"]];

/// How a second try went, if it did not confirm the failure.
#[derive(PartialEq)]
pub enum Retry {
    Right,
    /// The program failed again, but in a way that a right program might.
    Excusable,
}

impl<R: Runner + Recorder> Search<'_, R> {
    /// Tries a board again, on a fresh start and with the longest time limit. If the program fails
    /// with no excuse, this finds the cause and ends the search.
    pub(super) async fn confirm(&mut self, board: &Board) -> OrVerdict<Retry> {
        self.report_progress(Phase::Confirming);
        let request = Request {
            board,
            limit_ms: MAX_CALL_MS,
            is_fresh: true,
            leftover: None,
        };
        let run = run_unless_endless(self.puzzle, request, self.runner).await;
        let Some(run) = self.failure_in(board, run)? else {
            return Ok(Retry::Right);
        };
        if is_excusable(self.puzzle, board, &run) {
            return Ok(Retry::Excusable);
        }
        if self.solves_other_puzzle(&run).await {
            return Err(self.unjudged(UnjudgedReason::OtherPuzzle, String::new(), None));
        }

        let counterexample =
            Counterexample::new(self.puzzle, board, run.clone(), self.boards_tried);
        self.runner.found(&counterexample);
        self.report_progress(Phase::Diagnosing);
        let suspects = self.find_cause(board, &run).await;
        Err(Box::new(counterexample.caused_by(suspects)))
    }

    /// Whether the user chose the wrong puzzle, in which case the program must not be accused.
    async fn solves_other_puzzle(&mut self, failure: &Run) -> bool {
        if has_answer_type_of(self.puzzle, failure) {
            return false;
        }
        // A solution of the other puzzle may have mistakes too, so one right answer is enough.
        for rows in BOARDS_OF_EVERY_PUZZLE {
            let board = Board::from_rows(&rows).expect("these rows are a board");
            let run = self.run(&board, self.limit_ms(&board), Start::Reload).await;
            for other in Puzzle::ALL {
                if other != self.puzzle && reads_as_right_answer(other, &board, &run) {
                    return true;
                }
            }
        }
        false
    }
}

/// Whether the run returned the kind of answer that the puzzle has: a count, or an order.
fn has_answer_type_of(puzzle: Puzzle, run: &Run) -> bool {
    // A number in quotes is a string but no order, so it says nothing of the puzzle.
    let is_quoted_number = run.outcome == Outcome::Order && run.text.parse::<u32>().is_ok();
    if is_quoted_number {
        return false;
    }
    run.answer().is_some_and(|answer| answer.puzzle() == puzzle)
}

/// Whether the run returned the puzzle's answer in any type, such as `"4"` for 4.
fn reads_as_right_answer(puzzle: Puzzle, board: &Board, run: &Run) -> bool {
    let Some(answer) = puzzle.answer(board) else {
        return false;
    };
    run.letters_and_digits().eq(answer.to_string().bytes())
}
