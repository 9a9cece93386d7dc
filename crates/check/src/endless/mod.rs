//! Tells an endless loop from a slow program, by looking at the loop's turns in a recording. That
//! is far quicker than waiting, and comes out the same on any machine.
//!
//! Many turns alone show nothing, since a right program may fill a large table for the smallest
//! board. So the recording must end in equal turns of one loop, and one of these must hold:
//!
//! - The loop has no way out, as a `while (true)` with no `break` or `return`.
//! - The loop is stuck on the board. It has no range to use up, each turn reads the same cells, and
//!   a variable that changes is only added to, as a total is, and never looked at.
//!
//! A recording does not show every variable. So code with a clock, chance, an iterator or a large
//! number is never judged here. This is a cautious rule and no proof. A
//! program that it does not cover gets its whole time limit.

mod repetition;
mod text;

use std::collections::BTreeSet;

use tiletrace_core::{Board, Puzzle};
use tiletrace_walk::{Recorder, Recording};

use self::repetition::Repetition;
use crate::{Outcome, Request, Run, Runner, deck};

/// How long the user's own code must stall before its turns are looked at.
const MIN_STALL_MS: u32 = 250;

/// Makes a call, but does not wait out its time limit if it is seen to be in an endless loop. The
/// result is always that of the user's own code: the recorded copy can only cut the wait short.
pub async fn run_unless_endless(
    puzzle: Puzzle,
    request: Request<'_>,
    runner: &mut (impl Runner + Recorder),
) -> Run {
    if deck::is_small(puzzle, request.board) && !text::may_progress_unseen(runner.code()) {
        let short_request = Request {
            limit_ms: MIN_STALL_MS,
            ..request
        };
        let run = runner.run(short_request).await;
        if run.outcome != Outcome::Hung || loops_for_ever(request.board, runner).await {
            return run;
        }
    }
    runner.run(request).await
}

async fn loops_for_ever(board: &Board, recorder: &mut impl Recorder) -> bool {
    let Some(recording) = recorder.record(board).await else {
        return false;
    };
    ends_in_endless_loop(&recording, recorder.code())
}

fn ends_in_endless_loop(recording: &Recording, code: &str) -> bool {
    let Some(repetition) = Repetition::at_end_of(recording) else {
        return false;
    };
    let Some([first, last]) = repetition.running_loop(recording, code) else {
        return false;
    };
    let line_at = |number| text::line_of(code, number);
    let header = line_at(first);
    let loop_lines: Vec<&str> = (first..=last).map(line_at).collect();

    let has_exit = text::catches_errors(code) || loop_lines.iter().any(|line| text::exits(line));
    if text::is_unconditional_loop(header) && !has_exit {
        return true;
    }

    if !text::is_open_ended_loop(header) || !repetition.reads_cells() {
        return false;
    }
    // A turn also runs the lines of the functions that it calls.
    let mut lines = loop_lines;
    lines.extend(repetition.lines().into_iter().map(line_at));
    let changing = changing_variables(&repetition, &lines);
    let is_looked_at = |name| lines.iter().any(|line| text::looks_at(line, name));
    !changing.into_iter().any(is_looked_at)
}

