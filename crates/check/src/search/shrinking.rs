//! Makes a failing board simpler, one change at a time, for as long as the program still fails.
//! `crate::shrink` proposes the changes.

use std::collections::BTreeSet;

use tiletrace_core::Board;
use tiletrace_walk::Recorder;

use super::{OrVerdict, Search, Start};
use crate::{Outcome, Phase, Runner, shrink};

/// The time for shrinking one set of failures.
pub const MAX_SHRINK_MS: f64 = 5_000.0;
/// The time for one call while a stall is shrunk. It can be short, because the result is confirmed
/// with the longest limit.
const STALL_LIMIT_MS: u32 = 200;
/// After this many aborted calls, nothing more is shrunk. Each costs a time limit and a restart.
const MAX_ABORTED_CALLS: usize = 10;

/// What the program must still do on a simpler board, for that board to be kept.
#[derive(Clone, Copy)]
pub enum Goal {
    WrongAnswerOrCrash,
    /// A stall counts too.
    AnyFailure,
}

impl<R: Runner + Recorder> Search<'_, R> {
    pub(super) async fn shrink(
        &mut self,
        board: Board,
        time_ms: f64,
        goal: Goal,
    ) -> OrVerdict<Board> {
        let still_fails =
            async |search: &mut Self, [board]: &[Board; 1]| search.meets_goal(board, goal).await;
        let [shrunk] = self.shrink_calls([board], time_ms, still_fails).await?;
        Ok(shrunk)
    }

    async fn meets_goal(&mut self, board: &Board, goal: Goal) -> OrVerdict<bool> {
        let limit_ms = match goal {
            Goal::WrongAnswerOrCrash => self.limit_ms(board),
            Goal::AnyFailure => STALL_LIMIT_MS * self.time_limit_factor,
        };
        let Some(run) = self.failure_on(board, limit_ms, Start::Reload).await? else {
            return Ok(false);
        };
        if run.outcome == Outcome::Hung || run.is_unjudged() {
            self.aborted_shrink_calls += 1;
        }
        if run.is_unjudged() {
            return Ok(false);
        }
        Ok(match goal {
            Goal::WrongAnswerOrCrash => !run.has_stalled(),
            Goal::AnyFailure => true,
        })
    }

    /// Shrinks the boards of `N` calls in a row. It takes the first change to any of them after
    /// which `still_fails` holds, and starts over from there, until no change does or time is up.
    pub(super) async fn shrink_calls<const N: usize>(
        &mut self,
        mut boards: [Board; N],
        time_ms: f64,
        still_fails: impl AsyncFn(&mut Self, &[Board; N]) -> OrVerdict<bool>,
    ) -> OrVerdict<[Board; N]> {
        self.report_progress(Phase::Shrinking);
        let deadline_ms = self.runner.now_ms() + time_ms;
        let mut tried = BTreeSet::new();
        'start_over: loop {
            for index in 0..N {
                for simpler_board in shrink::candidates(self.puzzle, &boards[index]) {
                    let is_late = self.runner.now_ms() > deadline_ms;
                    if is_late || self.aborted_shrink_calls >= MAX_ABORTED_CALLS {
                        return Ok(boards);
                    }
                    let mut changed = boards.clone();
                    changed[index] = simpler_board;
                    let is_new = tried.insert(changed.each_ref().map(Board::row_strings));
                    if is_new && still_fails(self, &changed).await? {
                        boards = changed;
                        continue 'start_over;
                    }
                }
            }
            return Ok(boards);
        }
    }
}
