//! Turns recorded steps into the steps of a walk.
//!
//! A walk is sent to the page and stored in posts, so a step has only what changed since the one
//! before. A line that only goes on after a call, or that runs again at once, is left out unless it
//! does something.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::accesses::StepAccesses;
use super::cell_variables::{self, CellsByStepAndName};
use crate::orientation::Cell;
use crate::recording::{RecordedStep, Recording};

/// One line that ran.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Step {
    pub line: u32,
    /// The line's function. It is left out while it stays the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    pub function: Option<String>,
    /// The cells that the line read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "types", ts(as = "Option<_>", optional))]
    pub reads: Vec<Cell>,
    /// The cells that it changed, as `(row, col, text)`. The text is empty if the program's list
    /// has lost that cell.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "types", ts(as = "Option<_>", optional))]
    pub writes: Vec<(usize, usize, String)>,
    /// The blocks that it copied to another cell, as `(from, to)`. Each `to` is among the `writes`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "types", ts(as = "Option<_>", optional))]
    pub moves: Vec<(Cell, Cell)>,
    /// The variables that differ from the function's last step. One that is gone has no value.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "types", ts(as = "Option<_>", optional))]
    pub vars: Vec<(String, Option<Value>)>,
    /// How the line's condition came out, if it is an `if` or a `while`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    pub condition: Option<bool>,
}

/// A variable's value: a short text, or the cells that it holds, in its own order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "StepValue"))]
pub enum Value {
    Text(String),
    Cells(Vec<Cell>),
}

impl Step {
    fn touches_board(&self) -> bool {
        !self.reads.is_empty() || !self.writes.is_empty()
    }

    /// Takes the place of `earlier`, a run of the same line that did nothing.
    fn absorb(&mut self, earlier: Self) {
        self.function = earlier.function;
        self.condition = earlier.condition;
        // Its variables can only be cells in a new order.
        for (name, value) in earlier.vars {
            if self.vars.iter().all(|(own_name, _)| *own_name != name) {
                self.vars.push((name, value));
            }
        }
    }
}

impl Value {
    fn equals_in_any_order(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cells(own), Self::Cells(others)) => {
                own.len() == others.len() && BTreeSet::from_iter(own) == BTreeSet::from_iter(others)
            }
            _ => self == other,
        }
    }

    /// The value as the command prints it, such as `cells [0, 1] [1, 1]`.
    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Cells(cells) if cells.is_empty() => "no cells".into(),
            Self::Cells(cells) => {
                let mut text = String::from("cells");
                for [row, col] in cells {
                    text += &format!(" [{row}, {col}]");
                }
                text
            }
        }
    }
}

/// By the number of a recorded step, the number of the walk's step that it became or that came
/// before it. Both count from 1, and step 0 stays 0.
pub type StepNumbers = Vec<usize>;

/// The variables of one function that are shown, by name.
type Variables<'a> = Vec<(&'a str, Value)>;

/// `accesses` has an entry for each recorded step. The variable `board_name` is drawn as the board,
/// and so is not listed.
pub fn build(
    recording: &Recording,
    accesses: &[StepAccesses],
    board_name: Option<&str>,
) -> (Vec<Step>, StepNumbers) {
    let mut picker = VariablePicker::new(recording, accesses, board_name);
    let mut builder = StepsBuilder::default();
    let mut numbers = vec![0];
    for (index, recorded) in recording.steps.iter().enumerate() {
        let variables = picker.variables_of(index, recorded);
        builder.add(recorded, &accesses[index], variables);
        numbers.push(builder.steps.len());
    }
    (builder.steps, numbers)
}

/// Decides which of a step's variables are shown, and as what.
struct VariablePicker<'a> {
    board_name: Option<&'a str>,
    /// The names of all variables that are large enough to be a board, without their functions'.
    board_sized: BTreeSet<&'a str>,
    cells: CellsByStepAndName<'a>,
}

impl<'a> VariablePicker<'a> {
    fn new(
        recording: &'a Recording,
        accesses: &[StepAccesses],
        board_name: Option<&'a str>,
    ) -> Self {
        let names = recording.names().into_iter();
        Self {
            board_name,
            board_sized: names.filter_map(|name| name.rsplit(':').next()).collect(),
            cells: cell_variables::find(recording, accesses),
        }
    }

