//! Finds the turn that a recording repeats at its end.

use std::collections::BTreeSet;

use tiletrace_walk::{LineRange, RecordedStep, Recording};

use super::text;

/// The last steps of a recording must be this many, and be made of this many equal turns.
const REPEATING_STEPS: usize = 4_000;
const MIN_TURNS: usize = 8;

/// The last steps of a recording, which are one turn over and over.
pub struct Repetition<'a> {
    steps: &'a [RecordedStep],
    /// The index of the first of these in the recording.
    start: usize,
    steps_per_turn: usize,
}

impl<'a> Repetition<'a> {
    pub fn at_end_of(recording: &'a Recording) -> Option<Self> {
        if !recording.is_cut {
            return None;
        }
        // The very last step may have been cut off before its line was done.
        let end = recording.steps.len().checked_sub(1)?;
        let start = end.checked_sub(REPEATING_STEPS)?;
        let steps = &recording.steps[start..end];
        let steps_per_turn = (1..=REPEATING_STEPS / MIN_TURNS).find(|&length| {
            let mut pairs = steps.iter().zip(&steps[length..]);
            pairs.all(|(step, later)| does_the_same(step, later))
        })?;
        Some(Self {
            steps,
            start,
            steps_per_turn,
        })
    }

    fn turn(&self) -> &'a [RecordedStep] {
        &self.steps[..self.steps_per_turn]
    }

    pub fn lines(&self) -> BTreeSet<u32> {
        self.turn().iter().map(|step| step.line).collect()
    }

    pub fn reads_cells(&self) -> bool {
        self.turn().iter().any(|step| !step.reads.is_empty())
    }

    /// The loop whose turns these are. There is none if they belong to something else, such as a
    /// comprehension or a callback.
    pub fn running_loop(&self, recording: &Recording, code: &str) -> Option<LineRange> {
        // The loop is in the innermost call that spans all the turns.
        let end = self.start + self.steps.len();
        let mut calls = recording.calls.iter();
        let call = calls.rfind(|call| call.first <= self.start && call.last >= end)?;
        let own_steps = self.turn().iter();
        let own_steps = own_steps.filter(|step| step.function == call.function);
        let own_lines: BTreeSet<u32> = own_steps.map(|step| step.line).collect();
        let (&top, &bottom) = own_lines.first().zip(own_lines.last())?;

        let mut loops = recording.outline.loops.iter();
        let &[first, last] = loops.rfind(|&&[first, last]| first <= top && bottom <= last)?;
        // A `do` or a `while (true)` may have no step. A turn then starts with the body.
        let mut skipped_lines = (first + 1..top).map(|number| text::line_of(code, number));
        let starts_at_top = skipped_lines.all(text::does_nothing);
        let mut steps = self.steps.iter();
        let is_entered_anew = steps.any(|step| step.enters_loop && step.line == first);
        (starts_at_top && !is_entered_anew).then_some([first, last])
    }

    /// Whether some step of a turn has the value of this variable.
    pub fn shows(&self, name: &str) -> bool {
        let mut vars = self.turn().iter().flat_map(|step| &step.vars);
        vars.any(|(shown_name, text, _)| shown_name == name && !text.is_empty())
    }

    /// The variables that have another value at some step than they had a turn before.
    pub fn changing_variables(&self) -> BTreeSet<&'a str> {
        let mut names = BTreeSet::new();
        for (step, later) in self.steps.iter().zip(&self.steps[self.steps_per_turn..]) {
            let changed = later.vars.iter().filter(|var| !step.vars.contains(var));
            names.extend(changed.map(|(name, ..)| name.as_str()));
        }
        names
    }
}

fn does_the_same(step: &RecordedStep, other: &RecordedStep) -> bool {
    step.line == other.line && step.condition == other.condition && step.reads == other.reads
}
