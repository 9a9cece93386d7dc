//! The search. Accusing a right program is the worst fault, so a failure counts only once a fresh
//! start of the program has shown it, and running out of time counts only on a small board.

mod confirm;
mod leftovers;

use std::collections::BTreeSet;

use tiletrace_core::{Answer, Board, Puzzle};

use crate::puzzles::describe;
use crate::{
    Counterexample, Outcome, Phase, Request, Run, Runner, UnjudgedReason, Verdict, deck, plan,
    shrink,
};

/// The time for all stages together. A slow program gets fewer boards of each.
const SEARCH_MS: f64 = 11_000.0;
const SHRINK_MS: f64 = 5_000.0;

/// Limits for one call.
const SMALL_BOARD_MS: u32 = 500;
const LARGE_BOARD_MS: u32 = 2_500;
/// Far more, since a busy machine can stretch a call many times over.
const CONFIRM_MS: u32 = 6_000;
const SHRINK_STALL_MS: u32 = 200;

/// A greedy shrink often gets stuck, and the best of three seldom does.
const STARTS: usize = 3;
/// How many more boards are tried for the second and third start.
const BOARDS_FOR_STARTS: usize = 400;
/// Each stall costs a whole time limit and a restart.
const STALLS_WHILE_SHRINKING: usize = 10;

