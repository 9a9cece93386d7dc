//! Tests for state that one call leaves for the next, such as a global list that is never cleared.
//! The scan loads the code anew for each board, so it cannot see that. Only a program in which the
//! scan found no counterexample comes here.

use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::Recorder;

use super::confirm::Retry;
use super::shrinking::MAX_SHRINK_MS;
use super::{MAX_CALL_MS, OrVerdict, Search, Start, is_excusable};
use crate::puzzles::describe;
use crate::trap::trap_boards;
use crate::verdict::right_answer;
use crate::{
    Counterexample, ExampleCall, Leftover, Phase, Request, Run, Runner, UnjudgedReason, deck,
};

/// The time for the sequence of calls in one process.
const MAX_SEQUENCE_MS: f64 = 2_000.0;
/// The sequence opens with this many of the smallest boards. When a later call fails, these are
/// tried first as its cause, since they would give the simplest counterexample.
const OPENING_CALLS: usize = 6;
/// Then this many of the calls just before the failure are tried, which are its likeliest cause.
const MAX_RECENT_CALLS: usize = 12;

/// How a call went that was made with state left over.
enum LeftoverCall {
    Right,
    Failed(Box<Run>),
    /// The runner cannot make such a call, or a right program might fail in the same way.
    Unjudged,
}

/// The boards of two calls in one process: the one that leaves state, and the one that finds it.
type CallPair = [Board; 2];

impl<R: Runner + Recorder> Search<'_, R> {
    /// Where the judge solves many boards in one process, so do we.
    pub(super) async fn try_second_calls(&mut self) -> OrVerdict<()> {
        if !describe(self.puzzle).shares_process {
            return Ok(());
        }
        let sequence = call_sequence(self.puzzle);
        let first_failure = self
            .failure_on(&sequence[0], MAX_CALL_MS, Start::Fresh)
            .await?;
        if first_failure.is_some() {
            return Ok(());
        }

        let deadline_ms = self.runner.now_ms() + MAX_SEQUENCE_MS;
        for (index, board) in sequence.iter().enumerate().skip(1) {
            match self
                .call_with(Leftover::LastCall, board, self.limit_ms(board))
                .await
            {
                LeftoverCall::Right => {}
                LeftoverCall::Failed(run) => {
                    return self
                        .blame_earlier_call(&sequence[..index], board, &run)
                        .await;
                }
                LeftoverCall::Unjudged => break,
            }
            if self.runner.now_ms() >= deadline_ms {
                break;
            }
        }
        Ok(())
    }

    /// The program failed on `board` after the `earlier` calls. This ends the search if one of them
    /// alone is enough to cause that.
    async fn blame_earlier_call(
        &mut self,
        earlier: &[Board],
        board: &Board,
        failure: &Run,
    ) -> OrVerdict<()> {
        self.report_progress(Phase::Shrinking);
        // The board may be answered wrongly even without an earlier call.
        self.confirm(board).await?;

        let opening_calls = earlier.iter().take(OPENING_CALLS);
        let recent_calls = earlier.iter().rev().take(MAX_RECENT_CALLS);
        for before in opening_calls.chain(recent_calls) {
            let pair = [before.clone(), board.clone()];
            if self.pair_fails(&pair).await? {
                let shrunk = self
                    .shrink_calls(pair.clone(), MAX_SHRINK_MS, Self::pair_fails)
                    .await?;
                self.confirm_pair(&shrunk).await?;
                self.confirm_pair(&pair).await?;
            }
        }

        // No pair of calls shows the failure, so it takes more than two. If it was a single stall,
        // it is put down to a busy machine.
        if !failure.has_stalled() {
            self.note_inconclusive(UnjudgedReason::Unsteady, board.slashed(), board.clone());
        }
        Ok(())
    }

    async fn pair_fails(&mut self, pair: &CallPair) -> OrVerdict<bool> {
        let [_, board] = pair;
        let failure = self
            .second_call_failure(pair, self.limit_ms(board), Start::Reload)
            .await?;
        Ok(failure.is_some())
    }

    /// Ends the search if the pair fails on a fresh start, while its second board alone does not.
    async fn confirm_pair(&mut self, pair: &CallPair) -> OrVerdict<()> {
        let Some(run) = self
            .second_call_failure(pair, MAX_CALL_MS, Start::Fresh)
            .await?
        else {
            return Ok(());
        };
        let [before, board] = pair;
        if self.confirm(board).await? != Retry::Right {
            return Ok(());
        }
        let counterexample = Counterexample::new(self.puzzle, board, run, self.boards_tried);
        Err(Box::new(counterexample.after(before)))
    }

    /// Makes both calls, and gives the second run if the first was right and the second was not.
    async fn second_call_failure(
        &mut self,
        pair: &CallPair,
        limit_ms: u32,
        start: Start,
    ) -> OrVerdict<Option<Run>> {
        let [before, board] = pair;
        if self.failure_on(before, limit_ms, start).await?.is_some() {
            return Ok(None);
        }
        match self.call_with(Leftover::LastCall, board, limit_ms).await {
            LeftoverCall::Failed(run) => Ok(Some(*run)),
            LeftoverCall::Right | LeftoverCall::Unjudged => Ok(None),
        }
    }

    /// A file may call `solution` itself, to try an example. The search leaves such calls out, but
    /// the judge would run them. This looks for a trap that is answered wrongly after them.
    pub(super) async fn try_own_examples(&mut self) -> Option<ExampleCall> {
        for board in trap_boards(self.puzzle) {
            match self
                .call_with(Leftover::OwnExamples, &board, MAX_CALL_MS)
                .await
            {
                LeftoverCall::Right => {}
                LeftoverCall::Failed(run) => {
                    return Some(ExampleCall {
                        expected: right_answer(self.puzzle, &board),
                        ending: run.ending(),
                        board,
                    });
                }
                LeftoverCall::Unjudged => return None,
            }
        }
        None
    }

    async fn call_with(
        &mut self,
        leftover: Leftover,
        board: &Board,
        limit_ms: u32,
    ) -> LeftoverCall {
        let request = Request {
            board,
            limit_ms,
            is_fresh: false,
            leftover: Some(leftover),
        };
        let run = self.runner.run(request).await;
        if is_excusable(self.puzzle, board, &run) {
            LeftoverCall::Unjudged
        } else if self.is_right(board, &run) {
            LeftoverCall::Right
        } else {
            LeftoverCall::Failed(Box::new(run))
        }
    }
}

/// The small boards of the deck, in an order that is likely to expose leftover state.
///
/// It opens with boards that have the dull answer, since an early return leaves the most behind.
/// Then each other board comes twice, followed by a dull one. The dull ones are taken from the
/// largest down, so that sizes go down as well as up.
fn call_sequence(puzzle: Puzzle) -> Vec<Board> {
    let dull_answer = describe(puzzle).dull_answer;
    let (dull_boards, other_boards): (Vec<Board>, Vec<Board>) = deck::deck(puzzle)
        .into_iter()
        .filter(|board| deck::is_small(puzzle, board))
        .partition(|board| right_answer(puzzle, board).to_string() == dull_answer);

    let mut sequence: Vec<Board> = dull_boards.iter().take(OPENING_CALLS).cloned().collect();
    let dull_from_largest = dull_boards.iter().rev().cycle();
    for (other, dull) in other_boards.iter().zip(dull_from_largest) {
        sequence.extend([other.clone(), other.clone(), dull.clone()]);
    }
    sequence
}
