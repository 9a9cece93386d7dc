//! One palette for the whole GIF. The pictures are mostly flat colour, so the commonest colours are
//! kept exactly; a general quantizer would average them with the edges round them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

type Rgb = [u8; 3];

/// The last of the 256 indices means "as in the frame before".
pub const UNCHANGED: u8 = 255;

pub struct Palette {
    colours: Vec<Rgb>,
    /// The nearest index for each colour cut to six bits a channel; `UNCHANGED` until it is needed.
    nearest: Vec<u8>,
}

impl Palette {
    pub fn from_samples(rgba: &[u8]) -> Self {
        let pixels: Vec<Rgb> = rgba
            .chunks_exact(4)
            .map(|pixel| [pixel[0], pixel[1], pixel[2]])
            .collect();
        let mut counts = BTreeMap::new();
        for run in pixels.chunk_by(|a, b| a == b) {
            *counts.entry(run[0]).or_insert(0) += run.len();
        }
        let mut by_count: Vec<_> = counts.into_iter().collect();
        by_count.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));

        // First the flat colours, and then ever closer shades for the edges.
        let mut colours: Vec<Rgb> = Vec::new();
        for (candidates, least_distance) in [(96, 4), (usize::MAX, 32), (usize::MAX, 16)] {
            for &(colour, _) in by_count.iter().take(candidates) {
                let is_apart =
                    |&kept: &Rgb| distance(kept, colour) >= least_distance * least_distance;
                if colours.len() < usize::from(UNCHANGED) && colours.iter().all(is_apart) {
                    colours.push(colour);
                }
            }
        }
        let mut nearest = vec![UNCHANGED; 1 << 18];
        for (index, &colour) in colours.iter().enumerate().rev() {
            nearest[bucket(colour)] = index as u8;
        }
        Self { colours, nearest }
    }

    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        let nearest = &mut self.nearest[bucket(colour)];
        if *nearest == UNCHANGED {
            let indices = 0..self.colours.len();
            *nearest = indices
                .min_by_key(|&index| distance(self.colours[index], colour))
                .unwrap_or(0) as u8;
        }
        *nearest
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.colours.concat();
        bytes.resize(256 * 3, 0);
        bytes
    }
}

fn bucket(colour: Rgb) -> usize {
    colour.iter().fold(0, |bucket, &channel| {
        bucket << 6 | usize::from(channel >> 2)
    })
}

/// Squared.
fn distance(a: Rgb, b: Rgb) -> u32 {
    a.iter()
        .zip(b)
        .map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2))
        .sum()
}
