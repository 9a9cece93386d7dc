//! The search: runs the user's program on many boards, and comes to a verdict.
//!
//! Accusing a right program is the worst fault. So a failure counts only once it has shown in a
//! *fresh start* of the program, which is a new process or worker. And a *stall*, which is running
//! out of time, stack or memory, counts only on a small board.
//!
//! All the files here are methods of one [`Search`]:
//!
//! - `scan` goes through the planned boards, and decides what to do about each failure.
//! - `shrinking` makes a failing board simpler.
//! - `confirm` tries it on a fresh start, and ends the search if it fails again.
//! - `cause` then looks for the mistake.
//! - `leftovers` tests a program that got through the scan for state that outlives a call.

mod cause;
mod confirm;
mod leftovers;
mod scan;
mod shrinking;

use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::Recorder;

use crate::endless::run_unless_endless;
use crate::plan::{self, Stage};
use crate::puzzles::describe;
use crate::verdict::right_answer;
use crate::{Counterexample, Outcome, Phase, Request, Run, Runner, UnjudgedReason, Verdict, deck};

/// The time that one call gets at first.
const SMALL_BOARD_LIMIT_MS: u32 = 500;
const LARGE_BOARD_LIMIT_MS: u32 = 2_500;
/// The time for a call that decides the verdict. It is far longer, since a busy machine can stretch
/// a call many times over. No call gets more.
const MAX_CALL_MS: u32 = 6_000;

/// Searches for a board on which the runner's program is wrong. The same seed gives the same
/// boards.
pub async fn examine(puzzle: Puzzle, seed: u32, runner: &mut (impl Runner + Recorder)) -> Verdict {
    let stages = plan::stages(puzzle, describe(puzzle).search_recipes, seed);
    let mut search = Search {
        puzzle,
        runner,
        boards_tried: 0,
        boards_planned: stages.iter().map(ExactSizeIterator::len).sum(),
        is_always_fresh: false,
        inconclusive: None,
        aborted_shrink_calls: 0,
        time_limit_factor: 1,
    };
    match search.look_for_failure(stages).await {
        Err(verdict) => *verdict,
        Ok(()) => search.verdict_without_failure().await,
    }
}

/// The verdict of one call on one board. That is too little to name a cause.
pub async fn try_board(
    puzzle: Puzzle,
    board: &Board,
    is_fresh: bool,
    runner: &mut (impl Runner + Recorder),
) -> Verdict {
    let request = Request {
        board,
        limit_ms: LARGE_BOARD_LIMIT_MS,
        is_fresh,
        leftover: None,
    };
    let run = run_unless_endless(puzzle, request, runner).await;

    if let Outcome::Unjudged(reason) = run.outcome {
        return Verdict::unjudged(reason, run.text, None, 0);
    }
    if run.answer() == puzzle.answer(board) {
        return Verdict::pass(1);
    }
    if is_excusable(puzzle, board, &run) {
        return Verdict::unjudged(UnjudgedReason::TooSlow, run.text, Some(board), 1);
    }
    Counterexample::new(puzzle, board, run, 1).caused_by(Vec::new())
}

/// Whether a right program might also fail as `run` did.
fn is_excusable(puzzle: Puzzle, board: &Board, run: &Run) -> bool {
    if run.is_unjudged() {
        return true;
    }
    run.has_stalled() && !deck::is_small(puzzle, board)
}

/// Either a value with which the search goes on, or the verdict that ends it. Almost any run can
/// bring a verdict, so it travels as `Err`, and `?` passes it up to [`examine`].
type OrVerdict<T> = Result<T, Box<Verdict>>;

/// How the program is started for a call.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    /// The code is loaded anew in the process or worker that is already running, which is quick.
    Reload,
    /// In a new process or worker.
    Fresh,
}

/// A failure that cannot be held against the program, but that also keeps it from passing.
struct Inconclusive {
    reason: UnjudgedReason,
    detail: String,
    board: Board,
}