    fn variables_of(&mut self, step_index: usize, step: &'a RecordedStep) -> Variables<'a> {
        let mut variables = Vec::new();
        for (name, text, _pairs) in &step.vars {
            let name = name.as_str();
            if Some(name) == self.board_name {
                continue;
            }
            // A copy of a tiny board is short enough to pass for a small variable.
            let is_copy_of_board = text.starts_with('[') && self.board_sized.contains(name);
            if let Some(cells) = self.cells.remove(&(step_index, name)) {
                variables.push((name, Value::Cells(cells)));
            } else if !text.is_empty() && !is_copy_of_board {
                variables.push((name, Value::Text(text.clone())));
            }
        }
        variables
    }
}

#[derive(Default)]
struct StepsBuilder<'a> {
    steps: Vec<Step>,
    /// The function of the last of the `steps`.
    function: Option<&'a str>,
    /// By function, its variables at its last step.
    scopes: BTreeMap<&'a str, Variables<'a>>,
    /// Whether the last of the `steps` neither touched the board nor changed a variable.
    is_last_step_idle: bool,
    /// By line, the indexes of its steps that have no condition yet. In a recursion several may be
    /// waiting for theirs, the innermost last.
    undecided_steps: BTreeMap<u32, Vec<usize>>,
    /// The outcomes of all the tests that the last of the `steps` holds, or whose branch it runs.
    last_step_outcomes: BTreeSet<bool>,
    /// The line of the previous recorded step, if its condition was true.
    true_test_line: Option<u32>,
}

impl<'a> StepsBuilder<'a> {
    fn add(
        &mut self,
        recorded: &'a RecordedStep,
        accesses: &StepAccesses,
        variables: Variables<'a>,
    ) {
        self.add_step(recorded, accesses, variables);
        if let Some(condition) = recorded.condition {
            self.decide(recorded.line, condition);
        }
        self.drop_mixed_condition(recorded);
    }

    /// A step can hold several tests, as in `if (a) if (b) x++;` or `while (k < 3) k++;`. If they
    /// differ, then neither outcome describes it.
    fn drop_mixed_condition(&mut self, recorded: &RecordedStep) {
        let line = recorded.line;
        let is_in_true_branch = self.true_test_line == Some(line);
        self.true_test_line = (recorded.condition == Some(true)).then_some(line);
        let Some(step) = self.steps.last_mut().filter(|step| step.line == line) else {
            return;
        };
        if is_in_true_branch {
            self.last_step_outcomes.insert(true);
        }
        self.last_step_outcomes.extend(step.condition);
        self.last_step_outcomes.extend(recorded.condition);
        if self.last_step_outcomes.len() > 1 {
            step.condition = None;
        }
    }

    /// Gives a condition to the latest step of its line. That is an earlier step if the recorded
    /// one was left out, as it is for `if can_remove(a):` once the call has returned.
    fn decide(&mut self, line: u32, condition: bool) {
        if let Some(index) = self.undecided_steps.entry(line).or_default().pop() {
            self.steps[index].condition = Some(condition);
        }
    }

    fn add_step(
        &mut self,
        recorded: &'a RecordedStep,
        accesses: &StepAccesses,
        variables: Variables<'a>,
    ) {
        let function = recorded.function.as_str();
        let is_same_function = self.function == Some(function);
        let scope = self.scopes.entry(function).or_default();
        let mut step = Step {
            line: recorded.line,
            function: (!is_same_function).then(|| function.to_owned()),
            reads: accesses.reads.iter().map(|read| read.cell).collect(),
            writes: accesses.writes.clone(),
            moves: Vec::new(),
            vars: differences(scope, &variables),
            condition: None,
        };

        let last_line = self.steps.last().map(|last| last.line);
        let repeats_line = is_same_function && last_line == Some(step.line);
        let does_something = step.touches_board() || sets_a_variable(scope, &variables);
        if (recorded.is_resumed || repeats_line) && !does_something {
            return;
        }

        self.function = Some(function);
        *scope = variables;
        // A line that did nothing until it ran again is one step.
        if repeats_line && let Some(idle) = self.steps.pop_if(|_| self.is_last_step_idle) {
            step.absorb(idle);
        } else {
            self.last_step_outcomes.clear();
        }
        let drops_a_variable = step.vars.iter().any(|(_, value)| value.is_none());
        self.is_last_step_idle = !does_something && !drops_a_variable;

        let undecided = self.undecided_steps.entry(step.line).or_default();
        if recorded.is_resumed || repeats_line {
            // This step carries on from the line's last one, and waits in its place.
            undecided.pop();
        }
        undecided.push(self.steps.len());
        self.steps.push(step);
    }
}

