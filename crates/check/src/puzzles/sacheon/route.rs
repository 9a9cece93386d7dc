//! How the solution in `play.rs` joins a pair: by a breadth-first search from its first tile. A
//! variant of a mistake changes one of the [`Rules`] of that search.

use std::collections::{BTreeSet, VecDeque};

use tiletrace_core::EMPTY;
use tiletrace_core::grid::{self, Grid};

use super::mistakes::{Bend, Direction, FirstLeg, MaxBends, StartTile, Variant};
use crate::models::Cell;

/// The program read a cell outside the board.
#[derive(Debug)]
pub struct OutOfBounds;

/// The ends and bends of the route that joins the pair of `letter`, if the program finds one.
pub fn find_route(
    grid: &Grid,
    letter: u8,
    variant: Option<Variant>,
) -> Result<Option<Vec<Cell>>, OutOfBounds> {
    let [start, goal] = grid::places(grid, letter)[..] else {
        return Ok(None);
    };
    let rules = Rules::new(grid, start, goal, variant);
    let mut visited = BTreeSet::new();
    let mut queue = VecDeque::from([PartialRoute {
        start,
        bends: Vec::new(),
        end: start,
        heading: None,
    }]);

    while let Some(route) = queue.pop_front() {
        for direction in rules.directions {
            if !rules.allows_move(grid, &route, direction) {
                continue;
            }
            let next = neighbour(route.end, direction);
            let content = read(grid, next)?;
            if next == goal {
                return Ok(Some(route.extended(direction).ends_and_bends()));
            }
            let is_passable = content == EMPTY || rules.unchecked_direction == Some(direction);
            if !is_passable {
                continue;
            }
            let is_new = visited.insert(rules.visit(&route, direction));
            if is_new {
                queue.push_back(route.extended(direction));
            }
        }
    }
    Ok(None)
}

/// A route from the first tile, as far as the search has followed it.
struct PartialRoute {
    start: Cell,
    bends: Vec<Cell>,
    end: Cell,
    /// The direction of the last move. There is none before the first.
    heading: Option<Direction>,
}

impl PartialRoute {
    fn would_bend(&self, direction: Direction) -> bool {
        self.heading.is_some_and(|heading| heading != direction)
    }

    fn bends_after_move(&self, direction: Direction) -> usize {
        self.bends.len() + usize::from(self.would_bend(direction))
    }

    fn extended(&self, direction: Direction) -> Self {
        let mut bends = self.bends.clone();
        if self.would_bend(direction) {
            bends.push(self.end);
        }
        Self {
            start: self.start,
            bends,
            end: neighbour(self.end, direction),
            heading: Some(direction),
        }
    }

    fn ends_and_bends(self) -> Vec<Cell> {
        [vec![self.start], self.bends, vec![self.end]].concat()
    }
}

/// What the search remembers of a move, so that it never makes the same one twice.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Visit {
    Cell(Cell),
    Arrival {
        cell: Cell,
        heading: Direction,
        bends: usize,
    },
}

struct Rules {
    /// The size that the program takes the board to have.
    height: usize,
    width: usize,
    /// The order in which the moves from a cell are tried.
    directions: [Direction; 4],
    max_bends: usize,
    /// A direction in which the route goes through tiles and walls.
    unchecked_direction: Option<Direction>,
    /// Whether the route may bend on a tile or a wall that it has entered in that way.
    may_bend_on_obstacle: bool,
    /// The only way in which the route may leave the first tile.
    only_first_leg: Option<FirstLeg>,
    /// Whether a cell is entered once only, whatever the direction and the bends so far.
    visits_cells_once: bool,
}

impl Rules {
    fn new(grid: &Grid, start: Cell, goal: Cell, variant: Option<Variant>) -> Self {
        let mut rules = Self {
            height: grid.len(),
            width: grid[0].len(),
            directions: [
                Direction::Down,
                Direction::Left,
                Direction::Right,
                Direction::Up,
            ],
            max_bends: 1,
            unchecked_direction: None,
            may_bend_on_obstacle: false,
            only_first_leg: None,
            visits_cells_once: false,
        };
        match variant {
            Some(Variant::SwappedBounds) => std::mem::swap(&mut rules.height, &mut rules.width),
            Some(Variant::UncheckedDirection(direction, bend)) => {
                rules.unchecked_direction = Some(direction);
                rules.may_bend_on_obstacle = bend == Bend::Unchecked;
            }
            Some(Variant::OneRoute(first_leg, start_tile)) => {
                rules.only_first_leg =
                    first_leg_from_upper_tile(start, goal, first_leg, start_tile);
            }
            Some(Variant::TwoBends(MaxBends::Two)) => rules.max_bends = 2,
            Some(Variant::TwoBends(MaxBends::Unlimited)) => {
                rules.max_bends = usize::MAX;
                // Otherwise the search would go round in circles, with ever more bends.
                rules.visits_cells_once = true;
            }
            Some(Variant::VisitedAnyDirection(directions)) => {
                rules.directions = directions;
                rules.visits_cells_once = true;
            }
            _ => {}
        }
        rules
    }

