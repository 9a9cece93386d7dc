use std::collections::BTreeSet;

use tiletrace_core::EMPTY;
use tiletrace_core::grid::{self, Grid};

use crate::Mistake::{self, *};
use crate::description::{Model, Play, Round};
use crate::{Outcome, Run};

pub const FORMS: [(Mistake, usize); 12] = [
    (CountsOverlaps, 1),
    (ErasesWhileScanning, 1),
    // One pass of swaps upwards, or downwards; only the lowest floating block falls; only the
    // lowest gap closes; row 0 never falls.
    (FallsPartWay, 5),
    (FallReverses, 1),
    (LetterAsEmpty, LETTERS.len() * LETTER_USES.len()),
    // Row first, or column first; and whether the key is split again by character.
    (JoinedKey, 4),
    (SwapsSides, 1),
    (EmptySquares, 1),
    (ConnectedArea, 1),
    (OneRound, 1),
    (TopRowStays, 1),
    (WrongType, 1),
];

/// The letters that people use for an empty or a marked cell. These models serve where there is no
/// program to run: to play the mistake, and to guess from a typed answer. A program is tested by
/// the experiment in `renaming.rs`.
const LETTERS: &[u8] = b"XO";
const LETTER_USES: [LetterUse; 3] = [LetterUse::Empty, LetterUse::CountedEmpty, LetterUse::Mark];

/// What a program may use a real letter for.
#[derive(Clone, Copy, PartialEq)]
enum LetterUse {
    Empty,
    /// The answer is the count of that letter at the end.
    CountedEmpty,
    /// The squares are overwritten with the letter, and then all cells that hold it go.
    Mark,
}

fn letter_use((mistake, form): Model) -> Option<(u8, LetterUse)> {
    let uses = LETTER_USES.len();
    (mistake == LetterAsEmpty).then(|| (LETTERS[form / uses], LETTER_USES[form % uses]))
}

pub fn letter(model: Model) -> Option<char> {
    letter_use(model).map(|(letter, _)| letter.into())
}

type Marks = BTreeSet<[usize; 2]>;

pub fn play(mut grid: Grid, model: Option<Model>) -> Play {
    let mistake = model.map(|(mistake, _)| mistake);
    let mut rounds = Vec::new();
    if mistake == Some(SwapsSides) && grid.len() != grid[0].len() {
        return Play {
            rounds,
            end: Run::new(Outcome::Threw, ""),
        };
    }
    grid = fall(&grid, None);
    let mut total = 0;
    let letter_use = model.and_then(letter_use);
    if let Some((letter, usage @ (LetterUse::Empty | LetterUse::CountedEmpty))) = letter_use {
        total = if usage == LetterUse::Empty {
            0
        } else {
            grid::count(&grid, letter)
        };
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
            return Play {
                rounds,
                end: Run::new(Outcome::Hung, ""),
            };
        }
        if marks.is_empty() || mistake == Some(OneRound) && !rounds.is_empty() {
            let outcome = if mistake == Some(WrongType) {
                Outcome::Order
            } else {
                Outcome::Count
            };
            return Play {
                rounds,
                end: Run::new(outcome, total.to_string()),
            };
        }
        if let Some((letter, LetterUse::Mark)) = letter_use {
            marks.extend(grid::places(&grid, letter));
        }
        total += match model {
            Some((CountsOverlaps, _)) => 4 * squares,
            Some((JoinedKey, form)) => marks
                .iter()
                .map(|&cell| key(cell, form % 2))
                .collect::<BTreeSet<_>>()
                .len(),
            _ => marks.len(),
        };
        if let Some((JoinedKey, form @ 2..)) = model {
            marks = marks
                .iter()
                .map(|&cell| split(&key(cell, form % 2), form % 2))
                .collect();
            if marks
                .iter()
                .any(|&[row, col]| row >= grid.len() || col >= grid[0].len())
            {
                return Play {
                    rounds,
                    end: Run::new(Outcome::Threw, ""),
                };
            }
            if marks.iter().all(|&[row, col]| grid[row][col] == EMPTY) {
                return Play {
                    rounds,
                    end: Run::new(Outcome::Hung, ""),
                };
            }
        }
        marks.retain(|&[row, _]| row > 0 || mistake != Some(TopRowStays));
        marks.iter().for_each(|&[row, col]| grid[row][col] = EMPTY);
        grid = fall(&grid, model);
        rounds.push(Round {
            grid: grid.clone(),
            total,
            route: Vec::new(),
        });
    }
}

/// A cell's two numbers with nothing between them. `first` is the axis that comes first.
fn key(cell: [usize; 2], first: usize) -> String {
    format!("{}{}", cell[first], cell[1 - first])
}

/// The cell that the first two digits of a key name.
fn split(key: &str, first: usize) -> [usize; 2] {
    [first, 1 - first].map(|at| usize::from(key.as_bytes()[at] - b'0'))
}

/// The marked cells, and the number of squares.
fn scan(grid: &Grid, model: Option<Model>) -> (Marks, usize) {
    let (mut marks, mut squares) = (Marks::new(), 0);
    for row in 1..grid.len() {
        for col in 1..grid[0].len() {
            let block = grid[row][col];
            let square = [
                [row - 1, col - 1],
                [row - 1, col],
                [row, col - 1],
                [row, col],
            ];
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
        for next in [
            [row.wrapping_sub(1), col],
            [row + 1, col],
            [row, col.wrapping_sub(1)],
            [row, col + 1],
        ] {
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
    if form == 4 {
        return column[1..].sort_by_key(|&cell| cell != EMPTY);
    }
    if form < 2 {
        for pass in 1..column.len() {
            let lower = if form == 0 { column.len() - pass } else { pass };
            if column[lower] == EMPTY {
                column.swap(lower, lower - 1);
            }
        }
        return;
    }
    let Some(gap) = column.iter().rposition(|&cell| cell == EMPTY) else {
        return;
    };
    let Some(block) = column[..gap].iter().rposition(|&cell| cell != EMPTY) else {
        return;
    };
    if form == 2 {
        column.swap(gap, block);
    } else {
        column[..=gap].rotate_right(gap - block);
    }
}
