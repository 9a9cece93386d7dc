//! The boards that a search tries, in stages, with the small ones first. All keep to the judge's
//! rules and sizes.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle};

use crate::puzzles::describe;
use crate::random::Random;
use crate::trap::trap_boards;

/// Boards of one kind. They are made on demand, since a slow program gets only the first few.
pub type Stage = Box<dyn ExactSizeIterator<Item = Board>>;

/// How to make one stage of random boards.
#[derive(Clone, Copy)]
pub struct Recipe {
    count: usize,
    make_board: fn(&mut Random, PlaceInStage) -> Board,
}

/// Where a board stands in its stage. Recipes use it to grow their boards, or to vary them.
#[derive(Clone, Copy)]
pub struct PlaceInStage {
    pub index: usize,
    /// How much of the stage lies before this board, from 0 to 99.
    pub percent: usize,
}

impl Recipe {
    pub const fn new(count: usize, make_board: fn(&mut Random, PlaceInStage) -> Board) -> Self {
        Self { count, make_board }
    }

    fn stage(self, mut random: Random) -> Stage {
        let boards = (0..self.count).map(move |index| {
            let percent = index * 100 / self.count;
            (self.make_board)(&mut random, PlaceInStage { index, percent })
        });
        Box::new(boards)
    }
}

/// The smallest boards, then a stage for each recipe, and then the puzzle's extremes.
pub fn stages(puzzle: Puzzle, recipes: &[Recipe], seed: u32) -> Vec<Stage> {
    let mut stages = vec![fixed_stage(smallest_grids(puzzle))];
    // Each stage has a generator of its own, so that cutting one short leaves the others as they
    // are.
    let mut random = Random::new(seed);
    for recipe in recipes {
        stages.push(recipe.stage(random.fork()));
    }
    stages.push(fixed_stage((describe(puzzle).extremes)()));
    stages
}

fn fixed_stage(grids: Vec<Grid>) -> Stage {
    Box::new(grids.into_iter().map(|grid| grid::to_board(&grid)))
}

/// The smallest board of each letter, and the traps. Those are turned every way, since a program
/// may make a mistake in any direction.
fn smallest_grids(puzzle: Puzzle) -> Vec<Grid> {
    let min_height = *puzzle.judge_sides().start();
    let mut grids = Vec::new();
    for letter in b'A'..=b'Z' {
        grids.push(vec![vec![letter; 2]; min_height]);
    }
    for trap in trap_boards(puzzle) {
        for turned in orientations(grid::of(&trap)) {
            if !grids.contains(&turned) {
                grids.push(turned);
            }
        }
    }
    grids.sort_by_key(grid::area);
    grids
}

/// The four rotations of a grid, each followed by its mirror image.
fn orientations(mut grid: Grid) -> Vec<Grid> {
    let mut grids = Vec::new();
    for _ in 0..4 {
        grids.push(grid.clone());
        // Flipping a grid and then transposing it turns it by a quarter.
        grid.reverse();
        grids.push(grid.clone());
        grid = grid::transposed(&grid);
    }
    grids
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_has_eight_orientations() {
        let expected = [
            "AB/CD", "CD/AB", "CA/DB", "DB/CA", "DC/BA", "BA/DC", "BD/AC", "AC/BD",
        ];
        assert_eq!(
            orientations(grid::slashed("AB/CD")),
            expected.map(grid::slashed)
        );
    }
}
