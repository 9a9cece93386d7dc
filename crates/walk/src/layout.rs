//! The ways in which a program may hold a board, and how each is read back upright.

use tiletrace_core::grid::{self, Grid};
use tiletrace_core::{EMPTY, Puzzle, WALL};

use crate::puzzles::conventions;
use crate::recording::Snapshot;

/// No border is thicker.
const MAX_PADDING: usize = 2;
/// What a program may add to a letter's place in the alphabet, if it holds numbers.
const CODES_OF_A: [u8; 3] = [b'A', 1, 0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    /// Whether each list is a column.
    pub is_transposed: bool,
    is_bottom_first: bool,
    is_right_first: bool,
}

impl Turn {
    /// Upright first. Columns are likelier to start at the bottom, as stacks do.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(|bits| Self {
            is_transposed: bits & 1 != 0,
            is_bottom_first: (bits & 1 != 0) != (bits & 2 != 0),
            is_right_first: bits & 4 != 0,
        })
    }

    fn is_top_first(self) -> bool {
        self.is_transposed && !self.is_bottom_first
    }

    pub fn transposed(self) -> Self {
        Self {
            is_transposed: !self.is_transposed,
            ..self
        }
    }

    /// How many lists hold a board of these sides, and how long each is. Or the other way round.
    pub fn sides(self, [height, width]: [usize; 2]) -> [usize; 2] {
        if self.is_transposed {
            [width, height]
        } else {
            [height, width]
        }
    }

    /// Which list holds a cell, and where.
    pub fn place(self, [height, width]: [usize; 2], [row, col]: [usize; 2]) -> [usize; 2] {
        let row = if self.is_bottom_first {
            height - 1 - row
        } else {
            row
        };
        let col = if self.is_right_first {
            width - 1 - col
        } else {
            col
        };
        self.sides([row, col])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layout {
    pub turn: Turn,
    /// The lists before the board's first, and the cells before it in each.
    padding: [usize; 2],
    /// How many lists there are, and how long they are while the board is whole.
    size: [usize; 2],
    /// Whether the lists are joined into one.
    is_flat: bool,
    /// Whether a column that has shrunk hangs from the top, as it does for a program that reads it
    /// from its start.
    is_hanging: bool,
    /// The number that stands for A, if tiles are numbers.
    pub code_of_a: Option<u8>,
}

/// Reads values as states of one board.
pub struct Decoder<'a> {
    pub start: &'a Grid,
    letters: Vec<u8>,
    has_walls: bool,
}

impl Layout {
    pub fn bare(turn: Turn, board: &Grid) -> Self {
        Self {
            turn,
            size: turn.sides(grid::sides(board)),
            ..Self::default()
        }
    }

    /// The same with its columns hanging, if they start at the top.
    pub fn hanging(self) -> Option<Self> {
        self.turn.is_top_first().then_some(Self {
            is_hanging: true,
            ..self
        })
    }
}

impl<'a> Decoder<'a> {
    pub fn new(puzzle: Puzzle, start: &'a Grid) -> Self {
        Self {
            start,
            letters: grid::letters(start),
            has_walls: conventions(puzzle).has_walls,
        }
    }

    /// A tile is one of the board's own letters. Anything else stands for empty.
    pub fn tile(&self, cell: &str, code_of_a: Option<u8>) -> Option<u8> {
        let letter = match (code_of_a, cell.as_bytes()) {
            (None, &[letter]) => letter,
            (None, _) => return None,
            (Some(code), _) => cell
                .parse::<u8>()
                .ok()?
                .checked_sub(code)?
                .checked_add(b'A')?,
        };
        self.letters.contains(&letter).then_some(letter)
    }

    /// `None` if the value has another shape.
    pub fn read(&self, value: &Snapshot, layout: Layout) -> Option<Grid> {
        let [count, length] = layout.size;
        let fits = match &value[..] {
            [only] if layout.is_flat => only.len() == count * length,
            _ => !layout.is_flat && value.len() == count,
        };
        let [height, width] = grid::sides(self.start);
        let cell = |row: usize, col: usize| {
            let Some(cell) = self.held(value, layout, [row, col]) else {
                return EMPTY;
            };
            // A program may have a sign of its own for a wall, and may make a wall of a tile.
            let is_wall =
                self.start[row][col] == WALL && cell != "." || self.has_walls && cell == "*";
            self.tile(cell, layout.code_of_a)
                .unwrap_or(if is_wall { WALL } else { EMPTY })
        };
        let row = |row: usize| (0..width).map(|col| cell(row, col)).collect();
        fits.then(|| (0..height).map(row).collect())
    }

