//! Learns which lines of a Friends4 program do which job, from the lines that change its board.
//!
//! A change that puts a block into a cell is a *move*. A round begins with *erases*, which only empty
//! cells. The *scan* is what the round runs before its first change.

use tiletrace_core::EMPTY;
use tiletrace_core::grid;

use super::damage::cells_in_squares;
use crate::focus::code::{Code, Lines};
use crate::focus::evidence::{Change, Evidence};
use crate::outline::LineRange;
use crate::rounds::has_only_holes;

#[derive(Default)]
pub struct Jobs {
    /// The loop that makes one turn for each round.
    pub round_loop: Option<LineRange>,
    /// The very lines that erase blocks.
    pub erasing: Lines,
    /// The lines in the loops of the scan.
    pub scan: Lines,
    /// All the code of the scan and the erases.
    pub find: Lines,
    /// All the code of the fall.
    pub fall: Lines,
}

impl Jobs {
    pub fn learn(evidence: &Evidence) -> Self {
        let code = &evidence.code;
        let (erasing, moving) = erasing_and_moving_lines(evidence);
        let round_loop = evidence.loop_around_all(&(&erasing | &moving));
        // A program that plays only one round may have no loop for it.
        let solution = code.solution().map(|solution| solution.lines);
        let Some(round_part) = round_loop.or(solution) else {
            return Self::default();
        };
        let round_lines = code.reach(round_part);

        let mut plays = evidence.plays();
        let mut before_changes = plays
            .find_map(|play| play.lines_before_changes())
            .unwrap_or_default();
        before_changes.retain(|line| round_lines.contains(line));
        let scan = first_loop_apart(code, &before_changes, round_part, &moving);

        // Neither job may grow to the whole round.
        let round_header = Lines::from([round_part[0]]);
        let fall = code.grow(&moving, &(&(&erasing | &scan) | &round_header));
        let mut finding: Lines = &Lines::from_iter(before_changes) | &erasing;
        finding.retain(|line| !fall.contains(line) || erasing.contains(line));
        let mut find = code.grow(&finding, &(&moving | &round_header));
        find.insert(round_part[0]);
        Self {
            round_loop,
            erasing,
            scan,
            find,
            fall,
        }
    }
}

/// The lines of the erases, and those of all other changes.
fn erasing_and_moving_lines(evidence: &Evidence) -> (Lines, Lines) {
    let rounds: Vec<Vec<Change>> = evidence.plays().flat_map(|play| play.rounds()).collect();
    let changes = || evidence.plays().flat_map(|play| play.changes());
    let moves = changes().filter(|change| !has_only_holes(change.after, change.before));
    let move_lines: Lines = moves.map(|change| change.line).collect();

    let mut erasing = Lines::new();
    for round in &rounds {
        erasing.extend(opening_erases(&evidence.code, round, &move_lines));
    }
    let all: Lines = changes().map(|change| change.line).collect();
    let others = &all - &erasing;
    (erasing, others)
}

/// The lines of the erases that a round begins with.
///
/// A fall empties cells too. Such a change shares its loop with a move, or comes from another loop
/// once all the right blocks have gone.
fn opening_erases(code: &Code, round: &[Change], move_lines: &Lines) -> Lines {
    let start = round[0].before;
    let rightly_erased = grid::with(start, &cells_in_squares(start), EMPTY);
    let innermost_loop = |line: u32| code.loops_around(line).first().copied();

    let mut lines = Lines::new();
    for change in round {
        let shares_loop = |&other: &u32| innermost_loop(other) == innermost_loop(change.line);
        let is_after_erases = *change.before == rightly_erased && !lines.iter().any(shares_loop);
        if is_after_erases || move_lines.iter().any(shares_loop) {
            break;
        }
        lines.insert(change.line);
    }
    lines
}

/// The lines of the first loop inside the round that ran before any change, and moves no block.
fn first_loop_apart(code: &Code, ran: &[u32], round: LineRange, moving: &Lines) -> Lines {
    for &line in ran {
        let loops = code
            .loops_around(line)
            .into_iter()
            .take_while(|&part| part != round);
        let outermost = loops
            .map(|part| code.reach(part))
            .filter(|lines| lines.is_disjoint(moving))
            .last();
        if let Some(lines) = outermost {
            return lines;
        }
    }
    Lines::new()
}
