//! Hand-made recordings for the unit tests. A board or a value is written as `"AB/CD"`.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle};

use crate::call::RecordedCall;
use crate::history::State;
use crate::layout::Layout;
use crate::orientation::Orientation;
use crate::recording::{Lists, RecordedStep, Recording, Write};

pub fn board(rows: &str) -> Board {
    grid::to_board(&grid::slashed(rows))
}

/// A variable's value, with one character in each slot.
pub fn lists(rows: &str) -> Lists {
    let list = |row: &str| row.chars().map(String::from).collect();
    rows.split('/').map(list).collect()
}

pub fn slashed(grid: &Grid) -> String {
    grid::to_board(grid).slashed()
}

pub fn slashed_states(states: &[State]) -> Vec<String> {
    states.iter().map(|state| slashed(&state.grid)).collect()
}

/// A call on `start` that gave the answer in its recording.
pub fn call<'a>(puzzle: Puzzle, start: &str, recording: &'a Recording) -> RecordedCall<'a> {
    let answer = recording.returned.as_deref();
    RecordedCall::new(puzzle, &board(start), recording, answer)
}

/// The states of a recording whose only variable is an upright board with dots for empty cells.
pub fn states(recording: &Recording) -> Vec<State> {
    let mut states = Vec::new();
    recording.replay(&recording.writes[0].name, |write_index, value| {
        let grid: Grid = value.iter().map(|row| row.concat().into_bytes()).collect();
        states.push(State {
            write_index,
            layout: Layout::plain(Orientation::UPRIGHT, &grid),
            grid,
        });
    });
    // The first write is the starting board.
    states.split_off(1)
}

/// Builds the recording of a function `solution`, one event at a time.
#[derive(Default)]
pub struct Script {
    recording: Recording,
}

impl Script {
    /// Starts with the argument `board`.
    pub fn on(rows: &str) -> Self {
        Self::default().write("board", rows)
    }

    /// Runs these lines. The events that follow belong to the last of them.
    pub fn run(mut self, lines: &[u32]) -> Self {
        let recording = &mut self.recording;
        for &line in lines {
            recording.steps.push(RecordedStep {
                line,
                function: "solution".into(),
                ..RecordedStep::default()
            });
            recording.ran.retain(|&earlier| earlier != line);
            recording.ran.push(line);
            let count = recording.count(line) + 1;
            recording.counts.retain(|&(counted, _)| counted != line);
            recording.counts.push((line, count));
        }
        self
    }

    pub fn write(mut self, variable: &str, rows: &str) -> Self {
        let recording = &mut self.recording;
        recording.writes.push(Write {
            name: format!("solution:{variable}"),
            line: recording.steps.last().map_or(1, |step| step.line),
            step: recording.steps.len(),
            ran: std::mem::take(&mut recording.ran),
            lists: lists(rows).into_iter().map(Some).collect(),
        });
        self
    }

    /// Reads `board[list][item]`.
    pub fn read(mut self, list: usize, item: usize) -> Self {
        let name = "solution:board".into();
        self.last_step().reads.push((name, list, item));
        self
    }

    /// Shows a small variable.
    pub fn var(mut self, name: &str, text: &str) -> Self {
        self.last_step().vars.push((name.into(), text.into(), None));
        self
    }

    /// Shows a variable that holds pairs of numbers.
    pub fn pairs(mut self, name: &str, pairs: &[[f64; 2]]) -> Self {
        let variable = (name.into(), String::new(), Some(pairs.to_vec()));
        self.last_step().vars.push(variable);
        self
    }

    pub fn returns(mut self, answer: &str) -> Recording {
        self.recording.returned = Some(answer.into());
        self.recording
    }

    /// Ends as a driver does that has reached one of its limits.
    pub fn cut(mut self) -> Recording {
        self.recording.is_cut = true;
        self.recording
    }

    fn last_step(&mut self) -> &mut RecordedStep {
        self.recording.steps.last_mut().expect("a line has run")
    }
}
