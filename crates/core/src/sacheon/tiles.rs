//! Finds the tiles of a Sacheon board, and indexes them so that the letters on any route can be
//! looked up without walking it. Letters are numbered from 0, and a set of letters is a bit mask.

use std::hint::black_box;

use wide::u8x16;

use crate::lanes::{LANES, load, set_bits};
use crate::{Board, Cell, EMPTY, WALL};

pub const LETTERS: usize = 26;

/// The board is searched two vectors at a time, so that a mask fills a `u32`.
const CHUNK: usize = 2 * LANES;

/// A set of tiles. A pair's first tile is its letter's bit in the low half, and its second tile is
/// the same bit in the high half.
type TileSet = u64;
const SECOND_TILES: usize = 32;

pub struct Tiles {
    /// Each letter's two cells, in reading order.
    pub pairs: [[Cell; 2]; LETTERS],
    /// The letters that are on the board.
    pub letters: u32,
    pub has_walls: bool,
    /// For each row, the tiles above it. One more entry has all tiles.
    above_row: Vec<TileSet>,
    /// The same for the tiles left of each column.
    left_of_col: Vec<TileSet>,
}

impl Tiles {
    /// `None` unless every cell is empty, a wall, or a letter that stands twice.
    pub fn of(board: &Board) -> Option<Self> {
        let scan = Scan::of(board.bytes())?;
        let mut pairs = [[[0; 2]; 2]; LETTERS];
        let mut above_row = vec![0; board.height() + 1];
        let mut left_of_col = vec![0; board.width() + 1];
        let mut seen_once = 0u32;
        let mut seen_twice = 0u32;

        for chunk in &scan.chunks[..scan.chunk_count] {
            for lane in set_bits(chunk.tiles) {
                let index = chunk.start + lane;
                let letter = usize::from(board.bytes()[index].wrapping_sub(b'A'));
                if letter >= LETTERS || seen_twice & (1 << letter) != 0 {
                    return None;
                }
                // 0 for the letter's first tile, and 1 for its second.
                let end = ((seen_once >> letter) & 1) as usize;
                seen_twice |= seen_once & (1 << letter);
                seen_once |= 1 << letter;

                let [row, col] = board.cell(index);
                pairs[letter][end] = [row, col];
                let tile: TileSet = 1 << (SECOND_TILES * end + letter);
                above_row[usize::from(row) + 1] |= tile;
                left_of_col[usize::from(col) + 1] |= tile;
            }
        }
        if seen_once != seen_twice {
            return None;
        }

        accumulate(&mut above_row);
        accumulate(&mut left_of_col);
        Some(Self {
            pairs,
            letters: seen_twice,
            has_walls: scan.has_walls,
            above_row,
            left_of_col,
        })
    }

    /// The letters that stood at the start on a straight leg, those at its two ends included.
    pub fn letters_between(&self, from: Cell, to: Cell) -> u32 {
        let in_rows = tiles_within(&self.above_row, from[0], to[0]);
        let in_cols = tiles_within(&self.left_of_col, from[1], to[1]);
        let tiles = in_rows & in_cols;
        (tiles | (tiles >> SECOND_TILES)) as u32
    }
}

/// Adds to each set all those before it.
fn accumulate(sets: &mut [TileSet]) {
    let mut so_far = 0;
    for tiles in sets {
        so_far |= *tiles;
        *tiles = so_far;
    }
}

/// The tiles in the rows, or the columns, between two of them and in both.
fn tiles_within(tiles_before: &[TileSet], one_end: u16, other_end: u16) -> TileSet {
    let first = usize::from(one_end.min(other_end));
    let last = usize::from(one_end.max(other_end));
    tiles_before[last + 1] ^ tiles_before[first]
}

/// A stretch of the board's bytes that holds a tile.
#[derive(Clone, Copy, Default)]
struct Chunk {
    start: usize,
    /// A bit for each byte that is neither empty nor a wall.
    tiles: u32,
}

/// Where the tiles are. Nearly all of a large board is empty, so this is most of the solver's work.
struct Scan {
    /// Only the first `chunk_count` hold tiles. A valid board leaves the last entry spare.
    chunks: [Chunk; 2 * LETTERS + 1],
    chunk_count: usize,
    has_walls: bool,
}

impl Scan {
    /// `None` if there are more tiles than 26 pairs have.
    fn of(bytes: &[u8]) -> Option<Self> {
        // A browser rebuilds a constant vector on each turn of a loop. `black_box` keeps these from
        // looking constant.
        let [empty, wall] = black_box([EMPTY, WALL]).map(u8x16::splat);
        let mut walls = u8x16::ZERO;
        let mut tiles_in = |lanes: u8x16| {
            let is_wall = lanes.simd_eq(wall);
            walls |= is_wall;
            let not_tiles = (lanes.simd_eq(empty) | is_wall).to_bitmask();
            not_tiles ^ u32::from(u16::MAX)
        };

        let mut chunks = [Chunk::default(); 2 * LETTERS + 1];
        let mut chunk_count = 0;
        // The bytes that are left over, too few to fill a chunk, are padding.
        for (index, chunk) in bytes.chunks_exact(CHUNK).enumerate() {
            let tiles = tiles_in(load(chunk, 0)) | (tiles_in(load(chunk, LANES)) << LANES);
            // Whether a chunk holds a tile is a matter of chance, so a branch would often be
            // guessed wrong. Each chunk is written, and an empty one is then written over.
            *chunks.get_mut(chunk_count)? = Chunk {
                start: index * CHUNK,
                tiles,
            };
            chunk_count += usize::from(tiles != 0);
        }
        let has_walls = walls.to_bitmask() != 0;
        Some(Self {
            chunks,
            chunk_count,
            has_walls,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiles_of(rows: &[&str]) -> Option<Tiles> {
        Tiles::of(&Board::from_rows(rows).unwrap())
    }

    #[test]
    fn a_leg_has_the_letters_along_it() {
        let tiles = tiles_of(&["ABC", "C.A", "B.."]).unwrap();
        assert_eq!(tiles.pairs[1], [[0, 1], [2, 0]]);
        assert_eq!(tiles.letters_between([0, 2], [0, 1]), 0b110, "B and C");
        assert_eq!(tiles.letters_between([1, 1], [2, 1]), 0);
    }

    #[test]
    fn each_letter_must_stand_exactly_twice() {
        assert!(tiles_of(&["AAB"]).is_none());
        assert!(tiles_of(&["AAAA"]).is_none());
        assert!(tiles_of(&["A*A"]).is_some_and(|tiles| tiles.has_walls));
    }
}
