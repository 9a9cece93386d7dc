//! Works on sixteen cells at a time, with SIMD. Each cell is one *lane* of a vector. The `wide`
//! crate gives the same safe code on wasm, x86 and Arm.

use wide::u8x16;

pub const LANES: usize = 16;

/// The sixteen bytes from `start`.
pub fn load(bytes: &[u8], start: usize) -> u8x16 {
    let mut lanes = [0; LANES];
    lanes.copy_from_slice(&bytes[start..start + LANES]);
    u8x16::from_array(lanes)
}

pub fn store(bytes: &mut [u8], start: usize, lanes: u8x16) {
    bytes[start..start + LANES].copy_from_slice(&lanes.to_array());
}

/// A bit for each lane that holds `byte`.
pub fn mask_of_byte(lanes: u8x16, byte: u8) -> u32 {
    lanes.simd_eq(u8x16::splat(byte)).to_bitmask()
}

/// A bit for each lane that holds one of A-Z.
pub fn mask_of_letters(lanes: u8x16) -> u32 {
    // A byte below A wraps round to a large number, so one comparison is enough.
    let alphabet_index = lanes - u8x16::splat(b'A');
    let is_letter = alphabet_index.simd_le(u8x16::splat(b'Z' - b'A'));
    is_letter.to_bitmask()
}

/// Swaps the rows and columns of a 16x16 block.
pub fn transpose(mut block: [u8x16; LANES]) -> [u8x16; LANES] {
    // An interleave rotates the eight bits of a byte's position by one. So four of them swap the
    // four bits of its row with those of its column.
    for _ in 0..4 {
        block = interleave(block);
    }
    block
}

/// Shuffles the upper half of a block into the lower half, byte by byte, as one riffles cards.
fn interleave(block: [u8x16; LANES]) -> [u8x16; LANES] {
    const HALF: usize = LANES / 2;
    let mut shuffled = block;
    for row in 0..HALF {
        shuffled[2 * row] = block[row].interleave_low(block[row + HALF]);
        shuffled[2 * row + 1] = block[row].interleave_high(block[row + HALF]);
    }
    shuffled
}

/// The positions of the set bits, lowest first.
pub fn set_bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let lowest = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_have_the_first_cell_in_their_lowest_bit() {
        let lanes = load(b"A.Z*@[.........B", 0);
        assert_eq!(Vec::from_iter(set_bits(mask_of_letters(lanes))), [0, 2, 15]);
        assert_eq!(Vec::from_iter(set_bits(mask_of_byte(lanes, b'*'))), [3]);
    }

    #[test]
    fn transposing_swaps_rows_and_columns() {
        let bytes: Vec<u8> = (0..=255).collect();
        let block = std::array::from_fn(|row| load(&bytes, row * LANES));
        for (col, lanes) in transpose(block).iter().enumerate() {
            let wanted: [u8; LANES] = std::array::from_fn(|row| bytes[row * LANES + col]);
            assert_eq!(lanes.to_array(), wanted);
        }
    }
}
