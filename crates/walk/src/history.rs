//! The boards that one variable holds in the course of a call.

use tiletrace_core::grid::{self, Grid};

use crate::layout::{Decoder, Layout, Turn};
use crate::recording::Recording;

/// A variable may be filled with the starting board more than once. Each of the first few times is
/// tried.
const MAX_ORIGINS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// The place of its write in the recording.
    pub at: usize,
    pub grid: Grid,
    pub layout: Layout,
}

/// One way to read a variable from its origin on.
#[derive(Clone, Debug)]
pub struct Reading {
    pub states: Vec<State>,
    /// The layout at the origin, and each that the board is turned into, with the place of the
    /// write.
    pub layouts: Vec<(usize, Layout)>,
}

/// A write after which a variable holds the starting board, and each layout in which it does.
pub struct Origin {
    at: usize,
    pub layouts: Vec<Layout>,
}

/// One recorded variable, read as states of the decoder's board.
pub struct Variable<'a> {
    pub recording: &'a Recording,
    pub name: &'a str,
    pub decoder: &'a Decoder<'a>,
}

impl Variable<'_> {
    /// Each layout in which it ever holds the starting board.
    pub fn layouts(&self) -> Vec<Layout> {
        let (mut layouts, decoder) = (Vec::new(), self.decoder);
        self.recording.replay(self.name, |_, value| {
            layouts.extend(decoder.layouts(value, decoder.start))
        });
        layouts
    }

    /// Of writes in a row that only copy or turn the starting board, the last is the origin. While
    /// its blocks move, a small board may look like the starting board turned. So if the variable's
    /// layouts are `known`, no other counts.
    pub fn origins(&self, known: &[Layout]) -> Vec<Origin> {
        let mut origins: Vec<Origin> = Vec::new();
        let mut was_origin = false;
        self.recording.replay(self.name, |at, value| {
            let mut layouts = self.decoder.layouts(value, self.decoder.start);
            layouts.retain(|layout| known.is_empty() || known.contains(layout));
            let is_origin = !layouts.is_empty();
            if is_origin && was_origin {
                origins.pop();
            }
            was_origin = is_origin && origins.len() < MAX_ORIGINS;
            if was_origin {
                origins.push(Origin { at, layouts });
            }
        });
        origins
    }

    /// Each way to read the boards after the origin. There are several if the program turns its
    /// board while that is its own mirror image.
    pub fn readings(&self, origin: &Origin, first: Layout) -> Vec<Reading> {
        let mut readings: Vec<Reading> = Vec::new();
        for turn in [first.turn.transposed()].into_iter().chain(Turn::all()) {
            let (reading, is_lost) = self.read(origin, first, turn);
            let has_turned = reading.layouts.len() > 1;
            if !is_lost && readings.iter().all(|known| known.states != reading.states) {
                readings.push(reading);
            }
            if !has_turned {
                break;
            }
        }
        readings
    }

    /// Each new board, and whether tiles went in a form that could not be read.
    fn read(&self, origin: &Origin, first: Layout, likeliest: Turn) -> (Reading, bool) {
        let (mut states, mut layout, decoder) = (Vec::<State>::new(), first, self.decoder);
        let (mut is_lost, mut layouts) = (false, vec![(origin.at, first)]);
        self.recording.replay(self.name, |at, value| {
            if at <= origin.at {
                return;
            }
            let before = states.last().map_or(decoder.start, |state| &state.grid);
            let read = decoder.read(value, layout);
            let cells = value.iter().flatten();
            let tiles = cells
                .filter_map(|cell| decoder.tile(cell, layout.code_of_a))
                .count();
            // Many programs turn the board for the fall, and turn it back.
            let rank = |each: &Layout| (*each != first, each.turn != likeliest);
            if tiles == grid::tiles(before)
                && !read
                    .as_ref()
                    .is_some_and(|read| grid::keeps_columns(before, read))
                && let Some(turned) = decoder.layouts(value, before).into_iter().min_by_key(rank)
            {
                (layout, is_lost) = (turned, false);
                return layouts.push((at, layout));
            }
            is_lost = read.is_none() && tiles != grid::tiles(before);
            if let Some(grid) = read.filter(|read| read != before) {
                states.push(State { at, grid, layout });
            }
        });
        (Reading { states, layouts }, is_lost)
    }
}
