//! What is wrong with the board after a round, and which job that points to.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{EMPTY, friends4};

use crate::focus::code::Lines;
use crate::focus::evidence::Change;
use crate::focus::{Job, Symptom};
use crate::orientation::{Cell, all_cells};

pub struct Damage {
    pub job: Job,
    pub symptom: Symptom,
    /// The cells that show it: after the erases for `find`, and else at the end of the round.
    pub cells: Vec<Cell>,
    /// Whether all went as it should, but for some 2x2 that was taken for a square and is none.
    pub has_false_squares: bool,
}

impl Damage {
    /// `changes` are those of the first wrong round, and `erasing` the lines that erase blocks.
    pub fn of(changes: &[Change], erasing: &Lines) -> Self {
        let before = changes[0].before;
        let after = changes[changes.len() - 1].after;
        let in_squares = cells_in_squares(before);
        let right = fallen(&grid::with(before, &in_squares, EMPTY));

        // With the right blocks in each column, only their places can be wrong.
        if grid::has_same_columns(after, &right) {
            return misplaced_blocks(after, &right);
        }
        let erased = cells_erased(changes, erasing);
        // On a board with no square, anything that goes was wrongly found, however it is removed.
        if in_squares.is_empty() && erased.is_empty() && grid::is_within(after, before) {
            return wrong_erases(&cells_that_differ(before, after), &in_squares);
        }
        if !erased.is_empty() && erased != in_squares {
            return wrong_erases(&erased, &in_squares);
        }

        let surplus = count_surplus(after, &right);
        let missing = count_surplus(&right, after);
        let has_copies = !grid::is_within(after, before);
        let (job, symptom) = match (erased.is_empty() && !has_copies, surplus > 0) {
            (true, true) => (Job::RemoveAndFall, Symptom::BlocksStay(surplus)),
            (true, false) => (Job::RemoveAndFall, Symptom::BlocksGo(missing)),
            (false, true) => (Job::Fall, Symptom::BlocksAppear(surplus)),
            (false, false) => (Job::Fall, Symptom::BlocksVanish(missing)),
        };
        Self {
            job,
            symptom,
            cells: cells_that_differ(after, &right),
            has_false_squares: false,
        }
    }
}

/// The cells that round 1 of this board removes, in reading order.
pub fn cells_in_squares(board: &Grid) -> Vec<Cell> {
    let trace = friends4::solve(&grid::to_board(board));
    let removed = trace.rounds.first().map_or(&[][..], |round| &round.removed);
    removed.iter().map(|cell| cell.map(usize::from)).collect()
}

/// The board with each column's blocks at its bottom.
fn fallen(board: &Grid) -> Grid {
    let mut columns = grid::transposed(board);
    for column in &mut columns {
        column.sort_by_key(|&content| content != EMPTY);
    }
    grid::transposed(&columns)
}

fn misplaced_blocks(after: &Grid, right: &Grid) -> Damage {
    let floats = |&[row, col]: &Cell| {
        after[row][col] != EMPTY && after[row..].iter().any(|lower| lower[col] == EMPTY)
    };
    let floating: Vec<Cell> = all_cells(grid::sides(after)).filter(floats).collect();
    let (symptom, cells) = if floating.is_empty() {
        (Symptom::BlocksOutOfOrder, cells_that_differ(after, right))
    } else {
        (Symptom::BlocksFloat(floating.len()), floating)
    };
    Damage {
        job: Job::Fall,
        symptom,
        cells,
        has_false_squares: false,
    }
}

fn wrong_erases(erased: &[Cell], in_squares: &[Cell]) -> Damage {
    let without = |cells: &[Cell], others: &[Cell]| {
        let mut rest = cells.to_vec();
        rest.retain(|cell| !others.contains(cell));
        rest
    };
    let extra = without(erased, in_squares);
    let (symptom, cells) = if extra.is_empty() {
        let staying = without(in_squares, erased);
        (Symptom::BlocksStay(staying.len()), staying)
    } else {
        (Symptom::BlocksGo(extra.len()), extra)
    };
    Damage {
        job: Job::Find,
        symptom,
        cells,
        has_false_squares: without(in_squares, erased).is_empty() && is_made_of_squares(erased),
    }
}

