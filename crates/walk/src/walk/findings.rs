//! What the reads show of the round in which a program goes astray. They are facts, and name no guilty line.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Walk;
use crate::history::State;
use crate::puzzles::{Call, Overlooked, habits};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "WalkFinding"))]
pub enum Finding {
    /// A cell that blocks the pair that was taken, and the line that last read it before then.
    Blocker { cells: [[usize; 2]; 1], line: u32 },
    /// Such cells that no line had read.
    UnreadBlocker { cells: Vec<[usize; 2]> },
    /// Cells of the right move, which the program's scan did not read in that round.
    Unread { cells: Vec<[usize; 2]> },
}

/// `round` counts from 1. `own` is the board on which the program ended it, unless it stopped before.
/// It gives the step that they are about too.
pub fn of(
    call: &Call,
    walk: &Walk,
    round: usize,
    own: Option<&State>,
) -> (Vec<Finding>, Option<usize>) {
    let Some(astray) = walk.astray.filter(|_| walk.steps.iter().any(|step| !step.reads.is_empty()))
    else {
        return (Vec::new(), walk.astray);
    };
    let before = round.checked_sub(2).map_or(call.start, |earlier| &call.right[earlier]);
    match (habits(call.puzzle).overlooked)(before, own.map(|own| &own.grid)) {
        Overlooked::Blockers(cells) => (blockers(walk, astray, cells), walk.astray),
        Overlooked::Move(cells) => match unread(walk, round, cells) {
            // Once blocks have fallen, the cells hold others. So the moment to show is the end of the scan.
            Some((finding, scan_end)) => {
                (vec![finding], Some(scan_end.filter(|_| own.is_some()).unwrap_or(astray)))
            }
            None => (Vec::new(), walk.astray),
        },
    }
}

/// With no play to go by, the first scan of a board that never changes can still be told of.
pub fn of_no_move(call: &Call, walk: &Walk) -> Vec<Finding> {
    match (habits(call.puzzle).overlooked)(call.start, None) {
        Overlooked::Move(cells) if first_move(walk).is_none() => {
            unread(walk, 1, cells).map(|found| found.0).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

fn blockers(walk: &Walk, astray: usize, cells: Vec<[usize; 2]>) -> Vec<Finding> {
    let (mut findings, mut unread) = (Vec::new(), Vec::new());
    for cell in cells {
        match walk.steps[..astray].iter().rfind(|step| step.reads.contains(&cell)) {
            Some(step) => findings.push(Finding::Blocker { cells: [cell], line: step.line }),
            None => unread.push(cell),
        }
    }
    findings.extend((!unread.is_empty()).then_some(Finding::UnreadBlocker { cells: unread }));
    findings
}

/// The place of the first step that gives a cell another sign.
fn first_move(walk: &Walk) -> Option<usize> {
    walk.steps.iter().position(|step| {
        step.writes.iter().any(|(row, col, text)| {
            let sign = walk.legend.iter().find(|entry| entry.0 == *text).map(|entry| entry.1);
            sign != walk.rows.rows().nth(*row).map(|cells| char::from(cells[*col]))
        })
    })
}

/// A fall reads cells too, so only the lines of the scan count: those that read before the first move, and never write.
fn unread(
    walk: &Walk,
    round: usize,
    mut cells: Vec<[usize; 2]>,
) -> Option<(Finding, Option<usize>)> {
    let steps = &walk.steps;
    let reading = steps[..first_move(walk).unwrap_or(steps.len())]
        .iter()
        .filter(|step| !step.reads.is_empty());
    let mut scan: BTreeSet<u32> = reading.map(|step| step.line).collect();
    for step in steps.iter().filter(|step| !step.writes.is_empty()) {
        scan.remove(&step.line);
    }
    let start = round.checked_sub(2).map_or(Some(&0), |earlier| walk.round_ends.get(earlier))?;
    let end = walk.round_ends.get(round - 1).copied().or((!walk.is_cut).then_some(steps.len()))?;
    let scanning: Vec<usize> = (*start..end).filter(|&at| scan.contains(&steps[at].line)).collect();
    cells.retain(|cell| scanning.iter().all(|&at| !steps[at].reads.contains(cell)));
    let scan_end = scanning.last().map(|at| at + 1);
    (!scan.is_empty() && !cells.is_empty()).then_some((Finding::Unread { cells }, scan_end))
}
