use std::collections::BTreeSet;

use tiletrace_core::EMPTY;

use crate::Mistake::{self, *};
use crate::description::{Model, Play};
use crate::{Outcome, Run};
use tiletrace_core::grid::{self, Grid};

pub const FORMS: [(Mistake, usize); 12] = [
    (CountsOverlaps, 1),
    (ErasesWhileScanning, 1),
    // One pass of swaps upwards, or downwards; only the lowest floating block falls; only the lowest gap closes.
    (FallsPartWay, 4),
    (FallReverses, 1),
    // Each letter; and whether the answer is the count of that letter at the end.
    (LetterAsEmpty, 52),
    // Row first, or column first.
    (JoinedKey, 2),
    (SwapsSides, 1),
    (EmptySquares, 1),
    (ConnectedArea, 1),
    (OneRound, 1),
    (TopRowStays, 1),
    (WrongType, 1),
];

type Marks = BTreeSet<[usize; 2]>;

pub fn play(mut grid: Grid, model: Option<Model>) -> Play {
    let mistake = model.map(|(mistake, _)| mistake);
    let mut rounds = Vec::new();
    if mistake == Some(SwapsSides) && grid.len() != grid[0].len() {
        return Play { rounds, end: Run::new(Outcome::Threw, "") };
    }
    grid = fall(&grid, None);
    let mut total = 0;
    if let Some((LetterAsEmpty, form)) = model {
        let letter = b"XYABCDEFGHIJKLMNOPQRSTUVWZ"[form / 4 * 2 + form % 2];
        total = if form % 4 < 2 { 0 } else { grid::count(&grid, letter) };
        grid = grid::mapped(&grid, |cell| if cell == letter { EMPTY } else { cell });
    }
    loop {
        let (mut marks, squares) = scan(&grid, model);
        if mistake == Some(ConnectedArea) {
            spread(&grid, &mut marks);
        }
        let found = marks.len();
        marks.retain(|&[row, col]| grid[row][col] != EMPTY);
        if marks.is_empty() && found > 0 {
            return Play { rounds, end: Run::new(Outcome::Hung, "") };
        }
        if marks.is_empty() || mistake == Some(OneRound) && !rounds.is_empty() {
            let outcome = if mistake == Some(WrongType) { Outcome::Order } else { Outcome::Count };
            return Play { rounds, end: Run::new(outcome, total.to_string()) };
        }
        total += match model {
            Some((CountsOverlaps, _)) => 4 * squares,
            Some((JoinedKey, first)) => marks
                .iter()
                .map(|cell| format!("{}{}", cell[first], cell[1 - first]))
                .collect::<BTreeSet<_>>()
                .len(),
            _ => marks.len(),
        };
        marks.retain(|&[row, _]| row > 0 || mistake != Some(TopRowStays));
        marks.iter().for_each(|&[row, col]| grid[row][col] = EMPTY);
        grid = fall(&grid, model);
        rounds.push((grid.clone(), total));
    }
}

/// The marked cells, and the number of squares.
fn scan(grid: &Grid, model: Option<Model>) -> (Marks, usize) {
    let (mut marks, mut squares) = (Marks::new(), 0);
    for row in 1..grid.len() {
        for col in 1..grid[0].len() {
            let block = grid[row][col];
            let square = [[row - 1, col - 1], [row - 1, col], [row, col - 1], [row, col]];
            let counts = match model {
                Some((EmptySquares, _)) => true,
                Some((ErasesWhileScanning, _)) => {
                    block != EMPTY && !square.iter().any(|cell| marks.contains(cell))
                }
                _ => block != EMPTY,
            };
            if counts && square.iter().all(|&[row, col]| grid[row][col] == block) {
                marks.extend(square);
                squares += 1;
            }
        }
    }
    (marks, squares)
}

fn spread(grid: &Grid, marks: &mut Marks) {
    let mut waiting: Vec<_> = marks.iter().copied().collect();
    while let Some([row, col]) = waiting.pop() {
        for next in
            [[row.wrapping_sub(1), col], [row + 1, col], [row, col.wrapping_sub(1)], [row, col + 1]]
        {
            if grid.get(next[0]).and_then(|cells| cells.get(next[1])) == Some(&grid[row][col])
                && marks.insert(next)
            {
                waiting.push(next);
            }
        }
    }
}

fn fall(grid: &Grid, model: Option<Model>) -> Grid {
    let mut columns = grid::transposed(grid);
    for column in &mut columns {
        if let Some((FallsPartWay, form)) = model {
            fall_part_way(column, form);
            continue;
        }
        if matches!(model, Some((FallReverses, _))) {
            column.reverse();
        }
        column.sort_by_key(|&cell| cell != EMPTY);
    }
    grid::transposed(&columns)
}

fn fall_part_way(column: &mut [u8], form: usize) {
    if form < 2 {
        for pass in 1..column.len() {
            let lower = if form == 0 { column.len() - pass } else { pass };
            if column[lower] == EMPTY {
                column.swap(lower, lower - 1);
            }
        }
        return;
    }
    let Some(gap) = column.iter().rposition(|&cell| cell == EMPTY) else { return };
    let Some(block) = column[..gap].iter().rposition(|&cell| cell != EMPTY) else { return };
    if form == 2 {
        column.swap(gap, block);
    } else {
        column[..=gap].rotate_right(gap - block);
    }
}
