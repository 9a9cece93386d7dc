//! Finds the variable that holds the board in a recording, and the play that it shows.

use std::cmp::Reverse;

use serde::Serialize;
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle, WALL};

use crate::history::State;
use crate::interpretation::{self, Interpretation};
use crate::puzzles::{Call, conventions};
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
    /// The place of the change in that round from which a tile that should stay is gone, or else of
    /// its last.
    pub leaves: Option<usize>,
    /// The lines that ran after the last change, each once, the latest last.
    pub last_lines: Vec<u32>,
    /// Whether the recording ended before the program did.
    pub is_cut: bool,
    /// Whether it ended before the last round of the right play, with no difference so far. Nothing
    /// is known of the rest.
    pub misses_rounds: bool,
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

/// The board that [`follow`] may record beside one of these sides, to see which way round the
/// program holds it.
pub fn idle_board(puzzle: Puzzle, sides: [usize; 2]) -> Option<Board> {
    conventions(puzzle)
        .idle
        .map(|idle| grid::to_board(&idle(sides)))
}

/// Runs the program once more, and follows it. `got` is what it returns there, if it returns.
/// `None` if it cannot be recorded.
pub async fn follow(
    puzzle: Puzzle,
    board: &Board,
    got: Option<&str>,
    recorder: &mut impl Recorder,
) -> Option<Followed> {
    let trust = calibrate(puzzle, recorder).await?;
    let (start, right) = (grid::of(board), rounds::right(puzzle, board));
    let recording = recorder.record(board).await?;
    // A small board is often its own mirror image. One that is not shows which way round the
    // program holds it. It also shows a wrong program's rounds, so only a right run on a large
    // board that is no mirror image goes without.
    let is_plain = grid::area(&start) > SMALL_AREA && !layout::is_symmetric(&start);
    let call = Call::new(puzzle, &recording, &start, &right, got);
    let mut idle = None;
    if let Some(board) =
        idle_board(puzzle, grid::sides(&start)).filter(|_| !(call.is_right && is_plain))
    {
        idle = recorder
            .record(&board)
            .await
            .map(|idle| (grid::of(&board), idle));
    }
    let interpretations = interpretation::all(&call, idle.as_ref());
    let followed = trusted(&call, &trust, &interpretations);
    // With no play to compare, a walk still shows what happens to a variable.
    let shown = followed
        .as_ref()
        .map(|each| &each.0)
        .or(most_used(&call, interpretations.iter()));
    let blanks = shown
        .map(|shown| trust.blanks(&call, shown.name))
        .unwrap_or_default();
    let parting = followed.as_ref().map(|(whole, play)| Parting {
        round_ends: play
            .round_ends
            .iter()
            .map(|&end| &whole.states[end])
            .collect(),
        differs: play.differs,
        leaves: play.leaves.map(|at| &whole.states[at]),
    });
    let walk = walk::of(&call, shown, &blanks, parting.as_ref());
    Some(Followed {
        play: followed.map(|each| each.1),
        walk,
    })
}

/// The variable that is the board, with the changes to its copies, and its play.
fn trusted<'a>(
    call: &Call,
    trust: &Trust,
    all: &[Interpretation<'a>],
) -> Option<(Interpretation<'a>, OwnPlay)> {
    let admitted = candidates(call, trust, all);
    let chosen = best(&admitted, call.right).or(most_used(call, admitted.iter().copied()))?;
    let whole = chosen.with_copies(call);
    let play = play(call, &whole);
    // If the answer is right and the boards are not, the variable is likelier to be misread than
    // the program wrong.
    let blames_right_answer = call.is_right && play.differs.is_some();
    if blames_right_answer || !trust.confirms(call, chosen) {
        return None;
    }
    Some((
        whole,
        OwnPlay {
            blank: own_blank(call, chosen),
            ..play
        },
    ))
}

