//! What a harness runs, in which order and for how long. The Java and the C++ harness only go
//! through the stages that are listed here.
//!
//! The deck is sorted by size, so the small, medium and large boards are each a range of it.

use std::ops::Range;

use tiletrace_core::{Board, Puzzle};

use super::template::Placeholders;
use crate::deck;
use crate::puzzles::describe;

/// A board with more cells is large. The large boards have a stage with a later last start, so that
/// some of them are run even if the others took long.
const MAX_MEDIUM_CELLS: usize = 100;
/// How many boards are tried as the first of a pair: this many from the start of the deck, and this
/// many from just before the board that failed.
const MAX_PAIRS: isize = 30;

/// The time for a call on a small board. No right program needs it, so a call that does has hung.
const SMALL_CALL_MS: u32 = 2500;
/// The time for a call on a larger board. A stall there is not held against the program, so it is
/// not worth a long wait.
const LARGE_CALL_MS: u32 = 1500;
/// The time for a call among many in one process. A board that stalls there gets another try alone.
const TOGETHER_CALL_MS: u32 = 500;

/// When each stage starts its last board. The search of a right program is over in about 3 seconds.
/// Only a program that has already failed gets to the pairs.
const TOGETHER_LAST_START_MS: u32 = 2000;
const TOGETHER_LARGE_LAST_START_MS: u32 = 2700;
const ALONE_LAST_START_MS: u32 = 2300;
const ALONE_LARGE_LAST_START_MS: u32 = 3000;
const PAIRS_LAST_START_MS: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// All of the boards in one process, as the judge does for some puzzles. A failure here is
    /// *unconfirmed*, since it is not yet known whether the board or an earlier call is to blame.
    Together,
    /// Each board that has not been graded yet, from a fresh start.
    Alone,
    /// As `Alone`, on boards so large that a right program may stall.
    AloneAndLarge,
    /// Each board and then the unconfirmed one, from a fresh start.
    Pairs,
}

struct Stage {
    kind: Kind,
    /// Indexes into the deck. For pairs, a negative one counts back from the unconfirmed board.
    boards: Range<isize>,
    /// The time for one call.
    call_limit_ms: u32,
    /// The time after which the stage starts no more boards, not counting time spent on stalls.
    last_start_ms: u32,
}

impl Stage {
    /// An initializer that suits both a Java array and a C++ struct.
    fn initializer(&self) -> String {
        format!(
            "{{{}, {}, {}, {}, {}}}",
            self.kind as u8,
            self.boards.start,
            self.boards.end,
            self.call_limit_ms,
            self.last_start_ms
        )
    }
}

pub fn set_stages(placeholders: &mut Placeholders, puzzle: Puzzle, boards: &[Board]) {
    placeholders.set_code("STAGE_TOGETHER", Kind::Together as u8);
    placeholders.set_code("STAGE_ALONE", Kind::Alone as u8);
    placeholders.set_code("STAGE_ALONE_AND_LARGE", Kind::AloneAndLarge as u8);
    placeholders.set_code("STAGE_PAIRS", Kind::Pairs as u8);
    let rows: Vec<String> = stages(puzzle, boards)
        .iter()
        .map(Stage::initializer)
        .collect();
    placeholders.set_code("STAGES", format!("{{{}}}", rows.join(", ")));
}

fn stages(puzzle: Puzzle, boards: &[Board]) -> Vec<Stage> {
    let small_end = count(boards, |board| deck::is_small(puzzle, board));
    let medium_end = count(boards, |board| board.area() <= MAX_MEDIUM_CELLS);
    let end = boards.len() as isize;
    let shares_process = describe(puzzle).shares_process;

    let mut stages = Vec::new();
    if shares_process {
        stages.push(Stage {
            kind: Kind::Together,
            boards: 0..medium_end,
            call_limit_ms: TOGETHER_CALL_MS,
            last_start_ms: TOGETHER_LAST_START_MS,
        });
        stages.push(Stage {
            kind: Kind::Together,
            boards: medium_end..end,
            call_limit_ms: LARGE_CALL_MS,
            last_start_ms: TOGETHER_LARGE_LAST_START_MS,
        });
    }
    stages.push(Stage {
        kind: Kind::Alone,
        boards: 0..small_end,
        call_limit_ms: SMALL_CALL_MS,
        last_start_ms: ALONE_LAST_START_MS,
    });
    stages.push(Stage {
        kind: Kind::AloneAndLarge,
        boards: small_end..medium_end,
        call_limit_ms: LARGE_CALL_MS,
        last_start_ms: ALONE_LAST_START_MS,
    });
    stages.push(Stage {
        kind: Kind::AloneAndLarge,
        boards: medium_end..end,
        call_limit_ms: LARGE_CALL_MS,
        last_start_ms: ALONE_LARGE_LAST_START_MS,
    });
    if shares_process {
        for first_boards in [0..MAX_PAIRS.min(end), -MAX_PAIRS..0] {
            stages.push(Stage {
                kind: Kind::Pairs,
                boards: first_boards,
                call_limit_ms: SMALL_CALL_MS,
                last_start_ms: PAIRS_LAST_START_MS,
            });
        }
    }
    stages.retain(|stage| !stage.boards.is_empty());
    stages
}

fn count(boards: &[Board], is_counted: impl Fn(&Board) -> bool) -> isize {
    boards.iter().filter(|board| is_counted(board)).count() as isize
}

#[cfg(test)]
mod tests {
    use super::Kind::*;
    use super::*;

    fn kinds(puzzle: Puzzle, rows: &[&str]) -> Vec<Kind> {
        let stages = stages(puzzle, &[Board::from_rows(rows).unwrap()]);
        stages.iter().map(|stage| stage.kind).collect()
    }

    #[test]
    fn every_board_of_a_deck_has_one_turn_alone() {
        for puzzle in Puzzle::ALL {
            let boards = deck::deck(puzzle);
            let alone: Vec<isize> = stages(puzzle, &boards)
                .into_iter()
                .filter(|stage| matches!(stage.kind, Alone | AloneAndLarge))
                .flat_map(|stage| stage.boards)
                .collect();
            assert_eq!(alone, Vec::from_iter(0..boards.len() as isize));
        }
    }

    #[test]
    fn boards_share_a_process_only_where_they_do_on_the_judge() {
        assert_eq!(kinds(Puzzle::Friends4, &["AA", "AA"]), [Alone]);
        assert_eq!(
            kinds(Puzzle::Sacheon, &["AA"]),
            [Together, Alone, Pairs, Pairs]
        );
    }

    #[test]
    fn a_stage_is_five_numbers() {
        let board = Board::from_rows(&["AA", "AA"]).unwrap();
        let stages = stages(Puzzle::Friends4, &[board]);
        assert_eq!(stages[0].initializer(), "{1, 0, 1, 2500, 2300}");
    }
}
