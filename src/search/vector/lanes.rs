//! One AVX2 register as a set of digits for each of the nine boxes.
//!
//! ```text
//! lane   0  1  2  3    4  5  6  7    8  9 10 11   12 13 14 15
//! box    1  2  3  -    4  5  6  -    7  8  9  -    -  -  -  -
//! ```
//!
//! A lane has 16 bits, of which bit `d` is digit `d + 1`. The spare lanes mix only with each other,
//! and act as boxes of an empty grid, in which nothing is ever deduced.

use std::arch::x86_64::*;

pub const ALL_DIGITS: u16 = 0x1ff;

/// The lane of the box in this band and stack.
pub const fn lane_of(band: usize, stack: usize) -> usize {
    4 * band + stack
}

#[derive(Clone, Copy)]
pub struct Lanes(__m256i);

/// Defines methods that combine two registers lane by lane.
macro_rules! lanewise {
    ($($(#[$doc:meta])* $name:ident = $intrinsic:ident;)*) => {$(
        $(#[$doc])*
        #[inline]
        #[target_feature(enable = "avx2")]
        pub fn $name(self, other: Self) -> Self {
            Self($intrinsic(self.0, other.0))
        }
    )*};
}

impl Lanes {
    lanewise! {
        and = _mm256_and_si256;
        or = _mm256_or_si256;
        plus = _mm256_add_epi16;
        minus = _mm256_sub_epi16;
        min = _mm256_min_epu16;
        max = _mm256_max_epu16;
        /// All ones in the lanes that are equal, and zero in the rest.
        equals = _mm256_cmpeq_epi16;
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn splat(value: u16) -> Self {
        Self(_mm256_set1_epi16(value as i16))
    }

    /// Each lane holds its own number.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn numbered() -> Self {
        Self(_mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn from_array(lanes: &[u16; 16]) -> Self {
        let at = |lane: usize| lanes[lane] as i16;
        #[rustfmt::skip]
        let register = _mm256_setr_epi16(
            at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7),
            at(8), at(9), at(10), at(11), at(12), at(13), at(14), at(15),
        );
        Self(register)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn to_array(self) -> [u16; 16] {
        macro_rules! extract {
            ($($lane:literal)*) => { [$(_mm256_extract_epi16::<$lane>(self.0) as u16),*] };
        }
        extract!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn without(self, other: Self) -> Self {
        Self(_mm256_andnot_si256(other.0, self.0))
    }

    /// All ones in the lanes that are empty, and zero in the rest.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn vacant(self) -> Self {
        self.equals(Self::splat(0))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn without_lowest(self) -> Self {
        self.and(self.minus(Self::splat(1)))
    }

    /// Empties the lanes that hold several digits.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn singles(self) -> Self {
        self.and(self.without_lowest().vacant())
    }

    /// Takes the lane of `fallback` wherever this one is empty.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn or_else(self, fallback: Self) -> Self {
        self.or(fallback.and(self.vacant()))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn is_zero(self) -> bool {
        _mm256_testz_si256(self.0, self.0) != 0
    }

    /// Two bits a lane, set where a comparison held.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn flags(self) -> u32 {
        _mm256_movemask_epi8(self.0) as u32
    }

    /// The greatest number in any lane that is not spare.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn highest_of_boxes(self) -> u16 {
        const BAND: i64 = 0xffff_ffff_ffff;
        let boxes = self.and(Self(_mm256_setr_epi64x(BAND, BAND, BAND, 0)));
        boxes.to_array().into_iter().fold(0, u16::max)
    }

    /// For each box, the lanes of the next box in its band and of the one after, wrapping round.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn band_mates(self) -> [Self; 2] {
        [
            Self(_mm256_shufflehi_epi16::<NEXT>(_mm256_shufflelo_epi16::<NEXT>(self.0))),
            Self(_mm256_shufflehi_epi16::<AFTER>(_mm256_shufflelo_epi16::<AFTER>(self.0))),
        ]
    }

    /// The same as [`Self::band_mates`], down each stack.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn stack_mates(self) -> [Self; 2] {
        [
            Self(_mm256_permute4x64_epi64::<NEXT>(self.0)),
            Self(_mm256_permute4x64_epi64::<AFTER>(self.0)),
        ]
    }
}

/// Shuffles that rotate three elements by one place and by two, and leave the fourth alone.
const NEXT: i32 = 0b11_00_10_01;
const AFTER: i32 = 0b11_01_00_10;

/// Like `array::from_fn`, which cannot be relied on to inline code that needs CPU features.
#[inline]
#[target_feature(enable = "avx2")]
pub fn three<T>(make: impl Fn(usize) -> T) -> [T; 3] {
    [make(0), make(1), make(2)]
}

/// The digits in any of the three.
#[inline]
#[target_feature(enable = "avx2")]
pub fn in_any([a, b, c]: [Lanes; 3]) -> Lanes {
    a.or(b).or(c)
}

/// The digits in at least two of the three.
#[inline]
#[target_feature(enable = "avx2")]
pub fn in_several([a, b, c]: [Lanes; 3]) -> Lanes {
    a.and(b).or(a.or(b).and(c))
}

/// The digits in either of the two that are not at `index`.
#[inline]
#[target_feature(enable = "avx2")]
pub fn in_others(sets: [Lanes; 3], index: usize) -> Lanes {
    sets[(index + 1) % 3].or(sets[(index + 2) % 3])
}
