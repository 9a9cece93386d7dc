//! State that one call leaves for the next. Only a program that is right on a fresh start comes
//! here.

use tiletrace_core::Board;

use super::{CONFIRM_MS, Flow, SHRINK_MS, Search, excuses};
use crate::puzzles::describe;
use crate::{
    Counterexample, ExampleCall, Leftover, Phase, Request, Run, Runner, UnjudgedReason, deck, traps,
};

const SEQUENCE_MS: f64 = 2_000.0;
/// How many of the calls before a failure are tried as its cause.
const EARLIER_CALLS: usize = 12;

impl<R: Runner> Search<'_, R> {
    /// `None` if the call could not be made or judged. Else the run, unless it gave the right
    /// answer.
    async fn failure_with(
        &mut self,
        leftover: Leftover,
        board: &Board,
        limit_ms: u32,
    ) -> Option<Option<Run>> {
        let request = Request {
            board,
            limit_ms,
            is_fresh: false,
            leftover: Some(leftover),
        };
        let run = self.runner.run(request).await;
        let is_excused = excuses(self.puzzle, board, &run);
        (!is_excused).then(|| (run.answer() != Some(self.expected(board))).then_some(run))
    }

    /// Where the judge solves many boards in one process, so do we.
    pub(super) async fn try_second_calls(&mut self) -> Flow<()> {
        let description = describe(self.puzzle);
        if !description.shares_process {
            return Ok(());
        }
        // An early return is what leaves most behind. After those, sizes go down as well as up.
        let (dull, others): (Vec<Board>, Vec<Board>) = deck::deck(self.puzzle)
            .into_iter()
            .filter(|board| self.is_small(board))
            .partition(|board| self.expected(board).to_string() == description.dull_answer);
        let mut calls: Vec<&Board> = dull.iter().take(EARLIER_CALLS / 2).collect();
        calls.extend(
            others
                .iter()
                .zip(dull.iter().rev().cycle())
                .flat_map(|(other, dull)| [other, other, dull]),
        );

        if self.failure(calls[0], CONFIRM_MS, true).await?.is_some() {
            return Ok(());
        }
        let deadline = self.runner.now_ms() + SEQUENCE_MS;
        for (index, &board) in calls.iter().enumerate().skip(1) {
            match self
                .failure_with(Leftover::LastCall, board, self.limit_for(board))
                .await
            {
                Some(None) if self.runner.now_ms() < deadline => {}
                Some(Some(run)) => {
                    return self.settle_second_call(&calls[..index], board, &run).await;
                }
                _ => break,
            }
        }
        Ok(())
    }

    async fn settle_second_call(
        &mut self,
        earlier: &[&Board],
        board: &Board,
        run: &Run,
    ) -> Flow<()> {
        self.show(Phase::Shrinking);
        // The second board may be answered wrongly even without an earlier call.
        self.confirm(board).await?;
        // Of the earlier calls, the first have the smallest boards, and the latest are the
        // likeliest cause.
        for &before in earlier
            .iter()
            .take(EARLIER_CALLS / 2)
            .chain(earlier.iter().rev().take(EARLIER_CALLS))
        {
            let first = [before.clone(), board.clone()];
            if self.second_call(&first, false).await?.is_none() {
                continue;
            }
            let still_fails = async |search: &mut Self, pair: &[Board; 2]| {
                Ok(search.second_call(pair, false).await?.is_some())
            };
            for pair in [
                self.shrink_calls(first.clone(), SHRINK_MS, still_fails)
                    .await?,
                first,
            ] {
                if let Some(run) = self.second_call(&pair, true).await?
                    && self.confirm(&pair[1]).await?
                {
                    let found = Counterexample::new(self.puzzle, &pair[1], run, self.boards);
                    return Err(found.after(&pair[0]).into());
                }
            }
        }
        // No pair of calls shows the failure, so it needs more. A single stall is put down to a
        // busy machine.
        if !run.has_stalled() {
            self.doubt
                .get_or_insert((UnjudgedReason::Unsteady, board.slashed(), board.clone()));
        }
        Ok(())
    }

    /// The second run, if the first is right and the second is not.
    async fn second_call(
        &mut self,
        [before, board]: &[Board; 2],
        is_final: bool,
    ) -> Flow<Option<Run>> {
        let limit_ms = if is_final {
            CONFIRM_MS
        } else {
            self.limit_for(board)
        };
        if self.failure(before, limit_ms, is_final).await?.is_some() {
            return Ok(None);
        }
        Ok(self
            .failure_with(Leftover::LastCall, board, limit_ms)
            .await
            .flatten())
    }

    /// The search leaves a file's own examples out, but the judge would run them.
    pub(super) async fn try_own_examples(&mut self) -> Option<ExampleCall> {
        for board in traps(self.puzzle).into_iter().map(|trap| trap.board) {
            if let Some(run) = self
                .failure_with(Leftover::OwnExamples, &board, CONFIRM_MS)
                .await?
            {
                let (expected, ending) = (self.expected(&board), run.ending());
                return Some(ExampleCall {
                    board,
                    expected,
                    ending,
                });
            }
        }
        None
    }
}
