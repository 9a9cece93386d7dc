//! One palette for the whole GIF. The pictures are mostly flat colour, so the commonest colours are
//! kept exactly; a general quantizer would average them with the edges round them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

type Rgb = [u8; 3];

/// How many entries a GIF's palette has.
const PALETTE_SIZE: usize = 256;

/// The last index is no colour. It is transparent, and so means "as in the frame before".
pub const UNCHANGED: u8 = 255;
const MAX_COLOURS: usize = UNCHANGED as usize;

/// Colours that agree in this many high bits of each channel share a *bucket*, and get the same
/// index. So the palette is searched once for each bucket, and not for each pixel.
const BUCKET_BITS: u32 = 6;
const BUCKETS: usize = 1 << (3 * BUCKET_BITS);

/// One pass over the colours of the samples, commonest first.
struct Pass {
    /// How many of the commonest colours it looks at.
    candidates: usize,
    /// A colour is added only if it is this far from every colour that is already chosen.
    min_distance: u32,
}

const PASSES: [Pass; 3] = [
    // The flat colours, even those that are much alike.
    Pass {
        candidates: 96,
        min_distance: 4,
    },
    // The shades at the edges of shapes and letters: coarsely, so that all have something near.
    Pass {
        candidates: usize::MAX,
        min_distance: 32,
    },
    // Finer shades, while there is room.
    Pass {
        candidates: usize::MAX,
        min_distance: 16,
    },
];

pub struct Palette {
    colours: Vec<Rgb>,
    /// The index of the nearest colour for each bucket. It is `UNCHANGED` until it is first needed.
    nearest: Vec<u8>,
}

impl Palette {
    pub fn from_samples(rgba: &[u8]) -> Self {
        let colours = choose_colours(&commonest_first(rgba));
        // A chosen colour must get its own index, whatever else falls in its bucket. If two share
        // a bucket, the one chosen first is written last, and wins.
        let mut nearest = vec![UNCHANGED; BUCKETS];
        for (index, &colour) in colours.iter().enumerate().rev() {
            nearest[bucket_of(colour)] = index as u8;
        }
        Self { colours, nearest }
    }

    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        let bucket = bucket_of(colour);
        if self.nearest[bucket] == UNCHANGED {
            self.nearest[bucket] = self.find_nearest(colour);
        }
        self.nearest[bucket]
    }

    fn find_nearest(&self, colour: Rgb) -> u8 {
        let distance_to = |&index: &usize| squared_distance(self.colours[index], colour);
        let nearest = (0..self.colours.len()).min_by_key(distance_to);
        nearest.unwrap_or(0) as u8
    }

    /// The palette as a GIF stores it. Entries that are not used are black.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.colours.concat();
        bytes.resize(PALETTE_SIZE * size_of::<Rgb>(), 0);
        bytes
    }
}

/// The colour of each pixel, without its alpha.
pub fn pixels(rgba: &[u8]) -> impl Iterator<Item = Rgb> {
    rgba.chunks_exact(4)
        .map(|pixel| [pixel[0], pixel[1], pixel[2]])
}

/// Every colour that occurs, once.
fn commonest_first(rgba: &[u8]) -> Vec<Rgb> {
    let pixels: Vec<Rgb> = pixels(rgba).collect();
    let mut counts = BTreeMap::new();
    // Counting whole runs of one colour saves most of the look-ups.
    for run in pixels.chunk_by(|a, b| a == b) {
        *counts.entry(run[0]).or_insert(0) += run.len();
    }
    let mut counts: Vec<(Rgb, usize)> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
    counts.into_iter().map(|(colour, _)| colour).collect()
}

fn choose_colours(commonest_first: &[Rgb]) -> Vec<Rgb> {
    let mut chosen: Vec<Rgb> = Vec::new();
    for pass in PASSES {
        for &colour in commonest_first.iter().take(pass.candidates) {
            if chosen.len() == MAX_COLOURS {
                return chosen;
            }
            let is_far = |&other: &Rgb| squared_distance(other, colour) >= pass.min_distance.pow(2);
            if chosen.iter().all(is_far) {
                chosen.push(colour);
            }
        }
    }
    chosen
}

fn bucket_of(colour: Rgb) -> usize {
    let mut bucket = 0;
    for channel in colour {
        let high_bits = channel >> (u8::BITS - BUCKET_BITS);
        bucket = (bucket << BUCKET_BITS) | usize::from(high_bits);
    }
    bucket
}

fn squared_distance(a: Rgb, b: Rgb) -> u32 {
    let mut sum = 0;
    for (channel_a, channel_b) in a.into_iter().zip(b) {
        sum += u32::from(channel_a.abs_diff(channel_b)).pow(2);
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    fn palette_of(pixels: &[Rgb]) -> Palette {
        let opaque = |&[red, green, blue]: &Rgb| [red, green, blue, 255];
        let rgba: Vec<u8> = pixels.iter().flat_map(opaque).collect();
        Palette::from_samples(&rgba)
    }

    #[test]
    fn the_commonest_colour_is_kept_exactly_and_stands_for_its_neighbours() {
        let red = [200, 0, 0];
        let nearly_red = [199, 0, 0];
        let blue = [0, 0, 200];
        let mut palette = palette_of(&[nearly_red, blue, red, red]);
        assert_eq!(palette.colours, [red, blue]);
        assert_eq!(palette.index_of(nearly_red), 0);
        assert_eq!(palette.index_of([30, 30, 150]), 1);
    }

    #[test]
    fn the_transparent_index_is_never_given_to_a_colour() {
        let mut pixels = Vec::new();
        for red in (0..=255).step_by(8) {
            for green in (0..=255).step_by(8) {
                pixels.push([red, green, 0]);
                pixels.push([red, green, 255]);
            }
        }
        assert_eq!(palette_of(&pixels).colours.len(), usize::from(UNCHANGED));
    }
}
