//! Programs that are right but for one limit, which is just below the most that the judge's boards
//! can need.

mod common;

use common::judge;
use tiletrace_check::{Outcome, Run, Verdict};
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, EMPTY, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Limit {
    /// How far a block can fall in one round.
    FallDistance(usize),
    /// How many gaps of a column close in one round.
    Gaps(usize),
    /// How many blocks of a column fall in one round.
    FallingBlocks(usize),
    BlocksInRound(usize),
    Rounds(usize),
    /// How many cells of a route are looked at. The rest are taken to be empty.
    CellsChecked(usize),
    /// The same, counted for each straight leg of a route.
    CellsCheckedInLeg(usize),
    RouteLength(usize),
    /// How many blocked letters are passed over in the search for a free one.
    LettersSkipped(usize),
    None,
}

fn fall(column: &mut [u8], limit: Limit) {
    let (mut holes, mut gaps, mut fallen) = (0, 0, 0);
    let mut was_hole = false;
    for row in (0..column.len()).rev() {
        let is_hole = column[row] == EMPTY;
        gaps += usize::from(is_hole && !was_hole);
        was_hole = is_hole;
        if is_hole {
            holes += 1;
            continue;
        }
        let distance = match limit {
            Limit::FallDistance(max) => holes.min(max),
            Limit::Gaps(max) if gaps > max => 0,
            Limit::FallingBlocks(max) if fallen >= max => 0,
            _ => holes,
        };
        column.swap(row, row + distance);
        fallen += usize::from(distance > 0);
    }
}

fn blocks_in_squares(columns: &Grid) -> Vec<[usize; 2]> {
    let mut blocks = Vec::new();
    for col in 1..columns.len() {
        for row in 1..columns[0].len() {
            let square = [
                [col - 1, row - 1],
                [col - 1, row],
                [col, row - 1],
                [col, row],
            ];
            let block = columns[col][row];
            if block != EMPTY && square.iter().all(|&[col, row]| columns[col][row] == block) {
                blocks.extend(square);
            }
        }
    }
    blocks.sort_unstable();
    blocks.dedup();
    blocks
}

fn play_friends4(board: &Board, limit: Limit) -> Run {
    let mut columns = grid::transposed(&grid::of(board));
    let mut total = 0;
    for round in 0.. {
        let mut blocks = blocks_in_squares(&columns);
        if let Limit::BlocksInRound(max) = limit {
            blocks.truncate(max);
        }
        if blocks.is_empty() || limit == Limit::Rounds(round) {
            break;
        }
        total += blocks.len();
        columns = grid::with(&columns, &blocks, EMPTY);
        columns.iter_mut().for_each(|column| fall(column, limit));
    }
    Run::new(Outcome::Count, total.to_string())
}

/// The cells after `from`, up to and with `to`.
fn leg(mut from: [usize; 2], to: [usize; 2]) -> Vec<[usize; 2]> {
    let mut cells = Vec::new();
    while from != to {
        from =
            [0, 1].map(|axis| from[axis].wrapping_add_signed(to[axis].cmp(&from[axis]) as isize));
        cells.push(from);
    }
    cells
}

fn is_free(grid: &Grid, letter: u8, [from, to]: [[usize; 2]; 2], limit: Limit) -> bool {
    [[from[0], to[1]], [to[0], from[1]]]
        .into_iter()
        .any(|bend| {
            let mut legs = [leg(from, bend), leg(bend, to)];
            if let Limit::CellsCheckedInLeg(max) = limit {
                legs.iter_mut().for_each(|leg| leg.truncate(max));
            }
            let mut route = legs.concat();
            match limit {
                Limit::CellsChecked(max) => route.truncate(max),
                Limit::RouteLength(max) if route.len() > max => return false,
                _ => {}
            }
            route
                .iter()
                .all(|&[row, col]| [EMPTY, letter].contains(&grid[row][col]))
        })
}

fn play_sacheon(board: &Board, limit: Limit) -> Run {
    let mut grid = grid::of(board);
    let ends_of = |letter| (letter, grid::places(&grid, letter).try_into().unwrap());
    let mut pairs: Vec<(u8, [[usize; 2]; 2])> =
        grid::letters(&grid).into_iter().map(ends_of).collect();
    let mut order = String::new();
    while !pairs.is_empty() {
        let free = pairs
            .iter()
            .position(|&(letter, ends)| is_free(&grid, letter, ends, limit));
        let is_in_reach =
            |skipped: &usize| !matches!(limit, Limit::LettersSkipped(max) if *skipped > max);
        let Some(index) = free.filter(is_in_reach) else {
            return Run::new(Outcome::Order, "IMPOSSIBLE");
        };
        let (letter, ends) = pairs.remove(index);
        ends.iter().for_each(|&[row, col]| grid[row][col] = EMPTY);
        order.push(letter.into());
    }
    Run::new(Outcome::Order, order)
}

/// The limits with which a program passes the search.
fn passing(puzzle: Puzzle, play: fn(&Board, Limit) -> Run, limits: &[Limit]) -> Vec<Limit> {
    let passes = |&limit: &Limit| {
        let verdict = judge(puzzle, 1, |request| play(request.board, limit));
        matches!(verdict, Verdict::Pass { .. })
    };
    limits.iter().copied().filter(passes).collect()
}

#[test]
fn friends4_is_tried_at_its_extremes() {
    let limits = [
        Limit::None,
        Limit::FallDistance(27),
        Limit::Gaps(9),
        Limit::FallingBlocks(27),
        Limit::BlocksInRound(899),
        Limit::Rounds(190),
    ];
    assert_eq!(
        passing(Puzzle::Friends4, play_friends4, &limits),
        [Limit::None]
    );
}

#[test]
fn sacheon_is_tried_at_its_extremes() {
    let limits = [
        Limit::None,
        Limit::CellsChecked(196),
        Limit::CellsCheckedInLeg(97),
        Limit::RouteLength(197),
        Limit::LettersSkipped(24),
    ];
    assert_eq!(
        passing(Puzzle::Sacheon, play_sacheon, &limits),
        [Limit::None]
    );
}