struct Search<'a, R> {
    puzzle: Puzzle,
    runner: &'a mut R,
    /// How many of the planned boards have been run. Runs to shrink or to diagnose do not count.
    boards_tried: usize,
    boards_planned: usize,
    /// Whether every call gets a fresh start. It is set once state is seen to outlive a reload.
    is_always_fresh: bool,
    /// The first inconclusive failure. It becomes the verdict, unless a counterexample is found.
    inconclusive: Option<Inconclusive>,
    /// How many calls have hung or broken our runtime while boards were being shrunk.
    aborted_shrink_calls: usize,
    /// What the time limits are multiplied by. It grows when a stall turns out to be slowness.
    time_limit_factor: u32,
}

impl<R: Runner + Recorder> Search<'_, R> {
    async fn look_for_failure(&mut self, stages: Vec<Stage>) -> OrVerdict<()> {
        self.scan(stages).await?;
        self.try_second_calls().await
    }

    async fn verdict_without_failure(mut self) -> Verdict {
        let example_call = self.try_own_examples().await;
        let boards = self.boards_tried;
        match self.inconclusive {
            Some(Inconclusive {
                reason,
                detail,
                board,
            }) => Verdict::Unjudged {
                cause: reason,
                detail,
                board: Some(board),
                boards,
                example_call,
            },
            None => Verdict::Pass {
                boards,
                example_call,
            },
        }
    }

    async fn run(&mut self, board: &Board, limit_ms: u32, start: Start) -> Run {
        let request = Request {
            board,
            limit_ms,
            is_fresh: start == Start::Fresh || self.is_always_fresh,
            leftover: None,
        };
        self.runner.run(request).await
    }

    /// Runs the program on a board, and gives the run unless the answer was right.
    async fn failure_on(
        &mut self,
        board: &Board,
        limit_ms: u32,
        start: Start,
    ) -> OrVerdict<Option<Run>> {
        let run = self.run(board, limit_ms, start).await;
        self.failure_in(board, run)
    }

    /// Gives the run back, unless its answer was right.
    ///
    /// The search ends if the program cannot be run at all, as with a syntax error. A limit of our
    /// own runtime does not end it, since other boards may stay within that limit.
    fn failure_in(&self, board: &Board, run: Run) -> OrVerdict<Option<Run>> {
        if let Outcome::Unjudged(reason) = run.outcome
            && reason != UnjudgedReason::RuntimeLimit
        {
            return Err(self.unjudged(reason, run.text, None));
        }
        if self.is_right(board, &run) {
            return Ok(None);
        }
        Ok(Some(run))
    }

    fn is_right(&self, board: &Board, run: &Run) -> bool {
        run.answer() == Some(right_answer(self.puzzle, board))
    }

    fn is_small(&self, board: &Board) -> bool {
        deck::is_small(self.puzzle, board)
    }

    /// The time for an ordinary call on this board.
    fn limit_ms(&self, board: &Board) -> u32 {
        let base_ms = if self.is_small(board) {
            SMALL_BOARD_LIMIT_MS
        } else {
            LARGE_BOARD_LIMIT_MS
        };
        (base_ms * self.time_limit_factor).min(MAX_CALL_MS)
    }

    fn double_time_limits(&mut self) {
        let max_factor = MAX_CALL_MS / SMALL_BOARD_LIMIT_MS;
        self.time_limit_factor = (self.time_limit_factor * 2).min(max_factor);
    }

    /// Keeps the program from passing. Only the first such failure is reported.
    fn note_inconclusive(&mut self, reason: UnjudgedReason, detail: String, board: Board) {
        if self.inconclusive.is_none() {
            self.inconclusive = Some(Inconclusive {
                reason,
                detail,
                board,
            });
        }
    }

    fn unjudged(
        &self,
        reason: UnjudgedReason,
        detail: String,
        board: Option<&Board>,
    ) -> Box<Verdict> {
        Box::new(Verdict::unjudged(reason, detail, board, self.boards_tried))
    }

    fn report_progress(&mut self, phase: Phase) {
        self.runner
            .progress(phase, self.boards_tried, self.boards_planned);
    }
}
