//! The search must catch a program that is right except for one limit, such as a loop that is a
//! little too short. Each limit here is just below the most that the judge's boards can need.

mod common;

use std::cmp::Ordering;

use common::check;
use tiletrace_check::{Outcome, Run, Verdict};
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, EMPTY, Puzzle};

type Cell = [usize; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Limit {
    /// How far a block can fall in one round.
    FallDistance(usize),
    /// How many gaps of a column close in one round.
    Gaps(usize),
    /// How many blocks of a column fall in one round.
    FallingBlocks(usize),
    /// How many blocks go in one round.
    BlocksInRound(usize),
    Rounds(usize),
    /// How many cells of a route are looked at. The rest are taken to be empty.
    CellsChecked(usize),
    /// The same, counted for each straight leg of a route.
    CellsCheckedInLeg(usize),
    RouteLength(usize),
    /// How many blocked letters are passed over in the search for a free one.
    LettersSkipped(usize),
    /// The program is right.
    None,
}

fn fall(column: &mut [u8], limit: Limit) {
    // A gap is a run of one or more empty cells.
    let mut empty_cells_below = 0;
    let mut gaps_below = 0;
    let mut blocks_fallen = 0;
    let mut is_in_gap = false;
    for row in (0..column.len()).rev() {
        if column[row] == EMPTY {
            if !is_in_gap {
                gaps_below += 1;
            }
            is_in_gap = true;
            empty_cells_below += 1;
            continue;
        }
        is_in_gap = false;
        let distance = match limit {
            Limit::FallDistance(max) => empty_cells_below.min(max),
            Limit::Gaps(max) if gaps_below > max => 0,
            Limit::FallingBlocks(max) if blocks_fallen >= max => 0,
            _ => empty_cells_below,
        };
        if distance > 0 {
            column.swap(row, row + distance);
            blocks_fallen += 1;
        }
    }
}

/// `[col, row]` of each block that is part of a square.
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
    for rounds_played in 0.. {
        let mut blocks = blocks_in_squares(&columns);
        if let Limit::BlocksInRound(max) = limit {
            blocks.truncate(max);
        }
        if blocks.is_empty() || limit == Limit::Rounds(rounds_played) {
            break;
        }
        total += blocks.len();
        columns = grid::with(&columns, &blocks, EMPTY);
        for column in &mut columns {
            fall(column, limit);
        }
    }
    Run::new(Outcome::Count, total.to_string())
}

#[derive(Clone, Copy)]
struct Pair {
    letter: u8,
    from: Cell,
    to: Cell,
}

/// The cells of a straight line, without `from` but with `to`.
fn leg(from: Cell, to: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    let [mut row, mut col] = from;
    while [row, col] != to {
        row = one_closer(row, to[0]);
        col = one_closer(col, to[1]);
        cells.push([row, col]);
    }
    cells
}

fn one_closer(number: usize, target: usize) -> usize {
    match number.cmp(&target) {
        Ordering::Less => number + 1,
        Ordering::Equal => number,
        Ordering::Greater => number - 1,
    }
}

fn is_route_clear(grid: &Grid, pair: Pair, bend: Cell, limit: Limit) -> bool {
    let mut route = Vec::new();
    for mut cells in [leg(pair.from, bend), leg(bend, pair.to)] {
        if let Limit::CellsCheckedInLeg(max) = limit {
            cells.truncate(max);
        }
        route.extend(cells);
    }
    match limit {
        Limit::CellsChecked(max) => route.truncate(max),
        Limit::RouteLength(max) if route.len() > max => return false,
        _ => {}
    }
    route
        .iter()
        .all(|&[row, col]| [EMPTY, pair.letter].contains(&grid[row][col]))
}

fn is_free(grid: &Grid, pair: Pair, limit: Limit) -> bool {
    let [from_row, from_col] = pair.from;
    let [to_row, to_col] = pair.to;
    is_route_clear(grid, pair, [from_row, to_col], limit)
        || is_route_clear(grid, pair, [to_row, from_col], limit)
}

fn play_sacheon(board: &Board, limit: Limit) -> Run {
    let mut grid = grid::of(board);
    let mut pairs = Vec::new();
    for letter in grid::letters(&grid) {
        let cells = grid::places(&grid, letter);
        pairs.push(Pair {
            letter,
            from: cells[0],
            to: cells[1],
        });
    }
    let max_letters_tried = match limit {
        Limit::LettersSkipped(max) => max + 1,
        _ => pairs.len(),
    };

    let mut order = String::new();
    while !pairs.is_empty() {
        let mut candidates = pairs.iter().take(max_letters_tried);
        let Some(index) = candidates.position(|&pair| is_free(&grid, pair, limit)) else {
            return Run::new(Outcome::Order, "IMPOSSIBLE");
        };
        let pair = pairs.remove(index);
        for [row, col] in [pair.from, pair.to] {
            grid[row][col] = EMPTY;
        }
        order.push(char::from(pair.letter));
    }
    Run::new(Outcome::Order, order)
}

/// Those of the limits with which the program passes the search.
fn passing(puzzle: Puzzle, play: fn(&Board, Limit) -> Run, limits: &[Limit]) -> Vec<Limit> {
    let mut passing = Vec::new();
    for &limit in limits {
        let verdict = check(puzzle, |request| play(request.board, limit));
        if matches!(verdict, Verdict::Pass { .. }) {
            passing.push(limit);
        }
    }
    passing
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
