//! Seeded choices that come out the same in wasm and natively.
//!
//! A seed stands for the same boards everywhere, and a harness's output can be read only with the
//! same deck. So code that uses [`Random`] must keep the number and the order of its draws.

use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub struct Size {
    pub height: usize,
    pub width: usize,
}

impl Size {
    pub const fn new(height: usize, width: usize) -> Self {
        Self { height, width }
    }

    pub fn area(self) -> usize {
        self.height * self.width
    }
}

pub struct Random(fastrand::Rng);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(fastrand::Rng::with_seed(seed.into()))
    }

    /// A new generator, seeded by one draw from this one.
    pub fn fork(&mut self) -> Self {
        Self::new(self.below(1 << 31) as u32)
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        // Drawing a `usize` would take 32 bits in wasm and 64 natively, and so give other numbers.
        let min = *range.start() as u32;
        let max = *range.end() as u32;
        self.0.u32(min..=max) as usize
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.within(0..=limit - 1)
    }

    /// True in `percent` of 100 draws.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.within(0..=last));
        }
    }

    /// A size whose height and width are each drawn from `sides`.
    pub fn size(&mut self, sides: RangeInclusive<usize>) -> Size {
        Size {
            height: self.within(sides.clone()),
            width: self.within(sides),
        }
    }

    /// A size with one side near the start of `sides`, and one long side that is often its end.
    pub fn oblong_size(&mut self, sides: RangeInclusive<usize>) -> Size {
        const MIN_LONG_SIDE: usize = 8;
        const LONGEST_SIDE_PERCENT: usize = 30;

        let (min_side, max_side) = sides.into_inner();
        let long_side = if self.chance(LONGEST_SIDE_PERCENT) {
            max_side
        } else {
            self.within(MIN_LONG_SIDE..=max_side)
        };
        let short_side = self.within(min_side..=min_side + 3);

        let mut both_sides = [short_side, long_side];
        self.shuffle(&mut both_sides);
        let [height, width] = both_sides;
        Size { height, width }
    }

    /// `count` different letters, drawn from the whole alphabet.
    pub fn letters(&mut self, count: usize) -> Vec<u8> {
        let mut letters: Vec<u8> = (b'A'..=b'Z').collect();
        self.shuffle(&mut letters);
        letters.truncate(count);
        letters
    }
}
