//! 256 bits in vector registers, as a set of digits for each of the nine boxes.
//!
//! ```text
//! lane   0  1  2  3    4  5  6  7    8  9 10 11   12 13 14 15
//! box    1  2  3  -    4  5  6  -    7  8  9  -    -  -  -  -
//! ```
//!
//! A lane has 16 bits, of which bit `d` is digit `d + 1`. The spare lanes mix only with each other,
//! and act as boxes of an empty grid, in which nothing is ever deduced.

pub const ALL_DIGITS: u16 = 0x1ff;

/// Byte shuffles that rotate the first three of each four lanes by one place, and by two.
pub(super) const BAND_MATES: [[u8; 16]; 2] = [
    [2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15],
    [4, 5, 0, 1, 2, 3, 6, 7, 12, 13, 8, 9, 10, 11, 14, 15],
];

/// `transmute` for generic types. With debug assertions, `transmute_copy` slows the search by 40%.
///
/// # Safety
///
/// The bits must be a value of the new type.
#[inline(always)]
pub(super) unsafe fn reinterpret<Old: Copy, New: Copy>(old: Old) -> New {
    #[repr(C)]
    union Either<Old: Copy, New: Copy> {
        old: Old,
        new: New,
    }
    const { assert!(size_of::<Old>() == size_of::<New>()) };
    // SAFETY: the sizes are equal, and the caller answers for the bits.
    unsafe { Either { old }.new }
}

/// Operations are lane by lane, unless they say otherwise.
///
/// # Safety
///
/// The type must be just 256 bits, in the order of its lanes, of which any are a value.
pub unsafe trait Lanes: Copy {
    /// Runs code with these lanes' instructions.
    fn enter<R>(code: impl FnOnce() -> R) -> R;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// All ones in the lanes that are equal, and zero in the rest.
    fn equals(self, other: Self) -> Self;
    fn top_nibbles(self) -> Self;
    /// Replaces each byte, which must be below 16, by its entry in `table`.
    fn look_up(self, table: [u8; 16]) -> Self;

    /// Whether every lane is.
    fn is_zero(self) -> bool;
    /// The greatest number in any lane.
    fn highest(self) -> u16;
    /// For each box, the lanes of the next box in its band and of the one after, wrapping round.
    fn band_mates(self) -> [Self; 2];
    /// The same as [`Self::band_mates`], down each stack.
    fn stack_mates(self) -> [Self; 2];

    #[inline(always)]
    fn from_array(lanes: [u16; 16]) -> Self {
        // SAFETY: any 256 bits are a value of either type.
        unsafe { reinterpret(lanes) }
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        // SAFETY: any 256 bits are a value of either type.
        unsafe { reinterpret(self) }
    }

    /// The same bits, for the waves, which use them only as bits.
    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Self {
        // SAFETY: any 256 bits are a value of either type.
        unsafe { reinterpret(words) }
    }

    #[inline(always)]
    fn to_words(self) -> [u64; 4] {
        // SAFETY: any 256 bits are a value of either type.
        unsafe { reinterpret(self) }
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::from_array([value; 16])
    }

    /// From each box's lane, by band and stack.
    #[inline(always)]
    fn from_boxes([[a, b, c], [d, e, f], [g, h, i]]: [[u16; 3]; 3], x: u16) -> Self {
        Self::from_array([a, b, c, x, d, e, f, x, g, h, i, x, x, x, x, x])
    }

    /// Each lane holds its own number.
    #[inline(always)]
    fn numbered() -> Self {
        Self::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
    }

    /// Empties the spare lanes.
    #[inline(always)]
    fn of_boxes(self) -> Self {
        self.and(Self::from_boxes([[u16::MAX; 3]; 3], 0))
    }

    /// Turns each value from 1 to 9 into a set of that digit, and 0 into the empty set.
    #[inline(always)]
    fn values_to_digits(self) -> Self {
        let first_eight = self.look_up([0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]);
        first_eight.or(self.equals(Self::splat(9)).and(Self::splat(1 << 8)))
    }

    /// Turns each set of one digit into its value.
    #[inline(always)]
    fn digits_to_values(self) -> Self {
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
        self.times(Self::splat(SEQUENCE)).top_nibbles().look_up(VALUES).and(Self::splat(0xff))
    }

    /// All ones in the lanes that are empty, and zero in the rest.
    #[inline(always)]
    fn vacant(self) -> Self {
        self.equals(Self::splat(0))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.and(self.minus(Self::splat(1)))
    }

    /// Empties the lanes that hold several digits.
    #[inline(always)]
    fn singles(self) -> Self {
        self.and(self.without_lowest().vacant())
    }

    /// Takes the lane of `fallback` wherever this one is empty.
    #[inline(always)]
    fn or_else(self, fallback: Self) -> Self {
        self.or(fallback.and(self.vacant()))
    }
}

/// Defines methods that combine two registers with one intrinsic each.
#[allow(unused_macros, reason = "some targets have no vectors")]
macro_rules! lanewise {
    ($($name:ident = $intrinsic:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            // SAFETY: the intrinsic takes no pointer, and a register exists only if the CPU has it.
            #[allow(unused_unsafe)]
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}
#[allow(unused_imports)]
pub(super) use lanewise;
