//! Builds a recording from the events of a tape.

use std::collections::BTreeMap;

use tiletrace_walk::{RecordedStep, Recording, Write};

use super::calls::CallStack;
use super::spelling::{lists_of, read_change};
use super::value::Value;
use crate::probes::{CellProbe, Parameter, Probe, ProbeKind, ProbeTable, StepProbe};

const GRID_CHANGED: usize = 2;
const STEP_LIMIT_REACHED: usize = 3;
const CALL_ENDS: usize = 4;
const CALL_HAS_RESULT: usize = 5;
/// What an index is written with, so that -1 and an unknown index have codes too.
const INDEX_OFFSET: usize = 2;
/// A row is written as `grid * ROWS_PER_GRID + row`.
const ROWS_PER_GRID: usize = 128;

pub struct Reader<'a> {
    table: &'a ProbeTable,
    recording: Recording,
    stack: CallStack<'a>,
    counts: BTreeMap<u32, u32>,
    /// By grid.
    spellings: Vec<Vec<usize>>,
    /// The steps of conditions after which their function ended. They were false, unless an
    /// exception turns out to have ended it.
    last_conditions: Vec<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(table: &'a ProbeTable) -> Self {
        Self {
            table,
            recording: Recording::default(),
            stack: CallStack::new(table),
            counts: BTreeMap::new(),
            spellings: vec![Vec::new(); table.grids.len()],
            last_conditions: Vec::new(),
        }
    }

    pub fn finish(mut self, returned: Option<String>, is_cut: bool) -> Recording {
        self.settle_last_conditions(returned.is_some());
        Recording {
            calls: self.stack.into_calls(self.recording.steps.len()),
            counts: self.counts.into_iter().collect(),
            returned,
            is_cut,
            ..self.recording
        }
    }

    /// `None` if the tape ends here, before the call did.
    pub fn read_event(
        &mut self,
        first: usize,
        rest: &mut impl Iterator<Item = usize>,
    ) -> Option<()> {
        match first {
            GRID_CHANGED => self.read_grid_change(rest)?,
            STEP_LIMIT_REACHED => {
                self.recording.has_more_steps = true;
                self.last_conditions.clear();
            }
            CALL_ENDS => self.end_call(),
            CALL_HAS_RESULT => self.stack.set_result(&Value::read(rest)?),
            number => self.read_probe(number, rest)?,
        }
        Some(())
    }

    fn read_probe(&mut self, number: usize, rest: &mut impl Iterator<Item = usize>) -> Option<()> {
        let probe = self.table.probes.get(number)?;
        match &probe.kind {
            ProbeKind::Reserved => return None,
            ProbeKind::Step(step) => self.start_step(number, probe, step),
            ProbeKind::Entry(parameters) => self.read_entry(probe, parameters, rest)?,
            ProbeKind::Values(variables) => self.read_values(variables, rest)?,
            ProbeKind::Cell(cell) => self.index_cell(probe, cell, [rest.next()?, rest.next()?]),
            ProbeKind::RowItem => {
                let row = rest.next()?;
                let code = rest.next()?;
                self.resume(probe);
                if let Some(item) = code.checked_sub(INDEX_OFFSET) {
                    self.add_read(row / ROWS_PER_GRID, row % ROWS_PER_GRID, item);
                }
            }
        }
        Some(())
    }

    fn start_step(&mut self, number: usize, probe: &Probe, step: &StepProbe) {
        if !step.is_loop_head {
            *self.counts.entry(probe.line).or_default() += 1;
            self.recording.ran.retain(|&line| line != probe.line);
            self.recording.ran.push(probe.line);
        }
        if self.recording.has_more_steps {
            return;
        }
        self.settle_last_conditions(!step.is_in_handler);
        self.settle_condition(number, step);
        self.stack.start_step(step);
        // A walk leaves out a resumed step that changes nothing, but each test of a `while` counts.
        let is_resumed = step.is_loop_head && step.true_branch.is_none();
        self.add_step(probe.line, self.function_of(probe), is_resumed);
        if let Some(added) = self.current_step() {
            added.enters_loop = step.enters_loop;
        }
        if let Some(frame) = self.stack.top() {
            frame.open_condition = step.true_branch.is_some().then_some(number);
        }
    }

    fn function_of(&self, probe: &Probe) -> String {
        self.table.functions[probe.function].clone()
    }

    fn add_step(&mut self, line: u32, function: String, is_resumed: bool) {
        if self.recording.has_more_steps {
            return;
        }
        if let Some(frame) = self.stack.top() {
            frame.last_step = Some(self.recording.steps.len());
        }
        self.recording.steps.push(RecordedStep {
            line,
            function,
            is_resumed,
            vars: self.stack.variables(),
            ..RecordedStep::default()
        });
    }

    /// The latest step of the innermost call, until the step limit is reached.
    fn current_step(&mut self) -> Option<&mut RecordedStep> {
        let index = self.stack.top()?.last_step?;
        let step = &mut self.recording.steps[index];
        (!self.recording.has_more_steps).then_some(step)
    }

    /// A statement may go on in another line than that of its latest step.
    fn resume(&mut self, probe: &Probe) {
        if self
            .current_step()
            .is_some_and(|step| step.line != probe.line)
        {
            self.add_step(probe.line, self.function_of(probe), true);
        }
    }

    /// Takes the innermost call's open condition, and makes the current step one on its line.
    fn close_condition(&mut self) -> Option<&'a StepProbe> {
        let number = self.stack.top()?.open_condition.take()?;
        let probe = &self.table.probes[number];
        self.resume(probe);
        match &probe.kind {
            ProbeKind::Step(condition) => Some(condition),
            _ => None,
        }
    }

    /// The step that comes next tells how a condition came out, unless an exception led there.
    fn settle_condition(&mut self, next_number: usize, next: &StepProbe) {
        if let Some(condition) = self.close_condition()
            && (condition.is_in_handler || !next.is_in_handler)
            && let Some(true_branch) = &condition.true_branch
            && let Some(step) = self.current_step()
        {
            step.condition = Some(true_branch.contains(&next_number));
        }
    }

    fn settle_last_conditions(&mut self, ended_normally: bool) {
        for index in self.last_conditions.drain(..) {
            self.recording.steps[index].condition = ended_normally.then_some(false);
        }
    }

    fn read_entry(
        &mut self,
        probe: &Probe,
        parameters: &[Parameter],
        rest: &mut impl Iterator<Item = usize>,
    ) -> Option<()> {
        let mut arguments = Vec::new();
        for parameter in parameters {
            let value = match parameter.variable {
                Some(_) => Value::read(rest)?,
                None => Value::Unknown,
            };
            arguments.push((parameter, value));
        }
        let step_count = self.recording.steps.len();
        self.stack.enter(probe.function, &arguments, step_count);
        Some(())
    }

    /// After a call, the line that made it goes on.
    fn end_call(&mut self) {
        if self.close_condition().is_some() {
            let step = self.stack.top().and_then(|frame| frame.last_step);
            self.last_conditions.extend(step);
        }
        self.stack.leave(self.recording.steps.len());
        if let Some(caller) = self.current_step() {
            let (line, function) = (caller.line, caller.function.clone());
            self.add_step(line, function, true);
        }
    }

    fn read_values(
        &mut self,
        variables: &[usize],
        rest: &mut impl Iterator<Item = usize>,
    ) -> Option<()> {
        for &variable in variables {
            self.stack.set(variable, &Value::read(rest)?);
            self.stack.bring_into_scope(variable);
        }
        let mut listed = self.stack.variables();
        if let Some(step) = self.current_step() {
            // The call's variables are replaced. What `index_cell` has added to the step stays.
            step.vars.retain(|(name, ..)| is_member_access(name));
            listed.append(&mut step.vars);
            step.vars = listed;
        }
        Some(())
    }

    fn index_cell(&mut self, probe: &Probe, cell: &CellProbe, codes: [usize; 2]) {
        self.resume(probe);
        let Some(step) = self.current_step() else {
            return;
        };
        for (index, code) in cell.indexes.iter().zip(codes) {
            if let Some(index) = index.as_ref().filter(|_| code > 0) {
                let value = code as i64 - INDEX_OFFSET as i64 - index.added;
                step.vars.retain(|(name, ..)| *name != index.name);
                step.vars
                    .push((index.name.clone(), value.to_string(), None));
            }
        }
        let slot = codes.map(|code| code.checked_sub(INDEX_OFFSET));
        if cell.is_read
            && let [Some(list), Some(item)] = slot
        {
            self.add_read(cell.grid, list, item);
        }
    }

    /// A grid that is passed to a function has another name there, and in C++ may be a copy. So the
    /// read is put down to every grid that holds the same.
    fn add_read(&mut self, grid: usize, list: usize, item: usize) {
        let mut reads = Vec::new();
        for (name, spelling) in self.table.grids.iter().zip(&self.spellings) {
            if Some(spelling) == self.spellings.get(grid) {
                reads.push((name.clone(), list, item));
            }
        }
        if let Some(step) = self.current_step() {
            step.reads.extend(reads);
        }
    }

    fn read_grid_change(&mut self, rest: &mut impl Iterator<Item = usize>) -> Option<()> {
        let grid = rest.next()?;
        let probe = self.table.probes.get(rest.next()?)?;
        let spelling = read_change(self.spellings.get(grid)?, rest)?;
        self.resume(probe);

        let old_lists = lists_of(&self.spellings[grid]);
        let mut lists = Vec::new();
        for (index, list) in lists_of(&spelling).into_iter().enumerate() {
            let has_changed = old_lists.get(index) != Some(&list);
            lists.push(has_changed.then_some(list));
        }
        let recording = &mut self.recording;
        recording.writes.push(Write {
            name: self.table.grids[grid].clone(),
            line: probe.line,
            step: recording.steps.len() + usize::from(recording.has_more_steps),
            ran: std::mem::take(&mut recording.ran),
            lists,
        });
        self.spellings[grid] = spelling;
        Some(())
    }
}

/// True of `at.x` and `at->x`, which no variable can be named.
fn is_member_access(name: &str) -> bool {
    name.contains('.') || name.contains("->")
}
