//! Finds the variable that holds the board in a recording, and the play that it shows.

use std::cmp::Reverse;

use serde::Serialize;
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle, WALL};

use crate::history::{self, State};
use crate::layout::{Decoder, Layout};
use crate::puzzles::{Call, habits};
use crate::recording::{Recorder, Recording};
use crate::{copies, rounds};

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

/// One way to read the recording.
struct Interpretation<'a> {
    name: &'a str,
    is_coded: bool,
    states: Vec<State>,
    ends: Vec<usize>,
}

impl Interpretation<'_> {
    fn rounds(&self) -> impl Iterator<Item = &Grid> {
        self.ends.iter().map(|&end| &self.states[end].grid)
    }

    /// With the changes that were made to a copy, in place of the one that took the copy over.
    fn with_copies(&self, recording: &Recording, decoder: &Decoder) -> Self {
        let (mut states, mut places) = (Vec::new(), Vec::new());
        for steps in copies::steps(recording, self.name, decoder, &self.states) {
            states.extend(steps);
            places.push(states.len() - 1);
        }
        Self { states, ends: self.ends.iter().map(|&end| places[end]).collect(), ..*self }
    }
}

/// Runs the program once more, and follows its board. `got` is what it returns there, if it returns an answer.
pub async fn follow(
    puzzle: Puzzle,
    board: &Board,
    got: Option<&str>,
    recorder: &mut impl Recorder,
) -> Option<OwnPlay> {
    let start = grid::of(board);
    let recording = recorder.record(board).await?;
    // A small board is often its own mirror image. One that is not shows which way round the program holds it.
    let idle_board = (habits(puzzle).idle).map(|idle| idle(grid::sides(&start)));
    let mut idle = None;
    if let Some(idle_board) = idle_board {
        idle = recorder.record(&grid::to_board(&idle_board)).await.map(|idle| (idle_board, idle));
    }
    let right = rounds::right(puzzle, board);
    let returned = idle.as_ref().map(|idle| &idle.1).filter(|idle| idle.has_returned);
    let call = Call {
        recording: &recording,
        idle: returned,
        start: &start,
        right: &right,
        got: got.unwrap_or_default(),
    };
    let ends = |states: &[State]| (habits(puzzle).round_ends)(&call, states);
    let interpretations = interpretations(puzzle, &recording, &start, idle.as_ref(), &ends);
    let chosen = match best(&interpretations, &right) {
        Some(chosen) => chosen,
        None => unchanged(puzzle, &interpretations, &recording, recorder).await?,
    };
    // A program that does end was only too long for the recorder. What came after that is not known.
    let is_partial = recording.is_cut && got.is_some();
    let first = chosen.states.first().filter(|_| habits(puzzle).has_walls && !chosen.is_coded);
    // A wall in a tile's place is drawn as one, and needs no remark.
    let first = first.filter(|state| grid::count(&state.grid, WALL) == grid::count(&start, WALL));
    let blank = first.and_then(|state| recording.new_cell(chosen.name, state.at));
    let chosen = chosen.with_copies(&recording, &Decoder::new(puzzle, &start));
    Some(OwnPlay {
        blank: blank.filter(|cell| cell != "."),
        ..play(&chosen, &recording, &right, is_partial)
    })
}

fn interpretations<'a>(
    puzzle: Puzzle,
    recording: &'a Recording,
    start: &Grid,
    idle: Option<&(Grid, Recording)>,
    ends: &dyn Fn(&[State]) -> Vec<usize>,
) -> Vec<Interpretation<'a>> {
    let decoder = Decoder::new(puzzle, start);
    let mut interpretations = Vec::new();
    for name in recording.names() {
        let known: Vec<Layout> = idle.map_or(Vec::new(), |(board, idle)| {
            history::layouts(idle, name, &Decoder::new(puzzle, board))
        });
        // A run that broke off may not have come to all of them.
        let all_known = if idle.is_some_and(|idle| idle.1.has_returned) { &known[..] } else { &[] };
        let origins = history::origins(recording, name, &decoder, all_known);
        for origin in origins.iter().take(habits(puzzle).most_origins).rev() {
            let sure = known.iter().rfind(|layout| origin.layouts.contains(layout));
            for &layout in sure.map_or(&origin.layouts[..], std::slice::from_ref) {
                for states in history::readings(recording, name, &decoder, origin, layout) {
                    let is_coded = layout.code_of_a.is_some();
                    interpretations.push(Interpretation {
                        name,
                        is_coded,
                        ends: ends(&states),
                        states,
                    });
                }
            }
        }
    }
    interpretations
}

/// Scratch copies go their own ways, so the board is the variable that keeps to the right play for longest, and
/// else the oldest. Of those with its rounds, the one that sees most of the changes tells most.
fn best<'a, 'b>(
    interpretations: &'a [Interpretation<'b>],
    right: &[Grid],
) -> Option<&'a Interpretation<'b>> {
    let changed = || interpretations.iter().filter(|each| !each.states.is_empty());
    let main = changed()
        .min_by_key(|each| (each.is_coded, Reverse(rounds::shared(each.rounds(), right))))?;
    let alike = changed().filter(|each| each.rounds().eq(main.rounds()));
    alike.min_by_key(|each| {
        (each.is_coded, each.name != main.name && each.states.len() <= main.states.len())
    })
}

/// The argument holds the board and never changes, even where the program plays on something that cannot be read.
/// So a variable that did not change counts only if it does change on an easy board, or the call never gets that far.
async fn unchanged<'a, 'b>(
    puzzle: Puzzle,
    interpretations: &'a [Interpretation<'b>],
    recording: &Recording,
    recorder: &mut impl Recorder,
) -> Option<&'a Interpretation<'b>> {
    let easy = grid::slashed(habits(puzzle).easy);
    let other = recorder.record(&grid::to_board(&easy)).await?;
    let there = self::interpretations(puzzle, &other, &easy, None, &|_| Vec::new());
    let changes =
        |name: &str| there.iter().any(|each| each.name == name && !each.states.is_empty());
    let never_ends = !recording.has_returned && !other.has_returned;
    interpretations
        .iter()
        .find(|each| changes(each.name))
        .or(interpretations.last().filter(|_| never_ends))
}

fn play(
    chosen: &Interpretation,
    recording: &Recording,
    right: &[Grid],
    is_partial: bool,
) -> OwnPlay {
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
        variable: chosen.name.split_once(':').map_or(chosen.name, |parts| parts.1).into(),
        blank: None,
        changes: states.iter().map(change).collect(),
        round_ends,
        differs: differs.then_some(shared + 1),
        leaves,
        last_lines: recording.lines_between(states.last().map(|state| state.at), None),
        is_cut: recording.is_cut,
    }
}
