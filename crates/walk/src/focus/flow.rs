//! Finds the lines that a value comes from, and the lines that decide when a loop ends.

use super::code::{Code, Lines, contains, lines_of};
use super::names;
use crate::outline::{Function, LineRange};

/// A value is traced back through this many variables or calls. Any further back, nearly the whole
/// program feeds it.
const MAX_TRACED_LINKS: usize = 2;
const JUMPS: [&str; 3] = ["break", "continue", "return"];

/// The `return` lines of a function.
pub fn returns_of(code: &Code, function: &Function) -> Lines {
    let mut lines = own_lines(code, function);
    lines.retain(|&line| names::returned(code.text(line)).is_some());
    lines
}

/// The `return` lines of `solution`.
pub fn returns_of_solution(code: &Code) -> Lines {
    match code.solution() {
        Some(solution) => returns_of(code, solution),
        None => Lines::new(),
    }
}

/// The lines of a function, without those of the functions that it declares.
fn own_lines(code: &Code, function: &Function) -> Lines {
    let is_own = |&line: &u32| code.function_at(line) == Some(function);
    lines_of(function.lines).filter(is_own).collect()
}

/// The lines that give a value to a variable that one of `lines` uses. If one of them calls a
/// function, they include its returns.
pub fn sources_of(code: &Code, lines: &Lines, ignored_names: &[&str]) -> Lines {
    let mut sources = Lines::new();
    for &line in lines {
        let text = code.text(line);
        let used = names::returned(text).unwrap_or_else(|| names::mentioned(text));
        for name in used {
            if !ignored_names.contains(&name) {
                sources.extend(assignments_to(code, name, line));
            }
        }
        for callee in code.callees_at(line) {
            sources.extend(returns_of(code, callee));
        }
    }
    sources
}

/// `lines`, and their sources as far back as they are traced.
pub fn with_sources(code: &Code, lines: Lines, ignored_names: &[&str]) -> Lines {
    let mut traced = lines;
    for _ in 0..MAX_TRACED_LINKS {
        traced.extend(sources_of(code, &traced, ignored_names));
    }
    traced
}

/// The lines that assign the variable which `name` stands for on the line `used_at`. A loop's own
/// counter is left out, since it leads to no value of interest.
pub fn assignments_to(code: &Code, name: &str, used_at: u32) -> Lines {
    let assigns_it = |&line: &u32| names::assigned(code.text(line)).contains(&name);
    let mut lines: Lines = code.all_lines().filter(assigns_it).collect();
    lines.retain(|&line| !code.mentions(line, "for") || !is_loop_header(code, line));

    if let Some(function) = code.function_at(used_at)
        && is_local(code, name, function, &lines)
    {
        lines.retain(|&line| contains(function.lines, line));
    }
    lines
}

/// Whether a variable is a function's own: a parameter, or one that it assigns and that is no global.
fn is_local(code: &Code, name: &str, function: &Function, assignments: &Lines) -> bool {
    let [header, _] = function.lines;
    let mut outside_functions = code
        .all_lines()
        .filter(|&line| code.function_at(line).is_none());
    let is_global = outside_functions.any(|line| code.mentions(line, name));
    let is_assigned_here = assignments
        .iter()
        .any(|&line| contains(function.lines, line));
    code.mentions(header, name) || (is_assigned_here && !is_global)
}

fn is_loop_header(code: &Code, line: u32) -> bool {
    let mut loops = code.outline.loops.iter();
    loops.any(|&[first, last]| first == line && last > first)
}

/// `lines`, and the headers of the branches and loops that they lie in, short of the `main_loop`.
pub fn with_guards(code: &Code, lines: Lines, main_loop: Option<LineRange>) -> Lines {
    let mut guarded = Lines::new();
    for &line in &lines {
        guarded.extend(lines_of(code.statement_at(line)));
        for branch in &code.outline.branches {
            if contains(branch.lines, line) {
                guarded.extend(lines_of(branch.condition));
            }
        }
        for &part in &code.outline.loops {
            if contains(part, line) && Some(part) != main_loop {
                guarded.insert(part[0]);
            }
        }
    }
    guarded
}

/// The lines that make or clear the tables which `lines` use, such as a table of marks or of
/// directions. They lie outside the job's own loops, and yet a fault there spoils it.
pub fn setup_of(code: &Code, lines: &Lines, ignored_names: &[&str]) -> Lines {
    let mut setup = Lines::new();
    for &line in lines {
        for name in names::collections(code.text(line)) {
            if !ignored_names.contains(&name) {
                setup.extend(assignments_to(code, name, line));
            }
        }
    }
    setup.retain(|line| !lines.contains(line));

    // A function that only sets up, such as `clear()`, may be called at the wrong time.
    let does_job = |function: &Function| lines_of(function.lines).any(|line| lines.contains(&line));
    let mut callers = Lines::new();
    for function in setup.iter().filter_map(|&line| code.function_at(line)) {
        if !does_job(function) {
            callers.extend(code.callers_of(function));
        }
    }
    let statements = setup.union(&callers).map(|&line| code.statement_at(line));
    statements.flat_map(lines_of).collect()
}

/// The lines that fill the lists which the loops among `lines` go through.
pub fn filling_of_loops(code: &Code, lines: &Lines, ignored_names: &[&str]) -> Lines {
    let mut filling = Lines::new();
    for &[header, _] in &code.outline.loops {
        if !lines.contains(&header) {
            continue;
        }
        let counters = names::assigned(code.text(header));
        for name in names::mentioned(code.text(header)) {
            if !counters.contains(&name) && !ignored_names.contains(&name) {
                filling.extend(assignments_to(code, name, header));
            }
        }
    }
    filling
}

/// The lines that can end a loop: its condition, and the jumps out of it with their guards.
pub fn exits_of(code: &Code, part: LineRange) -> Lines {
    let is_jump = |&line: &u32| {
        let is_own = code.loops_around(line).first() == Some(&part);
        let leaves_function = code.mentions(line, "return");
        let jumps = JUMPS.iter().any(|jump| code.mentions(line, jump));
        jumps && (is_own || leaves_function)
    };
    let jumps = lines_of(part).filter(is_jump).collect();
    let mut exits = with_guards(code, jumps, Some(part));
    let [first, last] = part;
    exits.insert(first);
    // A `do` loop has its condition at the end.
    if code.mentions(last, "while") {
        exits.insert(last);
    }
    exits
}
