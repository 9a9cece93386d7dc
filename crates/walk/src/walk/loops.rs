//! Finds each run of a loop among the recorded steps.
//!
//! A run starts when a call comes to a line of the loop, and lasts until that call comes to a line
//! outside it, or ends. Only lines are known, so loops that start on one line count as one loop.

use std::collections::BTreeMap;

use super::LoopRun;
use super::steps::StepNumbers;
use crate::outline::LineRange;
use crate::recording::{FunctionCall, RecordedStep, Recording};

/// The runs in order of entry, with the step numbers of the walk.
pub fn find(recording: &Recording, numbers: &StepNumbers) -> Vec<LoopRun> {
    let mut finder = Finder::new(&recording.outline.loops);
    let has_steps = |call: &&FunctionCall| call.first <= call.last;
    let mut calls = recording.calls.iter().filter(has_steps).peekable();
    for (index, step) in recording.steps.iter().enumerate() {
        let number = index + 1;
        while let Some(call) = calls.next_if(|call| call.first <= number) {
            finder.frames.push(Frame::of(call));
        }
        finder.visit(step, number);
        finder.end_calls_through(number);
    }

    let renumber = |run: LoopRun| LoopRun {
        first: numbers[run.first],
        last: numbers[run.last.min(recording.steps.len())],
        ..run
    };
    finder.runs.into_iter().map(renumber).collect()
}

/// Tells functions apart: the name of a call, and the line of its first step. The name alone would
/// not do, since all lambdas share one.
type FunctionId<'a> = (&'a str, u32);

/// A call that is under way.
struct Frame<'a> {
    call: &'a FunctionCall,
    first_step: Option<&'a RecordedStep>,
    /// The call's loops that are running, the innermost last.
    open_runs: Vec<OpenRun>,
}

struct OpenRun {
    lines: LineRange,
    /// An index into [`Finder::runs`].
    index: usize,
}

impl<'a> Frame<'a> {
    fn of(call: &'a FunctionCall) -> Self {
        Self {
            call,
            first_step: None,
            open_runs: Vec::new(),
        }
    }
}

struct Finder<'a> {
    /// The last line of each loop, by its first.
    loops: BTreeMap<u32, u32>,
    /// The function of each loop that has run, by the loop's first line. A lambda's lines may lie
    /// within a loop of the function round it, and that function always gets there first.
    owners: BTreeMap<u32, FunctionId<'a>>,
    /// The innermost last.
    frames: Vec<Frame<'a>>,
    /// The runs so far. Their steps are numbered as in the recording.
    runs: Vec<LoopRun>,
}

impl<'a> Finder<'a> {
    fn new(outlined_loops: &[LineRange]) -> Self {
        let mut loops = BTreeMap::new();
        for &[first, last] in outlined_loops {
            let known_last = loops.entry(first).or_insert(last);
            *known_last = last.max(*known_last);
        }
        Self {
            loops,
            owners: BTreeMap::new(),
            frames: Vec::new(),
            runs: Vec::new(),
        }
    }

    fn visit(&mut self, step: &'a RecordedStep, number: usize) {
        // A line that resumes after a call neither enters a loop nor leaves one.
        if step.is_resumed {
            return;
        }
        let Some(frame) = self.frames.last_mut() else {
            return;
        };
        let first_step = *frame.first_step.get_or_insert(step);
        // A generator is no call, so its steps come in between those of the call that uses it.
        if step.function != first_step.function {
            return;
        }
        let function = (frame.call.function.as_str(), first_step.line);

        while let Some(run) = frame.open_runs.pop_if(|run| is_left(run.lines, step)) {
            self.runs[run.index].last = number - 1;
        }
        for (&first, &last) in self.loops.range(..=step.line) {
            let lines = [first, last];
            let is_open = frame.open_runs.iter().any(|run| run.lines == lines);
            if last < step.line || is_open {
                continue;
            }
            if *self.owners.entry(first).or_insert(function) != function {
                continue;
            }
            let index = self.runs.len();
            frame.open_runs.push(OpenRun { lines, index });
            // The run ends with its call, unless a later step leaves the loop.
            self.runs.push(LoopRun {
                line: first,
                first: number,
                last: frame.call.last,
                depth: frame.call.depth,
            });
        }
    }

