//! The ways in which a program may keep a board in its lists.
//!
//! The board `AB/CD` may be kept in any of these layouts, among many more:
//!
//! ```text
//! rows         stacks       with a border          flat     as numbers
//! [AB, CD]     [CA, DB]     [####, #AB#, #CD#]     ABCD     [[1, 2], [3, 4]]
//! ```

use tiletrace_core::grid::{self, Grid};

use crate::orientation::{Cell, Orientation};
use crate::recording::{Lists, Slot};

/// The thickest border that a program is expected to put round its board.
const MAX_BORDER_CELLS: usize = 2;

/// Says where a variable keeps each cell of the board, and how it writes a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layout {
    pub orientation: Orientation,
    /// The first slot that belongs to the board. What comes before it is a border, or spare room.
    offset: Slot,
    shape: Shape,
    /// Whether a column that has lost tiles hangs from the top, as it does for a program that takes
    /// item 0 for the top row. Otherwise it stands on the floor.
    is_hanging: bool,
    /// The number that stands for A, if tiles are numbers.
    pub code_of_a: Option<u8>,
}

/// The size of a variable while the board is whole, with its border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    list_count: usize,
    list_length: usize,
    /// Whether those lists are joined end to end into one.
    is_flat: bool,
}

impl Layout {
    /// Lists of letters that hold `board` and nothing else.
    pub fn plain(orientation: Orientation, board: &Grid) -> Self {
        let [list_count, list_length] = orientation.sides(grid::sides(board));
        let shape = Shape {
            list_count,
            list_length,
            is_flat: false,
        };
        Self::of_letters(orientation, shape, Slot::default())
    }

    /// Each layout of letters in which `value` has room for a board of these sides, the likeliest
    /// first. Only the size of the value is looked at.
    pub fn all_that_fit(value: &Lists, sides: [usize; 2]) -> Vec<Self> {
        let mut layouts = Vec::new();
        for orientation in Orientation::ALL {
            let [needed_count, needed_length] = orientation.sides(sides);
            for shape in shapes_of(value, needed_length) {
                if shape.list_count < needed_count || shape.list_length < needed_length {
                    continue;
                }
                for list in likely_offsets(shape.list_count - needed_count) {
                    for item in likely_offsets(shape.list_length - needed_length) {
                        layouts.push(Self::of_letters(orientation, shape, Slot { list, item }));
                    }
                }
            }
        }
        layouts
    }

    fn of_letters(orientation: Orientation, shape: Shape, offset: Slot) -> Self {
        Self {
            orientation,
            offset,
            shape,
            is_hanging: false,
            code_of_a: None,
        }
    }

    pub fn with_code_of_a(self, code_of_a: Option<u8>) -> Self {
        Self { code_of_a, ..self }
    }

    /// The same layout with its columns hanging. `None` unless its lists are columns from the top.
    pub fn hanging(self) -> Option<Self> {
        if !self.orientation.has_columns_from_top() {
            return None;
        }
        Some(Self {
            is_hanging: true,
            ..self
        })
    }

    /// Whether `value` can still be a board in this layout. Lists that are not joined may have any
    /// length, since programs delete tiles from them.
    pub fn fits(self, value: &Lists) -> bool {
        let shape = self.shape;
        if shape.is_flat {
            value.len() == 1 && value[0].len() == shape.list_count * shape.list_length
        } else {
            value.len() == shape.list_count
        }
    }

    /// Where `value` has a cell of a board with these sides. `None` if its list has lost that cell.
    pub fn slot_of(self, value: &Lists, sides: [usize; 2], cell: Cell) -> Option<Slot> {
        let inner = self.orientation.slot_of(sides, cell);
        let mut list = inner.list + self.offset.list;
        let mut item = inner.item + self.offset.item;
        if self.shape.is_flat {
            item += list * self.shape.list_length;
            list = 0;
        }

        let length = value.get(list)?.len();
        // A column that stands on the floor ends with the bottom row, however it grows or shrinks.
        let ends_on_floor =
            !self.shape.is_flat && self.orientation.has_columns_from_top() && !self.is_hanging;
        if ends_on_floor {
            item = (item + length).checked_sub(self.shape.list_length)?;
        }
        (item < length).then_some(Slot { list, item })
    }
}

/// The shape that `value` has. If it is a single list, also each way to cut that into lists of
/// `needed_length` and perhaps a border.
fn shapes_of(value: &Lists, needed_length: usize) -> Vec<Shape> {
    let longest = value.iter().map(Vec::len).max().unwrap_or(0);
    let mut shapes = vec![Shape {
        list_count: value.len(),
        list_length: longest,
        is_flat: false,
    }];
    if value.len() != 1 {
        return shapes;
    }
    for list_length in needed_length..=needed_length + 2 * MAX_BORDER_CELLS {
        if longest > list_length && longest.is_multiple_of(list_length) {
            shapes.push(Shape {
                list_count: longest / list_length,
                list_length,
                is_flat: true,
            });
        }
    }
    shapes
}

/// Where the board may start along an axis with `spare` more slots than it needs: after a thin
/// border, or at the far end, after all the spare room.
fn likely_offsets(spare: usize) -> Vec<usize> {
    let mut offsets: Vec<usize> = (0..=spare.min(MAX_BORDER_CELLS)).collect();
    if spare > MAX_BORDER_CELLS {
        offsets.push(spare);
    }
    offsets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::lists;

    #[test]
    fn a_short_column_stands_on_the_floor_unless_it_hangs() {
        let columns = Orientation::UPRIGHT.transposed();
        let standing = Layout::plain(columns, &grid::slashed("AB/CD"));
        let hanging = standing.hanging().unwrap();
        let value = lists("A/BD");
        let left_column =
            |layout: Layout| [0, 1].map(|row| layout.slot_of(&value, [2, 2], [row, 0]));

        let tile = Some(Slot { list: 0, item: 0 });
        assert_eq!(left_column(standing), [None, tile]);
        assert_eq!(left_column(hanging), [tile, None]);
    }

    #[test]
    fn a_board_starts_after_a_thin_border_or_at_the_far_end() {
        assert_eq!(likely_offsets(1), [0, 1]);
        assert_eq!(likely_offsets(28), [0, 1, 2, 28]);
    }

    #[test]
    fn a_value_that_is_too_small_has_no_layout() {
        assert_eq!(Layout::all_that_fit(&lists("AB/CD"), [2, 3]), []);
    }
}
