//! A plain solution, as a student might write it, that can be given any one variant of a mistake.
//! With no variant it is right.

use std::collections::BTreeSet;

use tiletrace_core::EMPTY;
use tiletrace_core::grid::{self, Grid};

use super::mistakes::{KeyOrder, KeyUse, LetterUse, PartialFall, Variant};
use crate::models::{Cell, Play, Round};
use crate::{Outcome, Run};

pub fn play(grid: Grid, variant: Option<Variant>) -> Play {
    let mut program = Program {
        variant,
        // A board that the user gave may start with floating blocks.
        grid: fall(&grid, None),
        total: 0,
        rounds: Vec::new(),
    };
    let end = program.run();
    Play {
        rounds: program.rounds,
        end,
    }
}

struct Program {
    variant: Option<Variant>,
    grid: Grid,
    /// How many blocks have been counted as removed.
    total: usize,
    rounds: Vec<Round>,
}

impl Program {
    fn has(&self, variant: Variant) -> bool {
        self.variant == Some(variant)
    }

    fn run(&mut self) -> Run {
        let [height, width] = grid::sides(&self.grid);
        if self.has(Variant::SwapsSides) && height != width {
            return Run::new(Outcome::Threw, "");
        }
        self.take_letter_for_empty();

        loop {
            let squares = self.find_squares();
            let has_stopped = self.has(Variant::OneRound) && !self.rounds.is_empty();
            if squares.count == 0 || has_stopped {
                return self.result();
            }

            let mut going = self.blocks_to_remove(squares.cells);
            self.total += self.count(&going, squares.count);
            if let Some(Variant::JoinedKey(order, KeyUse::CountAndErase)) = self.variant {
                going = going
                    .iter()
                    .map(|&cell| cell_of_key(&key(cell, order), order))
                    .collect();
            }

            if going
                .iter()
                .any(|&[row, col]| row >= height || col >= width)
            {
                return Run::new(Outcome::Threw, "");
            }
            // If no block is erased, the next round finds the same squares, and so on for ever.
            if going.iter().all(|&[row, col]| self.grid[row][col] == EMPTY) {
                return Run::new(Outcome::Hung, "");
            }
            self.erase(going);
            self.grid = fall(&self.grid, self.variant);
            self.rounds.push(Round {
                grid: self.grid.clone(),
                total: self.total,
                route: Vec::new(),
            });
        }
    }

    /// A program that uses a letter for an empty cell sees holes where that letter stands.
    fn take_letter_for_empty(&mut self) {
        let Some(Variant::LetterAsEmpty(letter, letter_use)) = self.variant else {
            return;
        };
        match letter_use {
            LetterUse::Empty => {}
            LetterUse::CountedEmpty => self.total = grid::count(&self.grid, letter),
            LetterUse::AboutToGo => return,
        }
        self.grid = grid::mapped(
            &self.grid,
            |content| if content == letter { EMPTY } else { content },
        );
    }

    fn find_squares(&self) -> Squares {
        let mut squares = Squares::default();
        for row in 1..self.grid.len() {
            for col in 1..self.grid[0].len() {
                let square = [
                    [row - 1, col - 1],
                    [row - 1, col],
                    [row, col - 1],
                    [row, col],
                ];
                let content = self.grid[row][col];
                if content == EMPTY && !self.has(Variant::EmptySquares) {
                    continue;
                }
                let is_partly_erased = self.has(Variant::ErasesWhileScanning)
                    && square.iter().any(|cell| squares.cells.contains(cell));
                if is_partly_erased {
                    continue;
                }
                if square
                    .iter()
                    .all(|&[row, col]| self.grid[row][col] == content)
                {
                    squares.cells.extend(square);
                    squares.count += 1;
                }
            }
        }
        squares
    }

    /// The blocks that the program means to remove, given the cells of the squares that it found.
    fn blocks_to_remove(&self, mut cells: BTreeSet<Cell>) -> BTreeSet<Cell> {
        match self.variant {
            Some(Variant::ConnectedArea) => add_connected_cells(&self.grid, &mut cells),
            Some(Variant::LetterAsEmpty(letter, LetterUse::AboutToGo)) => {
                cells.extend(grid::places(&self.grid, letter));
            }
            _ => {}
        }
        cells.retain(|&[row, col]| self.grid[row][col] != EMPTY);
        cells
    }

    /// What the program adds to its total for one round.
    fn count(&self, going: &BTreeSet<Cell>, square_count: usize) -> usize {
        match self.variant {
            Some(Variant::CountsOverlaps) => 4 * square_count,
            Some(Variant::JoinedKey(order, _)) => {
                let keys: BTreeSet<String> = going.iter().map(|&cell| key(cell, order)).collect();
                keys.len()
            }
            _ => going.len(),
        }
    }

    fn erase(&mut self, cells: BTreeSet<Cell>) {
        for [row, col] in cells {
            let stays = row == 0 && self.has(Variant::TopRowStays);
            if !stays {
                self.grid[row][col] = EMPTY;
            }
        }
    }

