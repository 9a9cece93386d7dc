use super::generate;
use crate::description::Recipe;

pub const RECIPES: [(usize, Recipe); 6] = [
    (700, |random, share| {
        let (sides, letters) = (random.sides(2, 3 + share / 25), random.within(2..=3));
        generate::few_letters(random, sides, letters)
    }),
    (500, |random, share| {
        let (sides, letters) = (random.sides(3, 6 + share / 12), random.within(2..=6));
        generate::cascade(random, sides, letters)
    }),
    (60, |random, _| {
        let sides = random.sides(10, 20);
        generate::cascade(random, sides, 26)
    }),
    (120, |random, _| {
        let (sides, letters) = (random.oblong(2, 30), random.within(2..=4));
        generate::cascade(random, sides, letters)
    }),
    (60, |random, share| {
        let sides = random.sides(if share % 2 == 0 { 30 } else { 20 }, 30);
        let letters = if share == 0 { 1 } else { random.within(2..=3) };
        match share % 3 {
            2 => generate::cascade(random, sides, 26),
            _ => generate::few_letters(random, sides, letters),
        }
    }),
    (2, |_, share| {
        generate::staircase(if share == 0 { 30 } else { 16 })
    }),
];

pub const DECK: [(usize, Recipe); 6] = [
    (260, RECIPES[0].1),
    (150, RECIPES[1].1),
    (4, RECIPES[2].1),
    (10, RECIPES[3].1),
    (3, RECIPES[4].1),
    RECIPES[5],
];
