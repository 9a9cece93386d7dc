//! The focus of a Friends4 program. `jobs.rs` learns which lines do which job, and `damage.rs` says
//! what is wrong with the board after a round.

use super::damage::{self, Damage};
use super::jobs::Jobs;
use crate::focus::code::Lines;
use crate::focus::evidence::{Change, Evidence, Failure};
use crate::focus::general::{EndlessLoop, what_answers, what_ends};
use crate::focus::{Focus, Job, Symptom, flow, names};

pub fn find(evidence: &Evidence) -> Option<Focus> {
    let rounds = evidence.play?.rounds();
    let own_play = evidence.own_play?;
    let jobs = Jobs::learn(evidence);

    if let Some(round) = own_play.differs
        && let Some(changes) = rounds.get(round - 1)
    {
        return Some(of_wrong_round(evidence, &jobs, round, changes));
    }
    if evidence.failure == Failure::Stall {
        return Some(of_hang(evidence, &jobs, &EndlessLoop::find(evidence)?));
    }
    match own_play.differs {
        Some(round) => of_unplayed_round(evidence, &jobs, round),
        None if own_play.is_cut => None,
        None => Some(of_count(evidence, &jobs)),
    }
}

fn of_wrong_round(evidence: &Evidence, jobs: &Jobs, round: usize, changes: &[Change]) -> Focus {
    let Damage {
        job,
        symptom,
        cells,
        has_false_squares,
    } = Damage::of(changes, &jobs.erasing);
    let (lines, steps) = match job {
        // Later on, a false square may also be a mark that an earlier round left.
        Job::Find if has_false_squares && round == 1 => (
            square_test(evidence, jobs),
            steps_of_find(evidence, jobs, round),
        ),
        Job::Find => (
            with_setup_of_find(evidence, jobs),
            steps_of_find(evidence, jobs, round),
        ),
        Job::Fall => (jobs.fall.clone(), steps_of_fall(evidence, jobs, round)),
        _ => {
            let lines = &with_setup_of_find(evidence, jobs) | &jobs.fall;
            let steps = evidence.steps_of_round(round);
            let steps = steps.and_then(|steps| evidence.span_of(&lines, steps));
            (lines, steps)
        }
    };
    Focus {
        round: Some(round),
        steps,
        wrong_cells: cells,
        ..Focus::new(job, symptom, &lines, evidence)
    }
}

/// The part of the scan that tests for a square, without what it does on finding one.
fn square_test(evidence: &Evidence, jobs: &Jobs) -> Lines {
    let code = &evidence.code;
    let reading = &evidence.lines_reading_before_changes() & &jobs.find;
    let (Some(idle), false) = (evidence.idle, reading.is_empty()) else {
        return with_setup_of_find(evidence, jobs);
    };
    let is_outside_scan = |line: &u32| !jobs.scan.contains(line);
    let mut others: Lines = jobs
        .erasing
        .union(&jobs.fall)
        .copied()
        .filter(is_outside_scan)
        .collect();
    others.extend(jobs.round_loop.map(|[header, _]| header));

    let mut lines = code.grow(&reading, &others);
    // The idle board has no square, so an assignment that does not run there is one that marks.
    lines.retain(|&line| idle.count(line) > 0 || names::assigned(code.text(line)).is_empty());
    let setup = &evidence.with_setup(&lines) - &(&jobs.find | &jobs.fall);
    &lines | &setup
}

fn with_setup_of_find(evidence: &Evidence, jobs: &Jobs) -> Lines {
    &jobs.find | &(&evidence.with_setup(&jobs.find) - &jobs.fall)
}

/// From the start of the round's scan until its last erase.
fn steps_of_find(evidence: &Evidence, jobs: &Jobs, round: usize) -> Option<[usize; 2]> {
    let [first, _] = evidence.span_of(&jobs.find, evidence.steps_of_round(round)?)?;
    let mut steps = evidence.steps_in(evidence.steps_of_round(round)?);
    let (last, _) =
        steps.rfind(|(_, step)| !step.writes.is_empty() && jobs.find.contains(&step.line))?;
    Some([first, last])
}

