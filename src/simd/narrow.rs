//! On a target with no vectors, a register that cannot exist.

use super::pair::Half;

#[derive(Clone, Copy)]
pub enum Register {}

macro_rules! never {
    ($($name:ident($($other:ty)?) -> $result:ty;)*) => {$(
        fn $name(self $(, _: $other)?) -> $result {
            match self {}
        }
    )*};
}

impl Half for Register {
    fn is_present() -> bool {
        false
    }

    fn from_bytes(_: [u8; 16]) -> Self {
        unreachable!("no `Cpu` is made for it")
    }

    never! {
        to_bytes() -> [u8; 16];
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
