//! A call as steps on the upright board: one line each, with what it read and wrote, and its
//! variables.
//!
//! `accesses.rs` turns the recorded reads and writes of the board's variable into cells.
//! `cell_variables.rs` uses those reads to find the variables that hold cells. `steps.rs` puts both
//! into steps. `calls.rs` and `loops.rs` place the calls and the runs of loops among them, and
//! `moves/` finds the blocks that they move. This file adds where the rounds end and where the play
//! goes wrong.

mod accesses;
mod calls;
mod cell_variables;
mod loops;
mod moves;
mod steps;

use std::collections::BTreeMap;

use serde::Serialize;
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, EMPTY};

use crate::call::RecordedCall;
use crate::focus::Focus;
use crate::interpretation::Interpretation;
use crate::own_play::OwnPlay;
use crate::puzzles::conventions;
use crate::recording::FunctionCall;
use crate::signs::Signs;
use accesses::Accesses;
use steps::StepNumbers;
pub use steps::{Step, Value};

/// A call, line by line. Steps count from 1, and step 0 is the moment before the first line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Walk {
    /// The starting board.
    pub rows: Board,
    pub steps: Vec<Step>,
    /// The calls of the user's functions, in order of entry. A stored walk may lack them.
    #[cfg_attr(feature = "types", ts(as = "Option<_>", optional))]
    pub calls: Vec<FunctionCall>,
    /// Each run of a loop, in order of entry. A stored walk may lack them.
    #[cfg_attr(feature = "types", ts(as = "Option<_>", optional))]
    pub loops: Vec<LoopRun>,
    /// The variable whose cells are read and written, if one holds the board.
    pub variable: Option<String>,
    /// Whether `variable[row][col]` is that cell of the upright board, all through the call.
    #[cfg_attr(feature = "types", ts(as = "Option<_>", optional))]
    pub is_upright: bool,
    /// What each text in a cell stands for: a letter, `*` or `.`. Any other text is a flag of the
    /// program's own.
    pub legend: Vec<(String, char)>,
    /// The step that ends each round. Rounds are known only if the program's play is.
    pub round_ends: Vec<usize>,
    /// The step at which the program leaves the right play.
    pub astray: Option<usize>,
    /// The part of the code to look at, if the program is wrong and that part is known.
    pub focus: Option<Focus>,
    /// What the program returned, if that was recorded.
    pub returned: Option<String>,
    /// Whether the program ran on after the last step.
    pub is_cut: bool,
}

/// One run of a loop, from its entry until it is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct LoopRun {
    /// The line of the loop's header.
    pub line: u32,
    /// The first and the last step of the run, from 1. The steps of calls in its body lie within.
    pub first: usize,
    pub last: usize,
    /// The depth of the call that it runs in.
    pub depth: usize,
}

/// The name and the value of each variable that a step can see.
type Scope<'a> = Vec<(&'a str, String)>;

impl Walk {
    /// A walk with no rounds, on the cells of the `shown` variable if there is one.
    pub(crate) fn without_play(
        call: &RecordedCall,
        shown: Option<&Interpretation>,
        blanks: &Signs,
    ) -> Self {
        let (walk, _) = Self::with_step_numbers(call, shown, blanks);
        walk
    }

    /// A walk on the cells of `board`, which the `play` was made from.
    pub(crate) fn with_play(
        call: &RecordedCall,
        board: &Interpretation,
        blanks: &Signs,
        play: &OwnPlay,
    ) -> Self {
        let (mut walk, numbers) = Self::with_step_numbers(call, Some(board), blanks);
        // A change that comes after the last recorded step has no step.
        let step_of_change = |index: usize| {
            let write = &call.recording.writes[board.states[index].write_index];
            numbers.get(write.step).copied()
        };
        let end_of_round = |&last_change: &usize| {
            let step = step_of_change(last_change)?;
            let grid = &board.states[last_change].grid;
            Some(last_step_of_clearing(&walk.steps, step, grid))
        };
        walk.round_ends = play.round_ends.iter().map_while(end_of_round).collect();

        if let Some(wrong_change) = play.leaves {
            walk.astray = step_of_change(wrong_change);
        } else if play.differs.is_some() {
            // The program stops too soon, so its last step is at fault, if the walk gets that far.
            // A program that never ends has shown its fault long before the walk is cut.
            let has_all_rounds = walk.round_ends.len() == play.round_ends.len();
            let shows_the_stop = !walk.is_cut || call.answer.is_none();
            if has_all_rounds && shows_the_stop {
                walk.astray = Some(walk.steps.len());
            }
        }
        walk
    }

