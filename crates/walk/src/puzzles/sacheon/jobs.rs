//! Learns which lines of a Sacheon program check a route, and which choose among the pairs.

use super::decision::letter_in;
use crate::focus::code::{Code, Lines, lines_of};
use crate::focus::evidence::Evidence;
use crate::focus::{flow, names};
use crate::outline::{Function, LineRange};

/// The answer may pass through this many variables or calls between the main loop and its `return`.
const MAX_LINKS_TO_ANSWER: usize = 3;
/// A line with one of these names puts the letters in order.
const SORTING_NAMES: [&str; 5] = ["sort", "sorted", "compare", "compareTo", "operator"];

#[derive(Default)]
pub struct Jobs {
    /// The outermost loop round the lines that add to the answer.
    pub main_loop: Option<LineRange>,
    /// The functions and the inner loops that the main loop runs to try a pair.
    pub route: Lines,
    /// The same, without the inner loops, which may also be a search for tiles.
    pub route_calls: Lines,
    /// The rest of the main loop, and the lines that fill or sort what it goes through.
    pub order: Lines,
}

impl Jobs {
    pub fn learn(evidence: &Evidence) -> Self {
        let code = &evidence.code;
        let changes = evidence.plays().flat_map(|play| play.changes());
        let erasing: Lines = changes.map(|change| change.line).collect();
        let mut answering = lines_adding_to_answer(code);
        let Some(main_loop) = main_loop(evidence, &answering, &erasing) else {
            return Self::default();
        };
        let main_lines = code.reach(main_loop);
        answering.retain(|line| main_lines.contains(line));

        let mut route = Lines::new();
        for function in main_lines.iter().flat_map(|&line| code.callees_at(line)) {
            if checks_route(evidence, function, &answering, &erasing) {
                route.extend(code.reach(function.lines));
            }
        }
        let outside_route = &main_lines - &route;
        route.extend(lines_joining_legs(code, &outside_route, &route));
        let route_calls = route.clone();

        // A program may also check a route in the main loop itself, with loops that read the board.
        let mut others = &answering | &erasing;
        others.insert(main_loop[0]);
        let reading = &lines_that_read(evidence) & &main_lines;
        let reading_inline = &reading - &route_calls;
        let inline_check = code.grow(&reading_inline, &others);
        route.extend(&inline_check - &others);

        let mut order = &main_lines - &route;
        order.extend(&erasing);
        let filling = flow::filling_of_loops(code, &order, &evidence.board_names());
        order.extend(filling);
        order.extend(lines_sorting(code));
        Self {
            main_loop: Some(main_loop),
            route,
            route_calls,
            order,
        }
    }
}

/// The outermost loop round a line that adds to the answer, or erases a tile. The setup may have such
/// a line too, so the loop that reaches the most code is taken.
fn main_loop(evidence: &Evidence, answering: &Lines, erasing: &Lines) -> Option<LineRange> {
    let code = &evidence.code;
    let loops = answering
        .union(erasing)
        .flat_map(|&line| code.loops_around(line));
    loops.max_by_key(|&part| code.reach(part).len())
}

/// The lines inside loops that change what `solution` returns.
fn lines_adding_to_answer(code: &Code) -> Lines {
    let mut lines = flow::returns_of_solution(code);
    for _ in 0..MAX_LINKS_TO_ANSWER {
        lines = flow::sources_of(code, &lines, &[]);
        let mut in_loops = lines.clone();
        in_loops.retain(|&line| !code.loops_around(line).is_empty());
        if !in_loops.is_empty() {
            return in_loops;
        }
    }
    Lines::new()
}

/// Whether a function of the main loop is part of the route check. It is not if it adds to the
/// answer, picks the next letter, or only erases a pair.
fn checks_route(
    evidence: &Evidence,
    function: &Function,
    answering: &Lines,
    erasing: &Lines,
) -> bool {
    let reached = evidence.code.reach(function.lines);
    let mut calls = evidence
        .walk
        .calls
        .iter()
        .filter(|call| call.function == function.name);
    let picks_letter = calls.any(|call| call.result.as_deref().and_then(letter_in).is_some());
    let has_result = !flow::returns_of(&evidence.code, function).is_empty();
    let only_erases = !has_result && !reached.is_disjoint(erasing);
    reached.is_disjoint(answering) && !picks_letter && !only_erases
}

/// If the main loop calls the `route` more than once, it puts a route together from its legs, and the
/// statements that do so are part of the check. A single call only hands it a pair.
fn lines_joining_legs(code: &Code, main_lines: &Lines, route: &Lines) -> Lines {
    let mut lines = Lines::new();
    let mut call_count = 0;
    for &line in main_lines {
        let mentioned = names::mentioned(code.text(line));
        for callee in code.callees_at(line) {
            let [header, _] = callee.lines;
            if !route.contains(&header) {
                continue;
            }
            let calls = mentioned.iter().filter(|&&name| name == callee.name);
            call_count += calls.count();
            lines.extend(lines_of(code.statement_at(line)));
        }
    }
    if call_count > 1 { lines } else { Lines::new() }
}

fn lines_that_read(evidence: &Evidence) -> Lines {
    let steps = evidence.walk.steps.iter();
    let reading = steps.filter(|step| !step.reads.is_empty());
    reading.map(|step| step.line).collect()
}

/// The lines that sort anything, with the comparators that begin on them.
fn lines_sorting(code: &Code) -> Lines {
    let mut lines = Lines::new();
    for line in code.all_lines() {
        if !SORTING_NAMES.iter().any(|name| code.mentions(line, name)) {
            continue;
        }
        lines.insert(line);
        let mut functions = code.outline.functions.iter();
        if let Some(comparator) = functions.find(|function| function.lines[0] == line) {
            lines.extend(lines_of(comparator.lines));
        }
    }
    lines
}
