//! Finds the blocks that each step copied to another cell.
//!
//! A recording says only that a letter *arrived* in a cell. Its source is looked for in the same
//! column, with the first of these kinds of evidence that applies:
//!
//! | Program | Evidence |
//! | --- | --- |
//! | `g[k][c] = g[r][c]`, or a swap | The step read just one block of that letter |
//! | `del column[r]`, or a new column | The step shifted the column's blocks, and kept their order |
//! | A queue that is written back | The blocks that one line read have come back in their order |
//! | A temporary variable | Just one block of that letter was read a moment ago, and left its cell |
//! | Any other | Just one block of that letter was read, or all that were read have shifted |
//!
//! Equal letters look alike, so an arrival with no such evidence is no move.

mod column;
mod shift;

use std::collections::BTreeMap;

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{EMPTY, WALL};

use super::Step;
use column::{Access, Column};

/// Fills in the `moves` of the steps. `legend` says what each text in a cell stands for.
pub fn add(steps: &mut [Step], start: &Grid, legend: &[(String, char)]) {
    let mut letters = BTreeMap::new();
    for (text, meaning) in legend {
        letters.insert(text.as_str(), as_block(*meaning));
    }
    let mut columns = Vec::new();
    for cells in grid::transposed(start) {
        let block_at = |(row, cell): (usize, u8)| Some((row, as_block(cell.into())?));
        let blocks = cells.into_iter().enumerate().filter_map(block_at);
        columns.push(Column::new(blocks.collect()));
    }
    for (index, step) in steps.iter().enumerate() {
        for (col, access) in accesses_by_column(step, &letters) {
            columns[col].visit(index, step.line, access);
        }
    }
    for (col, column) in columns.into_iter().enumerate() {
        for (arrival, from) in column.finish() {
            let cells = ([from, col], [arrival.row, col]);
            steps[arrival.step_index].moves.push(cells);
        }
    }
}

fn as_block(cell: char) -> Option<char> {
    let is_block = cell != char::from(EMPTY) && cell != char::from(WALL);
    is_block.then_some(cell)
}

