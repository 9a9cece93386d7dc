//! The focus of a Sacheon program. `moves.rs` finds its first wrong move, `jobs.rs` learns which
//! lines do which job, and `decision.rs` finds the call that decided about one pair.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{EMPTY, WALL};

use super::decision::{Decision, is_checked_once};
use super::jobs::Jobs;
use super::moves::{Moves, WrongMove};
use crate::focus::evidence::{Evidence, Failure};
use crate::focus::general::{EndlessLoop, what_answers, what_ends};
use crate::focus::{Focus, Job, Symptom};

/// If a free pair was skipped, the board of that round with all other letters made walls. A program
/// that takes the pair there can see its route, and went wrong in choosing among pairs.
pub fn follow_up_board(evidence: &Evidence) -> Option<Grid> {
    let Moves::Wrong(wrong) = Moves::of(evidence) else {
        return None;
    };
    if !wrong.is_skip() || has_only_one_pair(evidence) {
        return None;
    }
    let is_kept = |content: u8| content == EMPTY || char::from(content) == wrong.tile;
    let or_wall = |content: u8| if is_kept(content) { content } else { WALL };
    let board = evidence.right_board_before(wrong.round);
    Some(grid::mapped(board, or_wall))
}

fn has_only_one_pair(evidence: &Evidence) -> bool {
    grid::letters(&evidence.call.start).len() == 1
}

pub fn find(evidence: &Evidence) -> Option<Focus> {
    let jobs = Jobs::learn(evidence);
    if evidence.failure == Failure::Stall {
        return Some(of_hang(evidence, &jobs, &EndlessLoop::find(evidence)?));
    }
    match Moves::of(evidence) {
        Moves::Wrong(wrong) => of_wrong_move(evidence, &jobs, &wrong),
        Moves::Right => Some(of_ending(evidence, &jobs)),
        Moves::Unknown => None,
    }
}

fn of_wrong_move(evidence: &Evidence, jobs: &Jobs, wrong: &WrongMove) -> Option<Focus> {
    let decision = Decision::find(evidence, jobs, wrong.round, wrong.tile);
    let takes_later = matches!(wrong.symptom, Symptom::TakesLater(_));
    let is_route_at_fault = if takes_later && is_checked_once(evidence, jobs, wrong.round) {
        // The program took the first pair that it tried, so it never tried the skipped one.
        false
    } else if wrong.is_skip() {
        let decision_about = |(round, tile)| Decision::find(evidence, jobs, round, tile);
        let about_taken = wrong.last_taken.and_then(decision_about);
        was_refused(evidence, decision.as_ref(), about_taken.as_ref())?
    } else {
        wrong.symptom == Symptom::TakesBlocked
    };

    let (job, lines, steps) = if !is_route_at_fault {
        let steps = evidence.span_in_round(&jobs.order, wrong.round);
        (Job::Order, jobs.order.clone(), steps)
    } else if let Some(decision) = decision {
        let lines = evidence.with_setup(&jobs.route_calls);
        (Job::Route, lines, Some(decision.steps))
    } else {
        let steps = evidence.span_in_round(&jobs.route, wrong.round);
        (Job::Route, evidence.with_setup(&jobs.route), steps)
    };
    Some(Focus {
        round: Some(wrong.round),
        steps,
        wrong_cells: wrong.cells.clone(),
        tile: Some(wrong.tile),
        ..Focus::new(job, wrong.symptom, &lines, evidence)
    })
}

/// Whether a free pair stayed because the route check refused it, and not because it was passed over.
/// `about_taken` is the decision about the last pair that went. `None` if nothing shows which.
fn was_refused(
    evidence: &Evidence,
    about_skipped: Option<&Decision>,
    about_taken: Option<&Decision>,
) -> Option<bool> {
    if has_only_one_pair(evidence) || evidence.passes_follow_up == Some(false) {
        return Some(true);
    }
    // With no play, the calls cannot be told apart by their rounds.
    let knows_rounds = evidence.play.is_some();
    let about_skipped = about_skipped.filter(|_| knows_rounds);
    let about_taken = about_taken.filter(|_| knows_rounds);
    match (about_skipped, about_taken) {
        // A check may return true for "free" or for "blocked", so only a difference means anything.
        (Some(skipped), Some(taken)) => Some(skipped.result != taken.result),
        // The program never asked about the pair.
        (None, Some(_)) => Some(false),
        _ if evidence.passes_follow_up == Some(true) => Some(false),
        (Some(_), None) => Some(true),
        (None, None) => None,
    }
}

fn of_hang(evidence: &Evidence, jobs: &Jobs, endless: &EndlessLoop) -> Focus {
    let [header, _] = endless.part;
    if jobs.route.contains(&header) {
        return endless.focus(Job::Route, evidence.code.reach(endless.part), evidence);
    }
    endless.focus(Job::Ending, jobs.order.clone(), evidence)
}

fn of_ending(evidence: &Evidence, jobs: &Jobs) -> Focus {
    let mut lines = what_answers(evidence, jobs.main_loop);
    if let Some(main_loop) = jobs.main_loop {
        lines.extend(what_ends(evidence, main_loop));
    }
    let lines = &lines - &jobs.route;
    Focus {
        steps: evidence.final_step(),
        ..Focus::new(Job::Ending, Symptom::RightBoards, &lines, evidence)
    }
}
