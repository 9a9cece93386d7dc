//! From a board that has failed to the verdict: that it fails again, and why.

use tiletrace_core::{Answer, Board, Puzzle};

use super::{CONFIRM_MS, Flow, Search, excuses};
use crate::diagnosis::{Diagnosis, Mark};
use crate::renaming::{self, Experiment, Trial};
use crate::{
    Counterexample, Outcome, Phase, Run, Runner, Suspect, UnjudgedReason, deck, models, traps,
};

const DIAGNOSIS_MS: f64 = 4_000.0;
/// After this many, boards on which the program is expected to stall are skipped.
const STALLS_FOR_DIAGNOSIS: usize = 3;
/// The deck is taken in strides, so that a slow program still meets boards of every size.
const STRIDE: usize = 16;

impl<R: Runner> Search<'_, R> {
    /// Ends the search if the board fails on a fresh start too. Else, returns whether it was
    /// answered rightly.
    pub(super) async fn confirm(&mut self, board: &Board) -> Flow<bool> {
        self.show(Phase::Confirming);
        let Some(run) = self.failure(board, CONFIRM_MS, true).await? else {
            return Ok(true);
        };
        if excuses(self.puzzle, board, &run) {
            return Ok(false);
        }
        if self.solves_other_puzzle(&run).await {
            return Err(self.unjudged(UnjudgedReason::OtherPuzzle, String::new(), None));
        }
        let suspects = match self.find_misused_letter(board).await {
            Some(suspect) => vec![suspect],
            None => self.diagnose(board, &run).await,
        };
        Err(Counterexample::new(self.puzzle, board, run, self.boards)
            .caused_by(suspects)
            .into())
    }

    /// Whether the user chose the wrong puzzle, in which case the program must not be accused.
    async fn solves_other_puzzle(&mut self, run: &Run) -> bool {
        // A number in quotes is no order, so it says nothing of the puzzle.
        let is_quoted = run.outcome == Outcome::Order && run.text.parse::<u32>().is_ok();
        if !is_quoted
            && run
                .answer()
                .is_some_and(|answer| answer.puzzle() == self.puzzle)
        {
            return false;
        }
        // Boards of every puzzle. A faulty program for the other one need get only one of them
        // right.
        for rows in [["AA", "BB"], ["AB", "AB"]] {
            let board = Board::from_rows(&rows).expect("this is a board");
            let run = self.run(&board, self.limit_for(&board), false).await;
            let is_spelt = |answer: Answer| models::bare(&run).eq(answer.to_string().bytes());
            let mut others = Puzzle::ALL
                .into_iter()
                .filter(|&other| other != self.puzzle);
            if others.any(|other| other.answer(&board).is_some_and(is_spelt)) {
                return true;
            }
        }
        false
    }

    /// Runs the renaming experiment for each letter of a board that has failed.
    async fn find_misused_letter(&mut self, board: &Board) -> Option<Suspect> {
        let deadline = self.runner.now_ms() + DIAGNOSIS_MS;
        for experiment in renaming::experiments(self.puzzle, board) {
            if self.runner.now_ms() > deadline {
                break;
            }
            if self.bears_out(&experiment).await {
                return Some(experiment.suspect());
            }
        }
        None
    }

    async fn bears_out(&mut self, experiment: &Experiment) -> bool {
        for Trial { board, should_pass } in &experiment.trials {
            let run = self.run(board, self.limit_for(board), false).await;
            let has_passed = run.answer() == Some(self.expected(board));
            if excuses(self.puzzle, board, &run) || has_passed != *should_pass {
                return false;
            }
        }
        true
    }

    async fn diagnose(&mut self, board: &Board, run: &Run) -> Vec<Suspect> {
        let mut diagnosis = Diagnosis::new(self.puzzle, board, run);
        let traps: Vec<Board> = traps(self.puzzle)
            .into_iter()
            .map(|trap| trap.board)
            .collect();
        let deck = deck::deck(self.puzzle);
        let rest = (0..STRIDE).flat_map(|first| deck[first..].iter().step_by(STRIDE));
        let mut deadline = self.runner.now_ms() + DIAGNOSIS_MS;
        let mut stalls = 0;
        for board in traps
            .iter()
            .chain(rest.filter(|board| !traps.contains(board)))
        {
            let started = self.runner.now_ms();
            if diagnosis.is_over() || started > deadline {
                break;
            }
            let may_stall = stalls < STALLS_FOR_DIAGNOSIS && self.is_small(board);
            // A stall on a large board takes long, and shows nothing.
            if !self.is_small(board) && diagnosis.fears_stall(board)
                || stalls > 0 && !may_stall && !diagnosis.expects_answer(board)
            {
                continue;
            }
            let run = self.run(board, self.limit_for(board), false).await;
            if run.outcome == Outcome::Hung && may_stall {
                stalls += 1;
                deadline += self.runner.now_ms() - started;
            }
            // A right program may stall on a large board too.
            if !run.has_stalled() || self.is_small(board) {
                diagnosis.weigh(board, Mark::of(self.puzzle, board, &run));
            }
        }
        diagnosis.suspects()
    }
}
