//! Writes frames to a GIF one at a time, and of each only what changed.

mod palette;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use palette::{Palette, UNCHANGED};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    width: usize,
    /// The palette index of each pixel, as the frames so far leave it.
    shown: Vec<u8>,
}

#[wasm_bindgen]
impl GifWriter {
    /// `samples` is the RGBA of a few frames, from which the palette is chosen.
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16, samples: &[u8]) -> Result<Self, JsError> {
        let palette = Palette::from_samples(samples);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.to_bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let width = usize::from(width);
        Ok(Self {
            encoder,
            palette,
            width,
            shown: vec![UNCHANGED; width * usize::from(height)],
        })
    }

    /// Returns the size of the file so far.
    pub fn add(&mut self, rgba: &[u8], centiseconds: u16) -> Result<usize, JsError> {
        let mut changes = vec![UNCHANGED; self.shown.len()];
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for (at, (pixel, shown)) in rgba.chunks_exact(4).zip(&mut self.shown).enumerate() {
            let index = self.palette.index_of([pixel[0], pixel[1], pixel[2]]);
            if index != *shown {
                (*shown, changes[at]) = (index, index);
                let (x, y) = (at % self.width, at / self.width);
                (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), y);
            }
        }
        // With no change, one clear pixel carries the delay.
        let (left, top) = (left.min(right), top.min(bottom));
        let rows = changes.chunks(self.width).take(bottom + 1).skip(top);
        self.encoder.write_frame(&Frame {
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            buffer: rows.flat_map(|row| &row[left..=right]).copied().collect(),
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            ..Frame::default()
        })?;
        Ok(self.encoder.get_ref().len())
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.encoder.into_inner()?)
    }
}
