use tiletrace_core::Board;

use super::generate;
use crate::description::Recipe;
use crate::random::Random;

/// The largest of all is first, since a slow program gets only the first boards of a stage.
const LARGEST_SIZES: [[usize; 2]; 5] = [[100, 100], [1, 100], [100, 1], [2, 100], [100, 2]];

pub const RECIPES: [(usize, Recipe); 7] = [
    (900, |random, share| {
        let sides = random.sides(2, 3 + share / 40);
        let (pairs, walls) = (
            random.within(1..=1 + sides[0] * sides[1] / 4),
            random.pick(&[0, 15, 35]),
        );
        generate::scattered(random, sides, pairs, walls)
    }),
    (500, |random, share| {
        let (sides, pairs, walls) = (
            random.sides(2, 4 + share / 20),
            random.within(2..=7),
            wall_percent(random),
        );
        generate::solvable(random, sides, pairs, walls)
    }),
    (400, |random, share| {
        let (sides, pairs, walls) = (
            random.sides(2, 4 + share / 20),
            random.within(1..=6),
            wall_percent(random),
        );
        generate::near_miss(random, sides, pairs, walls)
    }),
    (60, |random, _| {
        let sides = random.sides(10, 18);
        built(random, sides, 26)
    }),
    (80, |random, _| {
        let (sides, pairs) = (random.oblong(1, 100), random.within(1..=12));
        built(random, sides, pairs)
    }),
    (24, |random, share| {
        let sides = random.sides(if share % 3 == 0 { 100 } else { 60 }, 100);
        built(random, sides, 26)
    }),
    (LARGEST_SIZES.len() * generate::CORNER_FORMS, |_, share| {
        let index = share * LARGEST_SIZES.len() * generate::CORNER_FORMS / 100;
        let size = LARGEST_SIZES[index / generate::CORNER_FORMS];
        generate::corners(size, index % generate::CORNER_FORMS)
    }),
];

pub const DECK: [(usize, Recipe); 7] = [
    (380, RECIPES[0].1),
    (150, RECIPES[1].1),
    (110, RECIPES[2].1),
    (5, RECIPES[3].1),
    (10, RECIPES[4].1),
    RECIPES[6],
    // With no walls, or nothing but walls, the largest size takes little room to write down.
    (2, |random, share| {
        generate::solvable(random, [100, 100], 26, 2 * share)
    }),
];

fn wall_percent(random: &mut Random) -> usize {
    random.pick(&[0, 20, 60, 100])
}

fn built(random: &mut Random, sides: [usize; 2], pairs: usize) -> Board {
    let walls = wall_percent(random);
    let build = if random.chance(75) {
        generate::solvable
    } else {
        generate::near_miss
    };
    build(random, sides, pairs, walls)
}
