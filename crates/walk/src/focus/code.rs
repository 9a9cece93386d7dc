//! The user's code as parts that lie inside one another, and functions that call one another.
//!
//! A *part* is a statement, a branch, a loop or a function. It *reaches* its own lines, and those of
//! all the functions that it calls.

use std::collections::{BTreeMap, BTreeSet};

use super::names;
use crate::outline::{Function, LineRange, Outline};
use crate::recording::Recording;

/// A function with one of these in its name only shows the board, and does no job.
const PRINTING_WORDS: [&str; 4] = ["print", "show", "debug", "dump"];

/// Line numbers, from 1. `&a | &b` is the union of two sets, `&a & &b` their intersection, and
/// `&a - &b` their difference.
pub type Lines = BTreeSet<u32>;

pub struct Code<'a> {
    texts: Vec<&'a str>,
    pub outline: &'a Outline,
    /// By line, the functions that it calls. Only calls that were seen to run count.
    callees: BTreeMap<u32, Vec<&'a Function>>,
}

pub fn contains([first, last]: LineRange, line: u32) -> bool {
    first <= line && line <= last
}

pub fn lines_of([first, last]: LineRange) -> impl Iterator<Item = u32> {
    first..=last
}

fn length([first, last]: LineRange) -> u32 {
    last.saturating_sub(first)
}

impl<'a> Code<'a> {
    /// `recordings` are of this `source`, and there is at least one.
    pub fn new(source: &'a str, recordings: &[&'a Recording]) -> Self {
        let outline = &recordings[0].outline;
        let counts = recordings.iter().flat_map(|recording| &recording.counts);
        let ran: Lines = counts.map(|&(line, _)| line).collect();
        let mut code = Self {
            texts: source.lines().collect(),
            outline,
            callees: BTreeMap::new(),
        };
        let statements = ran.iter().map(|&line| code.statement_at(line));
        let active_lines: Lines = statements.flat_map(lines_of).collect();
        for function in &outline.functions {
            let has_run = lines_of(function.lines).any(|line| ran.contains(&line));
            if has_run && !function.name.is_empty() && !is_printer(function) {
                code.add_calls_of(function, &active_lines);
            }
        }
        code
    }

    fn add_calls_of(&mut self, function: &'a Function, active_lines: &Lines) {
        let names_it = |line: &u32| self.mentions(*line, &function.name);
        // The header has the function's name too, and is no call.
        let header = lines_of(function.lines).find(names_it);
        let mut callers: Vec<u32> = active_lines.iter().copied().filter(names_it).collect();
        callers.retain(|&line| Some(line) != header);
        for line in callers {
            self.callees.entry(line).or_default().push(function);
        }
    }

    pub fn text(&self, line: u32) -> &'a str {
        let index = (line as usize).wrapping_sub(1);
        self.texts.get(index).copied().unwrap_or_default()
    }

    pub fn all_lines(&self) -> impl Iterator<Item = u32> + use<> {
        1..=self.texts.len() as u32
    }

    pub fn mentions(&self, line: u32, name: &str) -> bool {
        names::mentioned(self.text(line)).contains(&name)
    }

    /// The lines of the statement or the condition that a line belongs to.
    pub fn statement_at(&self, line: u32) -> LineRange {
        let conditions = self.outline.branches.iter().map(|branch| branch.condition);
        let statements = self.outline.long_statements.iter().copied();
        let around = conditions
            .chain(statements)
            .find(|&part| contains(part, line));
        around.unwrap_or([line; 2])
    }

    /// The function that a line belongs to. A callback with no name belongs to the function round it.
    pub fn function_at(&self, line: u32) -> Option<&'a Function> {
        let mut functions = self.outline.functions.iter();
        functions.rfind(|function| contains(function.lines, line) && !function.name.is_empty())
    }

    pub fn solution(&self) -> Option<&'a Function> {
        let mut functions = self.outline.functions.iter();
        functions.rfind(|function| function.name == "solution")
    }

    pub fn callees_at(&self, line: u32) -> &[&'a Function] {
        self.callees.get(&line).map_or(&[], Vec::as_slice)
    }

    /// The lines outside a function that call it.
    pub fn callers_of(&self, function: &Function) -> Vec<u32> {
        // The file's own tests call `solution`, and are no part of the algorithm.
        if Some(function) == self.solution() {
            return Vec::new();
        }
        let mut callers: Vec<u32> = self.callees.keys().copied().collect();
        callers.retain(|&line| self.callees_at(line).contains(&function));
        callers.retain(|&line| !contains(function.lines, line));
        callers
    }

    /// The lines of a part, and of all that it calls.
    pub fn reach(&self, part: LineRange) -> Lines {
        let mut reached = Lines::new();
        let mut waiting = vec![part];
        while let Some(part) = waiting.pop() {
            for line in lines_of(part) {
                if reached.insert(line) {
                    waiting.extend(self.callees_at(line).iter().map(|callee| callee.lines));
                }
            }
        }
        reached
    }

    /// The parts round a line, from its statement out to its function.
    fn parts_around(&self, line: u32) -> Vec<LineRange> {
        let outline = self.outline;
        let mut parts = vec![self.statement_at(line)];
        parts.extend(&outline.loops);
        parts.extend(outline.branches.iter().map(|branch| branch.lines));
        parts.extend(outline.functions.iter().map(|function| function.lines));
        parts.retain(|&part| contains(part, line));
        if let Some(function) = self.function_at(line) {
            parts.retain(|part| part.iter().all(|&end| contains(function.lines, end)));
        }
        parts.sort_by_key(|&part| length(part));
        parts.dedup();
        parts
    }

    /// Whether a part may run its lines again: a loop, or a function that calls itself.
    pub fn repeats(&self, part: LineRange) -> bool {
        let is_recursive = |function: &Function| {
            let mut calls = lines_of(part).flat_map(|line| self.callees_at(line));
            function.lines == part && calls.any(|callee| self.leads_to(callee, function))
        };
        self.outline.loops.contains(&part) || self.outline.functions.iter().any(is_recursive)
    }

    /// Whether `callee` is `function`, or leads to a call of it.
    fn leads_to(&self, callee: &Function, function: &Function) -> bool {
        // Calls are matched by name, so one overload that calls another would seem to call itself.
        let mut functions = self.outline.functions.iter();
        if functions.any(|other| other != function && other.name == function.name) {
            return false;
        }
        let calls_it = |&line: &u32| self.callees_at(line).contains(&function);
        callee == function || self.reach(callee.lines).iter().any(calls_it)
    }

    /// The loops that a line runs in, the innermost first. They include those round its callers.
    pub fn loops_around(&self, line: u32) -> Vec<LineRange> {
        let mut parts = self.parts_through_callers(line);
        parts.retain(|&part| self.repeats(part));
        parts
    }

    /// The parts round a line, and then those round the lines that call its function, and so on.
    fn parts_through_callers(&self, line: u32) -> Vec<LineRange> {
        let mut parts = Vec::new();
        let mut lines = vec![line];
        let mut next = 0;
        while let Some(&line) = lines.get(next) {
            next += 1;
            parts.extend(self.parts_around(line));
            let function = self.function_at(line);
            for caller in function.map_or(Vec::new(), |function| self.callers_of(function)) {
                if !lines.contains(&caller) {
                    lines.push(caller);
                }
            }
        }
        parts
    }

    /// Widens some lines of one job to all the code that does it. For each line, that is what the
    /// largest part round it reaches, short of `solution` and of any part that reaches the `others`.
    pub fn grow(&self, lines: &Lines, others: &Lines) -> Lines {
        let solution = self.solution().map(|solution| solution.lines);
        let mut grown = Lines::new();
        for &line in lines {
            grown.extend(lines_of(self.statement_at(line)));
            for part in self.parts_through_callers(line) {
                let reached = self.reach(part);
                if Some(part) != solution && reached.is_disjoint(others) {
                    grown.extend(reached);
                }
            }
        }
        grown
    }

    /// Lines as ranges to show. A range does not begin or end with a blank line, a comment or a
    /// brace, but it runs on over those.
    pub fn as_ranges(&self, lines: &Lines) -> Vec<LineRange> {
        let is_code = |line: &u32| !names::mentioned(self.text(*line)).is_empty();
        let mut ranges: Vec<LineRange> = Vec::new();
        for line in lines.iter().copied().filter(is_code) {
            let has_code_since = |last: u32| (last + 1..line).any(|between| is_code(&between));
            match ranges.last_mut() {
                Some([_, last]) if !has_code_since(*last) => *last = line,
                _ => ranges.push([line; 2]),
            }
        }
        ranges
    }
}