    fn result(&self) -> Run {
        // `Order` is the outcome of any string.
        let outcome = if self.has(Variant::WrongType) {
            Outcome::Order
        } else {
            Outcome::Count
        };
        Run::new(outcome, self.total.to_string())
    }
}

/// The squares that one scan of the board found.
#[derive(Default)]
struct Squares {
    cells: BTreeSet<Cell>,
    count: usize,
}

/// A cell's two numbers with nothing between them.
fn key([row, col]: Cell, order: KeyOrder) -> String {
    match order {
        KeyOrder::RowFirst => format!("{row}{col}"),
        KeyOrder::ColumnFirst => format!("{col}{row}"),
    }
}

/// The cell that the first two digits of a key name. It is the wrong one if the key has more.
fn cell_of_key(key: &str, order: KeyOrder) -> Cell {
    let digit = |index: usize| usize::from(key.as_bytes()[index] - b'0');
    match order {
        KeyOrder::RowFirst => [digit(0), digit(1)],
        KeyOrder::ColumnFirst => [digit(1), digit(0)],
    }
}

/// A flood fill: adds every cell that is joined to one of `cells` by blocks of the same letter.
fn add_connected_cells(grid: &Grid, cells: &mut BTreeSet<Cell>) {
    let [height, width] = grid::sides(grid);
    let mut pending: Vec<Cell> = cells.iter().copied().collect();
    while let Some([row, col]) = pending.pop() {
        // Below 0, a number wraps round to one that is far outside the board.
        let neighbours = [
            [row.wrapping_sub(1), col],
            [row + 1, col],
            [row, col.wrapping_sub(1)],
            [row, col + 1],
        ];
        for neighbour @ [next_row, next_col] in neighbours {
            let is_inside = next_row < height && next_col < width;
            if !is_inside || grid[next_row][next_col] != grid[row][col] {
                continue;
            }
            let is_new = cells.insert(neighbour);
            if is_new {
                pending.push(neighbour);
            }
        }
    }
}

fn fall(grid: &Grid, variant: Option<Variant>) -> Grid {
    let mut columns = grid::transposed(grid);
    for column in &mut columns {
        match variant {
            Some(Variant::FallsPartWay(partial_fall)) => fall_part_way(column, partial_fall),
            Some(Variant::FallReverses) => {
                column.reverse();
                fall_fully(column);
            }
            _ => fall_fully(column),
        }
    }
    grid::transposed(&columns)
}

/// Moves the empty cells to the top. The sort is stable, so the blocks keep their order.
fn fall_fully(column: &mut [u8]) {
    column.sort_by_key(|&content| content != EMPTY);
}

fn fall_part_way(column: &mut [u8], partial_fall: PartialFall) {
    match partial_fall {
        PartialFall::OnePassUp => {
            for row in (1..column.len()).rev() {
                pull_down_into(column, row);
            }
        }
        PartialFall::OnePassDown => {
            for row in 1..column.len() {
                pull_down_into(column, row);
            }
        }
        PartialFall::LowestBlockOnly => {
            if let Some(gap) = lowest_gap(column) {
                column.swap(gap.bottom_row, gap.block_row);
            }
        }
        PartialFall::LowestGapOnly => {
            if let Some(gap) = lowest_gap(column) {
                column[..=gap.bottom_row].rotate_right(gap.bottom_row - gap.block_row);
            }
        }
        PartialFall::AllButTopRow => fall_fully(&mut column[1..]),
    }
}

/// If the cell in `row` is empty, moves what is just above it down by one.
fn pull_down_into(column: &mut [u8], row: usize) {
    if column[row] == EMPTY {
        column.swap(row, row - 1);
    }
}

/// Empty cells with a block above them.
struct Gap {
    bottom_row: usize,
    /// The row of the block that floats just above the gap.
    block_row: usize,
}

fn lowest_gap(column: &[u8]) -> Option<Gap> {
    let bottom_row = column.iter().rposition(|&content| content == EMPTY)?;
    let block_row = column[..bottom_row]
        .iter()
        .rposition(|&content| content != EMPTY)?;
    Some(Gap {
        bottom_row,
        block_row,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_partial_fall_leaves_other_blocks_floating() {
        // Each column is written from the top down. A full fall would give `...ABC`.
        for (partial_fall, expected) in [
            (PartialFall::OnePassUp, ".A.BC."),
            (PartialFall::OnePassDown, ".AB..C"),
            (PartialFall::LowestBlockOnly, "A.B..C"),
            (PartialFall::LowestGapOnly, "..A.BC"),
            (PartialFall::AllButTopRow, "A...BC"),
        ] {
            let mut column = *b"A.BC..";
            fall_part_way(&mut column, partial_fall);
            assert_eq!(String::from_utf8_lossy(&column), expected);
        }
    }

    #[test]
    fn a_key_with_three_digits_is_read_back_as_another_cell() {
        let order = KeyOrder::RowFirst;
        assert_eq!(cell_of_key(&key([3, 7], order), order), [3, 7]);
        assert_eq!(cell_of_key(&key([3, 10], order), order), [3, 1]);
    }
}