/// The variables that may be the board. If the wrong answer follows from the boards of some, it is
/// one of those.
fn candidates<'a, 'b>(
    call: &Call,
    trust: &Trust,
    all: &'a [Interpretation<'b>],
) -> Vec<&'a Interpretation<'b>> {
    let admitted: Vec<_> = all.iter().filter(|each| trust.admits(call, each)).collect();
    // A helper's parameter sees the board only while the helper runs. Having missed the last fall,
    // it has no square left, and so seems to explain why the program stopped.
    let right_rounds = |each: &Interpretation| rounds::shared(each.rounds(), call.right);
    let misses_a_right_round = |part: &Interpretation| {
        admitted.iter().any(|whole| {
            right_rounds(whole) > right_rounds(part) && part.is_view_of(whole, call.recording)
        })
    };
    let explaining: Vec<_> = admitted
        .iter()
        .copied()
        .filter(|each| explains_answer(call, each) && !misses_a_right_round(each))
        .collect();
    if explaining.is_empty() {
        admitted
    } else {
        explaining
    }
}

/// Of variables that once held the starting board, the one that has most to show. A change counts
/// for more than reading all of it.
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

/// Scratch copies go their own ways, so the board is the variable that keeps to the right play for
/// longest, and else the oldest. Of those with its rounds, the one that sees most of the changes
/// tells most.
fn best<'a, 'b>(
    interpretations: &[&'a Interpretation<'b>],
    right: &[Grid],
) -> Option<&'a Interpretation<'b>> {
    let changed = || {
        interpretations
            .iter()
            .copied()
            .filter(|each| !each.states.is_empty())
    };
    let main = changed()
        .min_by_key(|each| (each.is_coded, Reverse(rounds::shared(each.rounds(), right))))?;
    let alike = changed().filter(|each| each.rounds().eq(main.rounds()));
    alike.min_by_key(|each| {
        (
            each.is_coded,
            each.name != main.name && each.states.len() <= main.states.len(),
        )
    })
}

/// Where the puzzle has a sign for empty, the other sign that the program writes in place of its
/// first tile.
fn own_blank(call: &Call, chosen: &Interpretation) -> Option<String> {
    let first = chosen
        .states
        .first()
        .filter(|_| conventions(call.puzzle).has_walls && !chosen.is_coded)?;
    // A wall in a tile's place is drawn as one, and needs no remark.
    let is_wall = grid::count(&first.grid, WALL) != grid::count(call.start, WALL);
    call.recording
        .new_cell(chosen.name, first.at)
        .filter(|cell| cell != "." && !is_wall)
}

fn play(call: &Call, chosen: &Interpretation) -> OwnPlay {
    let recording = call.recording;
    let differs = first_difference(call, chosen);
    let change = |state: &State| Change {
        line: recording.writes[state.at].line,
        rows: grid::to_board(&state.grid),
    };
    let last_change = chosen.states.last().map(|state| state.at);
    OwnPlay {
        variable: chosen.variable(),
        blank: None,
        changes: chosen.states.iter().map(change).collect(),
        round_ends: chosen.ends.clone(),
        differs,
        leaves: differs.and_then(|round| leaving_change(call, chosen, round)),
        last_lines: recording.lines_between(last_change, None),
        is_cut: recording.is_cut,
        misses_rounds: differs.is_none() && chosen.ends.len() < call.right.len(),
    }
}

/// The first round, from 1, that ends on another board than in the right play, or that the program
/// never plays.
fn first_difference(call: &Call, chosen: &Interpretation) -> Option<usize> {
    let right_rounds = rounds::shared(chosen.rounds(), call.right);
    let has_wrong_round = right_rounds < chosen.ends.len();
    let stops_early = right_rounds < call.right.len() && !call.is_cut_short(&chosen.states);
    (has_wrong_round || stops_early).then_some(right_rounds + 1)
}

/// The index of the change after which a tile that should stay is missing for the rest of `round`.
/// If there is no such change, it is the round's last. `None` if the program stopped before that
/// round.
fn leaving_change(call: &Call, chosen: &Interpretation, round: usize) -> Option<usize> {
    let last = *chosen.ends.get(round - 1)?;
    let first = if round == 1 {
        0
    } else {
        chosen.ends[round - 2] + 1
    };
    // A round that the right play does not have is wrong from its first change.
    let Some(right) = call.right.get(round - 1) else {
        return Some(first);
    };
    let lacks_a_tile = |&index: &usize| !grid::is_within(right, &chosen.states[index].grid);
    let earliest = (first..=last).rev().take_while(lacks_a_tile).last();
    Some(earliest.unwrap_or(last))
}