/// Whether a variable is new or has a new value. A new order of the same cells does not count:
/// links hold step numbers, which must not depend on the order in which a driver lists cells.
fn sets_a_variable(before: &Variables, after: &Variables) -> bool {
    after.iter().any(|(name, value)| {
        let old = before.iter().find(|(old_name, _)| old_name == name);
        !old.is_some_and(|(_, old_value)| old_value.equals_in_any_order(value))
    })
}

/// The variables that are gone, with no value, and then those that are new or have changed.
fn differences(before: &Variables, after: &Variables) -> Vec<(String, Option<Value>)> {
    let mut differences = Vec::new();
    for (name, _) in before {
        let is_gone = after.iter().all(|(remaining, _)| remaining != name);
        if is_gone {
            differences.push((name.to_string(), None));
        }
    }
    for variable in after {
        if !before.contains(variable) {
            let (name, value) = variable;
            differences.push((name.to_string(), Some(value.clone())));
        }
    }
    differences
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Script;
    use crate::walk::accesses::Accesses;

    fn steps_of(recording: &Recording) -> (Vec<Step>, StepNumbers) {
        build(recording, &Accesses::none(recording).by_step, Some("board"))
    }

    fn lines(steps: &[Step]) -> Vec<u32> {
        steps.iter().map(|step| step.line).collect()
    }

    fn set(name: &str, text: &str) -> (String, Option<Value>) {
        (name.into(), Some(Value::Text(text.into())))
    }

    #[test]
    fn a_step_has_only_what_changed() {
        let script = Script::on("AA").run(&[2]).var("r", "0").var("c", "0");
        let script = script.run(&[3]).var("r", "0").var("c", "1");
        let (steps, _) = steps_of(&script.run(&[4]).var("r", "0").cut());

        assert_eq!(steps[0].function.as_deref(), Some("solution"));
        assert_eq!(steps[1].function, None);
        assert_eq!(steps[1].vars, [set("c", "1")]);
        assert_eq!(steps[2].vars, [("c".into(), None)]);
    }

    #[test]
    fn a_line_that_runs_again_is_a_new_step_only_if_both_runs_do_something() {
        let script = Script::on("AA").run(&[2, 2, 3, 3]).var("c", "0");
        let (steps, numbers) = steps_of(&script.run(&[3]).var("c", "1").cut());
        assert_eq!(lines(&steps), [2, 3, 3]);
        assert_eq!(numbers, [0, 1, 1, 2, 2, 3]);
    }

    #[test]
    fn a_line_that_only_goes_on_after_a_call_is_no_step() {
        let mut recording = Script::on("AA").run(&[2, 9, 2, 3]).cut();
        recording.steps[2].is_resumed = true;
        let (steps, _) = steps_of(&recording);
        assert_eq!(lines(&steps), [2, 9, 3]);
    }

    #[test]
    fn a_condition_that_is_known_after_a_call_goes_to_the_step_that_made_the_call() {
        // Line 2 calls its own function, whose line 2 calls a helper on line 9.
        let mut recording = Script::on("AA").run(&[2, 1, 2, 9, 2, 3, 2]).cut();
        for (index, condition) in [(4, true), (6, false)] {
            recording.steps[index].is_resumed = true;
            recording.steps[index].condition = Some(condition);
        }
        let (steps, _) = steps_of(&recording);
        let conditions: Vec<_> = steps.iter().map(|step| step.condition).collect();
        assert_eq!(conditions, [Some(false), None, Some(true), None, None]);
    }

    #[test]
    fn a_new_order_of_the_same_cells_sets_no_variable() {
        let queue = |cells: &[Cell]| vec![("queue", Value::Cells(cells.to_vec()))];
        let before = queue(&[[0, 1], [0, 0]]);
        assert!(!sets_a_variable(&before, &queue(&[[0, 0], [0, 1]])));
        assert!(sets_a_variable(&before, &queue(&[[0, 0], [0, 2]])));
    }

    #[test]
    fn the_board_and_its_copies_are_not_listed() {
        let script = Script::on("AA").run(&[2]).write("copy", "AA");
        let script = script.var("board", "['AA']").var("copy", "['AA']");
        let (steps, _) = steps_of(&script.var("order", "['A']").cut());
        assert_eq!(steps[0].vars, [set("order", "['A']")]);
    }
}
