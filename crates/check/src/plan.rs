//! The boards that a search tries, small ones first. All keep to the judge's rules and sizes.

use serde::Serialize;
use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{Board, Puzzle};

use crate::Mistake;
use crate::description::Recipe;
use crate::puzzles::describe;
use crate::random::Random;

pub type Stage = Box<dyn ExactSizeIterator<Item = Board>>;

/// Each stage has a generator of its own, so that cutting one short leaves the others as they are.
pub fn stages(puzzle: Puzzle, recipes: &[(usize, Recipe)], seed: u32) -> Vec<Stage> {
    let mut stages: Vec<Stage> = vec![Box::new(smallest(puzzle).into_iter())];
    let mut seeds = Random::new(seed);
    for &(count, recipe) in recipes {
        let mut random = Random::new(seeds.below(1 << 31) as u32);
        stages.push(Box::new(
            (0..count).map(move |at| recipe(&mut random, at * 100 / count)),
        ));
    }
    let extremes = (describe(puzzle).extremes)();
    stages.push(Box::new(
        extremes.into_iter().map(|grid| grid::to_board(&grid)),
    ));
    stages
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Trap {
    /// The trap's title is worded under the key `trap_NAME`.
    pub name: &'static str,
    pub board: Board,
    /// The mistake that it is there to show. It may expose others too.
    pub mistake: Mistake,
}

/// Some small boards that between them expose every modelled mistake.
pub fn traps(puzzle: Puzzle) -> Vec<Trap> {
    let trap = |(name, mistake, grid)| Trap {
        name,
        board: grid::to_board(&grid),
        mistake,
    };
    (describe(puzzle).traps)().into_iter().map(trap).collect()
}

/// The smallest board of each letter, and the traps turned every way: a mistake may lean any way.
fn smallest(puzzle: Puzzle) -> Vec<Board> {
    let height = *puzzle.judge_sides().start();
    let mut grids: Vec<Grid> = (b'A'..=b'Z')
        .map(|letter| vec![vec![letter; 2]; height])
        .collect();
    for trap in traps(puzzle) {
        let mut turned = grid::of(&trap.board);
        for turn in 0..8 {
            if !grids.contains(&turned) {
                grids.push(turned.clone());
            }
            if turn % 2 == 0 {
                turned.reverse();
            } else {
                turned = grid::transposed(&turned);
            }
        }
    }
    grids.sort_by_key(grid::area);
    grids.iter().map(grid::to_board).collect()
}
