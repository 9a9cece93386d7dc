//! Encodes the player's frames as a small GIF. The page loads this as wasm when one is saved.
//!
//! ```text
//! RGBA of a few frames -> Palette
//! RGBA of each frame   -> palette indices -> the rectangle that changed -> the `gif` crate
//! ```
//!
//! Frames are written one at a time, so they are never all in memory. Each is drawn over the one
//! before, and a pixel that stays the same is written as transparent, which compresses well.

mod changes;
mod palette;

use changes::Screen;
use gif::{Encoder, Repeat};
use palette::Palette;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    screen: Screen,
}

#[wasm_bindgen]
impl GifWriter {
    /// `samples` is the RGBA of a few frames, from which the palette is chosen.
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16, samples: &[u8]) -> Result<Self, JsError> {
        let palette = Palette::from_samples(samples);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.to_bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            palette,
            screen: Screen::new(width.into(), height.into()),
        })
    }

    /// Adds a frame that shows for `centiseconds`, and returns the size of the file so far.
    pub fn add(&mut self, rgba: &[u8], centiseconds: u16) -> Result<usize, JsError> {
        let indices = palette::pixels(rgba).map(|colour| self.palette.index_of(colour));
        let mut frame = self.screen.update(indices);
        frame.delay = centiseconds;
        self.encoder.write_frame(&frame)?;
        Ok(self.encoder.get_ref().len())
    }

    /// The bytes of the whole file.
    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.encoder.into_inner()?)
    }
}
