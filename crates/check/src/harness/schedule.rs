//! What a harness runs, in which order and for how long. Java and C++ only go through these stages.

use tiletrace_core::{Board, Puzzle};

use crate::deck;
use crate::puzzles::describe;

/// A board with more cells is run even when time is short.
const LARGE_AREA: usize = 100;
/// How many boards are tried as the call before a failure, from the deck's start and again from
/// just before it.
const FIRST_CALLS: isize = 30;

/// The harnesses know these by their numbers.
#[derive(Clone, Copy)]
enum Kind {
    /// All of the boards in one process. The board that then fails is called the suspect.
    Together = 0,
    /// Each board that has no mark yet, on a fresh start.
    Alone = 1,
    /// As `Alone`, on boards so large that a right program may stall.
    AloneAndLarge = 2,
    /// Each board and then the suspect, on a fresh start. A negative place counts back from the
    /// suspect.
    BeforeSuspect = 3,
}

/// An initializer for a table in either language. A stage is its kind, the first place in the deck
/// and the one after its last, the milliseconds for one call, and the time after which it starts no
/// more boards.
pub fn stages(puzzle: Puzzle, boards: &[Board]) -> String {
    let count =
        |test: &dyn Fn(&Board) -> bool| boards.iter().filter(|board| test(board)).count() as isize;
    let small = count(&|board| deck::is_small(puzzle, board));
    let medium = count(&|board| board.area() <= LARGE_AREA);
    let all = boards.len() as isize;
    let mut stages = vec![
        (Kind::Alone, 0, small, 2500, 2300),
        (Kind::AloneAndLarge, small, medium, 1500, 2300),
        (Kind::AloneAndLarge, medium, all, 1500, 3000),
    ];
    if describe(puzzle).shares_process {
        stages.splice(
            0..0,
            [
                (Kind::Together, 0, medium, 500, 2000),
                (Kind::Together, medium, all, 1500, 2700),
            ],
        );
        stages.extend([
            (Kind::BeforeSuspect, 0, FIRST_CALLS.min(all), 2500, 5000),
            (Kind::BeforeSuspect, -FIRST_CALLS, 0, 2500, 5000),
        ]);
    }
    stages.retain(|&(_, from, to, ..)| from < to);
    let rows = stages.iter().map(|&(kind, from, to, limit_ms, late_ms)| {
        format!("{{{}, {from}, {to}, {limit_ms}, {late_ms}}}", kind as u8)
    });
    format!("{{{}}}", rows.collect::<Vec<_>>().join(", "))
}

/// `WIDTH` `GROUP` `CELLS` `:` `ANSWER` for each board, with spaces between. A number repeats the
/// cell after it, and the dull answer is left out.
///
/// The group is a letter from `a` to `d`. A program that stalls twice in one group is spared the
/// rest of that group, so that there is time to see what it does on the others.
pub fn encoded_deck(puzzle: Puzzle, boards: &[Board]) -> String {
    let entry = |board: &Board| {
        let cells: Vec<u8> = board.rows().flatten().copied().collect();
        let runs = cells.chunk_by(|a, b| a == b).map(|run| match run.len() {
            length @ 3.. => format!("{length}{}", char::from(run[0])),
            _ => String::from_utf8_lossy(run).into_owned(),
        });
        let answer = puzzle.answer(board).map(|answer| answer.to_string());
        let answer = answer.filter(|answer| answer != describe(puzzle).dull_answer);
        let group =
            b'a' + 2 * u8::from(answer.is_none()) + u8::from(board.height() == board.width());
        let (cells, answer) = (runs.collect::<String>(), answer.unwrap_or_default());
        format!("{}{}{cells}:{answer}", board.width(), char::from(group))
    };
    boards.iter().map(entry).collect::<Vec<_>>().join(" ")
}
