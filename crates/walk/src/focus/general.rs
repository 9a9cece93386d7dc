//! What can go wrong in either puzzle: a misused letter, a crash, a hang, or only the answer.

use std::collections::BTreeMap;

use super::code::{Lines, lines_of};
use super::evidence::{Evidence, Failure};
use super::{Focus, Job, Symptom, flow, names};
use crate::outline::LineRange;

/// The lines that have the letter as a literal. `None` if there are none.
pub fn of_letter(evidence: &Evidence, letter: char) -> Option<Focus> {
    let code = &evidence.code;
    let literals = [format!("'{letter}'"), format!("\"{letter}\"")];
    let has_literal = |&line: &u32| literals.iter().any(|text| code.text(line).contains(text));
    let lines: Lines = code.all_lines().filter(has_literal).collect();
    if lines.is_empty() {
        return None;
    }
    Some(Focus {
        tile: Some(letter),
        ..Focus::new(Job::Letter, Symptom::Letter, &lines, evidence)
    })
}

/// The innermost loop round the crash with what it calls. An index is most often out of range, so
/// the headers of the outer loops are added, and the lines that make the lists that are indexed.
pub fn of_crash(evidence: &Evidence) -> Option<Focus> {
    let code = &evidence.code;
    let recording = evidence.call.recording;
    if recording.is_cut {
        return None;
    }
    let last_write = recording.writes.last();
    let line_of_last_write = last_write.and_then(|write| write.ran.last());
    let line = *recording.ran.last().or(line_of_last_write)?;
    let loops = code.loops_around(line);
    let statement = code.statement_at(line);

    let mut lines = code.reach(loops.first().copied().unwrap_or(statement));
    lines.extend(loops.iter().map(|&[header, _]| header));
    for name in lines_of(statement).flat_map(|line| names::indexed(code.text(line))) {
        let mut assignments = flow::assignments_to(code, name, line);
        // A line such as `seen[r][c] = 1` fills the list, and does not set its length.
        assignments.retain(|&other| !names::indexed(code.text(other)).contains(&name));
        lines.extend(assignments);
    }

    Some(Focus {
        steps: steps_up_to_crash(evidence),
        ..Focus::new(Job::Crash, Symptom::Crash(line), &lines, evidence)
    })
}

/// The run of the innermost loop that the crash ended, or else the last step alone.
fn steps_up_to_crash(evidence: &Evidence) -> Option<[usize; 2]> {
    let [_, last] = evidence.final_step()?;
    let innermost = evidence.walk.loops.iter().rfind(|run| run.last == last);
    let first = innermost.map_or(last, |run| run.first);
    Some([first, last])
}

/// The loop in which a program is stuck.
pub struct EndlessLoop {
    pub part: LineRange,
    /// The lines that keep running.
    pub repeating: Lines,
    /// One turn of it, among the first.
    pub steps: Option<[usize; 2]>,
}

impl EndlessLoop {
    /// The innermost loop that holds all of the walk's second half. `None` unless the program stalled.
    pub fn find(evidence: &Evidence) -> Option<Self> {
        if evidence.failure != Failure::Stall {
            return None;
        }
        let steps = &evidence.walk.steps;
        let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
        for step in &steps[steps.len() / 2..] {
            *counts.entry(step.line).or_default() += 1;
        }
        let repeating: Lines = counts.keys().copied().collect();
        let (&rarest_line, &turns) = counts.iter().min_by_key(|&(_, count)| count)?;

        let code = &evidence.code;
        let mut loops = code.loops_around(rarest_line).into_iter();
        let part = loops.find(|&part| code.reach(part).is_superset(&repeating))?;
        // The rarest line runs once in a turn. Of several such, the first begins the turn. The
        // steps that were counted begin and end inside a turn, so a count may be one higher.
        let runs_once = |line: &u32| counts.get(line).is_some_and(|&count| count <= turns + 1);
        let first_line = lines_of(part).find(runs_once).unwrap_or(rarest_line);
        Some(Self {
            part,
            repeating,
            steps: turn_after_changes(evidence, first_line),
        })
    }

    /// The focus on these lines and on the loop's exits.
    pub fn focus(&self, job: Job, mut lines: Lines, evidence: &Evidence) -> Focus {
        lines.extend(what_ends(evidence, self.part));
        let symptom = Symptom::EndlessLoop(self.part[0]);
        let steps_of_lines = |[first, last]: [usize; 2]| evidence.span_of(&lines, first..=last);
        Focus {
            steps: self.steps.and_then(steps_of_lines),
            ..Focus::new(job, symptom, &lines, evidence)
        }
    }
}

/// The steps from one run of `first_line` until its next, once the board has stopped changing. If it
/// never stops, they are the first such steps.
fn turn_after_changes(evidence: &Evidence, first_line: u32) -> Option<[usize; 2]> {
    let last = evidence.walk.steps.len();
    let last_change = evidence
        .steps_in(1..=last)
        .rfind(|(_, step)| !step.writes.is_empty());
    let settled = last_change.map_or(0, |(number, _)| number);
    let from = if settled <= last / 2 { settled + 1 } else { 1 };

    let mut starts = evidence
        .steps_in(from..=last)
        .filter(|(_, step)| step.line == first_line);
    let (first, _) = starts.next()?;
    let (next, _) = starts.next()?;
    Some([first, next - 1])
}

/// A loop's exits, and the lines that set what those test.
pub fn what_ends(evidence: &Evidence, part: LineRange) -> Lines {
    let code = &evidence.code;
    let mut lines = flow::exits_of(code, part);
    let mut tests = lines.clone();
    tests.retain(|&line| code.mentions(line, "if") || code.mentions(line, "while"));
    let sources = flow::with_sources(code, tests, &evidence.board_names());
    lines.extend(flow::with_guards(code, sources, Some(part)));
    lines
}

/// The returns of `solution`, the lines that build what they return, and the guards of both.
pub fn what_answers(evidence: &Evidence, main_loop: Option<LineRange>) -> Lines {
    let code = &evidence.code;
    let board_names = evidence.board_names();
    let mut lines = flow::returns_of_solution(code);
    // The first link leads only from the `return` to its variable, so it is not counted.
    lines.extend(flow::sources_of(code, &lines, &board_names));
    let lines = flow::with_sources(code, lines, &board_names);
    flow::with_guards(code, lines, main_loop)
}
