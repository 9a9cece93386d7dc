//! The focus of a Friends4 program. `jobs.rs` learns which lines do which job, and `damage.rs` says
//! what is wrong with the board after a round.

use super::damage::{self, Damage};
use super::jobs::Jobs;
use crate::focus::code::{Code, Lines};
use crate::focus::evidence::{Change, Evidence, Failure};
use crate::focus::general::{EndlessLoop, what_answers, what_ends};
use crate::focus::{Focus, Job, Symptom, flow, names};
use crate::orientation::Cell;
use crate::recording::Recording;
use crate::walk::Step;

pub fn find(evidence: &Evidence) -> Option<Focus> {
    let Some(play) = evidence.play else {
        return of_blind_scan(evidence);
    };
    let rounds = play.rounds();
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

/// A program that finds no square on any board never changes its own, so it has no play. It is known
/// by its answer of 0, and by running only the lines that it runs on a board with no square.
fn of_blind_scan(evidence: &Evidence) -> Option<Focus> {
    let code = &evidence.code;
    let idle = evidence.idle?;
    let mut counts = evidence.call.recording.counts.iter();
    let acts_as_if_idle = counts.all(|&(line, _)| idle.count(line) > 0);
    if evidence.failure != Failure::WrongAnswer("0") || !acts_as_if_idle {
        return None;
    }

    let reading = evidence.lines_reading_before_changes();
    let round_loop = evidence.loop_around_all(&reading);
    let round_header = round_loop.map(|[header, _]| header);
    let scan = code.grow(&reading, &round_header.into_iter().collect());
    let lines = evidence.with_setup(&scan);
    Some(Focus {
        round: Some(1),
        steps: evidence.span_in_round(&scan, 1),
        wrong_cells: damage::cells_in_squares(&evidence.call.start),
        ..Focus::new(Job::Find, Symptom::NothingErased, &lines, evidence)
    })
}

fn of_wrong_round(evidence: &Evidence, jobs: &Jobs, round: usize, changes: &[Change]) -> Focus {
    let Damage {
        job,
        symptom,
        cells,
        has_false_squares,
    } = Damage::of(changes, &jobs.erasing);
    let lines = match job {
        // In a later round, a false square may also be a mark that an earlier round left.
        Job::Find if has_false_squares && round == 1 => square_test(evidence, jobs),
        Job::Find => with_setup_of_find(evidence, jobs),
        Job::Fall => jobs.fall.clone(),
        _ => &with_setup_of_find(evidence, jobs) | &jobs.fall,
    };
    let steps = match job {
        Job::Find if has_false_squares => steps_of_scan(evidence, &lines, round, &cells),
        Job::Find => steps_of_find(evidence, jobs, round),
        Job::Fall => steps_of_fall(evidence, jobs, round),
        _ => evidence.span_in_round(&lines, round),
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
    let Some(idle) = evidence.idle else {
        return with_setup_of_find(evidence, jobs);
    };
    if reading.is_empty() {
        return with_setup_of_find(evidence, jobs);
    }
    let changing = &jobs.erasing | &jobs.fall;
    let mut others = &changing - &jobs.scan;
    others.extend(jobs.round_loop.map(|[header, _]| header));

    let mut lines = code.grow(&reading, &others);
    lines.retain(|&line| !is_marking(code, idle, line));
    let setup = &evidence.with_setup(&lines) - &jobs.find;
    let setup = &setup - &jobs.fall;
    &lines | &setup
}

/// Whether a line marks or erases a square: it assigns, and never runs on a board with no square.
fn is_marking(code: &Code, idle: &Recording, line: u32) -> bool {
    let assigns = !names::assigned(code.text(line)).is_empty();
    assigns && idle.count(line) == 0
}

/// The scan and the erases, with the lines that make or clear their tables.
fn with_setup_of_find(evidence: &Evidence, jobs: &Jobs) -> Lines {
    let setup = &evidence.with_setup(&jobs.find) - &jobs.fall;
    &jobs.find | &setup
}

/// From the start of the round's scan until just before a wrong cell is erased. The board then still
/// has the blocks that were taken for a square.
fn steps_of_scan(
    evidence: &Evidence,
    lines: &Lines,
    round: usize,
    wrong_cells: &[Cell],
) -> Option<[usize; 2]> {
    let in_round = evidence.steps_of_round(round)?;
    let first = *in_round.start();
    let erases_wrongly = |step: &Step| {
        let mut written = step.writes.iter().map(|&(row, col, _)| [row, col]);
        written.any(|cell| wrong_cells.contains(&cell))
    };
    let mut steps = evidence.steps_in(in_round);
    let (wrong_erase, _) = steps.find(|(_, step)| erases_wrongly(step))?;
    evidence.span_of(lines, first..=wrong_erase - 1)
}

/// From the start of the round's scan until its last erase.
fn steps_of_find(evidence: &Evidence, jobs: &Jobs, round: usize) -> Option<[usize; 2]> {
    let [first, _] = evidence.span_in_round(&jobs.find, round)?;
    let erases = |step: &Step| !step.writes.is_empty() && jobs.find.contains(&step.line);
    let mut steps = evidence.steps_in(evidence.steps_of_round(round)?);
    let (last, _) = steps.rfind(|(_, step)| erases(step))?;
    Some([first, last])
}

/// From the round's first change until the next scan. The fall may read on after its last change.
fn steps_of_fall(evidence: &Evidence, jobs: &Jobs, round: usize) -> Option<[usize; 2]> {
    let in_round = evidence.steps_of_round(round)?;
    let last_change = *in_round.end();
    let (first_change, _) = evidence
        .steps_in(in_round)
        .find(|(_, step)| !step.writes.is_empty())?;

    let is_of_fall = |(_, step): &(usize, &Step)| jobs.fall.contains(&step.line);
    let later = evidence.steps_in(last_change..=usize::MAX);
    let mut from_fall = later.skip_while(|numbered| !is_of_fall(numbered));
    let next_scan = from_fall.find(|numbered| !is_of_fall(numbered));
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
    let focus = if has_scanned {
        // The scan may have seen the square, and the loop have ended before the erase.
        let lines = &with_setup_of_find(evidence, jobs) | &exits;
        Focus {
            steps: evidence.span_in_round(&jobs.find, round),
            ..Focus::new(Job::Find, Symptom::NothingErased, &lines, evidence)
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
    // Finding a square must have a say in whether the rounds go on. If it has none, the line that
    // sets the flag is missing, and its place is in the scan.
    let finding = &jobs.scan | &jobs.erasing;
    let finding = flow::with_guards(code, finding, Some(round_loop));
    if finding.is_disjoint(&exits) {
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
    repeating.any(|&line| is_marking(&evidence.code, idle, line))
}

fn of_count(evidence: &Evidence, jobs: &Jobs) -> Focus {
    let mut lines = evidence.with_setup(&what_answers(evidence, jobs.round_loop));
    // A loop that adds to the count does so once for each item of its list.
    let filling = flow::filling_of_loops(&evidence.code, &lines, &evidence.board_names());
    lines.extend(filling);
    Focus {
        steps: evidence.final_step(),
        ..Focus::new(Job::Count, Symptom::RightBoards, &lines, evidence)
    }
}
