//! Finds where each iteration of a program's main loop ends.
//!
//! The boards alone cannot tell one round that removes too much from two rounds, so this goes by
//! the lines that ran. It looks for a *head*: a line that runs at the start of each iteration.
//!
//! ```text
//! 2  while True:
//! 3      found = find_squares(board)     a head
//! 4      for r, c in found:              no head
//! 5          board[r][c] = "."
//! 6      if not found: break
//! ```
//!
//! The idle board has no move, so the loop makes a single iteration on it. A head therefore runs
//! once there, and on the real board it runs before the first change. Two other kinds of line do
//! the same, but run again in the middle of an iteration, and must be ruled out:
//!
//! - The header of a loop over what was found, such as line 4. Between two of its runs lies only
//!   its own body, which does not run on the idle board.
//! - A line of a helper, such as one that prints the board. The search for moves does not follow
//!   its later runs.

use std::collections::{BTreeMap, BTreeSet};

use crate::call::RecordedCall;
use crate::history::State;
use crate::recording::Recording;

/// The lines that run even in an iteration that finds no move, with how often each does in one.
type IdleCounts = BTreeMap<u32, u32>;

/// The indexes of the `states` after which the loop began a new iteration. There are none if no
/// second iteration was seen. `idle` is the recording on the idle board.
pub fn ends(call: &RecordedCall, idle: Option<&Recording>, states: &[State]) -> Vec<usize> {
    let Some(timeline) = Timeline::new(call.recording, states) else {
        return Vec::new();
    };
    let idle_counts = match idle {
        Some(idle) if idle.returned.is_some() => idle.counts.iter().copied().collect(),
        _ if call.is_stuck_in_loop(states) => timeline.counts_in_endless_loop(call.recording, idle),
        _ => return Vec::new(),
    };

    // The head with the fewest iterations belongs to the outermost loop. Of equals, the one nearest
    // to the removal is taken, since some programs let blocks fall at the top of the next
    // iteration.
    let nearest_first = timeline.before_first_change.iter().copied().rev();
    let heads = nearest_first.filter(|line| idle_counts.get(line) == Some(&1));
    heads
        .filter_map(|head| timeline.ends_by_head(head, &idle_counts))
        .min_by_key(|ends| timeline.count_iterations(ends))
        .unwrap_or_default()
}

/// The lines that ran between the changes of a board. Each list has a line once, the latest last.
struct Timeline<'a> {
    before_first_change: Vec<u32>,
    /// For each state, the lines from then until the next state, or until the end of the call.
    after_state: Vec<Vec<u32>>,
    /// The function of each line that is among the recorded steps.
    functions: BTreeMap<u32, &'a str>,
}

impl<'a> Timeline<'a> {
    /// `None` if the board never changes.
    fn new(recording: &'a Recording, states: &[State]) -> Option<Self> {
        let first_change = states.first()?.write_index;
        let mut after_state = Vec::new();
        for (index, state) in states.iter().enumerate() {
            let next_change = states.get(index + 1).map(|next| next.write_index);
            after_state.push(recording.lines_between(Some(state.write_index), next_change));
        }
        let steps = recording.steps.iter();
        let functions = steps.map(|step| (step.line, step.function.as_str()));
        Some(Self {
            before_first_change: recording.lines_between(None, Some(first_change)),
            after_state,
            functions: functions.collect(),
        })
    }

    /// A main loop that never ends does not stop after one iteration on the idle board either. But
    /// it repeats an iteration that finds no move, many times. Its least-run line runs once in
    /// each, so dividing by that line's count gives each line's count in one iteration.
    fn counts_in_endless_loop(
        &self,
        recording: &Recording,
        idle: Option<&Recording>,
    ) -> IdleCounts {
        let after_last_change = &self.after_state[self.after_state.len() - 1];
        let mut lines = BTreeSet::new();
        for &line in after_last_change {
            let repeats_when_idle = idle.is_none_or(|idle| idle.count(line) > 1);
            if repeats_when_idle && self.before_first_change.contains(&line) {
                lines.insert(line);
            }
        }
        let lowest_count = lines.iter().map(|&line| recording.count(line)).min();
        let iteration_count = lowest_count.unwrap_or(1).max(1);
        let with_count = |line| (line, recording.count(line) / iteration_count);
        lines.into_iter().map(with_count).collect()
    }

