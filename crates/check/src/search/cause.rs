//! Runs the program on further boards to find the cause of a confirmed failure. What the results
//! mean is decided by `crate::renaming` and `crate::diagnosis`.

use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::Recorder;

use super::{Search, Start, is_excusable};
use crate::diagnosis::{Diagnosis, Grade};
use crate::renaming::{self, Experiment, Trial};
use crate::trap::trap_boards;
use crate::{Outcome, Run, Runner, Suspect, deck};

/// The time for the renaming experiments, and again for the comparison with the models.
const MAX_DIAGNOSIS_MS: f64 = 4_000.0;
/// This many hangs on small boards do not count against that time, since a hang can be evidence.
/// After them, boards on which every model stalls are skipped.
const MAX_FREE_HANGS: usize = 3;
/// The time for a call on which a model hangs, once the program is known to hang too. It can be
/// short, because such a call only helps to name the cause.
const EXPECTED_HANG_LIMIT_MS: u32 = 100;
/// The deck is taken in strides of this length, so that a slow program still meets every size.
const DECK_STRIDE: usize = 16;

impl<R: Runner + Recorder> Search<'_, R> {
    /// The likely causes of `failure`, the run on `board`. There are none if no known mistake fits.
    pub(super) async fn find_cause(&mut self, board: &Board, failure: &Run) -> Vec<Suspect> {
        if let Some(suspect) = self.find_misused_letter(board).await {
            return vec![suspect];
        }
        self.compare_with_models(board, failure).await
    }

    /// Runs the renaming experiment for each letter of a board that has failed.
    async fn find_misused_letter(&mut self, board: &Board) -> Option<Suspect> {
        let deadline_ms = self.runner.now_ms() + MAX_DIAGNOSIS_MS;
        for experiment in renaming::experiments(self.puzzle, board) {
            if self.runner.now_ms() > deadline_ms {
                break;
            }
            if self.goes_as_predicted(&experiment).await {
                return Some(experiment.suspect());
            }
        }
        None
    }

    async fn goes_as_predicted(&mut self, experiment: &Experiment) -> bool {
        for Trial { board, should_pass } in &experiment.trials {
            let run = self.run(board, self.limit_ms(board), Start::Reload).await;
            let has_passed = self.is_right(board, &run);
            if is_excusable(self.puzzle, board, &run) || has_passed != *should_pass {
                return false;
            }
        }
        true
    }

    async fn compare_with_models(&mut self, counterexample: &Board, failure: &Run) -> Vec<Suspect> {
        let mut diagnosis = Diagnosis::new(self.puzzle, counterexample, failure);
        let boards = boards_to_compare_on(self.puzzle);
        let mut deadline_ms = self.runner.now_ms() + MAX_DIAGNOSIS_MS;
        let mut free_hangs_used = 0;

        for board in &boards {
            let started_ms = self.runner.now_ms();
            if diagnosis.has_ruled_out_all() || started_ms > deadline_ms {
                break;
            }

            // A stall on a large board takes long and shows nothing, since a right program may
            // stall there too.
            let is_small = self.is_small(board);
            let may_stall = diagnosis.some_model_stalls(board);
            if !is_small && may_stall {
                continue;
            }
            // Once the program is known to hang, a hang is risked only while it is free.
            let is_hang_free = is_small && free_hangs_used < MAX_FREE_HANGS;
            let must_avoid_hang = free_hangs_used > 0 && !is_hang_free;
            if must_avoid_hang && !diagnosis.some_model_finishes(board) {
                continue;
            }

            let limit_ms = if may_stall && failure.outcome == Outcome::Hung {
                EXPECTED_HANG_LIMIT_MS * self.time_limit_factor
            } else {
                self.limit_ms(board)
            };
            let run = self.run(board, limit_ms, Start::Reload).await;
            if run.outcome == Outcome::Hung && is_hang_free {
                free_hangs_used += 1;
                deadline_ms += self.runner.now_ms() - started_ms;
            }
            if !is_excusable(self.puzzle, board, &run) {
                diagnosis.weigh(board, Grade::of(self.puzzle, board, &run));
            }
        }
        diagnosis.suspects()
    }
}

/// The traps, which tell the most, and then the rest of the deck.
fn boards_to_compare_on(puzzle: Puzzle) -> Vec<Board> {
    let traps = trap_boards(puzzle);
    let deck = deck::deck(puzzle);
    let mut boards = traps.clone();
    for offset in 0..DECK_STRIDE {
        for board in deck[offset..].iter().step_by(DECK_STRIDE) {
            if !traps.contains(board) {
                boards.push(board.clone());
            }
        }
    }
    boards
}
