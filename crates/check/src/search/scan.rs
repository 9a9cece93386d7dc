//! Goes through the planned boards, and decides what to do about each failure.
//!
//! Wrong answers and crashes are cheap, so a few are collected and then shrunk together. A stall
//! costs a whole time limit, so it is looked into at once.

use tiletrace_core::Board;
use tiletrace_walk::Recorder;

use super::confirm::Retry;
use super::shrinking::{Goal, MAX_SHRINK_MS};
use super::{OrVerdict, Search, Start};
use crate::plan::Stage;
use crate::{Phase, Run, Runner, UnjudgedReason, shrink};

/// The time for all stages together. A slow program gets fewer boards of each.
const MAX_SCAN_MS: f64 = 11_000.0;
/// How many failing boards are collected. Shrinking one board often gets stuck before it is small,
/// but the best of three seldom does.
const MAX_COLLECTED_FAILURES: usize = 3;
/// After the first failure, how many more boards are tried in the hope of further ones.
const MAX_BOARDS_AFTER_FAILURE: usize = 400;

/// The boards with a wrong answer or a crash that have not been shrunk yet.
#[derive(Default)]
struct Failures {
    boards: Vec<Board>,
    /// How many boards had been tried when the first of these failed.
    tried_at_first: usize,
}

impl Failures {
    fn add(&mut self, board: Board, boards_tried: usize) {
        if self.boards.is_empty() {
            self.tried_at_first = boards_tried;
        }
        self.boards.push(board);
    }

    fn should_stop_collecting(&self, boards_tried: usize) -> bool {
        self.boards.len() == MAX_COLLECTED_FAILURES
            || boards_tried > self.tried_at_first + MAX_BOARDS_AFTER_FAILURE
    }

    fn take(&mut self) -> Vec<Board> {
        std::mem::take(&mut self.boards)
    }
}

/// Where the scan goes on after a board.
#[derive(PartialEq)]
enum Next {
    Board,
    /// The rest of this stage would most likely fail in the same inconclusive way.
    Stage,
}

impl<R: Runner + Recorder> Search<'_, R> {
    pub(super) async fn scan(&mut self, stages: Vec<Stage>) -> OrVerdict<()> {
        let ms_per_stage = MAX_SCAN_MS / stages.len() as f64;
        let mut failures = Failures::default();
        let mut started_ms: Option<f64> = None;

        for (stage_index, stage) in stages.into_iter().enumerate() {
            // Time that one stage leaves unused goes to the next.
            let allowed_ms = ms_per_stage * (stage_index + 1) as f64;
            for (board_index, board) in stage.enumerate() {
                let is_late =
                    started_ms.is_some_and(|started| self.runner.now_ms() > started + allowed_ms);
                // A program may pass only if it has met at least one board of every stage.
                let is_required = board_index == 0 && self.inconclusive.is_none();
                if is_late && !is_required {
                    break;
                }

                self.report_progress(Phase::Searching);
                let failure = self
                    .failure_on(&board, self.limit_ms(&board), Start::Reload)
                    .await?;
                self.boards_tried += 1;
                // The clock starts after the first board, so that starting the runtime does not
                // count against the program.
                if started_ms.is_none() {
                    started_ms = Some(self.runner.now_ms());
                }

                if let Some(run) = failure {
                    let next = self.handle_failure(board, &run, &mut failures).await?;
                    if next == Next::Stage {
                        break;
                    }
                }
                if failures.should_stop_collecting(self.boards_tried) {
                    self.shrink_and_confirm(failures.take()).await?;
                }
            }
        }
        self.shrink_and_confirm(failures.take()).await
    }

    async fn handle_failure(
        &mut self,
        board: Board,
        run: &Run,
        failures: &mut Failures,
    ) -> OrVerdict<Next> {
        let is_wrong_or_crashed = !run.has_stalled() && !run.is_unjudged();
        if is_wrong_or_crashed {
            failures.add(board, self.boards_tried);
            return Ok(Next::Board);
        }

        // The failures that are already in hand are better evidence, so they go first.
        self.shrink_and_confirm(failures.take()).await?;
        if run.has_stalled() {
            return self.investigate_stall(board, run).await;
        }
        self.note_inconclusive(
            UnjudgedReason::RuntimeLimit,
            size_and_error(&board, run),
            board,
        );
        Ok(Next::Stage)
    }

    /// Shrinks boards with a wrong answer or a crash, and ends the search with the simplest, if
    /// that fails on a fresh start too.
    async fn shrink_and_confirm(&mut self, failing_boards: Vec<Board>) -> OrVerdict<()> {
        let Some(first) = failing_boards.first().cloned() else {
            return Ok(());
        };
        let ms_per_board = MAX_SHRINK_MS / failing_boards.len() as f64;
        let mut shrunk = Vec::new();
        for board in failing_boards {
            shrunk.push(
                self.shrink(board, ms_per_board, Goal::WrongAnswerOrCrash)
                    .await?,
            );
        }
        shrunk.sort_by_key(shrink::complexity);

        self.confirm(&shrunk[0]).await?;
        self.confirm(&first).await?;

        // Neither board failed on a fresh start. State may have outlived a reload, so the scan goes
        // on with fresh starts only. If it already had those, the program itself is unsteady.
        if self.is_always_fresh {
            return Err(self.unjudged(UnjudgedReason::Unsteady, first.slashed(), Some(&first)));
        }
        self.is_always_fresh = true;
        Ok(())
    }

    /// A stall may be an endless loop, a slow program or a busy machine. It ends the search only if
    /// it shows again on a small board, with the longest time limit.
    async fn investigate_stall(&mut self, board: Board, run: &Run) -> OrVerdict<Next> {
        let shrunk = self
            .shrink(board.clone(), MAX_SHRINK_MS, Goal::AnyFailure)
            .await?;
        if self.is_small(&shrunk) && shrunk != board {
            self.confirm(&shrunk).await?;
        }

        let next = if self.is_small(&board) {
            Next::Board
        } else {
            Next::Stage
        };
        // Once a pass is ruled out, another long wait on a large board would not change that.
        if !self.is_small(&board) && self.inconclusive.is_some() {
            return Ok(next);
        }
        match self.confirm(&board).await? {
            Retry::Right => self.double_time_limits(),
            Retry::Excusable => {
                self.note_inconclusive(UnjudgedReason::TooSlow, size_and_error(&board, run), board);
            }
        }
        Ok(next)
    }
}

/// For example `30x30 RecursionError`, or just `30x30` if there was no error message.
fn size_and_error(board: &Board, run: &Run) -> String {
    let text = format!("{}x{} {}", board.height(), board.width(), run.text);
    text.trim_end().to_owned()
}
