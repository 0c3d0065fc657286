//! On a target with no vectors, a register that is never used.

use super::pair::Half;

#[derive(Clone, Copy)]
pub struct Register(#[allow(dead_code, reason = "it only gives the size")] [u8; 16]);

macro_rules! never {
    ($($name:ident($($other:ty)?) -> $result:ty;)*) => {$(
        fn $name(self $(, _: $other)?) -> $result {
            unreachable!("no `Cpu` is made for it")
        }
    )*};
}

// SAFETY: it is 128 plain bits.
unsafe impl Half for Register {
    fn is_present() -> bool {
        false
    }

    never! {
        and(Self) -> Self;
        or(Self) -> Self;
        without(Self) -> Self;
        plus(Self) -> Self;
        minus(Self) -> Self;
        times(Self) -> Self;
        min(Self) -> Self;
        max(Self) -> Self;
        equals(Self) -> Self;
        top_nibbles() -> Self;
        pick(Self) -> Self;
        firsts(Self) -> Self;
        straddle(Self) -> Self;
        is_zero() -> bool;
        highest() -> u16;
    }
}
