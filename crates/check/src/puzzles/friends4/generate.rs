//! Ways to make a board on which squares form and fall.
//!
//! A cascade is built backwards, from its last round to its first. While it is built, each column
//! is a *stack* of blocks, and a *level* is a height in a stack, from 0 at the bottom.

use tiletrace_core::Board;
use tiletrace_core::grid::{self, Grid};

use crate::random::{Random, Size};

/// The blocks of one column, from the bottom up.
type Stack = Vec<u8>;

/// When a square does not fit, the chance of going on from a random spot, and not from nearby.
const JUMP_PERCENT: usize = 20;

/// Every cell is drawn at random. With two or three letters, squares overlap and cascade by
/// themselves.
pub fn uniform(random: &mut Random, size: Size, letter_count: usize) -> Board {
    let letters = random.letters(letter_count);
    let mut grid = Grid::new();
    for _ in 0..size.height {
        let row = (0..size.width).map(|_| random.pick(&letters)).collect();
        grid.push(row);
    }
    grid::to_board(&grid)
}

/// A board with many rounds. Each square is pushed in next to the one before, and so tends to split
/// it. The earlier square then forms only when the new one has gone. Both sides must be at least 2.
pub fn cascade(random: &mut Random, size: Size, letter_count: usize) -> Board {
    let Size { height, width } = size;
    let letters = random.letters(letter_count);
    let mut stacks = vec![Stack::new(); width];

    // The lower left corner of the last square.
    let mut col = random.below(width - 1);
    let mut level: usize = 0;
    for _ in 0..size.area() {
        // The next square is at most one column and one level away.
        let next_col = (col + random.below(3)).saturating_sub(1).min(width - 2);
        let next_level = random.within(level.saturating_sub(1)..=level + 1);
        let two_stacks = &mut stacks[next_col..next_col + 2];

        let has_room = two_stacks
            .iter()
            .all(|stack| stack.len().max(next_level) + 2 <= height);
        if !has_room {
            if random.chance(JUMP_PERCENT) {
                col = random.below(width - 1);
                level = random.below(height - 1);
            }
            continue;
        }

        let letter = random.pick(&letters);
        for stack in two_stacks {
            fill_up_to(stack, next_level, random, &letters);
        }
        insert_square(&mut stacks, next_col, next_level, letter);
        col = next_col;
        level = next_level;
    }

    for stack in &mut stacks {
        fill_up_to(stack, height, random, &letters);
    }
    board_of_stacks(stacks)
}

/// A square board that loses one square a round, for hundreds of rounds at the largest size.
///
/// In each pair of columns, every square is pushed into the middle of the one before. The pairs
/// take turns from left to right: a square of X under a pair's left column keeps it out of line
/// with its right column, until the pair before is done.
pub fn staircase(side: usize) -> Board {
    let mut stacks = vec![Stack::new(); side];
    for col in (0..side - 1).step_by(2) {
        let mut level = 0;
        if col > 0 {
            insert_square(&mut stacks, col - 1, 0, b'X');
            stacks[col + 1].push(b'Z');
            level = 1;
        }
        // Neighbouring pairs use A to J and K to T by turns, so no square forms between them.
        let first_letter = if col % 4 == 0 { b'A' } else { b'K' };
        // There must be room for this square, and for the next pair's square of X.
        while stacks[col].len() + 4 <= side {
            let letter = first_letter + (level % 10) as u8;
            insert_square(&mut stacks, col, level, letter);
            level += 1;
        }
    }

    // The tops of the columns are Y and Z by turns, which make no square.
    for (col, stack) in stacks.iter_mut().enumerate() {
        let filler = if col % 2 == 0 { b'Y' } else { b'Z' };
        stack.resize(side, filler);
    }
    board_of_stacks(stacks)
}

/// Adds random blocks to a stack that is lower than `height`.
fn fill_up_to(stack: &mut Stack, height: usize, random: &mut Random, letters: &[u8]) {
    while stack.len() < height {
        stack.push(random.pick(letters));
    }
}

/// Pushes a square in with its lower left corner at `col` and `level`. The blocks above move up.
fn insert_square(stacks: &mut [Stack], col: usize, level: usize, letter: u8) {
    for stack in &mut stacks[col..col + 2] {
        stack.splice(level..level, [letter, letter]);
    }
}

/// The stacks must all be of one height.
fn board_of_stacks(stacks: Vec<Stack>) -> Board {
    let mut rows = grid::transposed(&stacks);
    rows.reverse();
    grid::to_board(&rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_staircase_takes_a_round_for_each_square() {
        let rounds = tiletrace_core::friends4::solve(&staircase(30)).rounds;
        assert!(rounds.len() > 190, "{} rounds", rounds.len());
        assert!(rounds.iter().all(|round| round.removed.len() == 4));
    }
}
