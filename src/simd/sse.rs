//! Eight lanes in an SSE register.

use std::arch::x86_64::*;

use super::lanes::lanewise;
use super::pair::Half;

#[derive(Clone, Copy)]
pub struct Register(__m128i);

// SAFETY: it is one register of 128 bits.
unsafe impl Half for Register {
    fn is_present() -> bool {
        is_x86_feature_detected!("sse4.1")
    }

    #[inline(always)]
    fn enter<R>(code: impl FnOnce() -> R) -> R {
        #[inline]
        #[target_feature(enable = "sse4.1")]
        fn with_features<R>(code: impl FnOnce() -> R) -> R {
            code()
        }
        // SAFETY: this type is known only through a `Cpu`, made after `is_present` found the features.
        unsafe { with_features(code) }
    }

    lanewise! {
        and = _mm_and_si128;
        or = _mm_or_si128;
        plus = _mm_add_epi16;
        minus = _mm_sub_epi16;
        times = _mm_mullo_epi16;
        min = _mm_min_epu16;
        max = _mm_max_epu16;
        equals = _mm_cmpeq_epi16;
        pick = _mm_shuffle_epi8;
        firsts = _mm_unpacklo_epi64;
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: `self` exists only on a CPU with SSE 4.1.
        Self(unsafe { _mm_andnot_si128(other.0, self.0) })
    }

    #[inline(always)]
    fn top_nibbles(self) -> Self {
        // SAFETY: `self` exists only on a CPU with SSE 4.1.
        Self(unsafe { _mm_srli_epi16::<12>(self.0) })
    }

    #[inline(always)]
    fn straddle(self, other: Self) -> Self {
        // SAFETY: `self` exists only on a CPU with SSE 4.1.
        Self(unsafe { _mm_alignr_epi8::<8>(other.0, self.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: `self` exists only on a CPU with SSE 4.1.
        unsafe { _mm_testz_si128(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn highest(self) -> u16 {
        // The instruction finds the least, so it is given the complements.
        let complements = Self::from_bytes([u8::MAX; 16]).without(self);
        // SAFETY: `self` exists only on a CPU with SSE 4.1.
        !(unsafe { _mm_cvtsi128_si32(_mm_minpos_epu16(complements.0)) } as u16)
    }
}
