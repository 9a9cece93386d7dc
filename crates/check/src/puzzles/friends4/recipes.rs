//! The random stages of a search and of the deck: how many boards of each kind, and of which sizes.

use tiletrace_core::Board;

use super::{MAX_SIDE, MIN_SIDE, generate};
use crate::plan::{PlaceInStage, Recipe};
use crate::random::Random;

const ALL_LETTERS: usize = 26;

pub const SEARCH: &[Recipe] = &[
    Recipe::new(700, small_uniform),
    Recipe::new(500, small_cascade),
    Recipe::new(60, cascade_of_all_letters),
    Recipe::new(120, long_and_thin),
    Recipe::new(60, largest),
    Recipe::new(2, most_rounds),
];

pub const DECK: &[Recipe] = &[
    Recipe::new(260, small_uniform),
    Recipe::new(150, small_cascade),
    Recipe::new(4, cascade_of_all_letters),
    Recipe::new(10, long_and_thin),
    Recipe::new(3, largest),
    Recipe::new(2, most_rounds),
];

/// The longest side grows from 3 to 6 over the stage.
fn small_uniform(random: &mut Random, place: PlaceInStage) -> Board {
    let max_side = 3 + place.percent / 25;
    let size = random.size(MIN_SIDE..=max_side);
    let letter_count = random.within(2..=3);
    generate::uniform(random, size, letter_count)
}

/// The longest side grows from 6 to 14 over the stage.
fn small_cascade(random: &mut Random, place: PlaceInStage) -> Board {
    let max_side = 6 + place.percent / 12;
    let size = random.size(3..=max_side);
    let letter_count = random.within(2..=6);
    generate::cascade(random, size, letter_count)
}

fn cascade_of_all_letters(random: &mut Random, _: PlaceInStage) -> Board {
    let size = random.size(10..=20);
    generate::cascade(random, size, ALL_LETTERS)
}

fn long_and_thin(random: &mut Random, _: PlaceInStage) -> Board {
    let size = random.oblong_size(MIN_SIDE..=MAX_SIDE);
    let letter_count = random.within(2..=4);
    generate::cascade(random, size, letter_count)
}

/// About half of these have the very largest size, and some are cascades. The first is all one
/// letter, so that every block goes in one round.
fn largest(random: &mut Random, place: PlaceInStage) -> Board {
    let is_very_largest = place.percent.is_multiple_of(2);
    let is_cascade = place.percent % 3 == 2;

    let min_side = if is_very_largest { MAX_SIDE } else { 20 };
    let size = random.size(min_side..=MAX_SIDE);
    let letter_count = if place.index == 0 {
        1
    } else {
        random.within(2..=3)
    };
    if is_cascade {
        generate::cascade(random, size, ALL_LETTERS)
    } else {
        generate::uniform(random, size, letter_count)
    }
}

fn most_rounds(_: &mut Random, place: PlaceInStage) -> Board {
    let side = if place.index == 0 { MAX_SIDE } else { 16 };
    generate::staircase(side)
}