    /// What the value has in a cell of the upright board.
    pub fn held<'v>(
        &self,
        value: &'v Snapshot,
        layout: Layout,
        cell: [usize; 2],
    ) -> Option<&'v str> {
        self.place(value, layout, cell)
            .map(|[list, at]| value[list][at].as_str())
    }

    /// Which list of the value holds a cell of the upright board, and where.
    pub fn place(&self, value: &Snapshot, layout: Layout, cell: [usize; 2]) -> Option<[usize; 2]> {
        let [list, at] = layout.turn.place(grid::sides(self.start), cell);
        let [list, mut at] = [list + layout.padding[0], at + layout.padding[1]];
        if layout.is_flat {
            let at = list * layout.size[1] + at;
            return (at < value.first()?.len()).then_some([0, at]);
        }
        let length = value.get(list)?.len();
        // A column that has grown or shrunk still stands on the floor.
        if layout.turn.is_top_first() && !layout.is_hanging {
            at = (at + length).checked_sub(layout.size[1])?;
        }
        (at < length).then_some([list, at])
    }

    /// The layouts in which the value holds the tiles of `board`, likeliest first.
    pub fn layouts(&self, value: &Snapshot, board: &Grid) -> Vec<Layout> {
        let [height, width] = grid::sides(board);
        let holds = |layout: &Layout| {
            (0..height * width)
                .map(|at| [at / width, at % width])
                .all(|[row, col]| {
                    let held = self.held(value, *layout, [row, col]);
                    held.and_then(|cell| self.tile(cell, layout.code_of_a))
                        == Some(board[row][col]).filter(u8::is_ascii_uppercase)
                })
        };
        // With one letter, a table of zeros or ones would pass for the board.
        let codes = &CODES_OF_A[..if self.letters.len() > 1 { 3 } else { 1 }];
        let codes = [None].into_iter().chain(codes.iter().copied().map(Some));
        let shapes = &shapes(value, [height, width]);
        let coded = |code_of_a| {
            shapes
                .iter()
                .map(move |&shape| Layout { code_of_a, ..shape })
        };
        codes.flat_map(coded).filter(holds).collect()
    }
}

/// Whether the board looks the same when it is turned or flipped.
pub fn is_symmetric(board: &Grid) -> bool {
    let sides @ [height, width] = grid::sides(board);
    Turn::all()
        .skip(1)
        .filter(|turn| turn.sides(sides) == sides)
        .any(|turn| {
            (0..height * width)
                .map(|at| [at / width, at % width])
                .all(|[row, col]| {
                    let [list, at] = turn.place(sides, [row, col]);
                    board[list][at] == board[row][col]
                })
        })
}

/// Each layout that a value of this size has room for.
fn shapes(value: &Snapshot, sides: [usize; 2]) -> Vec<Layout> {
    let longest = value.iter().map(Vec::len).max().unwrap_or(0);
    let mut shapes = Vec::new();
    for turn in Turn::all() {
        let needed = turn.sides(sides);
        let flat = (needed[1]..=needed[1] + 2 * MAX_PADDING)
            .filter(|&length| {
                value.len() == 1 && longest.is_multiple_of(length) && longest > length
            })
            .map(|length| ([longest / length, length], true));
        for (size, is_flat) in [([value.len(), longest], false)].into_iter().chain(flat) {
            let [Some(lists), Some(cells)] =
                [0, 1].map(|axis| size[axis].checked_sub(needed[axis]))
            else {
                continue;
            };
            // The board may also stand at the far end, under any amount of room.
            let paddings = |spare: usize| {
                (0..=spare.min(MAX_PADDING)).chain(Some(spare).filter(|&spare| spare > MAX_PADDING))
            };
            for padding in
                paddings(lists).flat_map(|first| paddings(cells).map(move |second| [first, second]))
            {
                shapes.push(Layout {
                    turn,
                    padding,
                    size,
                    is_flat,
                    ..Layout::default()
                });
            }
        }
    }
    shapes
}