    fn end_calls_through(&mut self, number: usize) {
        let has_ended = |frame: &mut Frame| frame.call.last <= number;
        while self.frames.pop_if(has_ended).is_some() {}
    }
}

/// Whether `step` is no part of the present run of the loop on these lines.
fn is_left([first, last]: LineRange, step: &RecordedStep) -> bool {
    let is_outside = !(first..=last).contains(&step.line);
    let is_entered_again = step.enters_loop && step.line == first;
    is_outside || is_entered_again
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Script;

    /// A call of `solution` that runs these lines.
    fn recording(loops: &[LineRange], lines: &[u32]) -> Recording {
        let mut recording = Script::on("AA").run(lines).cut();
        recording.outline.loops = loops.to_vec();
        recording.calls = vec![call("solution", 0, [1, lines.len()])];
        recording
    }

    fn call(function: &str, depth: usize, [first, last]: [usize; 2]) -> FunctionCall {
        FunctionCall {
            function: function.into(),
            args: Vec::new(),
            result: None,
            first,
            last,
            depth,
        }
    }

    /// Each run as `(line, steps, depth)`, in a walk that has all the recorded steps.
    fn runs(recording: &Recording) -> Vec<(u32, [usize; 2], usize)> {
        let numbers = (0..=recording.steps.len()).collect();
        let summary = |run: LoopRun| (run.line, [run.first, run.last], run.depth);
        find(recording, &numbers).into_iter().map(summary).collect()
    }

    #[test]
    fn an_inner_loop_runs_once_for_each_pass_of_the_outer() {
        let recording = recording(&[[2, 4], [3, 4]], &[1, 2, 3, 4, 3, 2, 3, 4, 3, 2, 5]);
        let expected = [(2, [2, 10], 0), (3, [3, 5], 0), (3, [7, 9], 0)];
        assert_eq!(runs(&recording), expected);
    }

    #[test]
    fn a_loop_that_is_seen_to_be_entered_again_at_once_has_a_new_run() {
        let mut recording = recording(&[[2, 4], [3, 4]], &[2, 3, 4, 3, 4, 3, 4]);
        recording.steps[5].enters_loop = true;
        let expected = [(2, [1, 7], 0), (3, [2, 5], 0), (3, [6, 7], 0)];
        assert_eq!(runs(&recording), expected);
    }

    #[test]
    fn loops_that_start_on_one_line_are_one_loop() {
        let recording = recording(&[[2, 4], [2, 3]], &[2, 3, 4, 2, 3, 4, 5]);
        assert_eq!(runs(&recording), [(2, [1, 6], 0)]);
    }

    #[test]
    fn each_call_in_a_recursion_has_its_own_run() {
        let mut recording = recording(&[[2, 3]], &[1, 2, 3, 1, 2, 4, 2, 4]);
        recording.calls.push(call("solution", 1, [4, 6]));
        assert_eq!(runs(&recording), [(2, [2, 7], 0), (2, [5, 5], 1)]);
    }

    #[test]
    fn a_lambda_inside_a_loop_does_not_run_that_loop() {
        let mut recording = recording(&[[1, 5], [3, 4]], &[1, 2, 3, 4, 6]);
        recording.calls.push(call("lambda", 1, [3, 4]));
        assert_eq!(runs(&recording), [(1, [1, 4], 0), (3, [3, 4], 1)]);
    }

    #[test]
    fn the_steps_of_a_generator_do_not_end_a_run() {
        let mut recording = recording(&[[1, 2]], &[1, 8, 2, 1, 8, 3]);
        for index in [1, 4] {
            recording.steps[index].function = "cells".into();
        }
        assert_eq!(runs(&recording), [(1, [1, 5], 0)]);
    }

    #[test]
    fn a_run_has_the_steps_of_the_walk() {
        let recording = recording(&[[2, 3]], &[1, 1, 2, 3, 3, 4]);
        let run = find(&recording, &vec![0, 1, 1, 2, 3, 3, 4])[0];
        assert_eq!([run.first, run.last], [2, 3]);
    }
}
