//! The calls that are under way while a tape is read, and the values of their variables.

use tiletrace_walk::FunctionCall;

use super::value::Value;
use crate::probes::{Parameter, ProbeTable, StepProbe};

/// Stands for a result that is too large to show.
const LARGE_RESULT: &str = "…";

/// A variable as a step lists it: its name, its text, and the pairs that it holds.
type Listed = (String, String, Option<Vec<[f64; 2]>>);

/// One call that has not ended.
pub struct Frame {
    function: usize,
    /// Its index among the calls.
    call: usize,
    /// The index of the latest step that ran in the function itself.
    pub last_step: Option<usize>,
    /// The probe of a condition whose outcome has yet to show.
    pub open_condition: Option<usize>,
    /// The variables to show.
    scope: Vec<usize>,
    /// What the function's variables held before the call, in case it has called itself.
    outer_values: Vec<(usize, Option<Listed>)>,
}

pub struct CallStack<'a> {
    table: &'a ProbeTable,
    frames: Vec<Frame>,
    calls: Vec<FunctionCall>,
    /// By variable, if it has a value that can be shown.
    values: Vec<Option<Listed>>,
}

impl<'a> CallStack<'a> {
    pub fn new(table: &'a ProbeTable) -> Self {
        Self {
            table,
            frames: Vec::new(),
            calls: Vec::new(),
            values: vec![None; table.variables.len()],
        }
    }

    pub fn top(&mut self) -> Option<&mut Frame> {
        self.frames.last_mut()
    }

    fn variables_of(&self, function: usize) -> Vec<usize> {
        let variables = &self.table.variables;
        let is_own = |&variable: &usize| variables[variable].function == Some(function);
        (0..variables.len()).filter(is_own).collect()
    }

    /// `step_count` is the number of steps so far.
    pub fn enter(&mut self, function: usize, arguments: &[(&Parameter, Value)], step_count: usize) {
        let mut outer_values = Vec::new();
        for variable in self.variables_of(function) {
            outer_values.push((variable, self.values[variable].take()));
        }
        let mut args = Vec::new();
        for (parameter, value) in arguments {
            args.push(value.short_text().unwrap_or(parameter.name.clone()));
            if let Some(variable) = parameter.variable {
                self.set(variable, value);
            }
        }
        self.calls.push(FunctionCall {
            function: self.table.functions[function].clone(),
            args,
            result: None,
            first: step_count + 1,
            last: step_count,
            depth: self.frames.len(),
        });
        self.frames.push(Frame {
            function,
            call: self.calls.len() - 1,
            last_step: None,
            open_condition: None,
            scope: Vec::new(),
            outer_values,
        });
    }

    pub fn set_result(&mut self, value: &Value) {
        if let Some(frame) = self.frames.last() {
            let text = value.short_text().unwrap_or_else(|| LARGE_RESULT.into());
            self.calls[frame.call].result = Some(text);
        }
    }

    pub fn leave(&mut self, step_count: usize) {
        if let Some(frame) = self.frames.pop() {
            self.calls[frame.call].last = step_count;
            for (variable, value) in frame.outer_values {
                self.values[variable] = value;
            }
        }
    }

    /// Forgets the locals whose scope has ended, so that one which is declared again has no value.
    pub fn start_step(&mut self, step: &StepProbe) {
        let Some(frame) = self.frames.last_mut() else {
            return;
        };
        for &variable in &frame.scope {
            let is_own = self.table.variables[variable].function == Some(frame.function);
            if is_own && !step.scope.contains(&variable) {
                self.values[variable] = None;
            }
        }
        frame.scope.clone_from(&step.scope);
    }

    pub fn set(&mut self, variable: usize, value: &Value) {
        let name = self.table.variables[variable].name.clone();
        let (text, pairs) = (value.short_text(), value.pairs());
        let can_be_shown = text.is_some() || pairs.is_some();
        self.values[variable] = can_be_shown.then(|| (name, text.unwrap_or_default(), pairs));
    }

    /// Shows a variable from the line that declares it, in place of any other of its name.
    pub fn bring_into_scope(&mut self, variable: usize) {
        let variables = &self.table.variables;
        if let Some(frame) = self.frames.last_mut()
            && !frame.scope.contains(&variable)
        {
            let name = &variables[variable].name;
            let is_hidden_by_local = variables[variable].function.is_none()
                && frame
                    .scope
                    .iter()
                    .any(|&other| variables[other].name == *name);
            if !is_hidden_by_local {
                frame.scope.retain(|&other| variables[other].name != *name);
                frame.scope.push(variable);
            }
        }
    }

    /// The variables of the innermost call.
    pub fn variables(&self) -> Vec<Listed> {
        let scope = self.frames.last().map_or(&[][..], |frame| &frame.scope);
        let values = scope.iter().map(|&variable| self.values[variable].clone());
        values.flatten().collect()
    }

    /// The calls in which some step ran. Those still under way end at the last step.
    pub fn into_calls(mut self, step_count: usize) -> Vec<FunctionCall> {
        while !self.frames.is_empty() {
            self.leave(step_count);
        }
        self.calls.retain(|call| call.first <= call.last);
        self.calls
    }
}
