//! The SIMD steps of the Friends4 solver. Each works on one *band*: 32 blocks of a column, from the
//! bottom up. A set of a band's blocks is a mask, with the lowest block in the lowest bit.

use wide::{u8x16, u64x2};

use crate::lanes::{LANES, load, mask_of_letters};

pub const BAND: usize = 2 * LANES;

/// The mask of a band's lowest `count` blocks, or of all if it has no more.
pub fn lowest_bits(count: usize) -> u32 {
    ((1u64 << count.min(BAND)) - 1) as u32
}

/// The blocks of a band that hold a letter.
pub fn letters_in(band: &[u8]) -> u32 {
    let lower = mask_of_letters(load(band, 0));
    let upper = mask_of_letters(load(band, LANES));
    lower | (upper << LANES)
}

/// The blocks of a band that are in the bottom row of a 2x2 square. `left` and `right` are that
/// band of two neighbouring columns, each with the one block above it.
pub fn squares_in(left: &[u8], right: &[u8]) -> u32 {
    let squares_from = |start: usize| {
        let corner = load(left, start);
        let matches_above = corner.simd_eq(load(left, start + 1));
        let matches_right = corner.simd_eq(load(right, start));
        let matches_diagonal = corner.simd_eq(load(right, start + 1));
        (matches_above & matches_right & matches_diagonal).to_bitmask()
    };
    squares_from(0) | (squares_from(LANES) << LANES)
}

/// How many blocks one entry of [`KEPT_POSITIONS`] covers.
const GROUP: usize = 8;

/// For each mask of eight blocks to remove, the positions of those that stay, one in each byte.
/// The entry for `0b0000_0101` has the bytes 1, 3, 4, 5, 6, 7, lowest first.
static KEPT_POSITIONS: [u64; 256] = {
    let mut table = [0; 256];
    let mut mask = 0;
    while mask < table.len() {
        let mut position = GROUP;
        while position > 0 {
            position -= 1;
            let is_kept = (mask >> position) & 1 == 0;
            if is_kept {
                table[mask] = (table[mask] << 8) | position as u64;
            }
        }
        mask += 1;
    }
    table
};

/// Writes the blocks of a band that are not in `removed` to the start of `target`, in their order.
/// What follows them there is of no use.
///
/// A table and a shuffle move eight blocks at a time, with no branch for the processor to guess
/// wrong.
pub fn write_kept_blocks(target: &mut [u8], band: [u8x16; 2], removed: u32) {
    /// Moves each position of a table entry on to the second group of a vector.
    const SECOND_GROUP: u64 = u64::from_ne_bytes([GROUP as u8; 8]);
    let kept_positions = |group_start: usize| {
        let removed_in_group = (removed >> group_start) as u8;
        KEPT_POSITIONS[usize::from(removed_in_group)]
    };
    let kept_below = |level: usize| (!removed & lowest_bits(level)).count_ones() as usize;

    for (half, lanes) in band.into_iter().enumerate() {
        let first_group = half * LANES;
        let second_group = first_group + GROUP;
        let positions = u64x2::from_array([
            kept_positions(first_group),
            kept_positions(second_group) + SECOND_GROUP,
        ]);
        let kept = lanes.shuffle(wide::bytemuck::cast(positions)).to_array();
        target[kept_below(first_group)..][..GROUP].copy_from_slice(&kept[..GROUP]);
        target[kept_below(second_group)..][..GROUP].copy_from_slice(&kept[GROUP..]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_found_at_its_bottom_row_also_across_the_middle_and_the_top() {
        let left = b"AA_____________BB______________CC";
        let right = b"AA.............BB..............CC";
        assert_eq!(squares_in(left, right), 1 | 1 << 15 | 1 << 31);
    }

    #[test]
    fn the_blocks_that_stay_keep_their_order() {
        let blocks = b"A-BCDEFG--HIJKL--MNOPQRSTUVWXY-Z";
        let removed = !letters_in(blocks);
        let mut target = [0; BAND];
        write_kept_blocks(&mut target, [load(blocks, 0), load(blocks, LANES)], removed);
        assert_eq!(&target[..26], b"ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    }
}
