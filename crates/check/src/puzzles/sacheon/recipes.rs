//! The random stages of a search and of the deck: how many boards of each kind, and of which sizes.

use tiletrace_core::Board;

use super::generate::{self, BoardSpec, CORNER_PATTERNS};
use super::{MAX_SIDE, MIN_SIDE};
use crate::plan::{PlaceInStage, Recipe};
use crate::random::{Random, Size};

const ALL_LETTERS: usize = 26;

/// The largest of all is first, since a slow program gets only the first boards of a stage.
const EXTREME_SIZES: [Size; 5] = [
    Size::new(MAX_SIDE, MAX_SIDE),
    Size::new(1, MAX_SIDE),
    Size::new(MAX_SIDE, 1),
    Size::new(2, MAX_SIDE),
    Size::new(MAX_SIDE, 2),
];
const CORNER_BOARDS: usize = EXTREME_SIZES.len() * CORNER_PATTERNS.len();

/// The chance that a larger board is solvable. Otherwise it is a near miss.
const SOLVABLE_PERCENT: usize = 75;

pub const SEARCH: &[Recipe] = &[
    Recipe::new(900, small_scattered),
    Recipe::new(500, small_solvable),
    Recipe::new(400, small_near_miss),
    Recipe::new(60, all_letters),
    Recipe::new(80, long_and_thin),
    Recipe::new(24, largest),
    Recipe::new(CORNER_BOARDS, corners),
];

pub const DECK: &[Recipe] = &[
    Recipe::new(380, small_scattered),
    Recipe::new(150, small_solvable),
    Recipe::new(110, small_near_miss),
    Recipe::new(5, all_letters),
    Recipe::new(10, long_and_thin),
    Recipe::new(CORNER_BOARDS, corners),
    Recipe::new(2, largest_for_harness),
];

/// The longest side grows from 3 to 5 over the stage. Tiles fill up to about half of the board.
fn small_scattered(random: &mut Random, place: PlaceInStage) -> Board {
    let max_side = 3 + place.percent / 40;
    let size = random.size(2..=max_side);
    let max_pairs = 1 + size.area() / 4;
    let spec = BoardSpec {
        size,
        pairs: random.within(1..=max_pairs),
        wall_percent: random.pick(&[0, 15, 35]),
    };
    generate::scattered(random, spec)
}

fn small_solvable(random: &mut Random, place: PlaceInStage) -> Board {
    let spec = BoardSpec {
        size: small_size(random, place),
        pairs: random.within(2..=7),
        wall_percent: wall_percent(random),
    };
    generate::solvable(random, spec)
}

fn small_near_miss(random: &mut Random, place: PlaceInStage) -> Board {
    let spec = BoardSpec {
        size: small_size(random, place),
        pairs: random.within(1..=6),
        wall_percent: wall_percent(random),
    };
    generate::near_miss(random, spec)
}

fn all_letters(random: &mut Random, _: PlaceInStage) -> Board {
    let size = random.size(10..=18);
    solvable_or_near_miss(random, size, ALL_LETTERS)
}

fn long_and_thin(random: &mut Random, _: PlaceInStage) -> Board {
    let size = random.oblong_size(MIN_SIDE..=MAX_SIDE);
    let pairs = random.within(1..=12);
    solvable_or_near_miss(random, size, pairs)
}

/// About a third of these have the very largest size, starting with the first.
fn largest(random: &mut Random, place: PlaceInStage) -> Board {
    let is_very_largest = place.percent.is_multiple_of(3);
    let min_side = if is_very_largest { MAX_SIDE } else { 60 };
    let size = random.size(min_side..=MAX_SIDE);
    solvable_or_near_miss(random, size, ALL_LETTERS)
}

/// Each extreme size with each pattern of corners.
fn corners(_: &mut Random, place: PlaceInStage) -> Board {
    let size = EXTREME_SIZES[place.index / CORNER_PATTERNS.len()];
    let pattern = CORNER_PATTERNS[place.index % CORNER_PATTERNS.len()];
    generate::corners(size, pattern)
}

/// With no walls, or nothing but walls, the largest size takes little room in a harness.
fn largest_for_harness(random: &mut Random, place: PlaceInStage) -> Board {
    let spec = BoardSpec {
        size: Size::new(MAX_SIDE, MAX_SIDE),
        pairs: ALL_LETTERS,
        wall_percent: if place.index == 0 { 0 } else { 100 },
    };
    generate::solvable(random, spec)
}

/// The longest side grows from 4 to 8 over the stage.
fn small_size(random: &mut Random, place: PlaceInStage) -> Size {
    let max_side = 4 + place.percent / 20;
    random.size(2..=max_side)
}

/// From an open board to one where only the routes are free.
fn wall_percent(random: &mut Random) -> usize {
    random.pick(&[0, 20, 60, 100])
}

fn solvable_or_near_miss(random: &mut Random, size: Size, pairs: usize) -> Board {
    let spec = BoardSpec {
        size,
        pairs,
        wall_percent: wall_percent(random),
    };
    if random.chance(SOLVABLE_PERCENT) {
        generate::solvable(random, spec)
    } else {
        generate::near_miss(random, spec)
    }
}
