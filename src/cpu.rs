//! Run-time choice of instructions. All of the crate's `unsafe` is here.
//!
//! Running AVX2 instructions is sound only on a CPU that has them. [`tuned!`] runs them only after
//! [`is_tuned`] has checked, and an [`Avx2`] value can be made only there.

use std::ops::{BitAnd, BitOr, Not};

/// Set this variable to run the portable code on any CPU.
#[cfg(target_arch = "x86_64")]
const PORTABLE_VARIABLE: &str = "SUDOGRADE_PORTABLE";

/// Whether the CPU has every feature that [`tuned!`] enables, and we are allowed to use them.
#[cfg(target_arch = "x86_64")]
#[inline]
pub fn is_tuned() -> bool {
    static TUNED: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
        std::env::var_os(PORTABLE_VARIABLE).is_none_or(|value| value.is_empty())
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    });
    *TUNED
}

/// `tuned!(fast, portable)` evaluates `fast` on a CPU with AVX2, BMI and POPCNT, else `portable`.
/// `fast` may call safe functions whose `#[target_feature]` lists only those features.
///
/// `tuned!(code)` compiles the same code both ways. Only what is `#[inline(always)]` all the way
/// down gets the faster instructions.
macro_rules! tuned {
    ($code:expr) => {
        $crate::cpu::tuned!($code, $code)
    };
    ($fast:expr, $portable:expr) => {{
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code, unused_unsafe)]
        let result = if $crate::cpu::is_tuned() {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_features<R>(code: impl FnOnce() -> R) -> R {
                code()
            }
            // SAFETY: `is_tuned` found every feature enabled here.
            unsafe {
                with_features(
                    #[inline(always)]
                    || $fast,
                )
            }
        } else {
            $portable
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = $portable;
        result
    }};
}
pub(crate) use tuned;

/// A way to hold 256 bits in registers. Left to itself, the compiler often splits them up.
pub trait Registers: Copy {
    type Wide: Copy
        + BitAnd<Output = Self::Wide>
        + BitOr<Output = Self::Wide>
        + Not<Output = Self::Wide>;

    fn load(self, words: [u64; 4]) -> Self::Wide;
    fn store(self, wide: Self::Wide) -> [u64; 4];
}

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::{
        __m256i, _mm256_and_si256, _mm256_or_si256, _mm256_set1_epi8, _mm256_xor_si256,
    };
    use std::mem::transmute;
    use std::ops::{BitAnd, BitOr, Not};

    /// Proof that the CPU has AVX2.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        #[target_feature(enable = "avx2")]
        #[inline]
        pub fn new() -> Self {
            Self(())
        }
    }

    /// Only an [`Avx2`] can make one, which is what makes its operators sound.
    #[derive(Clone, Copy)]
    pub struct Wide(__m256i);

    impl super::Registers for Avx2 {
        type Wide = Wide;

        #[inline(always)]
        fn load(self, words: [u64; 4]) -> Wide {
            // SAFETY: both types are any 256 bits.
            Wide(unsafe { transmute::<[u64; 4], __m256i>(words) })
        }

        #[inline(always)]
        fn store(self, wide: Wide) -> [u64; 4] {
            // SAFETY: both types are any 256 bits.
            unsafe { transmute::<__m256i, [u64; 4]>(wide.0) }
        }
    }

    impl BitAnd for Wide {
        type Output = Self;

        #[inline(always)]
        fn bitand(self, other: Self) -> Self {
            // SAFETY: see `Wide`.
            Self(unsafe { _mm256_and_si256(self.0, other.0) })
        }
    }

    impl BitOr for Wide {
        type Output = Self;

        #[inline(always)]
        fn bitor(self, other: Self) -> Self {
            // SAFETY: see `Wide`.
            Self(unsafe { _mm256_or_si256(self.0, other.0) })
        }
    }

    impl Not for Wide {
        type Output = Self;

        #[inline(always)]
        fn not(self) -> Self {
            // SAFETY: see `Wide`.
            Self(unsafe { _mm256_xor_si256(self.0, _mm256_set1_epi8(-1)) })
        }
    }
}