/// The variables that are seen to change between turns, and those that may do so unseen, such as a
/// global counter or a long queue.
fn changing_variables<'a>(repetition: &Repetition<'a>, lines: &[&'a str]) -> BTreeSet<&'a str> {
    let mut names = repetition.changing_variables();
    for line in lines {
        names.extend(text::counters_in(line).filter(|name| !repetition.shows(name)));
    }
    let conditions = lines.iter().filter(|line| text::has_condition(line));
    let tested_names = conditions.flat_map(|line| text::names_in(line));
    let is_resized = |name: &str| lines.iter().any(|line| text::resizes(line, name));
    names.extend(tested_names.filter(|name| !repetition.shows(name) && is_resized(name)));
    names
}

#[cfg(test)]
mod tests {
    use tiletrace_walk::{FunctionCall, RecordedStep};

    use super::*;
    use crate::{Phase, slashed_board};

    const STEP_COUNT: usize = 10_000;

    /// A cut recording of `code`, which is one loop whose lines all run in each turn. A line that
    /// names `board` reads a cell. The variable `k` counts the turns, and no other is shown.
    fn recording_of(code: &str) -> Recording {
        let lines: Vec<&str> = code.lines().collect();
        let step_at = |index: usize| {
            let (turn, line_index) = (index / lines.len(), index % lines.len());
            let reads_board = lines[line_index].contains("board");
            RecordedStep {
                line: line_index as u32 + 1,
                function: "solution".into(),
                reads: Vec::from_iter(reads_board.then(|| ("board".into(), 0, 0))),
                vars: vec![("k".into(), turn.to_string(), None)],
                ..RecordedStep::default()
            }
        };
        let call = FunctionCall {
            function: "solution".into(),
            args: Vec::new(),
            result: None,
            first: 1,
            last: STEP_COUNT,
            depth: 0,
        };
        let mut recording = Recording {
            steps: (0..STEP_COUNT).map(step_at).collect(),
            calls: vec![call],
            is_cut: true,
            ..Recording::default()
        };
        recording.outline.loops = vec![[1, lines.len() as u32]];
        recording
    }

    fn is_endless(code: &str) -> bool {
        ends_in_endless_loop(&recording_of(code), code)
    }

    /// Needs `needed_ms` for a call, and notes the limits that it was given.
    struct Program {
        code: &'static str,
        needed_ms: u32,
        limits_ms: Vec<u32>,
    }

    impl Runner for Program {
        async fn run(&mut self, request: Request<'_>) -> Run {
            self.limits_ms.push(request.limit_ms);
            if request.limit_ms < self.needed_ms {
                return Run::new(Outcome::Hung, "");
            }
            Run::new(Outcome::Count, "4")
        }

        fn now_ms(&self) -> f64 {
            0.0
        }

        fn progress(&mut self, _: Phase, _: usize, _: usize) {}
    }

    impl Recorder for Program {
        fn code(&self) -> &str {
            self.code
        }

        async fn record(&mut self, _: &Board) -> Option<Recording> {
            Some(recording_of(self.code))
        }
    }

    /// How a call with 6 seconds ends, and the limits of the calls that were made for it.
    fn call(code: &'static str, needed_ms: u32) -> (Outcome, Vec<u32>) {
        let mut program = Program {
            code,
            needed_ms,
            limits_ms: Vec::new(),
        };
        let request = Request {
            board: &slashed_board("AA/AA"),
            limit_ms: 6_000,
            is_fresh: true,
            leftover: None,
        };
        let run = pollster::block_on(run_unless_endless(Puzzle::Friends4, request, &mut program));
        (run.outcome, program.limits_ms)
    }

    #[test]
    fn only_an_endless_loop_is_denied_the_whole_limit() {
        assert_eq!(call("for (;;);", u32::MAX), (Outcome::Hung, vec![250]));
        assert_eq!(
            call("while (fill());", 5_000),
            (Outcome::Count, vec![250, 6_000])
        );
        assert_eq!(
            call("while (scan(board) && Date.now() < end);", 5_000),
            (Outcome::Count, vec![6_000])
        );
    }

    #[test]
    fn a_loop_with_no_way_out_is_endless() {
        assert!(is_endless("for (;;);"));
        assert!(is_endless("while True:\n print(k)"));
        assert!(!is_endless("while True:\n if done(): break"));
        assert!(!is_endless("try { while (1) next(); } catch {}"));
    }

    #[test]
    fn a_loop_that_reads_the_same_cells_and_only_adds_to_a_total_is_endless() {
        assert!(is_endless("while (found) {\n k += scan(board);"));
        assert!(is_endless(
            "for (;;) {\n if (!scan(board)) return k;\n k++;"
        ));
        assert!(is_endless("while left:\n unseen_total += scan(board)"));
    }

    #[test]
    fn a_loop_that_reads_no_cell_may_be_filling_a_table() {
        assert!(!is_endless("while (!isFull()) {\n fill();"));
    }

    #[test]
    fn a_loop_that_looks_at_a_counter_may_end() {
        for code in [
            "while (k < side) {\n k++; scan(board);",
            "while (scan(board)) {\n if (k++ > side) break;",
            "while (scan(board)) {\n if ((k += 1) > side) break;",
            "while scan(board):\n k += 1\n is_done = k > side",
            "while (unseen < side) {\n ++unseen; scan(board);",
            "while self.unseen:\n self.unseen -= 1\n scan(board)",
            "while unseen < side:\n unseen = unseen + 1\n scan(board)",
            "while (queue.length) {\n queue.pop(); scan(board);",
            "while len(log) < side:\n log.append(scan(board))",
            "while (true) {\n if (queue.empty()) break;\n queue.pop(); scan(board);",
            "while heap:\n heappop(heap)\n scan(board)",
            "while (counts[0] < side) {\n counts[0]++; scan(board);",
        ] {
            assert!(!is_endless(code), "{code}");
        }
    }

    #[test]
    fn a_loop_over_a_range_may_end() {
        assert!(!is_endless("for _ in range(side):\n scan(board)"));
        assert!(!is_endless("for (const row of rows) while (scan(board));"));
        assert!(!is_endless("rep(i, side)\n scan(board);"));
    }

    #[test]
    fn a_turn_may_skip_the_header_of_its_loop_but_no_statement() {
        let is_endless_on_line_3 = |code: &str| {
            let mut recording = recording_of("scan(board)");
            for step in &mut recording.steps {
                step.line = 3;
            }
            recording.outline.loops = vec![[1, 4]];
            ends_in_endless_loop(&recording, code)
        };
        assert!(is_endless_on_line_3(
            "do\n{\n scan(board);\n} while (found);"
        ));
        assert!(!is_endless_on_line_3(
            "do {\n reset();\n many.map(scan);\n} while (found);"
        ));
    }

    #[test]
    fn turns_must_be_equal_and_last_until_the_cut() {
        let code = "while (found) {\n scan(board);";
        let is_endless_after = |change: fn(&mut Recording)| {
            let mut recording = recording_of(code);
            change(&mut recording);
            ends_in_endless_loop(&recording, code)
        };
        assert!(is_endless_after(|_| {}));
        assert!(!is_endless_after(|recording| recording.is_cut = false));
        assert!(!is_endless_after(|recording| {
            recording.steps[STEP_COUNT - 101].reads.clear();
        }));
        assert!(!is_endless_after(|recording| {
            recording.steps[STEP_COUNT - 100].enters_loop = true;
        }));
    }
}
