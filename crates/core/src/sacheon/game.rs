//! The rules of Sacheon. Letters are numbered from 0, and a set of letters is a bit mask.
//!
//! Tiles never move, so the letters on each route are looked up once. A route is then free as soon
//! as none of those is still standing, unless it meets a wall.

use super::IMPOSSIBLE;
use super::tiles::{LETTERS, Tiles};
use crate::lanes::{LANES, load, mask_of_byte, set_bits};
use crate::{Board, Cell, EMPTY, WALL};

/// Stands for a wall in a set of letters. Unlike a letter, it never leaves.
const WALL_BIT: u32 = 1 << LETTERS;

/// A route's first tile, its bend and its second tile. On a straight route the bend is an end.
pub type Path = [Cell; 3];

/// For each letter, what stands on each of its two routes.
type Obstacles = [[u32; 2]; LETTERS];

/// Is told what the solver does.
pub trait Recorder {
    /// `letter` has just left along `path`.
    fn removed(&mut self, _game: &Game, _letter: usize, _path: Path) {}
}

/// Records nothing, and so costs nothing.
impl Recorder for () {}

pub struct Game<'a> {
    /// The board as it was at the start.
    board: &'a Board,
    tiles: Tiles,
    /// The letters that have not been removed.
    standing: u32,
}

impl<'a> Game<'a> {
    /// `None` unless every cell is empty, a wall, or a letter that stands twice.
    pub fn new(board: &'a Board) -> Option<Self> {
        let tiles = Tiles::of(board)?;
        let standing = tiles.letters;
        Some(Self {
            board,
            tiles,
            standing,
        })
    }

    /// Removes pairs for as long as one is free. Returns their order, or [`IMPOSSIBLE`].
    pub fn play(&mut self, recorder: &mut impl Recorder) -> String {
        let mut obstacles: Obstacles = [[0; 2]; LETTERS];
        for letter in set_bits(self.standing) {
            obstacles[letter] = self.paths(letter).map(|path| self.letters_on(path));
        }

        let mut order = String::with_capacity(LETTERS);
        while self.standing != 0 {
            let Some((letter, path)) = self.first_free_pair(&mut obstacles) else {
                return IMPOSSIBLE.into();
            };
            self.standing &= !(1 << letter);
            recorder.removed(self, letter, path);
            order.push(tile(letter));
        }
        order
    }

    /// The first letter of the alphabet that can go, and its route. A wall that is found on the way
    /// is added to `obstacles`.
    fn first_free_pair(&self, obstacles: &mut Obstacles) -> Option<(usize, Path)> {
        for letter in set_bits(self.standing) {
            for (route, on_route) in obstacles[letter].iter_mut().enumerate() {
                if *on_route & self.blockers_of(letter) != 0 {
                    continue;
                }
                // Finding a wall means walking the route, so that waits until no letter is on it.
                let path = self.paths(letter)[route];
                if self.meets_wall(path) {
                    *on_route = WALL_BIT;
                    continue;
                }
                return Some((letter, path));
            }
        }
        None
    }

    pub fn standing(&self) -> u32 {
        self.standing
    }

    /// Whether nothing blocks a route of `letter`. This is quicker than walking it cell by cell.
    pub fn is_free(&self, letter: usize, path: Path) -> bool {
        let meets_letter = self.letters_on(path) & self.blockers_of(letter) != 0;
        !meets_letter && !self.meets_wall(path)
    }

    /// What a cell holds now, if that would block a route of `letter`.
    pub fn blocker_at(&self, cell: Cell, letter: usize) -> Option<u8> {
        let byte = self.board.get(cell);
        let bit = match byte {
            EMPTY => 0,
            WALL => WALL_BIT,
            _ => 1 << (byte - b'A'),
        };
        (self.blockers_of(letter) & bit != 0).then_some(byte)
    }

    /// All that a route of `letter` may not cross: walls, and the other letters that still stand.
    fn blockers_of(&self, letter: usize) -> u32 {
        let other_letters = self.standing & !(1 << letter);
        other_letters | WALL_BIT
    }

    /// A pair's two routes: across and then down, and down and then across. They cover the same
    /// cells if the pair is in one row or column.
    pub fn paths(&self, letter: usize) -> [Path; 2] {
        let [from, to] = self.tiles.pairs[letter];
        let across_first = [from, [from[0], to[1]], to];
        let down_first = [from, [to[0], from[1]], to];
        [across_first, down_first]
    }

    fn letters_on(&self, [from, bend, to]: Path) -> u32 {
        self.tiles.letters_between(from, bend) | self.tiles.letters_between(bend, to)
    }

    fn meets_wall(&self, [from, bend, to]: Path) -> bool {
        if !self.tiles.has_walls {
            return false;
        }
        let is_across_first = from[0] == bend[0] && to[1] == bend[1];
        let row_end = if is_across_first { from } else { to };
        let col_end = if is_across_first { to } else { from };
        // The row comes first, since it is searched a vector at a time.
        self.has_wall_in_row(row_end, bend) || self.has_wall_in_col(col_end, bend)
    }

    fn has_wall_in_row(&self, one_end: Cell, other_end: Cell) -> bool {
        let mut start = self.board.index(one_end.min(other_end));
        let last = self.board.index(one_end.max(other_end));
        while start <= last {
            let walls = mask_of_byte(load(self.board.bytes(), start), WALL);
            if walls != 0 {
                let first_wall = start + walls.trailing_zeros() as usize;
                return first_wall <= last;
            }
            start += LANES;
        }
        false
    }

    fn has_wall_in_col(&self, one_end: Cell, other_end: Cell) -> bool {
        let top = self.board.index(one_end.min(other_end));
        let bottom = self.board.index(one_end.max(other_end));
        let mut column = self.board.bytes()[top..=bottom]
            .iter()
            .step_by(self.board.stride());
        column.any(|&cell| cell == WALL)
    }
}

/// The letter of that number: A for 0.
pub fn tile(letter: usize) -> char {
    char::from(b'A' + letter as u8)
}
