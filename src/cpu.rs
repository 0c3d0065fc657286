//! Run-time choice of instructions. All of the crate's `unsafe` is here.
//!
//! Calling code that was compiled for AVX2 is sound only on a CPU that has it. [`tuned!`] makes
//! that call, and only after [`is_tuned`] has checked.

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
