//! Sixteen cells at a time. `wide` gives the same safe code on wasm, x86 and Arm.

use wide::u8x16;

pub const LANES: usize = 16;

#[inline(always)]
pub fn load(bytes: &[u8], at: usize) -> u8x16 {
    let mut lanes = [0; LANES];
    lanes.copy_from_slice(&bytes[at..at + LANES]);
    u8x16::from_array(lanes)
}

#[inline(always)]
pub fn store(bytes: &mut [u8], at: usize, lanes: u8x16) {
    bytes[at..at + LANES].copy_from_slice(&lanes.to_array());
}

/// All ones in each lane that holds `byte`.
#[inline(always)]
pub fn equal_to(lanes: u8x16, byte: u8) -> u8x16 {
    lanes.simd_eq(u8x16::splat(byte))
}

/// All ones in each lane that holds one of A-Z.
#[inline(always)]
pub fn letters(lanes: u8x16) -> u8x16 {
    (lanes - u8x16::splat(b'A')).simd_le(u8x16::splat(b'Z' - b'A'))
}

/// Swaps the rows and columns of a 16x16 block: four perfect shuffles do that.
#[inline(always)]
pub fn transpose(block: [u8x16; LANES]) -> [u8x16; LANES] {
    interleave(interleave(interleave(interleave(block))))
}

/// Written out, because a size-tuned build would keep a loop and spill the block to memory.
#[inline(always)]
#[rustfmt::skip]
fn interleave(block: [u8x16; LANES]) -> [u8x16; LANES] {
    let low = |row: usize| block[row].interleave_low(block[row + 8]);
    let high = |row: usize| block[row].interleave_high(block[row + 8]);
    [
        low(0), high(0), low(1), high(1), low(2), high(2), low(3), high(3),
        low(4), high(4), low(5), high(5), low(6), high(6), low(7), high(7),
    ]
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn set_bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
