//! Run-time choice of instructions. All of the crate's `unsafe` is here.
//!
//! Running AVX2 instructions is sound only on a CPU that has them. An `Avx2` value is the proof:
//! it can be made only after a check. No caller's code is ever placed inside `unsafe`.

use std::ops::{BitAnd, BitOr, Not};

/// `tuned!(code)` compiles the code twice, and runs it with AVX2, BMI and POPCNT if the CPU has them.
/// Only what is `#[inline(always)]` all the way down gets the faster instructions.
///
/// `tuned!(|cpu| fast, portable)` has code for each case, and gives the first its [`Registers`].
macro_rules! tuned {
    (|$cpu:ident| $fast:expr, $portable:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = match $crate::cpu::Avx2::detect() {
            Some($cpu) => $cpu.run(
                #[inline(always)]
                || $fast,
            ),
            None => $portable,
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = $portable;
        result
    }};
    ($code:expr) => {
        $crate::cpu::tuned!(|cpu| $code, $code)
    };
}
pub(crate) use tuned;

/// Defines a function whose body may call others that need AVX2, BMI or POPCNT. It returns the
/// body's result in `Some`, or `None` if the CPU lacks them.
macro_rules! kernel {
    ($(#[$doc:meta])* $vis:vis fn $name:ident($($arg:ident: $type:ty),*) -> $result:ty $body:block) => {
        $(#[$doc])*
        #[inline]
        #[cfg(target_arch = "x86_64")]
        $vis fn $name($($arg: $type),*) -> Option<$result> {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_features($($arg: $type),*) -> $result $body

            $crate::cpu::Avx2::detect()?;
            // SAFETY: `detect` found every feature enabled here.
            #[allow(unsafe_code)]
            Some(unsafe { with_features($($arg),*) })
        }

        $(#[$doc])*
        #[cfg(not(target_arch = "x86_64"))]
        $vis fn $name($(_: $type),*) -> Option<$result> {
            None
        }
    };
}
pub(crate) use kernel;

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
    use std::sync::LazyLock;

    /// Set this variable to run the portable code on any CPU.
    const PORTABLE_VARIABLE: &str = "SUDOGRADE_PORTABLE";

    /// Proof that the CPU has AVX2, BMI and POPCNT.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        #[inline]
        pub fn detect() -> Option<Self> {
            static IS_USABLE: LazyLock<bool> = LazyLock::new(|| {
                std::env::var_os(PORTABLE_VARIABLE).is_none_or(|value| value.is_empty())
                    && is_x86_feature_detected!("avx2")
                    && is_x86_feature_detected!("bmi1")
                    && is_x86_feature_detected!("bmi2")
                    && is_x86_feature_detected!("lzcnt")
                    && is_x86_feature_detected!("popcnt")
            });
            IS_USABLE.then_some(Self(()))
        }

        /// Runs `code`, which gets the instructions if it is inlined.
        #[inline(always)]
        pub fn run<R>(self, code: impl FnOnce() -> R) -> R {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_features<R>(code: impl FnOnce() -> R) -> R {
                code()
            }
            // SAFETY: `detect` found every feature enabled here.
            unsafe { with_features(code) }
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
