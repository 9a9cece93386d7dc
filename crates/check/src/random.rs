//! Seeded choices that come out the same in wasm and natively. Drawing a `usize` would not, since
//! it takes 32 bits in one and 64 in the other.

use std::ops::RangeInclusive;

pub struct Random(fastrand::Rng);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(fastrand::Rng::with_seed(seed.into()))
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.u32(*range.start() as u32..=*range.end() as u32) as usize
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.within(0..=limit - 1)
    }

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

    /// A height and a width.
    pub(crate) fn sides(&mut self, least: usize, most: usize) -> [usize; 2] {
        [self.within(least..=most), self.within(least..=most)]
    }

    /// One short side and one long one.
    pub(crate) fn oblong(&mut self, least: usize, most: usize) -> [usize; 2] {
        let long = if self.chance(30) {
            most
        } else {
            self.within(8..=most)
        };
        let mut sides = [self.within(least..=least + 3), long];
        self.shuffle(&mut sides);
        sides
    }

    /// Different letters, drawn from the whole alphabet.
    pub fn letters(&mut self, count: usize) -> Vec<u8> {
        let mut letters: Vec<u8> = (b'A'..=b'Z').collect();
        self.shuffle(&mut letters);
        letters.truncate(count);
        letters
    }
}