fn accesses_by_column(
    step: &Step,
    letters: &BTreeMap<&str, Option<char>>,
) -> BTreeMap<usize, Access> {
    let mut accesses: BTreeMap<usize, Access> = BTreeMap::new();
    for &[row, col] in &step.reads {
        accesses.entry(col).or_default().read_rows.push(row);
    }
    for (row, col, text) in &step.writes {
        let letter = letters.get(text.as_str()).copied().flatten();
        let access = accesses.entry(*col).or_default();
        access.writes.push((*row, letter));
    }
    accesses
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A step on a board of one column: its line, the rows that it read, and the column after it.
    type ColumnStep<'a> = (u32, &'a [usize], &'a str);

    /// The moves as `(step, from, to)`, with steps from 1. A column is written from the top down.
    fn moves(start: &str, script: &[ColumnStep]) -> Vec<(usize, usize, usize)> {
        let mut steps = Vec::new();
        let mut before = start;
        for &(line, read_rows, after) in script {
            let mut step = Step {
                line,
                ..Step::default()
            };
            step.reads = read_rows.iter().map(|&row| [row, 0]).collect();
            for (row, (old, new)) in before.chars().zip(after.chars()).enumerate() {
                if old != new {
                    step.writes.push((row, 0, new.into()));
                }
            }
            steps.push(step);
            before = after;
        }
        let grid = start.bytes().map(|cell| vec![cell]).collect();
        let legend: Vec<_> = ".ABCX".chars().map(|cell| (cell.into(), cell)).collect();
        add(&mut steps, &grid, &legend);

        let mut moves = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            for ([from, _], [to, _]) in &step.moves {
                moves.push((index + 1, *from, *to));
            }
        }
        moves
    }

    #[test]
    fn a_copy_comes_from_the_cell_that_its_step_read() {
        assert_eq!(moves("AA.", &[(1, &[1], "AAA")]), [(1, 1, 2)]);
        assert_eq!(moves("AA.", &[(1, &[0, 2], ".AA")]), [(1, 0, 2)]);
    }

    #[test]
    fn a_swap_of_two_blocks_is_two_moves() {
        assert_eq!(moves("AB", &[(1, &[0, 1], "BA")]), [(1, 1, 0), (1, 0, 1)]);
    }

    #[test]
    fn a_deletion_shifts_the_blocks_above_even_if_it_read_their_equal() {
        assert_eq!(moves("ABA", &[(1, &[2], ".AB")]), [(1, 0, 1), (1, 1, 2)]);
    }

    #[test]
    fn a_new_column_may_shift_its_blocks_up() {
        let script: [ColumnStep; 1] = [(1, &[0, 1, 2, 3], "AA..")];
        assert_eq!(moves("..AA", &script), [(1, 2, 0), (1, 3, 1)]);
    }

    #[test]
    fn a_block_that_may_be_either_of_two_has_no_move() {
        assert_eq!(moves("CAABB", &[(1, &[], "...CA")]), [(1, 0, 3)]);
    }

    #[test]
    fn a_temporary_holds_the_block_that_left_its_cell_and_not_the_one_that_it_lands_on() {
        let (lift, look_below) = ((1, &[0][..], "A.A"), (2, &[1, 2][..], "A.A"));
        let clears_first = [lift, look_below, (3, &[], "..A"), (4, &[], ".AA")];
        assert_eq!(moves("A.A", &clears_first), [(4, 0, 1)]);
        let clears_last = [lift, look_below, (3, &[], "AAA"), (4, &[], ".AA")];
        assert_eq!(moves("A.A", &clears_last), [(3, 0, 1)]);
    }

    #[test]
    fn a_block_that_is_put_back_has_not_moved() {
        let script: [ColumnStep; 3] = [(1, &[1], "AA"), (2, &[], "A."), (3, &[], "AA")];
        assert_eq!(moves("AA", &script), []);
    }

    #[test]
    fn a_queue_gives_back_the_blocks_that_it_collected_and_not_their_erased_equals() {
        let script: [ColumnStep; 8] = [
            (1, &[0, 1, 2, 3, 4], "ABAAA"),
            (2, &[], "ABA.."),
            (3, &[2], "ABA.."),
            (3, &[1], "ABA.."),
            (3, &[0], "ABA.."),
            (4, &[], "ABA.A"),
            (4, &[], "ABABA"),
            (5, &[], "..ABA"),
        ];
        assert_eq!(moves("ABAAA", &script), [(6, 2, 4), (7, 1, 3)]);
    }

    #[test]
    fn a_stack_that_reverses_a_column_moves_only_the_blocks_that_have_no_equal() {
        let script: [ColumnStep; 5] = [
            (1, &[2, 1, 0], "AAB..."),
            (2, &[], "AAB..A"),
            (2, &[], "AAB.AA"),
            (2, &[], "AABBAA"),
            (3, &[], "...BAA"),
        ];
        assert_eq!(moves("AAB...", &script), [(4, 2, 3)]);
    }

    #[test]
    fn a_column_that_is_copied_from_another_board_has_shifted() {
        let script: [ColumnStep; 5] = [
            (1, &[0, 1], "AABB"),
            (2, &[2, 3], "AABB"),
            (3, &[], "..BB"),
            (3, &[], "..AB"),
            (3, &[], "..AA"),
        ];
        assert_eq!(moves("AABB", &script), [(4, 0, 2), (5, 1, 3)]);
    }

    #[test]
    fn a_letter_that_erases_blocks_has_not_moved() {
        let script: [ColumnStep; 3] = [(1, &[0, 1, 2], "XAA"), (2, &[], "XXA"), (2, &[], "XXX")];
        assert_eq!(moves("XAA", &script), []);
    }
}
