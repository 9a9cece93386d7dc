use std::collections::{BTreeSet, VecDeque};

use tiletrace_core::sacheon::IMPOSSIBLE;
use tiletrace_core::{Answer, EMPTY};

use crate::description::{Model, Play, returned};
use crate::grid::{self, Grid};
use crate::puzzles::Mistake::{self, *};
use crate::{Outcome, Run};

pub const FORMS: [(Mistake, usize); 7] = [
    (NoRestart, 1),
    // Down, left or right. From a pair's first tile, no route goes up.
    (UncheckedDirection, 3),
    // Starting downwards, or sideways.
    (OneRoute, 2),
    (TwoBends, 1),
    // Trying down first, or last.
    (VisitedAnyDirection, 2),
    (PartialOrder, 1),
    (SwappedBounds, 1),
];

const STEPS: [[isize; 2]; 4] = [[1, 0], [0, -1], [0, 1], [-1, 0]];

pub fn play(mut grid: Grid, model: Option<Model>) -> Play {
    let mistake = model.map(|(mistake, _)| mistake);
    let mut rounds = Vec::new();
    let mut order = String::new();
    let mut letters = grid::letters(&grid);
    'rounds: while !letters.is_empty() {
        for index in 0..letters.len() {
            match can_go(&grid, letters[index], model) {
                None => return Play { rounds, end: Run::new(Outcome::Threw, "") },
                Some(false) => continue,
                Some(true) => {}
            }
            let letter = letters.remove(index);
            if mistake == Some(NoRestart) {
                letters.rotate_left(index);
            }
            order.push(char::from(letter));
            grid = grid::mapped(&grid, |cell| if cell == letter { EMPTY } else { cell });
            rounds.push((grid.clone(), 2 * order.len()));
            continue 'rounds;
        }
        if mistake != Some(PartialOrder) {
            order = IMPOSSIBLE.into();
        }
        break;
    }
    Play { rounds, end: returned(&Answer::Order(order)) }
}

/// A breadth-first search from the pair's first tile. `None` if it reads outside the board.
fn can_go(grid: &Grid, letter: u8, model: Option<Model>) -> Option<bool> {
    let [start, goal] = grid::places(grid, letter)[..] else { return Some(false) };
    let mut bounds = [grid.len(), grid[0].len()];
    let mut directions = [0, 1, 2, 3];
    let mut most_bends = 1;
    match model {
        Some((SwappedBounds, _)) => bounds.reverse(),
        Some((VisitedAnyDirection, 1)) => directions.reverse(),
        Some((TwoBends, _)) => most_bends = 2,
        _ => {}
    }
    let is_in_line = start[0] == goal[0] || start[1] == goal[1];
    let mut visited = BTreeSet::new();
    let mut waiting = VecDeque::from([(start, None, 0)]);
    while let Some((cell, heading, bends)) = waiting.pop_front() {
        for direction in directions {
            let next = [0, 1].map(|axis| cell[axis].wrapping_add_signed(STEPS[direction][axis]));
            let bends = bends + usize::from(heading.is_some_and(|heading| heading != direction));
            let is_left_out = matches!(model, Some((OneRoute, form)) if heading.is_none() && !is_in_line && (direction == 0) != (form == 0));
            if bends > most_bends || next[0] >= bounds[0] || next[1] >= bounds[1] || is_left_out {
                continue;
            }
            let is_clear = *grid.get(next[0])?.get(next[1])? == EMPTY
                || model == Some((UncheckedDirection, direction));
            if next == goal {
                return Some(true);
            }
            let state = if matches!(model, Some((VisitedAnyDirection, _))) {
                (next, 0, 0)
            } else {
                (next, direction, bends)
            };
            if is_clear && visited.insert(state) {
                waiting.push_back((next, Some(direction), bends));
            }
        }
    }
    Some(false)
}
