//! All that is known of a call that failed, in the form in which the focus asks for it.

use std::ops::RangeInclusive;

use tiletrace_core::grid::Grid;

use super::code::{Code, Lines};
use super::flow;
use crate::call::RecordedCall;
use crate::history::State;
use crate::interpretation::Interpretation;
use crate::outline::LineRange;
use crate::own_play::OwnPlay;
use crate::recording::Recording;
use crate::walk::{Step, Walk};

/// How the user's own code ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure<'a> {
    WrongAnswer(&'a str),
    Crash,
    /// It ran out of time, stack or memory.
    Stall,
}

impl<'a> Failure<'a> {
    pub fn answer(self) -> Option<&'a str> {
        match self {
            Self::WrongAnswer(answer) => Some(answer),
            Self::Crash | Self::Stall => None,
        }
    }
}

/// The changes to the program's board in one call.
#[derive(Clone, Copy)]
pub struct Play<'a> {
    pub call: &'a RecordedCall<'a>,
    pub board: &'a Interpretation<'a>,
}

/// One change to the board.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub line: u32,
    pub before: &'a Grid,
    pub after: &'a Grid,
}

impl<'a> Play<'a> {
    pub fn of(call: Option<&'a RecordedCall>, board: Option<&'a Interpretation>) -> Option<Self> {
        Some(Self {
            call: call?,
            board: board?,
        })
    }

    pub fn changes(self) -> Vec<Change<'a>> {
        let mut before = &self.call.start;
        let to_change = |state: &'a State| Change {
            line: self.call.recording.writes[state.write_index].line,
            before: std::mem::replace(&mut before, &state.grid),
            after: &state.grid,
        };
        self.board.states.iter().map(to_change).collect()
    }

    /// The changes of each round.
    pub fn rounds(self) -> Vec<Vec<Change<'a>>> {
        let changes = self.changes();
        let mut rounds = Vec::new();
        let mut first = 0;
        for &last in &self.board.round_ends {
            rounds.push(changes[first..=last].to_vec());
            first = last + 1;
        }
        rounds
    }

    /// The lines that ran after the change with this index, and before the next change.
    pub fn lines_after_change(self, index: usize) -> Vec<u32> {
        let write_of = |index: usize| self.board.states.get(index).map(|state| state.write_index);
        self.call
            .recording
            .lines_between(write_of(index), write_of(index + 1))
    }

    /// The lines that ran up to the first change, the latest last. `None` if there is no change.
    pub fn lines_before_changes(self) -> Option<Vec<u32>> {
        let first = self.board.states.first()?.write_index;
        Some(self.call.recording.lines_between(None, Some(first)))
    }
}

pub struct Evidence<'a> {
    pub code: Code<'a>,
    pub call: &'a RecordedCall<'a>,
    pub failure: Failure<'a>,
    pub walk: &'a Walk,
    /// The changes to the variable that holds the board, if one is sure to.
    pub play: Option<Play<'a>>,
    /// How that play compares with the right one.
    pub own_play: Option<&'a OwnPlay>,
    /// The same variable on a calibration board. A small failing board may leave a job idle.
    pub example: Option<Play<'a>>,
    /// The call on the idle board, which has no move. A line that does not run there is part of a move.
    pub idle: Option<&'a Recording>,
    /// Whether the program got the follow-up board right, if it was run on one. That is the failing
    /// board made simpler, so as to tell two jobs apart.
    pub passes_follow_up: Option<bool>,
}

impl<'a> Evidence<'a> {
    /// The variables that hold the board or its sides. Every job uses them, so none is traced.
    pub fn board_names(&self) -> Vec<&'a str> {
        let mut names = vec!["m", "n", "M", "N", "board"];
        names.extend(self.walk.variable.as_deref());
        names
    }

    /// `lines`, and those that make or clear their tables.
    pub fn with_setup(&self, lines: &Lines) -> Lines {
        lines | &flow::setup_of(&self.code, lines, &self.board_names())
    }

    /// The lines that read the board before it first changed.
    pub fn lines_reading_before_changes(&self) -> Lines {
        let steps = self.walk.steps.iter();
        let before_changes = steps.take_while(|step| step.writes.is_empty());
        let reading = before_changes.filter(|step| !step.reads.is_empty());
        reading.map(|step| step.line).collect()
    }

    /// The board at the start of a round of the right play, from 1.
    pub fn right_board_before(&self, round: usize) -> &'a Grid {
        match round {
            1 => &self.call.start,
            _ => &self.call.right_rounds[round - 2],
        }
    }

    /// The failing play, and then the example.
    pub fn plays(&self) -> impl Iterator<Item = Play<'a>> {
        self.play.into_iter().chain(self.example)
    }

    /// The outermost loop that all of these lines run in.
    pub fn loop_around_all(&self, lines: &Lines) -> Option<LineRange> {
        let mut loops = self.code.loops_around(*lines.first()?);
        loops.retain(|&part| self.code.reach(part).is_superset(lines));
        loops
            .into_iter()
            .max_by_key(|&part| self.code.reach(part).len())
    }

    /// The walk's steps with these numbers, each with its number.
    pub fn steps_in(
        &self,
        numbers: RangeInclusive<usize>,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a Step)> + Clone {
        let steps = &self.walk.steps;
        let numbers = (*numbers.start()).max(1)..=(*numbers.end()).min(steps.len());
        numbers.map(|number| (number, &steps[number - 1]))
    }

    /// The steps from the last change of the round before, until this round's last change. For a
    /// round that the program never played, they go on to its end. `None` if the walk is cut sooner.
    pub fn steps_of_round(&self, round: usize) -> Option<RangeInclusive<usize>> {
        let ends = &self.walk.round_ends;
        let first = match round {
            1 => 1,
            _ => ends.get(round - 2)? + 1,
        };
        let last = match ends.get(round - 1) {
            Some(&end) => end,
            None if self.walk.is_cut => return None,
            None => self.walk.steps.len(),
        };
        Some(first..=last)
    }

    /// The first and the last of those steps that run one of the `lines`.
    pub fn span_of(&self, lines: &Lines, numbers: RangeInclusive<usize>) -> Option<[usize; 2]> {
        let mut steps = self.steps_in(numbers);
        let (first, _) = steps.clone().find(|(_, step)| lines.contains(&step.line))?;
        let (last, _) = steps.rfind(|(_, step)| lines.contains(&step.line))?;
        Some([first, last])
    }

    /// The first and the last step of a round that run one of the `lines`.
    pub fn span_in_round(&self, lines: &Lines, round: usize) -> Option<[usize; 2]> {
        self.span_of(lines, self.steps_of_round(round)?)
    }

    /// The walk's last step alone, if that is where the program ended.
    pub fn final_step(&self) -> Option<[usize; 2]> {
        let last = self.walk.steps.len();
        (!self.walk.is_cut && last > 0).then_some([last; 2])
    }
}
