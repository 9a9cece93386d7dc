//! Chooses a failing board that shows the fault.
//!
//! The smallest failing board can be too small to show anything. On `AA/AA`, a scan that stops one
//! column short reads no cell at all. With a column added on the left, it is seen to read the
//! first two columns and to miss the third.

use tiletrace_core::{Puzzle, grid};
use tiletrace_walk::{Followed, Job, Recorder};

use crate::own_play::follow_counterexample;
use crate::puzzles::describe;
use crate::{Counterexample, Phase, Runner, Verdict, try_board};

/// Records the run on a search's counterexample, and gives the verdict its focus. If that run shows
/// too little, a slightly larger board takes its place, provided that it fails too and shows more.
pub async fn follow_on_clearest_board(
    puzzle: Puzzle,
    verdict: &mut Verdict,
    runner: &mut (impl Runner + Recorder),
) -> Option<Followed> {
    let Verdict::Counterexample(counterexample) = verdict else {
        return None;
    };
    runner.progress(Phase::Following, 0, 0);
    let followed = follow_counterexample(puzzle, counterexample, runner).await?;
    // Each further try of a program that hangs would take seconds.
    if shows_fault(&followed) || counterexample.ending.returned().is_none() {
        return Some(followed);
    }

    for roomier in (describe(puzzle).roomier_boards)(&grid::of(&counterexample.board)) {
        let is_fresh = true;
        let tried = try_board(puzzle, &grid::to_board(&roomier), is_fresh, runner).await;
        let Verdict::Counterexample(found) = tried else {
            continue;
        };
        let mut found = Counterexample {
            suspects: counterexample.suspects.clone(),
            boards: counterexample.boards,
            ..found
        };
        let refollowed = follow_counterexample(puzzle, &mut found, runner).await;
        if refollowed.as_ref().is_some_and(shows_fault) {
            *counterexample = found;
            return refollowed;
        }
    }
    Some(followed)
}

/// Whether there is a focus, and a scan that is at fault reads at least one cell.
fn shows_fault(followed: &Followed) -> bool {
    let Some(focus) = &followed.walk.focus else {
        return false;
    };
    if focus.job != Job::Find {
        return true;
    }
    let Some([first, last]) = focus.steps else {
        return true;
    };
    let mut steps = followed.walk.steps[first - 1..last].iter();
    steps.any(|step| !step.reads.is_empty() && focus.has_line(step.line))
}