    /// Whether the program goes on to read the next cell in this direction.
    fn allows_move(&self, grid: &Grid, route: &PartialRoute, direction: Direction) -> bool {
        let [next_row, next_col] = neighbour(route.end, direction);
        if next_row >= self.height || next_col >= self.width {
            return false;
        }
        if route.bends_after_move(direction) > self.max_bends {
            return false;
        }
        if route.heading.is_none() {
            return match self.only_first_leg {
                Some(FirstLeg::Vertical) => direction == Direction::Down,
                Some(FirstLeg::Horizontal) => direction != Direction::Down,
                None => true,
            };
        }
        if route.would_bend(direction) {
            let [row, col] = route.end;
            return grid[row][col] == EMPTY || self.may_bend_on_obstacle;
        }
        true
    }

    fn visit(&self, route: &PartialRoute, direction: Direction) -> Visit {
        let cell = neighbour(route.end, direction);
        if self.visits_cells_once {
            return Visit::Cell(cell);
        }
        Visit::Arrival {
            cell,
            heading: direction,
            bends: route.bends_after_move(direction),
        }
    }
}

/// How the one route that a program tries leaves the upper tile, where our search starts. `None` if
/// the tiles are in line, since then there is no choice of routes.
fn first_leg_from_upper_tile(
    [upper_row, upper_col]: Cell,
    [lower_row, lower_col]: Cell,
    first_leg: FirstLeg,
    start_tile: StartTile,
) -> Option<FirstLeg> {
    if upper_row == lower_row || upper_col == lower_col {
        return None;
    }
    let starts_from_lower = start_tile == StartTile::Leftmost && lower_col < upper_col;
    if !starts_from_lower {
        return Some(first_leg);
    }
    // Seen from its other end, a route with one bend sets out the other way.
    match first_leg {
        FirstLeg::Vertical => Some(FirstLeg::Horizontal),
        FirstLeg::Horizontal => Some(FirstLeg::Vertical),
    }
}

/// Past the top or the left edge, a number wraps round to one that is far outside the board.
fn neighbour([row, col]: Cell, direction: Direction) -> Cell {
    match direction {
        Direction::Down => [row + 1, col],
        Direction::Left => [row, col.wrapping_sub(1)],
        Direction::Right => [row, col + 1],
        Direction::Up => [row.wrapping_sub(1), col],
    }
}

fn read(grid: &Grid, [row, col]: Cell) -> Result<u8, OutOfBounds> {
    let contents = grid.get(row).ok_or(OutOfBounds)?;
    contents.get(col).copied().ok_or(OutOfBounds)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joins_a(rows: &str, variant: Variant) -> bool {
        find_route(&grid::slashed(rows), b'A', Some(variant))
            .unwrap()
            .is_some()
    }

    #[test]
    fn a_route_is_given_by_its_ends_and_its_bend() {
        let route = find_route(&grid::slashed("A../**A"), b'A', None).unwrap();
        assert_eq!(route, Some(vec![[0, 0], [0, 2], [1, 2]]));
    }

    #[test]
    fn a_wall_in_the_bend_stops_only_the_variant_that_checks_the_bend() {
        let unchecked_down = |bend| Variant::UncheckedDirection(Direction::Down, bend);
        assert!(joins_a("A*/*A", unchecked_down(Bend::Unchecked)));
        assert!(!joins_a("A*/*A", unchecked_down(Bend::Checked)));
    }

    #[test]
    fn which_route_is_tried_depends_on_the_tile_that_it_starts_from() {
        let vertical_from = |start_tile| Variant::OneRoute(FirstLeg::Vertical, start_tile);
        assert!(joins_a("*A/A.", vertical_from(StartTile::Upper)));
        assert!(!joins_a("*A/A.", vertical_from(StartTile::Leftmost)));
    }
}