fn is_printer(function: &Function) -> bool {
    let name = function.name.to_lowercase();
    PRINTING_WORDS.iter().any(|word| name.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Script;

    const SOURCE: &str = "\
def fall(board):
    for column in board:
        column.sort()

def solution(board):
    while True:
        for cell in squares(board):
            erase(cell)
        fall(board)
    return 0";

    fn recording() -> Recording {
        let mut recording = Script::default().run(&[6, 7, 8, 9, 2, 3, 10]).returns("0");
        let function = |name: &str, lines| Function {
            name: name.into(),
            lines,
        };
        recording.outline = Outline {
            functions: vec![function("fall", [1, 3]), function("solution", [5, 10])],
            loops: vec![[2, 3], [6, 9], [7, 8]],
            ..Outline::default()
        };
        recording
    }

    #[test]
    fn a_line_runs_in_the_loops_round_its_callers() {
        let recording = recording();
        let code = Code::new(SOURCE, &[&recording]);
        assert_eq!(code.loops_around(3), [[2, 3], [6, 9]]);
    }

    #[test]
    fn a_job_grows_until_it_would_hold_another() {
        let recording = recording();
        let code = Code::new(SOURCE, &[&recording]);
        let moving = Lines::from([3]);
        let erasing = Lines::from([8]);
        assert_eq!(code.grow(&moving, &erasing), Lines::from([1, 2, 3, 9]));
        assert_eq!(code.grow(&erasing, &moving), Lines::from([7, 8]));
    }

    #[test]
    fn a_range_runs_over_a_blank_line_but_not_over_code() {
        let recording = recording();
        let code = Code::new(SOURCE, &[&recording]);
        assert_eq!(code.as_ranges(&Lines::from([3, 5, 7])), [[3, 5], [7, 7]]);
    }
}