    /// The indexes of the states after which `head` began a new iteration. `None` if it never did.
    fn ends_by_head(&self, head: u32, idle_counts: &IdleCounts) -> Option<Vec<usize>> {
        // `head` may be the header of a loop over what was found. A line shows that this loop was
        // left if it also runs on the idle board. It must be in the same function, because the body
        // may call a helper that the search calls too.
        let is_outside_body = |line: u32| {
            idle_counts.contains_key(&line)
                && self.functions.get(&line) == self.functions.get(&head)
        };

        let mut ends = Vec::new();
        let mut has_left_body = self.until_first_change(head).any(is_outside_body);
        for (state_index, lines) in self.after_state.iter().enumerate() {
            for &line in lines {
                if line != head {
                    has_left_body |= is_outside_body(line);
                } else if has_left_body {
                    ends.push(state_index);
                    has_left_body = false;
                }
            }
        }

        let first_end = *ends.first()?;
        if !self.searches_again(head, first_end, idle_counts) {
            return None;
        }
        Some(ends)
    }

    /// Whether the search for moves that first followed `head` runs again after the state with this
    /// index. The search is known by its busiest line.
    fn searches_again(&self, head: u32, state_index: usize, idle_counts: &IdleCounts) -> bool {
        let busiest = self
            .until_first_change(head)
            .filter(|line| idle_counts.contains_key(line))
            .max_by_key(|line| idle_counts[line]);
        let Some(busiest) = busiest else {
            return true;
        };
        let later = &self.after_state[state_index..];
        later.iter().any(|lines| lines.contains(&busiest))
    }

    /// The lines that ran between `head` and the first change.
    fn until_first_change(&self, head: u32) -> impl Iterator<Item = u32> {
        let lines = self.before_first_change.iter().copied();
        lines.skip_while(move |&line| line != head).skip(1)
    }

    /// How many iterations changed the board. Changes after the last of the `ends` make one more.
    fn count_iterations(&self, ends: &[usize]) -> usize {
        let last_state = self.after_state.len() - 1;
        let has_later_changes = ends.last() != Some(&last_state);
        ends.len() + usize::from(has_later_changes)
    }
}

#[cfg(test)]
mod tests {
    use tiletrace_core::Puzzle;

    use super::*;
    use crate::testing::{Script, call, states};

    const START: &str = "AA/BB";
    const LOOP: u32 = 2;
    const SCAN: u32 = 3;
    const FOR_EACH_FOUND: u32 = 4;
    const ERASE: u32 = 5;
    const BREAK_IF_NONE: u32 = 6;

    /// One iteration, in which the board takes these values.
    fn iteration(mut script: Script, values: &[&str]) -> Script {
        script = script.run(&[LOOP, SCAN, SCAN, FOR_EACH_FOUND]);
        for value in values {
            script = script.run(&[ERASE]).write("board", value);
            script = script.run(&[FOR_EACH_FOUND]);
        }
        script.run(&[BREAK_IF_NONE])
    }

    fn ends_of(recording: &Recording, idle: Option<&Recording>) -> Vec<usize> {
        let call = call(Puzzle::Friends4, START, recording);
        ends(&call, idle, &states(recording))
    }

    fn idle() -> Recording {
        iteration(Script::on("AB/CD"), &[]).returns("0")
    }

    fn two_iterations() -> Script {
        let script = iteration(Script::on(START), &[".A/BB", "../BB"]);
        iteration(script, &["../.B", "../.."])
    }

    #[test]
    fn the_same_boards_are_one_iteration_or_two_by_the_lines_that_ran() {
        let once = iteration(Script::on(START), &[".A/BB", "../BB", "../.B", "../.."]);
        let once = iteration(once, &[]).returns("4");
        assert_eq!(ends_of(&once, Some(&idle())), [3]);

        let twice = iteration(two_iterations(), &[]).returns("4");
        assert_eq!(ends_of(&twice, Some(&idle())), [1, 3]);
    }

    #[test]
    fn a_loop_over_what_was_found_is_not_the_main_loop() {
        let recording = iteration(Script::on(START), &[".A/BB", "../BB"]).returns("2");
        assert_eq!(ends_of(&recording, Some(&idle())), []);
    }

    #[test]
    fn only_an_endless_loop_needs_no_idle_call() {
        let finite = iteration(two_iterations(), &[]).returns("4");
        assert_eq!(ends_of(&finite, None), []);

        let mut endless = two_iterations();
        for _ in 0..20 {
            endless = iteration(endless, &[]);
        }
        assert_eq!(ends_of(&endless.cut(), None), [1, 3]);
    }
}
