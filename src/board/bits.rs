//! Small typed sets, one bit a member.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

/// Something numbered from 0 to 31, so that a [`Bits`] can hold it.
pub trait Member: Copy + Eq {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

/// A cell's position among those of a house, from 0, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(u8);

impl Member for Slot {
    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline(always)]
    fn index(self) -> usize {
        self.0.into()
    }
}

pub type SlotSet = Bits<Slot>;

/// A set of `T`. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits<T>(u32, PhantomData<T>);

impl<T: Member> Bits<T> {
    pub const EMPTY: Self = Self::from_mask(0);

    /// The set whose member `i` is bit `i` of `mask`.
    #[inline(always)]
    pub const fn from_mask(mask: u32) -> Self {
        Self(mask, PhantomData)
    }

    #[inline(always)]
    pub const fn mask(self) -> u32 {
        self.0
    }

    /// The members numbered below `count`.
    #[inline(always)]
    pub const fn below(count: usize) -> Self {
        Self::from_mask((1 << count) - 1)
    }

    /// The positions of the masks that pass the test. There must be at most 32 masks.
    #[inline(always)]
    pub fn matching(masks: &[u32], test: impl Fn(u32) -> bool) -> Self {
        let mut passed = 0;
        for (index, &mask) in masks.iter().enumerate() {
            passed |= u32::from(test(mask)) << index;
        }
        Self::from_mask(passed)
    }

    #[inline(always)]
    pub fn only(member: T) -> Self {
        Self::from_mask(1 << member.index())
    }

    #[inline(always)]
    pub fn with(self, member: T) -> Self {
        self | Self::only(member)
    }

    #[inline(always)]
    pub fn without(self, member: T) -> Self {
        self - Self::only(member)
    }

    /// Without the member if it has it, and otherwise with it.
    #[inline(always)]
    pub fn toggled(self, member: T) -> Self {
        Self::from_mask(self.0 ^ Self::only(member).0)
    }

    #[inline(always)]
    pub fn contains(self, member: T) -> bool {
        self.0 >> member.index() & 1 == 1
    }

    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn first(self) -> Option<T> {
        (self.0 != 0).then(|| T::from_index(self.0.trailing_zeros() as usize))
    }

    /// The member, if there is exactly one.
    #[inline(always)]
    pub fn sole(self) -> Option<T> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    #[inline(always)]
    pub fn iter(self) -> Members<T> {
        Members(self)
    }
}

impl<T: Member> Default for Bits<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// The members of a set, lowest first.
#[derive(Clone)]
pub struct Members<T>(Bits<T>);

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        let first = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(first)
    }
}

impl<T: Member> IntoIterator for Bits<T> {
    type Item = T;
    type IntoIter = Members<T>;

    #[inline(always)]
    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Member> FromIterator<T> for Bits<T> {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T: Member> BitOr for Bits<T> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_mask(self.0 | other.0)
    }
}

impl<T: Member> BitAnd for Bits<T> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_mask(self.0 & other.0)
    }
}

impl<T: Member> Sub for Bits<T> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_mask(self.0 & !other.0)
    }
}

impl<T: Member + fmt::Debug> fmt::Debug for Bits<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