    fn with_step_numbers(
        call: &RecordedCall,
        shown: Option<&Interpretation>,
        blanks: &Signs,
    ) -> (Self, StepNumbers) {
        let recording = call.recording;
        let accesses = match shown {
            Some(shown) => Accesses::of(call, shown, blanks),
            None => Accesses::none(recording),
        };
        let variable = shown.map(Interpretation::short_name);
        let (mut steps, numbers) = steps::build(recording, &accesses.by_step, variable);
        if conventions(call.puzzle).has_moving_tiles {
            moves::add(&mut steps, &call.start, &accesses.legend);
        }
        let walk = Self {
            rows: grid::to_board(&call.start),
            steps,
            calls: calls::renumber(&recording.calls, &numbers),
            loops: loops::find(recording, &numbers),
            variable: variable.map(str::to_owned),
            is_upright: accesses.is_upright,
            legend: accesses.legend,
            round_ends: Vec::new(),
            astray: None,
            focus: None,
            returned: recording.returned.clone(),
            is_cut: recording.is_cut || recording.has_more_steps,
        };
        (walk, numbers)
    }

    /// Each step with the name of its function, and all the variables that it can see. A step
    /// itself has only what changed.
    pub fn steps_with_scopes(&self) -> impl Iterator<Item = (&Step, &str, Scope<'_>)> {
        let mut function = "";
        let mut scopes: BTreeMap<&str, Scope> = BTreeMap::new();
        self.steps.iter().map(move |step| {
            if let Some(entered) = &step.function {
                function = entered;
            }
            let scope = scopes.entry(function).or_default();
            for (name, value) in &step.vars {
                scope.retain(|(known, _)| known != name);
                if let Some(value) = value {
                    scope.push((name, value.text()));
                }
            }
            (step, function, scope.clone())
        })
    }
}

/// Where a round ends whose last change, at `change_step`, left the board as `grid`.
///
/// A block counts as gone once a mark is stored in its cell. The program may still go on to replace
/// each mark with its sign for empty, and that belongs to the same round.
fn last_step_of_clearing(steps: &[Step], change_step: usize, grid: &Grid) -> usize {
    let only_clears = |step: &Step| {
        let mut writes = step.writes.iter();
        step.moves.is_empty() && writes.all(|&(row, col, _)| grid[row][col] == EMPTY)
    };
    let later_steps = (change_step + 1..).zip(steps.iter().skip(change_step));
    later_steps
        .take_while(|(_, step)| only_clears(step))
        .filter(|(_, step)| !step.writes.is_empty())
        .last()
        .map_or(change_step, |(number, _)| number)
}

#[cfg(test)]
mod tests {
    use tiletrace_core::Puzzle;

    use super::*;
    use crate::interpretation;
    use crate::recording::Recording;
    use crate::testing::{Script, call};

    fn walk_of(recording: &Recording) -> Walk {
        let call = call(Puzzle::Sacheon, "AABB", recording);
        let board = &interpretation::all(&call, None)[0];
        let play = OwnPlay::new(&call, board, None);
        Walk::with_play(&call, board, &Signs::new(), &play)
    }

    #[test]
    fn a_walk_goes_astray_at_the_step_of_the_wrong_change() {
        let script = Script::on("AABB").run(&[2, 3]).write("board", "AA..");
        let walk = walk_of(&script.run(&[4]).returns("B"));
        assert_eq!(walk.round_ends, [2]);
        assert_eq!(walk.astray, Some(2));
    }

    #[test]
    fn a_round_lasts_until_its_marks_are_cleared() {
        let marked = Script::on("AABB").run(&[2]).write("board", "11BB");
        let cleared = marked.run(&[3, 4]).write("board", "..BB");
        let script = cleared.run(&[5, 6]).write("board", "....");
        assert_eq!(walk_of(&script.returns("AB")).round_ends, [3, 5]);
    }

    #[test]
    fn a_program_that_stops_early_goes_astray_at_its_last_step_if_that_was_recorded() {
        let script = Script::on("AABB").run(&[2]).write("board", "..BB");
        let mut recording = script.run(&[3, 4]).returns("A");
        assert_eq!(walk_of(&recording).astray, Some(3));

        recording.has_more_steps = true;
        assert_eq!(walk_of(&recording).astray, None);
    }

    #[test]
    fn a_copied_letter_is_a_move_only_where_tiles_can_move() {
        let script = Script::on("AB/.C").run(&[2]).read(0, 0);
        let recording = script.write("board", "AB/AC").cut();
        let moves_in = |puzzle| {
            let call = call(puzzle, "AB/.C", &recording);
            let board = &interpretation::all(&call, None)[0];
            let walk = Walk::without_play(&call, Some(board), &Signs::new());
            walk.steps[0].moves.clone()
        };
        assert_eq!(moves_in(Puzzle::Friends4), [([0, 0], [1, 0])]);
        assert_eq!(moves_in(Puzzle::Sacheon), []);
    }

    #[test]
    fn a_step_in_full_has_the_variables_that_did_not_change() {
        let script = Script::on("AABB").run(&[2]).var("r", "0");
        let walk = walk_of(&script.run(&[3]).var("r", "0").var("c", "1").cut());
        let (_, function, scope) = walk.steps_with_scopes().last().unwrap();
        assert_eq!(function, "solution");
        assert_eq!(scope, [("r", "0".into()), ("c", "1".into())]);
    }
}
