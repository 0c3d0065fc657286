//! A classic 9×9 position in the vector kernels' form, and the way to and from a grid's masks.
//!
//! Nothing here branches on a cell's contents, since that costs more than the extra work.

use super::{Digit, House, HouseKind, Member, Shape};

pub const CELLS: usize = Shape::CLASSIC.cell_count();

/// Each cell's candidates, in reading order. Bit `d` is digit `d + 1`, and a cell with just one
/// counts as filled.
pub type Packed = [u16; CELLS];

/// By the mask of a cell's first eight digits: each digit's bit, in a 16-bit field of its own.
static SPREAD: [u128; 256] = {
    let (mut table, mut mask) = ([0; 256], 1_usize);
    while mask < 256 {
        table[mask] = table[mask & (mask - 1)] | 1 << (16 * mask.trailing_zeros());
        mask += 1;
    }
    table
};

#[inline(always)]
pub(super) fn pack(filled: &[Option<Digit>], masks: &[u32]) -> Packed {
    let mut cells = [0; CELLS];
    for ((cell, mask), digit) in cells.iter_mut().zip(&masks[..CELLS]).zip(&filled[..CELLS]) {
        *cell = (mask | 1 << (digit.map_or(0, Digit::value) % 16) >> 1) as u16;
    }
    cells
}

/// Writes the filled cells and every plane of masks, and returns the number of empty cells.
#[inline(always)]
pub(super) fn unpack(cells: &Packed, filled: &mut [Option<Digit>], masks: &mut [u32]) -> usize {
    let (open, planes) = masks[..4 * CELLS].split_at_mut(CELLS);
    let mut empty_cells = 0;
    for ((&cell, open), filled) in cells.iter().zip(open.iter_mut()).zip(&mut filled[..CELLS]) {
        let is_filled = (cell != 0) & (cell & cell.wrapping_sub(1) == 0);
        *open = if is_filled { 0 } else { cell.into() };
        // A power of two's exponent, in a way that the compiler can vectorise.
        let value = (f32::from(cell).to_bits() >> 23).wrapping_sub(126) as u8;
        *filled = Digit::new(if is_filled { value } else { 0 });
        empty_cells += u32::from(!is_filled);
    }
    if empty_cells == 0 {
        planes.fill(0);
        return 0;
    }
    for (plane, kind) in planes.chunks_exact_mut(CELLS).zip(HouseKind::CLASSIC) {
        for (index, places) in plane.chunks_exact_mut(9).enumerate() {
            find_places(open, House::new(kind, index), places);
        }
    }
    empty_cells as usize
}

/// Turns a house's digits by cell into its cells by digit.
#[inline(always)]
fn find_places(candidates: &[u32], house: House, places: &mut [u32]) {
    let (mut low, mut high, mut ninth) = (0_u64, 0_u64, 0);
    for slot in (0..9).rev() {
        let cell = Shape::CLASSIC.cell_at(house, Member::from_index(slot));
        let mask = candidates[Shape::CLASSIC.index_of(cell)];
        let spread = SPREAD[mask as usize % 256];
        low = 2 * low + spread as u64;
        high = 2 * high + (spread >> 64) as u64;
        ninth = 2 * ninth + (mask & 256);
    }
    for field in 0..4 {
        places[field] = u32::from((low >> (16 * field)) as u16);
        places[4 + field] = u32::from((high >> (16 * field)) as u16);
    }
    places[8] = ninth >> 8;
}
