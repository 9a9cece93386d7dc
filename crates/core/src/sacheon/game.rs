//! The rules. Letters are numbered from 0, and a set of letters is a bit mask.

use wide::u8x16;

use super::IMPOSSIBLE;
use crate::board::PADDING;
use crate::lanes::{LANES, equal_to, load, set_bits};
use crate::{Board, Cell, EMPTY, WALL};

const LETTERS: usize = 26;

/// Stands in a set of letters for a wall, which never leaves.
const WALL_BIT: u32 = 1 << LETTERS;

/// Rows or columns this far apart share an entry of `Game::in_line`.
const LINES: usize = 128;

/// A route's first tile, its bend and its second tile. On a straight route the bend is an end.
pub type Path = [Cell; 3];

pub trait Recorder {
    /// `letter` is about to leave along `path`.
    fn remove(&mut self, _game: &Game, _letter: usize, _path: Path) {}
}

pub struct Game<'a> {
    board: &'a Board,
    /// Each letter's two cells, in reading order.
    pairs: [[Cell; 2]; LETTERS],
    standing: u32,
    /// What may stand in each row and in each column. Most legs of a sparse board need no closer look.
    in_line: [[u32; LINES]; 2],
}

impl<'a> Game<'a> {
    /// `None` unless every cell is empty, a wall, or a letter that stands twice.
    pub fn new(board: &'a Board) -> Option<Self> {
        let bytes = board.bytes();
        // Which chunks hold a tile is a matter of chance, so they are listed without a branch.
        let (mut chunks, mut count) = ([(0, 0); 2 * LETTERS + 1], 0);
        let mut walls = u8x16::ZERO;
        let mut others = |chunk: &[u8], at: usize| {
            let lanes = load(chunk, at);
            walls |= equal_to(lanes, WALL);
            (equal_to(lanes, EMPTY) | equal_to(lanes, WALL)).to_bitmask() ^ 0xffff
        };
        // The tail that fills no chunk is padding.
        for (index, chunk) in bytes.chunks_exact(PADDING).enumerate() {
            let mask = others(chunk, 0) | others(chunk, LANES) << LANES;
            *chunks.get_mut(count)? = (index * PADDING, mask);
            count += usize::from(mask != 0);
        }

        let anywhere = if walls.to_bitmask() == 0 { 0 } else { WALL_BIT };
        let mut game = Self {
            board,
            pairs: [[[0; 2]; 2]; LETTERS],
            standing: 0,
            in_line: [[anywhere; LINES]; 2],
        };
        let mut once = 0u32;
        for &(start, mask) in chunks.get(..count)? {
            for at in set_bits(mask).map(|lane| start + lane) {
                let (letter, cell) = (usize::from(bytes[at].wrapping_sub(b'A')), board.cell(at));
                let pair = game.pairs.get_mut(letter)?;
                let bit = 1 << letter;
                if game.standing & bit != 0 {
                    return None;
                }
                pair[usize::from(once & bit != 0)] = cell;
                game.standing |= once & bit;
                once |= bit;
                game.in_line[0][usize::from(cell[0]) % LINES] |= bit;
                game.in_line[1][usize::from(cell[1]) % LINES] |= bit;
            }
        }
        (once == game.standing).then_some(game)
    }

    pub fn play(&mut self, recorder: &mut impl Recorder) -> String {
        let mut order = String::with_capacity(LETTERS);
        // What last blocked each route. While that still stands, the route needs no second look.
        let mut blocked_by = [[0; 2]; LETTERS];
        'rounds: while self.standing != 0 {
            for letter in set_bits(self.standing) {
                for (route, known) in blocked_by[letter].iter_mut().enumerate() {
                    if *known & (self.standing | WALL_BIT) != 0 {
                        continue;
                    }
                    let path = self.paths(letter)[route];
                    let Some(index) = self.first_blocker(letter, path) else {
                        recorder.remove(self, letter, path);
                        self.standing ^= 1 << letter;
                        order.push(tile(letter));
                        continue 'rounds;
                    };
                    *known = bit_of(self.board.bytes()[index]);
                }
            }
            return IMPOSSIBLE.into();
        }
        order
    }

    pub fn standing(&self) -> u32 {
        self.standing
    }

    pub fn board(&self) -> &Board {
        self.board
    }

    /// Across and then down; down and then across. They cover the same cells if the pair is in line.
    #[inline(always)]
    pub fn paths(&self, letter: usize) -> [Path; 2] {
        let [from, to] = self.pairs[letter];
        [[from, [from[0], to[1]], to], [from, [to[0], from[1]], to]]
    }

    /// The index in the board's bytes of the first wall or other tile met along `path`.
    pub fn first_blocker(&self, letter: usize, [from, bend, to]: Path) -> Option<usize> {
        let solid = (self.standing | WALL_BIT) ^ 1 << letter;
        self.blocker_on_leg(from, bend, solid).or_else(|| self.blocker_on_leg(bend, to, solid))
    }

    #[inline(always)]
    fn blocker_on_leg(&self, from: Cell, to: Cell, solid: u32) -> Option<usize> {
        let axis = usize::from(from[1] == to[1]);
        if self.in_line[axis][usize::from(from[axis]) % LINES] & solid == 0 {
            return None;
        }
        let (start, end) = (self.board.index(from), self.board.index(to));
        let bytes = self.board.bytes();
        let is_solid = |at: usize| bit_of(bytes[at]) & solid != 0;
        if from[1] == to[1] {
            let (leg, stride) = (&bytes[..=end], self.board.stride());
            let mut at = start + stride;
            while *leg.get(at)? == EMPTY || !is_solid(at) {
                at += stride;
            }
            return Some(at);
        }
        // Along a row, a vector at a time. Going left, the nearest blocker is the last one found.
        let (mut left, right) = (start.min(end), start.max(end));
        let mut nearest = None;
        while left <= right {
            let within = (1 << (right + 1 - left).min(LANES)) - 1;
            for lane in set_bits(!equal_to(load(bytes, left), EMPTY).to_bitmask() & within) {
                if is_solid(left + lane) {
                    nearest = Some(left + lane);
                    if start < end {
                        return nearest;
                    }
                }
            }
            left += LANES;
        }
        nearest
    }
}

pub fn tile(letter: usize) -> char {
    char::from(b'A' + letter as u8)
}

#[inline(always)]
fn bit_of(tile_or_wall: u8) -> u32 {
    if tile_or_wall == WALL { WALL_BIT } else { 1 << (tile_or_wall - b'A') }
}
