//! The upright boards that one variable holds in the course of a call.
//!
//! A history begins at a *starting point*: a write that leaves the starting board in the variable,
//! and so shows its layout. Later values are decoded in that layout, until the program turns its
//! board into another.

use tiletrace_core::grid::{self, Grid};

use crate::decoder::Decoder;
use crate::layout::Layout;
use crate::orientation::Orientation;
use crate::recording::{Lists, Recording};

/// A variable may be filled with the starting board again and again. Each starting point costs a
/// pass over the recording, so only the first few are tried.
const MAX_STARTING_POINTS: usize = 4;

/// The board that a variable holds after a write that changed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// An index into [`Recording::writes`].
    pub write_index: usize,
    pub grid: Grid,
    pub layout: Layout,
}

/// The layout that a variable has from one write on.
#[derive(Clone, Copy, Debug)]
pub struct LayoutChange {
    pub write_index: usize,
    pub layout: Layout,
}

/// One way to decode a variable from a starting point on.
pub struct History {
    /// The starting board is not among these.
    pub states: Vec<State>,
    /// The layout at the starting point, and then each that the program turns its board into.
    pub layouts: Vec<LayoutChange>,
}

/// A write after which a variable holds the starting board.
pub struct StartingPoint {
    write_index: usize,
    /// Each layout in which it does. There are several if the board is symmetric.
    pub layouts: Vec<Layout>,
}

/// One variable of a recording, which may hold the decoder's board.
pub struct Variable<'a> {
    pub recording: &'a Recording,
    pub name: &'a str,
    pub decoder: &'a Decoder<'a>,
}

/// A history that may have to be thrown away.
struct Attempt {
    history: History,
    /// Whether the variable ends up with other tiles, in a value that could not be decoded. The
    /// history then lacks the end of the play.
    has_lost_track: bool,
}

