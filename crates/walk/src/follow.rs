//! Finds the variable that holds the board in a recording, and the play that it shows.

use std::cmp::Reverse;

use serde::Serialize;
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle, WALL};

use crate::history::State;
use crate::interpretation::{self, Interpretation};
use crate::puzzles::{Call, habits};
use crate::recording::Recorder;
use crate::trust::{Trust, calibrate, explains_answer};
use crate::walk::{self, Parting, Walk};
use crate::{layout, rounds};

/// In cells. While its blocks move, a smaller board may look like itself turned.
const SMALL_AREA: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct OwnPlay {
    /// The name of the variable that holds the board.
    pub variable: String,
    /// What it holds where the first tile went, if the puzzle's own sign for that is another.
    pub blank: Option<String>,
    pub changes: Vec<Change>,
    /// The places in `changes` of those that end a round.
    pub round_ends: Vec<usize>,
    /// The first round, from 1, that does not end as the right play's does.
    pub differs: Option<usize>,
    /// The place of the change in that round from which a tile that should stay is gone, or else of its last.
    pub leaves: Option<usize>,
    /// The lines that ran after the last change, each once, the latest last.
    pub last_lines: Vec<u32>,
    /// Whether the recording ended before the program did.
    pub is_cut: bool,
}

/// The board, upright, after a line changed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Change {
    pub line: u32,
    pub rows: Board,
}

pub struct Followed {
    /// `None` unless there is good evidence that some variable is the board.
    pub play: Option<OwnPlay>,
    pub walk: Walk,
}

/// The board that [`follow`] may record beside one of these sides, to see which way round the program holds it.
pub fn idle_board(puzzle: Puzzle, sides: [usize; 2]) -> Option<Board> {
    habits(puzzle).idle.map(|idle| grid::to_board(&idle(sides)))
}

/// Runs the program once more, and follows it. `got` is what it returns there, if it returns. `None` if it cannot be
/// recorded.
pub async fn follow(
    puzzle: Puzzle,
    board: &Board,
    got: Option<&str>,
    recorder: &mut impl Recorder,
) -> Option<Followed> {
    let trust = calibrate(puzzle, recorder).await?;
    let (start, right) = (grid::of(board), rounds::right(puzzle, board));
    let recording = recorder.record(board).await?;
    // A small board is often its own mirror image. One that is not shows which way round the program holds it.
    // It also shows a wrong program's rounds, so only a right run on a large board that is no mirror image goes without.
    let is_plain = grid::area(&start) > SMALL_AREA && !layout::is_symmetric(&start);
    let call = Call::new(puzzle, &recording, &start, &right, got);
    let mut idle = None;
    if let Some(board) =
        idle_board(puzzle, grid::sides(&start)).filter(|_| !(call.is_right && is_plain))
    {
        idle = recorder.record(&board).await.map(|idle| (grid::of(&board), idle));
    }
    let interpretations = interpretation::all(&call, idle.as_ref());
    let followed = trusted(&call, &trust, &interpretations);
    // With no play to compare, a walk still shows what happens to a variable.
    let shown = followed.as_ref().map(|each| &each.0).or(most_used(&call, interpretations.iter()));
    let blanks = shown.map(|shown| trust.blanks(shown.name)).unwrap_or_default();
    let parting = followed.as_ref().map(|(whole, play)| Parting {
        round_ends: play.round_ends.iter().map(|&end| &whole.states[end]).collect(),
        differs: play.differs,
        leaves: play.leaves.map(|at| &whole.states[at]),
    });
    let walk = walk::of(&call, shown, &blanks, parting.as_ref());
    Some(Followed { play: followed.map(|each| each.1), walk })
}