/// Whether each cell lies in a 2x2 of these cells.
fn is_made_of_squares(cells: &[Cell]) -> bool {
    let square_at = |[row, col]: Cell| {
        [
            [row, col],
            [row, col + 1],
            [row + 1, col],
            [row + 1, col + 1],
        ]
    };
    let mut squares: Vec<_> = cells.iter().copied().map(square_at).collect();
    squares.retain(|square| square.iter().all(|cell| cells.contains(cell)));
    cells
        .iter()
        .all(|cell| squares.as_flattened().contains(cell))
}

/// The cells that the `erasing` lines emptied, in reading order.
fn cells_erased(changes: &[Change], erasing: &Lines) -> Vec<Cell> {
    let mut cells = Vec::new();
    for change in changes {
        if erasing.contains(&change.line) {
            cells.extend(cells_that_differ(change.before, change.after));
        }
    }
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn cells_that_differ(one: &Grid, other: &Grid) -> Vec<Cell> {
    let differs = |&[row, col]: &Cell| one[row][col] != other[row][col];
    all_cells(grid::sides(one)).filter(differs).collect()
}

/// How many blocks of `board` have no counterpart in the same column of `other`.
fn count_surplus(board: &Grid, other: &Grid) -> usize {
    let mut surplus = 0;
    for (column, mut unmatched) in grid::transposed(board)
        .into_iter()
        .zip(grid::transposed(other))
    {
        for block in column.into_iter().filter(|&content| content != EMPTY) {
            match unmatched.iter().position(|&content| content == block) {
                Some(index) => unmatched[index] = EMPTY,
                None => surplus += 1,
            }
        }
    }
    surplus
}

#[cfg(test)]
mod tests {
    use super::*;

    const ERASING_LINE: u32 = 1;
    const FALLING_LINE: u32 = 2;

    /// The damage of a round that goes from `start` to `erased`, and falls to `end`.
    fn damage(start: &str, erased: &str, end: &str) -> (Job, Symptom, Vec<Cell>) {
        let [start, erased, end] = [start, erased, end].map(grid::slashed);
        let change = |line, before, after| Change {
            line,
            before,
            after,
        };
        let changes = [
            change(ERASING_LINE, &start, &erased),
            change(FALLING_LINE, &erased, &end),
        ];
        let damage = Damage::of(&changes, &Lines::from([ERASING_LINE]));
        (damage.job, damage.symptom, damage.cells)
    }

    #[test]
    fn wrong_erases_point_to_the_find() {
        assert_eq!(
            damage("AAA/AAA", "..A/..A", "..A/..A"),
            (Job::Find, Symptom::BlocksStay(2), vec![[0, 2], [1, 2]])
        );
        assert_eq!(
            damage("AAB/AAA", "..B/...", ".../..B"),
            (Job::Find, Symptom::BlocksGo(1), vec![[1, 2]])
        );
    }

    #[test]
    fn a_wrong_board_after_right_erases_points_to_the_fall() {
        let after = |end| damage("BC/DE/AA/AA", "BC/DE/../..", end);
        assert_eq!(
            after("B./../.C/DE"),
            (Job::Fall, Symptom::BlocksFloat(1), vec![[0, 0]])
        );
        assert_eq!(
            after("../../DC/BE"),
            (Job::Fall, Symptom::BlocksOutOfOrder, vec![[2, 0], [3, 0]])
        );
        assert_eq!(
            after("../B./BC/DE"),
            (Job::Fall, Symptom::BlocksAppear(1), vec![[1, 0]])
        );
        assert_eq!(
            after("../../.C/DE"),
            (Job::Fall, Symptom::BlocksVanish(1), vec![[2, 0]])
        );
    }
}
