//! Eight lanes in a WebAssembly vector.

use std::arch::wasm32::*;

use super::lanes::lanewise;
use super::pair::Half;

#[derive(Clone, Copy)]
pub struct Register(v128);

// SAFETY: it is one register of 128 bits.
unsafe impl Half for Register {
    fn is_present() -> bool {
        true
    }

    lanewise! {
        and = v128_and;
        or = v128_or;
        without = v128_andnot;
        plus = u16x8_add;
        minus = u16x8_sub;
        times = u16x8_mul;
        min = u16x8_min;
        max = u16x8_max;
        equals = u16x8_eq;
        pick = u8x16_swizzle;
    }

    #[inline(always)]
    fn top_nibbles(self) -> Self {
        Self(u16x8_shr(self.0, 12))
    }

    #[inline(always)]
    fn firsts(self, other: Self) -> Self {
        Self(u64x2_shuffle::<0, 2>(self.0, other.0))
    }

    #[inline(always)]
    fn straddle(self, other: Self) -> Self {
        Self(u64x2_shuffle::<1, 2>(self.0, other.0))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(self.0)
    }

    #[inline(always)]
    fn highest(self) -> u16 {
        let four = u16x8_max(self.0, u64x2_shuffle::<1, 0>(self.0, self.0));
        let two = u16x8_max(four, u64x2_shr(four, 32));
        u16x8_extract_lane::<0>(u16x8_max(two, u64x2_shr(two, 16)))
    }
}
