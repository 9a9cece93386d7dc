use std::collections::{BTreeSet, VecDeque};

use tiletrace_core::EMPTY;
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::sacheon::IMPOSSIBLE;

use crate::Mistake::{self, *};
use crate::description::{Model, Play, Round};
use crate::{Outcome, Run};

pub const FORMS: [(Mistake, usize); 10] = [
    // Sweeps again and again, or once; and whether it skips the letter after each that it removes.
    (NoRestart, 4),
    // Down, left or right, for from a pair's first tile no route goes up; and whether the corner is
    // checked.
    (UncheckedDirection, 6),
    // Starting downwards, or sideways; and whether from the upper tile, or the left one.
    (OneRoute, 4),
    // Two, or any number.
    (TwoBends, 2),
    (VisitedAnyDirection, ORDERS.len()),
    // Whether it does say IMPOSSIBLE when the order is empty.
    (PartialOrder, 2),
    (SwappedBounds, 1),
    // Meeting them row by row, or column by column.
    (UnsortedLetters, 2),
    (NeverGivesUp, 1),
    // Whether IMPOSSIBLE is in a list too.
    (WrongType, 2),
];

const STEPS: [[isize; 2]; 4] = [[1, 0], [0, -1], [0, 1], [-1, 0]];
/// In which a search may try the steps. All that matters is which side comes before down.
const ORDERS: [[usize; 4]; 4] = [[0, 1, 2, 3], [3, 2, 1, 0], [1, 0, 2, 3], [2, 0, 1, 3]];

pub fn play(mut grid: Grid, model: Option<Model>) -> Play {
    let mut rounds = Vec::new();
    let mut order = String::new();
    let mut letters = grid::letters(&grid);
    if let Some((UnsortedLetters, form)) = model {
        let met = if form == 0 {
            grid.concat()
        } else {
            grid::transposed(&grid).concat()
        };
        letters.sort_by_key(|letter| met.iter().position(|cell| cell == letter));
    }
    loop {
        let (mut index, removed_before) = (0, order.len());
        while index < letters.len() {
            match route(&grid, letters[index], model) {
                None => {
                    return Play {
                        rounds,
                        end: Run::new(Outcome::Threw, ""),
                    };
                }
                Some(route) if route.is_empty() => index += 1,
                Some(route) => {
                    let letter = letters.remove(index);
                    order.push(char::from(letter));
                    grid = grid::mapped(&grid, |cell| if cell == letter { EMPTY } else { cell });
                    rounds.push(Round {
                        grid: grid.clone(),
                        total: 2 * order.len(),
                        route,
                    });
                    index = if let Some((NoRestart, form)) = model {
                        index + form / 2
                    } else {
                        0
                    };
                }
            }
        }
        if order.len() == removed_before || matches!(model, Some((NoRestart, 1 | 3))) {
            return Play {
                rounds,
                end: ending(order, letters.is_empty(), model),
            };
        }
    }
}

fn ending(order: String, is_clear: bool, model: Option<Model>) -> Run {
    let gives_order = match model {
        Some((NeverGivesUp, _)) if !is_clear => return Run::new(Outcome::Hung, ""),
        Some((PartialOrder, form)) => form == 0 || !order.is_empty(),
        _ => is_clear,
    };
    let is_list = matches!(model, Some((WrongType, form)) if is_clear || form == 1);
    let outcome = if is_list {
        Outcome::Other
    } else {
        Outcome::Order
    };
    Run::new(
        outcome,
        if gives_order {
            order
        } else {
            IMPOSSIBLE.into()
        },
    )
}

/// A breadth-first search from the pair's first tile. It gives the route's ends and bends, or no
/// cell if there is no route. `None` if it reads outside the board.
fn route(grid: &Grid, letter: u8, model: Option<Model>) -> Option<Vec<[usize; 2]>> {
    let [start, goal] = grid::places(grid, letter)[..] else {
        return Some(Vec::new());
    };
    let mut bounds = [grid.len(), grid[0].len()];
    let mut directions = ORDERS[0];
    let mut max_bends = 1;
    match model {
        Some((SwappedBounds, _)) => bounds.reverse(),
        Some((VisitedAnyDirection, form)) => directions = ORDERS[form],
        Some((TwoBends, form)) => max_bends = [2, usize::MAX][form],
        _ => {}
    }
    let is_in_line = start[0] == goal[0] || start[1] == goal[1];
    let starts_down = match model {
        Some((OneRoute, form)) if !is_in_line => {
            Some((form % 2 == 0) != (form >= 2 && goal[1] < start[1]))
        }
        _ => None,
    };
    let mut visited = BTreeSet::new();
    let mut waiting = VecDeque::from([(start, None, vec![start])]);
    while let Some((cell, heading, corners)) = waiting.pop_front() {
        for direction in directions {
            let next = [0, 1].map(|axis| cell[axis].wrapping_add_signed(STEPS[direction][axis]));
            let bend = heading
                .is_some_and(|heading| heading != direction)
                .then_some(cell);
            let corners_now = || corners.iter().copied().chain(bend);
            let bends = corners.len() - 1 + usize::from(bend.is_some());
            let is_left_out = match heading {
                None => starts_down.is_some_and(|down| down != (direction == 0)),
                Some(heading) => {
                    heading != direction
                        && matches!(model, Some((UncheckedDirection, 3..)))
                        && grid[cell[0]][cell[1]] != EMPTY
                }
            };
            if bends > max_bends || next[0] >= bounds[0] || next[1] >= bounds[1] || is_left_out {
                continue;
            }
            let is_clear = *grid.get(next[0])?.get(next[1])? == EMPTY
                || matches!(model, Some((UncheckedDirection, form)) if form % 3 == direction);
            if next == goal {
                return Some(corners_now().chain([goal]).collect());
            }
            let state = if matches!(model, Some((VisitedAnyDirection, _) | (TwoBends, 1))) {
                (next, 0, 0)
            } else {
                (next, direction, bends)
            };
            if is_clear && visited.insert(state) {
                waiting.push_back((next, Some(direction), corners_now().collect()));
            }
        }
    }
    Some(Vec::new())
}