/// The same seed gives the same boards.
pub async fn examine(puzzle: Puzzle, seed: u32, runner: &mut impl Runner) -> Verdict {
    let stages = plan::stages(puzzle, describe(puzzle).recipes, seed);
    let planned = stages.iter().map(ExactSizeIterator::len).sum();
    let mut search = Search {
        puzzle,
        runner,
        boards: 0,
        planned,
        is_always_fresh: false,
        doubt: None,
        stalls: 0,
        patience: 1,
    };
    let flow = async {
        search.scan(stages).await?;
        search.try_second_calls().await
    };
    if let Err(verdict) = flow.await {
        return *verdict;
    }
    let (example_call, boards) = (search.try_own_examples().await, search.boards);
    match search.doubt {
        Some((cause, detail, board)) => Verdict::Unjudged {
            cause,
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

/// One call on one board, which is too little to name a cause.
pub async fn try_board(
    puzzle: Puzzle,
    board: &Board,
    is_fresh: bool,
    runner: &mut impl Runner,
) -> Verdict {
    let run = runner
        .run(Request {
            board,
            limit_ms: LARGE_BOARD_MS,
            is_fresh,
            leftover: None,
        })
        .await;
    match run.outcome {
        Outcome::Unjudged(cause) => Verdict::unjudged(cause, run.text, None, 0),
        _ if run.answer() == puzzle.answer(board) => Verdict::pass(1),
        _ if excuses(puzzle, board, &run) => {
            Verdict::unjudged(UnjudgedReason::TooSlow, run.text, Some(board), 1)
        }
        _ => Counterexample::new(puzzle, board, run, 1).caused_by(Vec::new()),
    }
}

/// Whether a right program might end so too.
fn excuses(puzzle: Puzzle, board: &Board, run: &Run) -> bool {
    matches!(run.outcome, Outcome::Unjudged(_))
        || run.has_stalled() && !deck::is_small(puzzle, board)
}

/// `Err` ends the search with its verdict.
type Flow<T> = Result<T, Box<Verdict>>;

struct Search<'a, R> {
    puzzle: Puzzle,
    runner: &'a mut R,
    boards: usize,
    planned: usize,
    /// Set once state is seen to outlive a reload of the code.
    is_always_fresh: bool,
    /// Why the verdict cannot be a pass.
    doubt: Option<(UnjudgedReason, String, Board)>,
    stalls: usize,
    /// What the limits are multiplied by. It grows when a stall turns out to be slowness.
    patience: u32,
}

impl<R: Runner> Search<'_, R> {
    async fn scan(&mut self, stages: Vec<plan::Stage>) -> Flow<()> {
        let mut starts: Vec<Board> = Vec::new();
        let mut first_failure = 0;
        let mut started = None;
        let share = SEARCH_MS / stages.len() as f64;
        for (index, stage) in stages.into_iter().enumerate() {
            for (tried, board) in stage.enumerate() {
                let is_late = started.is_some_and(|started| {
                    self.runner.now_ms() > started + share * (index + 1) as f64
                });
                if is_late && (tried > 0 || self.doubt.is_some()) {
                    break;
                }
                self.show(Phase::Searching);
                let failure = self.failure(&board, self.limit_for(&board), false).await?;
                // The clock starts after the first board, so that starting the runtime does not
                // count against the program.
                started.get_or_insert(self.runner.now_ms());
                self.boards += 1;
                match failure {
                    Some(run)
                        if run.has_stalled()
                            || run.outcome == Outcome::Unjudged(UnjudgedReason::RuntimeLimit) =>
                    {
                        self.settle_failures(&mut starts).await?;
                        if !self.settle_stall(board, run).await? {
                            break;
                        }
                    }
                    Some(_) => {
                        first_failure = if starts.is_empty() {
                            self.boards
                        } else {
                            first_failure
                        };
                        starts.push(board);
                    }
                    None => {}
                }
                if starts.len() == STARTS || self.boards > first_failure + BOARDS_FOR_STARTS {
                    self.settle_failures(&mut starts).await?;
                }
            }
        }
        self.settle_failures(&mut starts).await
    }

    fn show(&mut self, phase: Phase) {
        self.runner.progress(phase, self.boards, self.planned);
    }

    fn expected(&self, board: &Board) -> Answer {
        self.puzzle
            .answer(board)
            .expect("every board here keeps to the rules")
    }

    fn is_small(&self, board: &Board) -> bool {
        deck::is_small(self.puzzle, board)
    }

    fn limit_for(&self, board: &Board) -> u32 {
        CONFIRM_MS.min(
            self.patience
                * if self.is_small(board) {
                    SMALL_BOARD_MS
                } else {
                    LARGE_BOARD_MS
                },
        )
    }

    async fn run(&mut self, board: &Board, limit_ms: u32, is_fresh: bool) -> Run {
        let is_fresh = is_fresh || self.is_always_fresh;
        self.runner
            .run(Request {
                board,
                limit_ms,
                is_fresh,
                leftover: None,
            })
            .await
    }

    /// The run, unless it gave the right answer.
    async fn failure(&mut self, board: &Board, limit_ms: u32, is_fresh: bool) -> Flow<Option<Run>> {
        let run = self.run(board, limit_ms, is_fresh).await;
        match run.outcome {
            Outcome::Unjudged(cause) if cause != UnjudgedReason::RuntimeLimit => {
                Err(self.unjudged(cause, run.text, None))
            }
            _ => Ok((run.answer() != Some(self.expected(board))).then_some(run)),
        }
    }

    fn unjudged(
        &self,
        cause: UnjudgedReason,
        detail: String,
        board: Option<&Board>,
    ) -> Box<Verdict> {
        Box::new(Verdict::unjudged(cause, detail, board, self.boards))
    }

    /// Shrinks wrong answers and crashes, and reports the smallest that a fresh start shows again.
    async fn settle_failures(&mut self, starts: &mut Vec<Board>) -> Flow<()> {
        let Some(first) = starts.first().cloned() else {
            return Ok(());
        };
        let share = SHRINK_MS / starts.len() as f64;
        let mut shrunk = Vec::new();
        for start in starts.drain(..) {
            shrunk.push(self.shrink(start, share, false).await?);
        }
        shrunk.sort_by_key(shrink::weight);
        for board in [&shrunk[0], &first] {
            self.confirm(board).await?;
        }
        if std::mem::replace(&mut self.is_always_fresh, true) {
            return Err(self.unjudged(UnjudgedReason::Unsteady, first.slashed(), Some(&first)));
        }
        Ok(())
    }

    /// Returns whether it was only a hiccup of the machine, so that the stage can go on.
    async fn settle_stall(&mut self, board: Board, run: Run) -> Flow<bool> {
        let detail = format!("{}x{} {}", board.height(), board.width(), run.text)
            .trim_end()
            .to_owned();
        if !run.has_stalled() {
            self.doubt
                .get_or_insert((UnjudgedReason::RuntimeLimit, detail, board));
            return Ok(false);
        }
        let smallest = self.shrink(board.clone(), SHRINK_MS, true).await?;
        if self.is_small(&smallest) && smallest != board {
            self.confirm(&smallest).await?;
        }
        let is_small = self.is_small(&board);
        if !is_small && self.doubt.is_some() {
            return Ok(false);
        }
        if self.confirm(&board).await? {
            self.patience = (self.patience * 2).min(CONFIRM_MS / SMALL_BOARD_MS);
        } else {
            self.doubt
                .get_or_insert((UnjudgedReason::TooSlow, detail, board));
        }
        Ok(is_small)
    }

    async fn shrink(&mut self, board: Board, time_ms: f64, accepts_stalls: bool) -> Flow<Board> {
        let still_fails = async |search: &mut Self, [board]: &[Board; 1]| {
            let limit = if accepts_stalls {
                search.patience * SHRINK_STALL_MS
            } else {
                search.limit_for(board)
            };
            let Some(run) = search.failure(board, limit, false).await? else {
                return Ok(false);
            };
            let is_ours = matches!(run.outcome, Outcome::Unjudged(_));
            search.stalls += usize::from(run.outcome == Outcome::Hung || is_ours);
            Ok(!is_ours && (accepts_stalls || !run.has_stalled()))
        };
        self.shrink_calls([board], time_ms, still_fails)
            .await
            .map(|[board]| board)
    }

    /// Makes the boards of one or more calls simpler, one change at a time, for as long as the
    /// calls still fail.
    async fn shrink_calls<const N: usize>(
        &mut self,
        mut boards: [Board; N],
        time_ms: f64,
        still_fails: impl AsyncFn(&mut Self, &[Board; N]) -> Flow<bool>,
    ) -> Flow<[Board; N]> {
        self.show(Phase::Shrinking);
        let deadline = self.runner.now_ms() + time_ms;
        let mut tried = BTreeSet::new();
        'smaller: loop {
            for which in 0..N {
                for simpler in shrink::candidates(self.puzzle, &boards[which]) {
                    if self.runner.now_ms() > deadline || self.stalls >= STALLS_WHILE_SHRINKING {
                        return Ok(boards);
                    }
                    let mut next = boards.clone();
                    next[which] = simpler;
                    if tried.insert(next.each_ref().map(Board::row_strings))
                        && still_fails(self, &next).await?
                    {
                        boards = next;
                        continue 'smaller;
                    }
                }
            }
            return Ok(boards);
        }
    }
}
