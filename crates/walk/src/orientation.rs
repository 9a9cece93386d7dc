//! The eight ways in which a program may turn or flip a board.

use tiletrace_core::grid::{self, Grid};

use crate::recording::Slot;

/// `[row, col]` on the upright board.
pub type Cell = [usize; 2];

/// The cells of a board with these sides, in reading order.
pub fn all_cells([height, width]: [usize; 2]) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |col| [row, col]))
}

/// How a program's lists run across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Orientation {
    /// Whether each list is a column.
    pub is_transposed: bool,
    /// Whether the bottom row comes before the top one.
    is_bottom_first: bool,
    /// Whether the right column comes before the left one.
    is_right_first: bool,
}

impl Orientation {
    /// Rows from the top, each from the left.
    pub const UPRIGHT: Self = Self {
        is_transposed: false,
        is_bottom_first: false,
        is_right_first: false,
    };

    /// Columns from the left, each from the bottom. That suits a fall, since a column is a stack.
    pub const STACKS: Self = Self::UPRIGHT.transposed().upside_down();

    /// The likeliest first.
    pub const ALL: [Self; 8] = [
        Self::UPRIGHT,
        Self::STACKS,
        Self::UPRIGHT.upside_down(),
        Self::UPRIGHT.transposed(),
        Self::UPRIGHT.mirrored(),
        Self::STACKS.mirrored(),
        Self::UPRIGHT.upside_down().mirrored(),
        Self::UPRIGHT.transposed().mirrored(),
    ];

    pub fn all_but_upright() -> impl Iterator<Item = Self> {
        let all = Self::ALL.into_iter();
        all.filter(|&orientation| orientation != Self::UPRIGHT)
    }

    /// The same with columns for rows, or with rows for columns.
    pub const fn transposed(self) -> Self {
        Self {
            is_transposed: !self.is_transposed,
            ..self
        }
    }

    const fn upside_down(self) -> Self {
        Self {
            is_bottom_first: !self.is_bottom_first,
            ..self
        }
    }

    const fn mirrored(self) -> Self {
        Self {
            is_right_first: !self.is_right_first,
            ..self
        }
    }

    pub fn has_columns_from_top(self) -> bool {
        self.is_transposed && !self.is_bottom_first
    }

    /// Converts a board's `[height, width]` to the number and the length of its lists, or back.
    pub fn sides(self, [height, width]: [usize; 2]) -> [usize; 2] {
        if self.is_transposed {
            [width, height]
        } else {
            [height, width]
        }
    }

    /// Where the lists have a cell of a board with these sides.
    pub fn slot_of(self, [height, width]: [usize; 2], [mut row, mut col]: Cell) -> Slot {
        if self.is_bottom_first {
            row = height - 1 - row;
        }
        if self.is_right_first {
            col = width - 1 - col;
        }
        let [list, item] = self.sides([row, col]);
        Slot { list, item }
    }

    /// The upright board, given its lists in this orientation.
    pub fn set_upright(self, lists: &Grid) -> Grid {
        let sides = self.sides(grid::sides(lists));
        let [height, width] = sides;
        let mut upright = vec![vec![0; width]; height];
        for [row, col] in all_cells(sides) {
            let slot = self.slot_of(sides, [row, col]);
            upright[row][col] = lists[slot.list][slot.item];
        }
        upright
    }
}

/// Whether some turn or flip leaves the board looking the same.
pub fn is_symmetric(board: &Grid) -> bool {
    Orientation::all_but_upright().any(|orientation| orientation.set_upright(board) == *board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::slashed;

    #[test]
    fn each_orientation_sees_another_board_in_the_same_lists() {
        let lists = grid::slashed("AB/CD");
        let boards = Orientation::ALL.map(|orientation| slashed(&orientation.set_upright(&lists)));
        assert_eq!(
            boards,
            [
                "AB/CD", "BD/AC", "CD/AB", "AC/BD", "BA/DC", "DB/CA", "DC/BA", "CA/DB"
            ]
        );
    }

    #[test]
    fn a_board_is_symmetric_if_any_turn_or_flip_keeps_it() {
        assert!(is_symmetric(&grid::slashed("ABA/CDC")));
        assert!(is_symmetric(&grid::slashed("AB/BC")));
        assert!(!is_symmetric(&grid::slashed("AAB/ACC")));
    }
}
