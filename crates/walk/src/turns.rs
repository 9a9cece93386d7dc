//! Finds where each turn of a program's main loop ends. The boards alone cannot tell one round that
//! removes too much from two rounds, so this goes by the lines that ran.
//!
//! On the idle board, which has no move, the loop makes a single turn. So a *head*, a line that
//! marks the start of each turn, runs once there, and runs here before the first change. Two other
//! kinds of line do the same, and then run again in the middle of a turn:
//!
//! - The header of a loop over what was found, such as `for cell in found`. Between two of its runs
//!   lies only its own body, which does not run on the idle board.
//! - A line of a helper, such as one that prints the board. The search for moves does not follow
//!   its later runs.

use std::collections::{BTreeMap, BTreeSet};

use crate::history::State;
use crate::puzzles::Call;
use crate::recording::Recording;

/// The lines of a call, in relation to the changes of its board.
struct Run<'a> {
    /// The lines that ran before the first change, each once, the latest last.
    lines_before: Vec<u32>,
    /// For each state, those that ran from then until the next state, or until the end of the call.
    lines_after: Vec<Vec<u32>>,
    /// The function of each line that is among the recorded steps.
    functions: BTreeMap<u32, &'a str>,
}

/// The lines that run even in a turn that finds no move, with how often each does in one such turn.
type IdleCounts = BTreeMap<u32, u32>;

/// The places of the states after which the loop began a new turn. It is empty if no second turn
/// was seen. `idle` is the call on the idle board.
pub fn ends(call: &Call, idle: Option<&Recording>, states: &[State]) -> Vec<usize> {
    let Some(run) = Run::of(call.recording, states) else {
        return Vec::new();
    };
    let idle_counts = match idle {
        Some(idle) if idle.returned.is_some() => idle.counts.iter().copied().collect(),
        _ if call.has_stalled(states) => run.counts_in_endless_turn(call.recording, idle),
        _ => return Vec::new(),
    };

    // The head with the fewest turns belongs to the outermost loop. Of equals, the one nearest to
    // the removal is taken, since some programs let blocks fall at the top of the next turn.
    let nearest_first = run.lines_before.iter().copied().rev();
    nearest_first
        .filter(|line| idle_counts.get(line) == Some(&1))
        .filter_map(|head| run.ends_at(head, &idle_counts))
        .min_by_key(|ends| run.turns_with_changes(ends))
        .unwrap_or_default()
}

impl<'a> Run<'a> {
    /// `None` if the board never changes.
    fn of(recording: &'a Recording, states: &[State]) -> Option<Self> {
        let first_change = states.first()?;
        let lines_after = |(place, state): (usize, &State)| {
            let next_change = states.get(place + 1).map(|next| next.at);
            recording.lines_between(Some(state.at), next_change)
        };
        let functions = recording
            .steps
            .iter()
            .map(|step| (step.line, step.function.as_str()));
        Some(Self {
            lines_before: recording.lines_between(None, Some(first_change.at)),
            lines_after: states.iter().enumerate().map(lines_after).collect(),
            functions: functions.collect(),
        })
    }

    /// A main loop that never ends has no idle call of one turn, but it repeats an idle turn many
    /// times. Its least-run line runs once a turn, so dividing by that line's count gives each
    /// line's count in one turn.
    fn counts_in_endless_turn(
        &self,
        recording: &Recording,
        idle: Option<&Recording>,
    ) -> IdleCounts {
        let endless_lines = self.lines_after.last().into_iter().flatten().copied();
        let repeats_when_idle = |line: u32| idle.is_none_or(|idle| idle.count(line) > 1);
        let lines: BTreeSet<u32> = endless_lines
            .filter(|&line| self.lines_before.contains(&line) && repeats_when_idle(line))
            .collect();
        let turns = lines
            .iter()
            .map(|&line| recording.count(line))
            .min()
            .unwrap_or(1)
            .max(1);
        lines
            .into_iter()
            .map(|line| (line, recording.count(line) / turns))
            .collect()
    }

    /// The places of the states after which `head` began a new turn. `None` if it never did.
    fn ends_at(&self, head: u32, idle_counts: &IdleCounts) -> Option<Vec<usize>> {
        // The body of a loop over what was found may call a helper that the search calls too.
        let is_outside_body = |line: u32| {
            idle_counts.contains_key(&line)
                && self.functions.get(&line) == self.functions.get(&head)
        };
        let mut ends = Vec::new();
        let mut has_left_head = self.first_turn_after(head).any(is_outside_body);
        for (place, lines) in self.lines_after.iter().enumerate() {
            for &line in lines {
                if line != head {
                    has_left_head |= is_outside_body(line);
                } else if has_left_head {
                    ends.push(place);
                    has_left_head = false;
                }
            }
        }
        let first_end = *ends.first()?;
        self.searches_again(head, first_end, idle_counts)
            .then_some(ends)
    }

    /// Whether the search that followed `head` in the first turn runs again after the state at
    /// `end`. The search is known by its busiest line.
    fn searches_again(&self, head: u32, end: usize, idle_counts: &IdleCounts) -> bool {
        let idle_lines = self
            .first_turn_after(head)
            .filter(|line| idle_counts.contains_key(line));
        let Some(busiest) = idle_lines.max_by_key(|line| idle_counts[line]) else {
            return true;
        };
        self.lines_after[end..]
            .iter()
            .any(|lines| lines.contains(&busiest))
    }

    /// The lines that ran between `head` and the first change.
    fn first_turn_after(&self, head: u32) -> impl Iterator<Item = u32> {
        self.lines_before
            .iter()
            .copied()
            .skip_while(move |&line| line != head)
            .skip(1)
    }

    /// Changes after the last of the `ends` belong to one more turn.
    fn turns_with_changes(&self, ends: &[usize]) -> usize {
        let last_change = self.lines_after.len() - 1;
        let has_later_changes = ends.last() != Some(&last_change);
        ends.len() + usize::from(has_later_changes)
    }
}