/// The variable that is the board, with the changes to its copies, and its play.
fn trusted<'a>(
    call: &Call,
    trust: &Trust,
    all: &[Interpretation<'a>],
) -> Option<(Interpretation<'a>, OwnPlay)> {
    let mut admitted: Vec<_> = all.iter().filter(|each| trust.admits(call, each)).collect();
    if admitted.iter().any(|each| explains_answer(call, each)) {
        admitted.retain(|each| explains_answer(call, each));
    }
    let chosen = best(&admitted, call.right).or(most_used(call, admitted.iter().copied()))?;
    let whole = chosen.with_copies(call);
    let play = play(call, &whole);
    // If the answer is right and the boards are not, the variable is likelier to be misread than the program wrong.
    let is_sound = trust.confirms(call, chosen) && !(call.is_right && play.differs.is_some());
    is_sound.then(|| (whole, OwnPlay { blank: own_blank(call, chosen), ..play }))
}

/// Of variables that once held the starting board, the one that has most to show. A change counts for more than
/// reading all of it.
fn most_used<'a, 'b>(
    call: &Call,
    all: impl Iterator<Item = &'a Interpretation<'b>>,
) -> Option<&'a Interpretation<'b>> {
    all.min_by_key(|each| {
        let reads = call.recording.steps.iter().flat_map(|step| &step.reads);
        let reads = reads.filter(|read| read.0 == each.name);
        let changes = each.states.len() * (grid::area(call.start) + 1);
        (each.is_coded, Reverse(reads.count() + changes))
    })
}

/// Scratch copies go their own ways, so the board is the variable that keeps to the right play for longest, and
/// else the oldest. Of those with its rounds, the one that sees most of the changes tells most.
fn best<'a, 'b>(
    interpretations: &[&'a Interpretation<'b>],
    right: &[Grid],
) -> Option<&'a Interpretation<'b>> {
    let changed = || interpretations.iter().copied().filter(|each| !each.states.is_empty());
    let main = changed()
        .min_by_key(|each| (each.is_coded, Reverse(rounds::shared(each.rounds(), right))))?;
    let alike = changed().filter(|each| each.rounds().eq(main.rounds()));
    alike.min_by_key(|each| {
        (each.is_coded, each.name != main.name && each.states.len() <= main.states.len())
    })
}

/// Where the puzzle has a sign for empty, the other sign that the program writes in place of its first tile.
fn own_blank(call: &Call, chosen: &Interpretation) -> Option<String> {
    let first =
        chosen.states.first().filter(|_| habits(call.puzzle).has_walls && !chosen.is_coded)?;
    // A wall in a tile's place is drawn as one, and needs no remark.
    let is_wall = grid::count(&first.grid, WALL) != grid::count(call.start, WALL);
    call.recording.new_cell(chosen.name, first.at).filter(|cell| cell != "." && !is_wall)
}

fn play(&Call { recording, right, got, .. }: &Call, chosen: &Interpretation) -> OwnPlay {
    // A program that does end was only too long for the recorder. What came after that is not known.
    let is_partial = recording.is_cut && got.is_some();
    let Interpretation { states, .. } = chosen;
    let mut round_ends = chosen.ends.clone();
    if is_partial {
        round_ends.pop();
    }
    let shared = rounds::shared(chosen.rounds().take(round_ends.len()), right);
    let differs = shared < round_ends.len() || shared < right.len() && !is_partial;
    let leaves = round_ends.get(shared).map(|&end| {
        let first = shared.checked_sub(1).map_or(0, |before| round_ends[before] + 1);
        let lacks = |at: &usize| {
            right.get(shared).is_none_or(|right| !grid::is_within(right, &states[*at].grid))
        };
        (first..=end).rev().take_while(lacks).last().unwrap_or(end)
    });
    let change = |state: &State| Change {
        line: recording.writes[state.at].line,
        rows: grid::to_board(&state.grid),
    };
    OwnPlay {
        variable: chosen.variable(),
        blank: None,
        changes: states.iter().map(change).collect(),
        round_ends,
        differs: differs.then_some(shared + 1),
        leaves,
        last_lines: recording.lines_between(states.last().map(|state| state.at), None),
        is_cut: recording.is_cut,
    }
}
