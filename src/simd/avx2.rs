//! The lanes in one AVX2 register.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lanes::{BAND_MATES, Lanes, lanewise};

pub fn is_present() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

#[derive(Clone, Copy)]
pub struct Wide(__m256i);

#[inline(always)]
fn in_each_half(bytes: [u8; 16]) -> __m256i {
    // SAFETY: any 256 bits are a value of either type.
    unsafe { transmute::<[[u8; 16]; 2], __m256i>([bytes; 2]) }
}

// SAFETY: it is one register of 256 bits.
unsafe impl Lanes for Wide {
    #[inline(always)]
    fn enter<R>(code: impl FnOnce() -> R) -> R {
        #[inline]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(code: impl FnOnce() -> R) -> R {
            code()
        }
        // SAFETY: this type is known only through a `Cpu`, made after `is_present` found the features.
        unsafe { with_features(code) }
    }

    lanewise! {
        and = _mm256_and_si256;
        or = _mm256_or_si256;
        plus = _mm256_add_epi16;
        minus = _mm256_sub_epi16;
        times = _mm256_mullo_epi16;
        min = _mm256_min_epu16;
        max = _mm256_max_epu16;
        equals = _mm256_cmpeq_epi16;
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: `self` exists only on a CPU with AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn top_nibbles(self) -> Self {
        // SAFETY: `self` exists only on a CPU with AVX2.
        Self(unsafe { _mm256_srli_epi16::<12>(self.0) })
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        // SAFETY: `self` exists only on a CPU with AVX2.
        Self(unsafe { _mm256_shuffle_epi8(in_each_half(table), self.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: `self` exists only on a CPU with AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn highest(self) -> u16 {
        // The instruction finds the least of eight, so it is given the complements.
        let complements = Self::splat(u16::MAX).without(self).0;
        // SAFETY: `self` exists only on a CPU with AVX2.
        unsafe {
            let low = _mm256_castsi256_si128(complements);
            let least = _mm_min_epu16(low, _mm256_extracti128_si256::<1>(complements));
            !(_mm_cvtsi128_si32(_mm_minpos_epu16(least)) as u16)
        }
    }

    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        let [next, after] = [in_each_half(BAND_MATES[0]), in_each_half(BAND_MATES[1])];
        // SAFETY: `self` exists only on a CPU with AVX2.
        unsafe {
            [Self(_mm256_shuffle_epi8(self.0, next)), Self(_mm256_shuffle_epi8(self.0, after))]
        }
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        // SAFETY: `self` exists only on a CPU with AVX2.
        unsafe {
            [
                Self(_mm256_permute4x64_epi64::<0b11_00_10_01>(self.0)),
                Self(_mm256_permute4x64_epi64::<0b11_01_00_10>(self.0)),
            ]
        }
    }
}
