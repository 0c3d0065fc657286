//! The run-time choice of instructions, and a lane type for each. All of the crate's `unsafe` is here.
//!
//! An instruction is sound only on a CPU that has it. So no lane type can be named outside this
//! module: code learns of one only from a [`Cpu`], which is made only after a check.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lanes;
#[cfg_attr(target_arch = "x86_64", path = "sse.rs")]
#[cfg_attr(all(target_arch = "aarch64", target_feature = "neon"), path = "neon.rs")]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "wasm.rs")]
mod narrow;
mod pair;
mod picks;
#[cfg(test)]
mod tests;

use std::marker::PhantomData;
use std::sync::LazyLock;

pub use lanes::{ALL_DIGITS, Lanes};
use pair::{Half, Pair};
pub use picks::{Picked, Picks};

/// Set this variable to run no vector kernel, on any CPU.
const PORTABLE_VARIABLE: &str = "SUDOGRADE_PORTABLE";
/// Set this one to 128 to use 128-bit vectors where there are wider ones.
#[cfg(target_arch = "x86_64")]
const WIDTH_VARIABLE: &str = "SUDOGRADE_VECTORS";

/// Proof that the CPU has the instructions of the lanes `L`.
#[derive(Clone, Copy)]
pub struct Cpu<L>(PhantomData<L>);

impl<L: Lanes> Cpu<L> {
    #[inline(always)]
    pub fn run<R>(self, code: impl FnOnce() -> R) -> R {
        L::enter(code)
    }
}

#[derive(Clone, Copy)]
pub enum Vectors {
    /// AVX2, with BMI and POPCNT.
    #[cfg(target_arch = "x86_64")]
    Wide(Cpu<avx2::Wide>),
    /// SSE 4.1, NEON or WebAssembly's.
    Narrow(Cpu<Pair<narrow::Register>>),
    None,
}

impl Vectors {
    #[inline]
    pub fn chosen() -> Self {
        static CHOSEN: LazyLock<Vectors> = LazyLock::new(|| {
            if std::env::var_os(PORTABLE_VARIABLE).is_some_and(|value| !value.is_empty()) {
                return Vectors::None;
            }
            #[cfg(target_arch = "x86_64")]
            if avx2::is_present() && std::env::var_os(WIDTH_VARIABLE).is_none_or(|it| it != "128") {
                return Vectors::Wide(Cpu(PhantomData));
            }
            match narrow::Register::is_present() {
                true => Vectors::Narrow(Cpu(PhantomData)),
                false => Vectors::None,
            }
        });
        *CHOSEN
    }
}

/// `vectored!(|cpu| code)` compiles the code for each width, and runs it with the chosen [`Cpu`]. It
/// gives `None` if there is none. Only what is `#[inline(always)]` all the way down gets the
/// instructions, and a kernel is many times slower without them.
macro_rules! vectored {
    (|$cpu:ident| $code:expr) => {
        match $crate::simd::Vectors::chosen() {
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Vectors::Wide($cpu) => Some($cpu.run(
                #[inline(always)]
                || $code,
            )),
            $crate::simd::Vectors::Narrow($cpu) => Some($cpu.run(
                #[inline(always)]
                || $code,
            )),
            $crate::simd::Vectors::None => None,
        }
    };
}
pub(crate) use vectored;

/// `tuned!(code)` runs plain code with AVX2, BMI and POPCNT if the CPU has them, under the same rule
/// of inlining. Other CPUs have no instructions to add to those of a plain build. A debug build is
/// spared the second copy.
macro_rules! tuned {
    ($code:expr) => {
        match $crate::simd::Vectors::chosen() {
            #[cfg(all(target_arch = "x86_64", not(debug_assertions)))]
            $crate::simd::Vectors::Wide(cpu) => cpu.run(
                #[inline(always)]
                || $code,
            ),
            _ => $code,
        }
    };
}
pub(crate) use tuned;
