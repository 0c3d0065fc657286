//! A set of the cells of a small grid, in one word.

use std::ops::{BitAnd, BitOr, Sub};

/// Cells by their numbers in reading order. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellBits(u128);

impl CellBits {
    pub const EMPTY: Self = Self(0);
    pub const CAPACITY: usize = u128::BITS as usize;

    #[inline(always)]
    pub fn only(cell: usize) -> Self {
        Self(1 << cell)
    }

    /// The cells whose flags, in reading order, are set.
    #[inline(always)]
    pub fn of_flags(flags: impl Iterator<Item = bool>) -> Self {
        let mut bytes = [0; Self::CAPACITY];
        bytes.iter_mut().zip(flags).for_each(|(byte, flag)| *byte = flag.into());
        // The product's top byte gathers the low bits of the eight.
        let packed =
            |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        Self(u128::from_le_bytes(std::array::from_fn(|at| packed(bytes.as_chunks().0[at]))))
    }

    #[inline(always)]
    pub fn contains(self, cell: usize) -> bool {
        self.0 >> cell & 1 == 1
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(first)
        })
    }

    /// Its connected parts, where each cell is joined to those that are `adjacent` to it.
    #[inline(always)]
    pub fn components(self, adjacent: impl Fn(usize) -> Self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let before = rest;
            let mut reached = Self::only(rest.first()?);
            while !reached.is_empty() {
                rest = rest - reached;
                reached = rest & reached.iter().map(&adjacent).fold(Self::EMPTY, BitOr::bitor);
            }
            Some(before - rest)
        })
    }
}

impl FromIterator<usize> for CellBits {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().map(Self::only).fold(Self::EMPTY, BitOr::bitor)
    }
}

impl BitOr for CellBits {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellBits {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellBits {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
