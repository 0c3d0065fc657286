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

/// Like `array::from_fn` for three elements, but with no closure that might escape inlining.
macro_rules! three {
    (|$index:ident| $element:expr) => {
        three!(|$index| $element, 0 1 2)
    };
    (|$index:ident| $element:expr, $($value:literal)*) => {
        [$({
            let $index: usize = $value;
            $element
        }),*]
    };
}
pub(crate) use three;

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

    /// From each box's lane, by band and stack.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn from_boxes(boxes: [[u16; 3]; 3], spare: u16) -> Self {
        let [[a, b, c], [d, e, f], [g, h, i]] =
            three!(|band| three!(|stack| boxes[band][stack] as i16));
        let x = spare as i16;
        Self(_mm256_setr_epi16(a, b, c, x, d, e, f, x, g, h, i, x, x, x, x, x))
    }

    /// Each band's four lanes.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn to_bands(self) -> [[u16; 4]; 3] {
        let lanes = |band: i64| {
            [band as u16, (band >> 16) as u16, (band >> 32) as u16, (band >> 48) as u16]
        };
        [
            lanes(_mm256_extract_epi64::<0>(self.0)),
            lanes(_mm256_extract_epi64::<1>(self.0)),
            lanes(_mm256_extract_epi64::<2>(self.0)),
        ]
    }

    /// All ones in the spare lanes.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn spares() -> Self {
        Self(_mm256_setr_epi64x(-1 << 48, -1 << 48, -1 << 48, -1))
    }

    /// Turns each value from 1 to 9 into a set of that digit, and 0 into the empty set.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn values_to_digits(self) -> Self {
        let first_eight = self.look_up([0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]);
        first_eight.or(self.equals(Self::splat(9)).and(Self::splat(1 << 8)))
    }

    /// Turns each set of one digit into its value.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn digits_to_values(self) -> Self {
        // Multiplying by a de Bruijn sequence leaves a different top nibble for each power of two.
        const SEQUENCE: u16 = 0x0f65;
        const VALUES: [u8; 16] = {
            let (mut values, mut bit) = ([0; 16], 0);
            while bit < 9 {
                values[(SEQUENCE << bit >> 12) as usize] = bit + 1;
                bit += 1;
            }
            values
        };
        let product = _mm256_mullo_epi16(self.0, Self::splat(SEQUENCE).0);
        Self(_mm256_srli_epi16::<12>(product)).look_up(VALUES).and(Self::splat(0xff))
    }

    /// Replaces each byte, which must be below 16, by its entry in `table`.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn look_up(self, table: [u8; 16]) -> Self {
        let table = i128::from_le_bytes(table);
        let (low, high) = (table as i64, (table >> 64) as i64);
        Self(_mm256_shuffle_epi8(_mm256_setr_epi64x(low, high, low, high), self.0))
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
        // The instruction finds the least of eight, so it is given the complements.
        let complements = Self::splat(u16::MAX).without(self).or(Self::spares()).0;
        let (low, high) =
            (_mm256_castsi256_si128(complements), _mm256_extracti128_si256::<1>(complements));
        !(_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(low, high))) as u16)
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

/// Within each band, swaps lane `i` of register `j` with lane `j` of register `i`. The fourth
/// lanes come out empty.
#[inline]
#[target_feature(enable = "avx2")]
pub fn transpose([a, b, c]: [Lanes; 3]) -> [Lanes; 3] {
    let zero = _mm256_setzero_si256();
    let (ab_low, ab_high) = (_mm256_unpacklo_epi16(a.0, b.0), _mm256_unpackhi_epi16(a.0, b.0));
    let (c_low, c_high) = (_mm256_unpacklo_epi16(c.0, zero), _mm256_unpackhi_epi16(c.0, zero));
    let first_two = [_mm256_unpacklo_epi32(ab_low, c_low), _mm256_unpacklo_epi32(ab_high, c_high)];
    let third = [_mm256_unpackhi_epi32(ab_low, c_low), _mm256_unpackhi_epi32(ab_high, c_high)];
    [
        Lanes(_mm256_unpacklo_epi64(first_two[0], first_two[1])),
        Lanes(_mm256_unpackhi_epi64(first_two[0], first_two[1])),
        Lanes(_mm256_unpacklo_epi64(third[0], third[1])),
    ]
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
