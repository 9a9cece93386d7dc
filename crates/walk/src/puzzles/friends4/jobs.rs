//! Learns which lines of a Friends4 program do which job, from the lines that change its board.
//!
//! A change that puts a block into a cell is a *move*. A round begins with *erases*, which only empty
//! cells. The *scan* is what the round runs before its first change.

use tiletrace_core::{EMPTY, grid};

use super::damage::cells_in_squares;
use crate::focus::code::{Code, Lines, lines_of};
use crate::focus::evidence::{Change, Evidence, Play};
use crate::focus::names;
use crate::outline::LineRange;
use crate::rounds::has_only_holes;

/// A line with one of these takes an item out of its list, which shifts the items after it.
const DELETING_CODE: [&str; 6] = [
    "del ",
    ".deleteCharAt(",
    ".erase(",
    "].pop(",
    ".remove(",
    ".splice(",
];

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
        let (erasing, mut moving) = erasing_and_moving_lines(evidence);
        let round_loop = evidence.loop_around_all(&(&erasing | &moving));
        let round_loop = round_loop.filter(|&part| is_loop_of_rounds(evidence, part));
        // A program that plays only one round may have no loop for it.
        let solution = code.solution().map(|solution| solution.lines);
        let Some(round) = round_loop.or(solution) else {
            return Self::default();
        };
        let round_lines = code.reach(round);
        // No job may grow to the whole round.
        let header = Lines::from([round[0]]);

        let before_changes = evidence.plays().find_map(Play::lines_before_changes);
        let mut before_changes = before_changes.unwrap_or_default();
        before_changes.retain(|line| round_lines.contains(line));
        let scan = scan_loop(code, &before_changes, round, &moving);
        let before_changes = Lines::from_iter(before_changes);
        if moving.is_empty() {
            let later_loops = loops_after_erases(evidence, round, &erasing);
            let scanning = &before_changes | &scan;
            moving = &later_loops - &scanning;
        }

        let outside_fall = &(&erasing | &scan) | &header;
        let fall = code.grow(&moving, &outside_fall);

        let scanning = &before_changes - &fall;
        let finding = &scanning | &erasing;
        let outside_find = &moving | &header;
        let find = &code.grow(&finding, &outside_find) | &header;
        Self {
            round_loop,
            erasing,
            scan,
            find,
            fall,
        }
    }
}

/// Whether the outermost loop round the changes is one of rounds. In a program that plays only one
/// round it may be just the loop of the erases, and the scan's reads then lie outside it.
fn is_loop_of_rounds(evidence: &Evidence, part: LineRange) -> bool {
    let has_second_round = evidence.plays().any(|play| play.board.round_ends.len() > 1);
    let reading = evidence.lines_reading_before_changes();
    has_second_round || reading.is_empty() || !reading.is_disjoint(&evidence.code.reach(part))
}

/// The lines of the loops that round 1 goes through after its last erase. If no block was ever seen
/// to move, these must be the fall.
fn loops_after_erases(evidence: &Evidence, round: LineRange, erasing: &Lines) -> Lines {
    let code = &evidence.code;
    let Some(play) = evidence.plays().find(|play| !play.board.states.is_empty()) else {
        return Lines::new();
    };
    let last_state = play.board.states.len() - 1;
    let last_erase = play.board.round_ends.first().copied().unwrap_or(last_state);
    let is_in_later_loop = |&line: &u32| {
        let loops = code.loops_around(line).into_iter();
        let mut inner = loops.take_while(|&part| part != round);
        inner.any(|part| code.reach(part).is_disjoint(erasing))
    };
    let later = play.lines_after_change(last_erase).into_iter();
    let in_later_loops: Lines = later.filter(is_in_later_loop).collect();
    &in_later_loops & &code.reach(round)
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
        if is_after_erases || shifts(code, change.line) || move_lines.iter().any(shares_loop) {
            break;
        }
        lines.insert(change.line);
    }
    lines
}

/// Whether a line that empties a cell is part of a shift. Shifting equal blocks changes only the cell
/// at the end, so on the board it looks like an erase, and only the code tells.
fn shifts(code: &Code, line: u32) -> bool {
    let deletes = |text: &&str| code.text(line).contains(text);
    if DELETING_CODE.iter().any(deletes) {
        return true;
    }
    // The outermost loop is that of the rounds, which holds the fall in any case.
    let [innermost, _, ..] = code.loops_around(line)[..] else {
        return false;
    };
    lines_of(innermost).any(|other| names::copies_item(code.text(other)))
}

/// The scan: the first loop inside the round that ran before any change, and moves no block.
fn scan_loop(code: &Code, ran: &[u32], round: LineRange, moving: &Lines) -> Lines {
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
