//! Finds what a picture changes from the one before, which is all that its frame has to hold.

use gif::{DisposalMethod, Frame};

use crate::palette::UNCHANGED;

/// What a viewer shows after the frames so far.
pub struct Screen {
    width: usize,
    /// The palette index of each pixel, row by row. No colour has the index `UNCHANGED`, so with
    /// that at the start, the first frame is written whole.
    pixels: Vec<u8>,
}

/// A rectangle of pixels, which takes in all four of its edges.
#[derive(Clone, Copy)]
struct Bounds {
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl Bounds {
    fn of_pixel(x: usize, y: usize) -> Self {
        Self {
            left: x,
            top: y,
            right: x,
            bottom: y,
        }
    }

    fn include(&mut self, x: usize, y: usize) {
        self.left = self.left.min(x);
        self.top = self.top.min(y);
        self.right = self.right.max(x);
        self.bottom = self.bottom.max(y);
    }
}

impl Screen {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            pixels: vec![UNCHANGED; width * height],
        }
    }

    /// Takes the palette indices of the next picture, and gives the frame that leads to it.
    pub fn update(&mut self, picture: impl Iterator<Item = u8>) -> Frame<'static> {
        let mut changes = vec![UNCHANGED; self.pixels.len()];
        let mut bounds = None;
        for (position, (wanted, shown)) in picture.zip(&mut self.pixels).enumerate() {
            if wanted == *shown {
                continue;
            }
            *shown = wanted;
            changes[position] = wanted;
            let x = position % self.width;
            let y = position / self.width;
            bounds.get_or_insert(Bounds::of_pixel(x, y)).include(x, y);
        }
        // A frame cannot be empty. If nothing changed, one transparent pixel carries the delay.
        let bounds = bounds.unwrap_or(Bounds::of_pixel(0, 0));
        self.crop(&changes, bounds)
    }

    fn crop(&self, changes: &[u8], bounds: Bounds) -> Frame<'static> {
        let width = bounds.right + 1 - bounds.left;
        let height = bounds.bottom + 1 - bounds.top;
        let mut buffer = Vec::with_capacity(width * height);
        for row in changes.chunks(self.width).skip(bounds.top).take(height) {
            buffer.extend_from_slice(&row[bounds.left..=bounds.right]);
        }
        Frame {
            left: bounds.left as u16,
            top: bounds.top as u16,
            width: width as u16,
            height: height as u16,
            buffer: buffer.into(),
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            ..Frame::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frame for `picture`, after a 3x3 picture of zeros.
    fn second_frame(picture: [[u8; 3]; 3]) -> Frame<'static> {
        let mut screen = Screen::new(3, 3);
        screen.update([0; 9].into_iter());
        screen.update(picture.into_iter().flatten())
    }

    #[test]
    fn a_frame_is_the_rectangle_round_what_changed() {
        let frame = second_frame([[0, 0, 0], [0, 0, 7], [0, 8, 0]]);
        assert_eq!((frame.left, frame.top), (1, 1));
        assert_eq!((frame.width, frame.height), (2, 2));
        assert_eq!(*frame.buffer, [UNCHANGED, 7, 8, UNCHANGED]);
    }

    #[test]
    fn a_picture_that_changes_nothing_is_one_transparent_pixel() {
        let frame = second_frame([[0; 3]; 3]);
        assert_eq!(*frame.buffer, [UNCHANGED]);
    }
}
