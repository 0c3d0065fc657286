//! One bit for each of 256 scenarios that are followed together.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::simd::{self, Cpu};

const WORDS: usize = 4;

/// A set of lanes.
#[derive(Clone, Copy, Debug, Default, Eq)]
#[repr(align(32))]
pub struct LaneSet([u64; WORDS]);

impl LaneSet {
    pub const COUNT: usize = 64 * WORDS;
    pub const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    pub fn below(end: usize) -> Self {
        static BELOW: [LaneSet; LaneSet::COUNT + 1] = {
            let (mut table, mut lane) = ([LaneSet::NONE; LaneSet::COUNT + 1], 0);
            while lane < LaneSet::COUNT {
                table[lane + 1] = table[lane];
                table[lane + 1].0[lane / 64] |= 1 << (lane % 64);
                lane += 1;
            }
            table
        };
        BELOW[end]
    }

    /// The lanes from `start` up to, but not including, `end`.
    #[inline(always)]
    pub fn range(start: usize, end: usize) -> Self {
        Self::below(end) & !Self::below(start)
    }

    #[inline(always)]
    pub fn only(lane: usize) -> Self {
        Self::range(lane, lane + 1)
    }

    /// Empties each set. The compiler would call `memset`, which is slow to start on so few bytes.
    #[inline(always)]
    pub fn clear_all(sets: &mut [Self]) {
        sets.fill(std::hint::black_box(Self::NONE));
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    pub fn for_each_from_last(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate().rev() {
            while let Some(bit) = word.checked_ilog2() {
                visit(64 * index + bit as usize);
                word ^= 1 << bit;
            }
        }
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

/// A way to hold the lanes in registers. Left to itself, the compiler often splits them up.
pub trait Registers: Copy {
    type Loaded: Copy
        + BitAnd<Output = Self::Loaded>
        + BitOr<Output = Self::Loaded>
        + Not<Output = Self::Loaded>;

    fn load(self, lanes: LaneSet) -> Self::Loaded;
    fn store(self, loaded: Self::Loaded) -> LaneSet;
}

/// Whatever registers the compiler picks, on any CPU.
#[derive(Clone, Copy)]
pub struct Portable;

impl Registers for Portable {
    type Loaded = LaneSet;

    #[inline(always)]
    fn load(self, lanes: LaneSet) -> LaneSet {
        lanes
    }

    #[inline(always)]
    fn store(self, loaded: LaneSet) -> LaneSet {
        loaded
    }
}

impl<L: simd::Lanes> Registers for Cpu<L> {
    type Loaded = Loaded<L>;

    #[inline(always)]
    fn load(self, lanes: LaneSet) -> Loaded<L> {
        Loaded(L::from_words(lanes.0))
    }

    #[inline(always)]
    fn store(self, loaded: Loaded<L>) -> LaneSet {
        LaneSet(loaded.0.to_words())
    }
}

#[derive(Clone, Copy)]
pub struct Loaded<L>(L);

impl<L: simd::Lanes> BitAnd for Loaded<L> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0.and(other.0))
    }
}

impl<L: simd::Lanes> BitOr for Loaded<L> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }
}

impl<L: simd::Lanes> Not for Loaded<L> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(L::splat(u16::MAX).without(self.0))
    }
}

impl PartialEq for LaneSet {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (0..WORDS).fold(0, |differ, word| differ | (self.0[word] ^ other.0[word])) == 0
    }
}

impl BitAnd for LaneSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for LaneSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign for LaneSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for LaneSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|word| !self.0[word]))
    }
}
