//! Every board here needs room for one pair, and has at least one. `walls` is the percentage of the
//! free cells that are walls.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, EMPTY, WALL};

use crate::random::Random;

type Place = (usize, usize);

/// Pairs and walls anywhere. Often IMPOSSIBLE, and often only after a few rounds.
pub fn scattered(random: &mut Random, sides: [usize; 2], pairs: usize, walls: usize) -> Board {
    let [height, width] = sides;
    let mut cells = random.letters(pairs.min(height * width / 2)).repeat(2);
    cells.resize_with(height * width, || {
        if random.chance(walls) { WALL } else { EMPTY }
    });
    random.shuffle(&mut cells);
    grid::to_board(&cells.chunks(width).map(<[u8]>::to_vec).collect())
}

/// The cells that no route needs may be walls.
pub fn solvable(random: &mut Random, sides: [usize; 2], pairs: usize, walls: usize) -> Board {
    grid::to_board(&build(random, sides, pairs, walls).0)
}

/// A solvable board with one more wall, on a route.
pub fn near_miss(random: &mut Random, sides: [usize; 2], pairs: usize, walls: usize) -> Board {
    let (mut grid, mut routes) = build(random, sides, pairs, walls);
    routes.retain(|&(row, col)| grid[row][col] == EMPTY);
    if !routes.is_empty() {
        let (row, col) = random.pick(&routes);
        grid[row][col] = WALL;
    }
    grid::to_board(&grid)
}

/// How many boards [`corners`] has of each size.
pub(super) const CORNER_FORMS: usize = 5;

/// Tiles in the far corners, where an array that is one short gives way. In the first four forms,
/// one pair has the longest route that there is, and a wall leaves it just the one along two of the
/// edges. In the last, two pairs cross.
pub(super) fn corners([height, width]: [usize; 2], form: usize) -> Board {
    let (bottom, right) = (height - 1, width - 1);
    let diagonals = [[[0, 0], [bottom, right]], [[0, right], [bottom, 0]]];
    let [own, other] = [diagonals[form % 2], diagonals[1 - form % 2]];
    let empty = vec![vec![EMPTY; width]; height];
    // On a board of one row or column both diagonals have the same ends, so the pair takes the
    // place of the rest.
    let rest = match form {
        0..4 => grid::with(&empty, &[other[form / 2]], WALL),
        _ => grid::with(&empty, &other, b'B'),
    };
    grid::to_board(&grid::with(&rest, &own, b'A'))
}

/// Lays pairs from the last removed to the first, each along cells that are still empty. Tiles like
/// to stand on earlier routes, which is what makes letters wait. Also returns the routes' cells.
fn build(random: &mut Random, sides: [usize; 2], pairs: usize, walls: usize) -> (Grid, Vec<Place>) {
    let [height, width] = sides;
    let mut grid = vec![vec![EMPTY; width]; height];
    let mut routes: Vec<Place> = Vec::new();
    for letter in random.letters(pairs) {
        let mut tries = 0;
        while tries < 30 || routes.is_empty() {
            tries += 1;
            let mut end = || match routes.is_empty() || random.chance(50) {
                true => (random.below(height), random.below(width)),
                false => random.pick(&routes),
            };
            let (from, to) = (end(), end());
            let bend = (from.0, to.1);
            let route: Vec<Place> = leg(from, bend).chain(leg(bend, to)).collect();
            if from != to && route.iter().all(|&(row, col)| grid[row][col] == EMPTY) {
                grid[from.0][from.1] = letter;
                grid[to.0][to.1] = letter;
                routes.extend(route);
                break;
            }
        }
    }
    let mut ground = || if random.chance(walls) { WALL } else { EMPTY };
    let mut walled: Grid = (0..height)
        .map(|_| (0..width).map(|_| ground()).collect())
        .collect();
    for &(row, col) in &routes {
        walled[row][col] = grid[row][col];
    }
    (walled, routes)
}

fn leg(a: Place, b: Place) -> impl Iterator<Item = Place> {
    (a.0.min(b.0)..=a.0.max(b.0))
        .flat_map(move |row| (a.1.min(b.1)..=a.1.max(b.1)).map(move |col| (row, col)))
}