/// From the round's first change until the next scan. The fall may read on after its last change.
fn steps_of_fall(evidence: &Evidence, jobs: &Jobs, round: usize) -> Option<[usize; 2]> {
    let in_round = evidence.steps_of_round(round)?;
    let last_change = *in_round.end();
    let (first_change, _) = evidence
        .steps_in(in_round)
        .find(|(_, step)| !step.writes.is_empty())?;

    let mut later = evidence.steps_in(last_change..=usize::MAX);
    later.find(|(_, step)| jobs.fall.contains(&step.line));
    let next_scan = later.find(|(_, step)| !jobs.fall.contains(&step.line));
    let last = next_scan.map_or(evidence.walk.steps.len(), |(number, _)| number - 1);
    evidence.span_of(&jobs.fall, first_change..=last)
}

/// The board has a square, and the program leaves it. Either its scan misses it, or it does not scan.
fn of_unplayed_round(evidence: &Evidence, jobs: &Jobs, round: usize) -> Option<Focus> {
    let play = evidence.play?;
    let board = play
        .changes()
        .last()
        .map_or(&play.call.start, |change| change.after);
    let last_lines = &evidence.own_play?.last_lines;
    let has_scanned = round == 1 || last_lines.iter().any(|line| jobs.scan.contains(line));

    let exits = what_ends_rounds(evidence, jobs);
    let steps = evidence.steps_of_round(round);
    let focus = if has_scanned {
        Focus {
            steps: steps.and_then(|steps| evidence.span_of(&jobs.find, steps)),
            ..Focus::new(
                Job::Find,
                Symptom::NothingErased,
                &(&with_setup_of_find(evidence, jobs) | &exits),
                evidence,
            )
        }
    } else {
        Focus {
            steps: evidence.final_step(),
            ..Focus::new(Job::Repeat, Symptom::StopsEarly, &exits, evidence)
        }
    };
    Some(Focus {
        round: Some(round),
        wrong_cells: damage::cells_in_squares(board),
        ..focus
    })
}

/// The lines that decide whether another round is played.
fn what_ends_rounds(evidence: &Evidence, jobs: &Jobs) -> Lines {
    let code = &evidence.code;
    let Some(round_loop) = jobs.round_loop else {
        // With no loop, they are the calls that play the one round.
        let functions = jobs
            .erasing
            .iter()
            .filter_map(|&line| code.function_at(line));
        let callers = functions.flat_map(|function| code.callers_of(function));
        return flow::with_guards(code, callers.collect(), None);
    };
    let exits = what_ends(evidence, round_loop);
    // If nothing that the scan or the erases do has a say, a line is missing there.
    let work = &jobs.scan | &jobs.erasing;
    let mut guarded_work = flow::with_guards(code, work.clone(), Some(round_loop));
    guarded_work.retain(|line| exits.contains(line));
    if guarded_work.is_empty() {
        &exits | &jobs.scan
    } else {
        exits
    }
}

fn of_hang(evidence: &Evidence, jobs: &Jobs, endless: &EndlessLoop) -> Focus {
    let [header, _] = endless.part;
    let is_round_loop = jobs.round_loop.is_none_or(|part| part == endless.part);
    if !is_round_loop {
        let job = if jobs.fall.contains(&header) {
            Job::Fall
        } else {
            Job::Find
        };
        return endless.focus(job, evidence.code.reach(endless.part), evidence);
    }
    if keeps_finding(evidence, jobs, endless) {
        return endless.focus(Job::Find, with_setup_of_find(evidence, jobs), evidence);
    }
    endless.focus(Job::Repeat, Lines::new(), evidence)
}

/// Whether each turn still marks or erases something, as no turn does on a board with no square.
fn keeps_finding(evidence: &Evidence, jobs: &Jobs, endless: &EndlessLoop) -> bool {
    let Some(idle) = evidence.idle else {
        return false;
    };
    let mut repeating = endless.repeating.intersection(&jobs.find);
    repeating
        .any(|&line| idle.count(line) == 0 && !names::assigned(evidence.code.text(line)).is_empty())
}

fn of_count(evidence: &Evidence, jobs: &Jobs) -> Focus {
    let lines = evidence.with_setup(&what_answers(evidence, jobs.round_loop));
    Focus {
        steps: evidence.final_step(),
        ..Focus::new(Job::Count, Symptom::RightBoards, &lines, evidence)
    }
}
