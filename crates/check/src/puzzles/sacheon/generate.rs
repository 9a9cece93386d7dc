//! Ways to make a board of pairs and walls. Each needs room for one pair, and places at least one.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, EMPTY, WALL};

use crate::models::Cell;
use crate::random::{Random, Size};

/// How often a free route is looked for before a letter is left out.
const MAX_TRIES_PER_PAIR: usize = 30;
/// The chance that a tile is put anywhere, and not on the route of a pair that goes after it.
const ANYWHERE_PERCENT: usize = 50;

/// What a random board is to have.
#[derive(Clone, Copy)]
pub struct BoardSpec {
    pub size: Size,
    /// A board gets fewer pairs than this if they do not fit.
    pub pairs: usize,
    /// The chance that a cell which is not needed for anything else is a wall.
    pub wall_percent: usize,
}

/// Pairs and walls anywhere. The answer is often IMPOSSIBLE, and often only after a few rounds.
pub fn scattered(random: &mut Random, spec: BoardSpec) -> Board {
    let area = spec.size.area();
    let letters = random.letters(spec.pairs.min(area / 2));
    let mut contents = letters.repeat(2);
    contents.resize_with(area, || wall_or_empty(random, spec));
    random.shuffle(&mut contents);

    let rows = contents
        .chunks(spec.size.width)
        .map(<[u8]>::to_vec)
        .collect();
    grid::to_board(&rows)
}

/// A board that can be cleared. Only the cells that no route needs may be walls.
pub fn solvable(random: &mut Random, spec: BoardSpec) -> Board {
    grid::to_board(&SolvableGrid::new(random, spec).grid)
}

/// A solvable board with one more wall, on a route.
pub fn near_miss(random: &mut Random, spec: BoardSpec) -> Board {
    let SolvableGrid {
        mut grid,
        mut route_cells,
    } = SolvableGrid::new(random, spec);
    route_cells.retain(|&[row, col]| grid[row][col] == EMPTY);
    if !route_cells.is_empty() {
        let [row, col] = random.pick(&route_cells);
        grid[row][col] = WALL;
    }
    grid::to_board(&grid)
}

fn wall_or_empty(random: &mut Random, spec: BoardSpec) -> u8 {
    if random.chance(spec.wall_percent) {
        WALL
    } else {
        EMPTY
    }
}

struct SolvableGrid {
    grid: Grid,
    /// The cells of each pair's route, with its tiles. A cell may be listed more than once.
    route_cells: Vec<Cell>,
}

impl SolvableGrid {
    /// Lays the pairs from the last removed to the first, each along cells that are still empty. So
    /// they can always be removed in the opposite order.
    fn new(random: &mut Random, spec: BoardSpec) -> Self {
        let Size { height, width } = spec.size;
        let mut solvable = Self {
            grid: vec![vec![EMPTY; width]; height],
            route_cells: Vec::new(),
        };
        for letter in random.letters(spec.pairs) {
            solvable.add_pair(random, letter);
        }
        solvable.add_walls(random, spec);
        solvable
    }

    fn add_pair(&mut self, random: &mut Random, letter: u8) {
        // A board must have one pair, so the first is tried until it fits.
        assert!(grid::area(&self.grid) >= 2, "no room for a pair");
        let is_first = self.route_cells.is_empty();
        let mut tries = 0;
        while is_first || tries < MAX_TRIES_PER_PAIR {
            tries += 1;
            let from = self.pick_cell_for_tile(random);
            let to = self.pick_cell_for_tile(random);
            let route = route_across_first(from, to);
            let is_free = route.iter().all(|&[row, col]| self.grid[row][col] == EMPTY);
            if from != to && is_free {
                for [row, col] in [from, to] {
                    self.grid[row][col] = letter;
                }
                self.route_cells.extend(route);
                return;
            }
        }
    }

    /// A tile often stands on a route that is already laid, which is what makes letters wait.
    fn pick_cell_for_tile(&self, random: &mut Random) -> Cell {
        if self.route_cells.is_empty() || random.chance(ANYWHERE_PERCENT) {
            let row = random.below(self.grid.len());
            let col = random.below(self.grid[0].len());
            [row, col]
        } else {
            random.pick(&self.route_cells)
        }
    }

    /// Scatters walls over the whole board, and then puts the routes and their tiles back.
    fn add_walls(&mut self, random: &mut Random, spec: BoardSpec) {
        let mut walled = self.grid.clone();
        for content in walled.iter_mut().flatten() {
            *content = wall_or_empty(random, spec);
        }
        for &[row, col] in &self.route_cells {
            walled[row][col] = self.grid[row][col];
        }
        self.grid = walled;
    }
}

/// The cells along the row of `from`, and then along the column of `to`. The bend is in both.
fn route_across_first([from_row, from_col]: Cell, [to_row, to_col]: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    for col in from_col.min(to_col)..=from_col.max(to_col) {
        cells.push([from_row, col]);
    }
    for row in from_row.min(to_row)..=from_row.max(to_row) {
        cells.push([row, to_col]);
    }
    cells
}

/// What stands in the top left, top right, bottom left and bottom right corner of a board.
pub type Corners = [u8; 4];

/// In the first four, A has the longest route that there is, and a wall leaves it just the one way
/// along two of the edges. In the last, two pairs block each other.
pub const CORNER_PATTERNS: [Corners; 5] = [*b"A*.A", *b"*AA.", *b"A.*A", *b".AA*", *b"ABBA"];

/// An empty board with tiles in its corners, which exposes an array that is one too short.
pub fn corners(size: Size, pattern: Corners) -> Board {
    let bottom = size.height - 1;
    let right = size.width - 1;
    let corner_cells = [[0, 0], [0, right], [bottom, 0], [bottom, right]];

    let mut grid = vec![vec![EMPTY; size.width]; size.height];
    for ([row, col], content) in corner_cells.into_iter().zip(pattern) {
        // On a board of one row or column, two corners are the same cell. Then A takes it.
        if grid[row][col] != b'A' {
            grid[row][col] = content;
        }
    }
    grid::to_board(&grid)
}

#[cfg(test)]
mod tests {
    use tiletrace_core::sacheon;

    use super::*;

    #[test]
    fn a_solvable_board_can_be_cleared_even_with_walls_in_all_other_cells() {
        let spec = BoardSpec {
            size: Size::new(5, 6),
            pairs: 7,
            wall_percent: 100,
        };
        for seed in 0..50 {
            let board = solvable(&mut Random::new(seed), spec);
            let trace = sacheon::solve(&board).unwrap();
            assert_ne!(trace.answer, sacheon::IMPOSSIBLE, "{}", board.slashed());
        }
    }

    #[test]
    fn a_board_of_one_row_has_room_only_for_the_pair_in_its_corners() {
        assert_eq!(corners(Size::new(2, 3), *b"A*.A").slashed(), "A.*/..A");
        assert_eq!(corners(Size::new(1, 3), *b"A*.A").slashed(), "A.A");
    }
}
