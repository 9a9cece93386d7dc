//! The rules. Letters are numbered from 0, and a set of letters is a bit mask.

use std::hint::black_box;

use wide::u8x16;

use super::IMPOSSIBLE;
use crate::board::PADDING;
use crate::lanes::{LANES, equal_to, load, set_bits};
use crate::{Board, Cell, EMPTY, WALL};

const LETTERS: usize = 26;

/// Stands in a set of letters for a wall, which never leaves.
const WALL_BIT: u32 = 1 << LETTERS;

/// A route's first tile, its bend and its second tile. On a straight route the bend is an end.
pub type Path = [Cell; 3];

pub trait Recorder {
    /// `letter` is about to leave along `path`.
    fn remove(&mut self, _game: &Game, _letter: usize, _path: Path) {}
}

/// Hears nothing, and so costs nothing.
impl Recorder for () {}

pub struct Game<'a> {
    board: &'a Board,
    /// Each letter's two cells, in reading order.
    pairs: [[Cell; 2]; LETTERS],
    standing: u32,
    has_walls: bool,
    /// The tiles above each row, and those left of each column. A pair's first tile is a bit of the
    /// low half, and its second tile the same bit of the high half.
    tiles_before: [Vec<u64>; 2],
}

impl<'a> Game<'a> {
    /// `None` unless every cell is empty, a wall, or a letter that stands twice.
    pub fn new(board: &'a Board) -> Option<Self> {
        let bytes = board.bytes();
        // Which chunks hold a tile is a matter of chance, so they are listed without a branch.
        let (mut chunks, mut count) = ([(0, 0); 2 * LETTERS + 1], 0);
        let mut walls = u8x16::ZERO;
        // A browser rebuilds a constant vector on each turn of a loop. `black_box` keeps these from
        // looking constant.
        let [empty, wall] = black_box([EMPTY, WALL]).map(u8x16::splat);
        let mut others = |chunk: &[u8], at: usize| {
            let lanes = load(chunk, at);
            walls |= lanes.simd_eq(wall);
            (lanes.simd_eq(empty) | lanes.simd_eq(wall)).to_bitmask() ^ 0xffff
        };
        // The tail that fills no chunk is padding.
        for (index, chunk) in bytes.chunks_exact(PADDING).enumerate() {
            let mask = others(chunk, 0) | others(chunk, LANES) << LANES;
            *chunks.get_mut(count)? = (index * PADDING, mask);
            count += usize::from(mask != 0);
        }

        let mut pairs = [[[0; 2]; 2]; LETTERS];
        let mut tiles_before = [vec![0; board.height() + 1], vec![0; board.width() + 1]];
        let (mut once, mut twice) = (0u32, 0u32);
        for &(start, mask) in chunks.get(..count)? {
            for at in set_bits(mask).map(|lane| start + lane) {
                let (letter, cell) = (usize::from(bytes[at].wrapping_sub(b'A')), board.cell(at));
                let pair = pairs.get_mut(letter).filter(|_| twice >> letter & 1 == 0)?;
                let end = (once >> letter & 1) as usize;
                pair[end] = cell;
                twice |= once & 1 << letter;
                once |= 1 << letter;
                tiles_before[0][usize::from(cell[0]) + 1] |= 1 << (32 * end + letter);
                tiles_before[1][usize::from(cell[1]) + 1] |= 1 << (32 * end + letter);
            }
        }
        for lines in &mut tiles_before {
            let mut so_far = 0;
            for tiles in lines {
                so_far |= *tiles;
                *tiles = so_far;
            }
        }
        let has_walls = walls.to_bitmask() != 0;
        (once == twice).then_some(Self {
            board,
            pairs,
            standing: twice,
            has_walls,
            tiles_before,
        })
    }

    pub fn play(&mut self, recorder: &mut impl Recorder) -> String {
        let mut in_the_way = [[0; 2]; LETTERS];
        for letter in set_bits(self.standing) {
            let [first, second] = self.paths(letter);
            in_the_way[letter] = [self.letters_on(first), self.letters_on(second)];
        }
        let mut order = String::with_capacity(LETTERS);
        'rounds: while self.standing != 0 {
            for letter in set_bits(self.standing) {
                for (route, blockers) in in_the_way[letter].iter_mut().enumerate() {
                    if *blockers & self.blocking(letter) != 0 {
                        continue;
                    }
                    // Finding a wall takes a walk, which is put off until no letter is in the way.
                    let path = self.paths(letter)[route];
                    if self.has_walls && self.meets_wall(path) {
                        *blockers = WALL_BIT;
                        continue;
                    }
                    recorder.remove(self, letter, path);
                    self.standing ^= 1 << letter;
                    order.push(tile(letter));
                    continue 'rounds;
                }
            }
            return IMPOSSIBLE.into();
        }
        order
    }

    pub fn standing(&self) -> u32 {
        self.standing
    }

    /// Whether a cell that held `byte` at the start is in the way of `letter` now.
    pub fn is_solid(&self, byte: u8, letter: usize) -> bool {
        byte == WALL || byte != EMPTY && self.blocking(letter) >> (byte - b'A') & 1 != 0
    }

    /// All that a route of `letter` may not cross.
    fn blocking(&self, letter: usize) -> u32 {
        self.standing & !(1 << letter) | WALL_BIT
    }

    pub fn board(&self) -> &Board {
        self.board
    }

    /// Across and then down; down and then across. They cover the same cells if the pair is in
    /// line.
    #[inline(always)]
    pub fn paths(&self, letter: usize) -> [Path; 2] {
        let [from, to] = self.pairs[letter];
        [[from, [from[0], to[1]], to], [from, [to[0], from[1]], to]]
    }

    /// The letters that stood along `path` at the start, those at its ends included. A leg's tiles
    /// are those that are both within its rows and within its columns.
    #[inline(always)]
    fn letters_on(&self, [from, bend, to]: Path) -> u32 {
        let up_to_bend = |end: Cell, axis: usize| {
            let (before, low) = (&self.tiles_before[axis], end[axis].min(bend[axis]));
            before[usize::from(end[axis].max(bend[axis])) + 1] ^ before[usize::from(low)]
        };
        let tiles =
            up_to_bend(from, 0) & up_to_bend(from, 1) | up_to_bend(to, 0) & up_to_bend(to, 1);
        (tiles | tiles >> 32) as u32
    }

    /// Looks along the row first, which goes a vector at a time.
    fn meets_wall(&self, [from, bend, to]: Path) -> bool {
        let leg = |end: Cell| {
            (
                self.board.index(end.min(bend)),
                self.board.index(end.max(bend)),
            )
        };
        let is_across_first = from[0] == bend[0] && to[1] == bend[1];
        let ((mut left, right), (mut top, bottom)) = if is_across_first {
            (leg(from), leg(to))
        } else {
            (leg(to), leg(from))
        };
        let bytes = self.board.bytes();
        while left <= right {
            let walls = equal_to(load(bytes, left), WALL).to_bitmask();
            if walls != 0 && left + walls.trailing_zeros() as usize <= right {
                return true;
            }
            left += LANES;
        }
        while bytes[..=bottom].get(top).is_some_and(|&cell| cell != WALL) {
            top += self.board.stride();
        }
        top <= bottom
    }
}

pub fn tile(letter: usize) -> char {
    char::from(b'A' + letter as u8)
}
