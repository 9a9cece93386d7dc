use tiletrace_core::{Board, grid};

use crate::random::Random;

/// With two or three letters, squares overlap and cascade by themselves.
pub fn few_letters(random: &mut Random, [height, width]: [usize; 2], letters: usize) -> Board {
    let letters = random.letters(letters);
    let mut row = || (0..width).map(|_| random.pick(&letters)).collect();
    grid::to_board(&(0..height).map(|_| row()).collect())
}

/// Built backwards: each square is pushed in so that it splits the one before, which then forms
/// only when the new one has gone. Both sides must be at least 2.
pub fn cascade(random: &mut Random, [height, width]: [usize; 2], letters: usize) -> Board {
    let letters = random.letters(letters);
    let mut stacks: Vec<Vec<u8>> = vec![Vec::new(); width];
    let (mut col, mut level) = (random.below(width - 1), 0);
    for _ in 0..height * width {
        let next_col = (col + random.below(3)).saturating_sub(1).min(width - 2);
        let next_level = random.within(level.max(1) - 1..=level + 1);
        let pair = &mut stacks[next_col..next_col + 2];
        if pair
            .iter()
            .any(|stack| stack.len().max(next_level) + 2 > height)
        {
            if random.chance(20) {
                (col, level) = (random.below(width - 1), random.below(height - 1));
            }
            continue;
        }
        let letter = random.pick(&letters);
        for stack in pair {
            stack.resize_with(stack.len().max(next_level), || random.pick(&letters));
            stack.splice(next_level..next_level, [letter; 2]);
        }
        (col, level) = (next_col, next_level);
    }
    for stack in &mut stacks {
        stack.resize_with(height, || random.pick(&letters));
    }
    let row = |level: usize| stacks.iter().map(|stack| stack[level]).collect();
    grid::to_board(&(0..height).rev().map(row).collect())
}

/// Loses one square a round, for hundreds of rounds at the largest size. In each pair of columns,
/// every square is pushed into the middle of the one before. A square under the pair's left column
/// keeps it out of line until its turn.
pub(super) fn staircase(side: usize) -> Board {
    let mut stacks: Vec<Vec<u8>> = vec![Vec::new(); side];
    let push = |pair: &mut [Vec<u8>], level: usize, block: u8| {
        pair[..2]
            .iter_mut()
            .for_each(|stack| drop(stack.splice(level..level, [block; 2])));
    };
    for col in (0..side - 1).step_by(2) {
        let mut level = usize::from(col > 0);
        if col > 0 {
            push(&mut stacks[col - 1..], 0, b'X');
            stacks[col + 1].push(b'Z');
        }
        while stacks[col].len() + 4 <= side {
            // Neighbouring pairs have different letters, so no square forms between them by chance.
            push(
                &mut stacks[col..],
                level,
                b'A' + (col % 4 * 5 + level % 10) as u8,
            );
            level += 1;
        }
    }
    let block =
        |level: usize, col: usize| stacks[col].get(level).copied().unwrap_or(b"YZ"[col % 2]);
    let row = |level: usize| (0..side).map(|col| block(level, col)).collect();
    grid::to_board(&(0..side).rev().map(row).collect())
}
