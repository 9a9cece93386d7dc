//! The boards that a search tries, small ones first. All keep to the judge's rules and sizes.

use tiletrace_core::{Board, Puzzle};

use crate::generate::{friends4, sacheon};
use crate::grid::{self, Grid};
use crate::{Random, traps};

/// Makes a stage's board. `share` grows from 0 to 100 over the stage.
type Recipe = fn(random: &mut Random, share: usize) -> Board;

const FRIENDS4: [(usize, Recipe); 5] = [
    (700, |random, share| {
        let ([height, width], letters) = (sides(random, 2, 3 + share / 25), random.within(2..=3));
        friends4::few_letters(random, height, width, letters)
    }),
    (500, |random, share| {
        let ([height, width], letters) = (sides(random, 3, 6 + share / 12), random.within(2..=6));
        friends4::cascade(random, height, width, letters)
    }),
    (60, |random, _| {
        let [height, width] = sides(random, 10, 20);
        friends4::cascade(random, height, width, 26)
    }),
    (120, |random, _| {
        let ([height, width], letters) = (oblong(random, 2, 30), random.within(2..=4));
        friends4::cascade(random, height, width, letters)
    }),
    (60, |random, share| {
        let [height, width] = sides(random, if share % 2 == 0 { 30 } else { 20 }, 30);
        let letters = if share == 0 { 1 } else { random.within(2..=3) };
        match share % 3 {
            2 => friends4::cascade(random, height, width, 26),
            _ => friends4::few_letters(random, height, width, letters),
        }
    }),
];

const SACHEON: [(usize, Recipe); 6] = [
    (900, |random, share| {
        let [height, width] = sides(random, 2, 3 + share / 40);
        let (pairs, walls) = (random.within(1..=1 + height * width / 4), random.pick(&[0, 15, 35]));
        sacheon::scattered(random, height, width, pairs, walls)
    }),
    (500, |random, share| {
        let ([height, width], pairs, walls) =
            (sides(random, 2, 4 + share / 20), random.within(2..=7), wall_percent(random));
        sacheon::solvable(random, height, width, pairs, walls)
    }),
    (400, |random, share| {
        let ([height, width], pairs, walls) =
            (sides(random, 2, 4 + share / 20), random.within(1..=6), wall_percent(random));
        sacheon::near_miss(random, height, width, pairs, walls)
    }),
    (60, |random, _| {
        let [height, width] = sides(random, 10, 18);
        built(random, height, width, 26)
    }),
    (80, |random, _| {
        let ([height, width], pairs) = (oblong(random, 1, 100), random.within(1..=12));
        built(random, height, width, pairs)
    }),
    (24, |random, share| {
        let [height, width] = sides(random, if share % 3 == 0 { 100 } else { 60 }, 100);
        built(random, height, width, 26)
    }),
];

fn sides(random: &mut Random, least: usize, most: usize) -> [usize; 2] {
    [random.within(least..=most), random.within(least..=most)]
}

fn oblong(random: &mut Random, least: usize, most: usize) -> [usize; 2] {
    let long = if random.chance(30) { most } else { random.within(8..=most) };
    let mut sides = [random.within(least..=least + 3), long];
    random.shuffle(&mut sides);
    sides
}

fn wall_percent(random: &mut Random) -> usize {
    random.pick(&[0, 20, 60, 100])
}

fn built(random: &mut Random, height: usize, width: usize, pairs: usize) -> Board {
    let walls = wall_percent(random);
    let build = if random.chance(75) { sacheon::solvable } else { sacheon::near_miss };
    build(random, height, width, pairs, walls)
}

pub struct Stage {
    pub count: usize,
    pub boards: Box<dyn Iterator<Item = Board>>,
}

/// Each stage has a generator of its own, so that cutting one short leaves the others as they are.
pub fn stages(puzzle: Puzzle, seed: u32) -> Vec<Stage> {
    let recipes: &[_] = if puzzle == Puzzle::Friends4 { &FRIENDS4 } else { &SACHEON };
    let first = smallest(puzzle);
    let mut stages = vec![Stage { count: first.len(), boards: Box::new(first.into_iter()) }];
    let mut seeds = Random::new(seed);
    for &(count, recipe) in recipes {
        let mut random = Random::new(seeds.below(1 << 31) as u32);
        stages.push(Stage {
            count,
            boards: Box::new((0..count).map(move |index| recipe(&mut random, index * 100 / count))),
        });
    }
    stages
}

/// The smallest board of each letter, and the traps turned every way: a mistake may lean any way.
fn smallest(puzzle: Puzzle) -> Vec<Board> {
    let height = *puzzle.judge_sides().start();
    let mut grids: Vec<Grid> = (b'A'..=b'Z').map(|letter| vec![vec![letter; 2]; height]).collect();
    for trap in traps(puzzle) {
        let mut turned = grid::of(&trap);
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
