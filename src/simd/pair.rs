//! The lanes in two 128-bit registers: the first two bands, and the third.

use super::lanes::{BAND_MATES, Lanes, reinterpret};

/// Eight lanes in one register. The operations are those of [`Lanes`].
///
/// # Safety
///
/// The type must be just 128 bits, of which any are a value.
pub unsafe trait Half: Copy {
    fn is_present() -> bool;

    #[inline(always)]
    fn enter<R>(code: impl FnOnce() -> R) -> R {
        code()
    }

    #[inline(always)]
    fn from_bytes(bytes: [u8; 16]) -> Self {
        // SAFETY: any 128 bits are a value of either type.
        unsafe { reinterpret(bytes) }
    }

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    fn top_nibbles(self) -> Self;
    /// Its bytes at these places, which are below 16.
    fn pick(self, places: Self) -> Self;
    /// The first four lanes of each.
    fn firsts(self, other: Self) -> Self;
    /// Its last four lanes, and the other's first four.
    fn straddle(self, other: Self) -> Self;
    fn is_zero(self) -> bool;
    fn highest(self) -> u16;
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Pair<H>(H, H);

macro_rules! in_both {
    ($($name:ident)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self(self.0.$name(other.0), self.1.$name(other.1))
        }
    )*};
}

// SAFETY: it is two halves of 128 bits, in order.
unsafe impl<H: Half> Lanes for Pair<H> {
    #[inline(always)]
    fn enter<R>(code: impl FnOnce() -> R) -> R {
        H::enter(code)
    }

    in_both!(and or without plus minus times min max equals);

    #[inline(always)]
    fn top_nibbles(self) -> Self {
        Self(self.0.top_nibbles(), self.1.top_nibbles())
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        Self(H::from_bytes(table).pick(self.0), H::from_bytes(table).pick(self.1))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.or(self.1).is_zero()
    }

    #[inline(always)]
    fn highest(self) -> u16 {
        self.0.max(self.1).highest()
    }

    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        let (next, after) = (H::from_bytes(BAND_MATES[0]), H::from_bytes(BAND_MATES[1]));
        [Self(self.0.pick(next), self.1.pick(next)), Self(self.0.pick(after), self.1.pick(after))]
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        let Self(upper, lower) = self;
        let spare = lower.straddle(lower);
        [
            Self(upper.straddle(lower), upper.firsts(spare)),
            Self(lower.firsts(upper), upper.straddle(spare)),
        ]
    }
}