impl Variable<'_> {
    /// Each layout in which the variable ever holds the starting board.
    pub fn starting_layouts(&self) -> Vec<Layout> {
        let mut layouts = Vec::new();
        self.recording.replay(self.name, |_, value| {
            layouts.extend(self.decoder.layouts_holding(value, self.decoder.start));
        });
        layouts
    }

    /// The writes at which the play may begin. Of several in a row, which only copy or turn the
    /// starting board, the last is taken.
    ///
    /// While its blocks move, a small board may look like the starting board turned. So only the
    /// `known_layouts` count, unless there are none.
    pub fn starting_points(&self, known_layouts: &[Layout]) -> Vec<StartingPoint> {
        let mut points = Vec::new();
        let mut follows_a_point = false;
        self.recording.replay(self.name, |write_index, value| {
            let mut layouts = self.decoder.layouts_holding(value, self.decoder.start);
            if !known_layouts.is_empty() {
                layouts.retain(|layout| known_layouts.contains(layout));
            }
            if layouts.is_empty() {
                follows_a_point = false;
                return;
            }
            if follows_a_point {
                points.pop();
            }
            if points.len() < MAX_STARTING_POINTS {
                points.push(StartingPoint {
                    write_index,
                    layouts,
                });
                follows_a_point = true;
            }
        });
        points
    }

    /// Each way to decode the values after a starting point. There are several if the program turns
    /// its board while that is symmetric, since it is then unclear which way it was turned.
    pub fn histories(&self, point: &StartingPoint, first_layout: Layout) -> Vec<History> {
        let first = LayoutChange {
            write_index: point.write_index,
            layout: first_layout,
        };
        // Programs most often turn a board by swapping its rows and columns.
        let likeliest = first_layout.orientation.transposed();

        let mut histories: Vec<History> = Vec::new();
        for preferred in std::iter::once(likeliest).chain(Orientation::ALL) {
            let attempt = self.decode_after(first, preferred);
            let is_ever_turned = attempt.history.layouts.len() > 1;
            let is_new = histories
                .iter()
                .all(|known| known.states != attempt.history.states);
            if is_new && !attempt.has_lost_track {
                histories.push(attempt.history);
            }
            if !is_ever_turned {
                break;
            }
        }
        histories
    }

    /// Decodes the writes after the `first`. Where the board may have been turned in several ways,
    /// the `preferred` one is taken.
    fn decode_after(&self, first: LayoutChange, preferred: Orientation) -> Attempt {
        let mut states: Vec<State> = Vec::new();
        let mut layouts = vec![first];
        let mut layout = first.layout;
        let mut has_lost_track = false;

        // Many programs turn the board for the fall and then turn it back, so the first layout goes
        // before even the preferred one.
        let rank = |turned: &Layout| (*turned != first.layout, turned.orientation != preferred);

        self.recording.replay(self.name, |write_index, value| {
            if write_index <= first.write_index {
                return;
            }
            let before = states.last().map_or(self.decoder.start, |last| &last.grid);
            let decoded = self.decoder.decode(value, layout);
            let tile_count = self.decoder.count_tiles(value, layout.code_of_a);
            let keeps_tile_count = tile_count == grid::count_tiles(before);

            if keeps_tile_count {
                let turned = self.turned_layouts(value, decoded.as_ref(), before);
                if let Some(turned) = turned.into_iter().min_by_key(rank) {
                    layout = turned;
                    layouts.push(LayoutChange {
                        write_index,
                        layout,
                    });
                    has_lost_track = false;
                    return;
                }
            }

            has_lost_track = decoded.is_none() && !keeps_tile_count;
            if let Some(grid) = decoded
                && grid != *before
            {
                states.push(State {
                    write_index,
                    grid,
                    layout,
                });
            }
        });
        Attempt {
            history: History { states, layouts },
            has_lost_track,
        }
    }

    /// The layouts in which `value` is just the board `before`, turned. `decoded` is what it is in
    /// the present layout. If that has each tile in its old column, a fall is the likelier cause.
    fn turned_layouts(&self, value: &Lists, decoded: Option<&Grid>, before: &Grid) -> Vec<Layout> {
        let may_be_a_fall = decoded.is_some_and(|after| grid::has_same_columns(before, after));
        if may_be_a_fall {
            return Vec::new();
        }
        self.decoder.layouts_holding(value, before)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Script, slashed_states};

    const START: &str = "ABC/DEF";

    /// Runs `inspect` on a variable that starts as `START`, and then takes these values.
    fn with_variable<T>(values: &[&str], inspect: impl Fn(&Variable) -> T) -> T {
        let mut script = Script::on(START);
        for value in values {
            script = script.write("board", value);
        }
        inspect(&Variable {
            recording: &script.cut(),
            name: "solution:board",
            decoder: &Decoder::new(&grid::slashed(START), false),
        })
    }

    fn histories(values: &[&str]) -> Vec<Vec<String>> {
        with_variable(values, |variable| {
            let point = &variable.starting_points(&[])[0];
            let histories = variable.histories(point, point.layouts[0]);
            let boards = |history: &History| slashed_states(&history.states);
            histories.iter().map(boards).collect()
        })
    }

    fn starting_writes(values: &[&str]) -> Vec<usize> {
        let points = with_variable(values, |variable| variable.starting_points(&[]));
        points.iter().map(|point| point.write_index).collect()
    }

    #[test]
    fn the_play_starts_after_the_board_has_been_set_up() {
        assert_eq!(starting_writes(&["DA/EB/FC", "D/EB/FC"]), [1]);
    }

    #[test]
    fn a_variable_that_is_filled_again_has_another_starting_point() {
        assert_eq!(starting_writes(&[".BC/DEF", START]), [0, 2]);
    }

    #[test]
    fn a_new_sign_for_an_empty_cell_is_no_new_state() {
        assert_eq!(histories(&["#BC/DEF", "0BC/DEF"]), [[".BC/DEF"]]);
    }

    #[test]
    fn a_board_is_followed_while_it_is_turned_for_the_fall() {
        let values = ["ABC/.EF", "A./BE/CF", ".A/BE/CF", ".BC/AEF"];
        assert_eq!(histories(&values), [["ABC/.EF", ".BC/AEF"]]);
    }

    #[test]
    fn there_is_no_history_if_tiles_go_in_a_value_that_is_no_board() {
        assert!(histories(&[".BC/DEF", "BCD"]).is_empty());
    }
}
