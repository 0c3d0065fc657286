//! One bit for each of 256 scenarios that are followed together.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::simd::{self, Cpu};

const WORDS: usize = 4;

/// A set of lanes.
#[derive(Clone, Copy, Debug, Default, Eq)]
#[repr(align(32))]
pub struct Lanes([u64; WORDS]);

impl Lanes {
    pub const COUNT: usize = 64 * WORDS;
    pub const NONE: Self = Self([0; WORDS]);

    /// The lanes from `start` up to, but not including, `end`.
    #[inline(always)]
    pub fn range(start: usize, end: usize) -> Self {
        static BELOW: [Lanes; Lanes::COUNT + 1] = {
            let (mut table, mut lane) = ([Lanes::NONE; Lanes::COUNT + 1], 0);
            while lane < Lanes::COUNT {
                table[lane + 1] = table[lane];
                table[lane + 1].0[lane / 64] |= 1 << (lane % 64);
                lane += 1;
            }
            table
        };
        BELOW[end] & !BELOW[start]
    }

    #[inline(always)]
    pub fn only(lane: usize) -> Self {
        Self::range(lane, lane + 1)
    }

    #[inline(always)]
    pub fn load<R: Registers>(self, registers: R) -> R::Wide {
        registers.load(self.0)
    }

    #[inline(always)]
    pub fn store<R: Registers>(registers: R, wide: R::Wide) -> Self {
        Self(registers.store(wide))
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
    type Wide: Copy
        + BitAnd<Output = Self::Wide>
        + BitOr<Output = Self::Wide>
        + Not<Output = Self::Wide>;

    fn load(self, words: [u64; WORDS]) -> Self::Wide;
    fn store(self, wide: Self::Wide) -> [u64; WORDS];
}

/// Whatever registers the compiler picks, on any CPU.
#[derive(Clone, Copy)]
pub struct Portable;

impl Registers for Portable {
    type Wide = Lanes;

    #[inline(always)]
    fn load(self, words: [u64; WORDS]) -> Lanes {
        Lanes(words)
    }

    #[inline(always)]
    fn store(self, wide: Lanes) -> [u64; WORDS] {
        wide.0
    }
}

impl<L: simd::Lanes> Registers for Cpu<L> {
    type Wide = Wide<L>;

    #[inline(always)]
    fn load(self, words: [u64; WORDS]) -> Wide<L> {
        Wide(L::from_words(words))
    }

    #[inline(always)]
    fn store(self, wide: Wide<L>) -> [u64; WORDS] {
        wide.0.to_words()
    }
}

#[derive(Clone, Copy)]
pub struct Wide<L>(L);

impl<L: simd::Lanes> BitAnd for Wide<L> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0.and(other.0))
    }
}

impl<L: simd::Lanes> BitOr for Wide<L> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }
}

impl<L: simd::Lanes> Not for Wide<L> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(L::splat(u16::MAX).without(self.0))
    }
}

impl PartialEq for Lanes {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (0..WORDS).fold(0, |differ, word| differ | (self.0[word] ^ other.0[word])) == 0
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Lanes {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign for Lanes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|word| !self.0[word]))
    }
}
