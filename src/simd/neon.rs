//! Eight lanes in a NEON register.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::lanes::lanewise;
use super::pair::Half;

#[derive(Clone, Copy)]
pub struct Register(uint16x8_t);

impl Half for Register {
    fn is_present() -> bool {
        cfg!(target_endian = "little")
    }

    #[inline(always)]
    fn from_bytes(bytes: [u8; 16]) -> Self {
        // SAFETY: any 128 bits are a value of either type.
        Self(unsafe { transmute::<[u8; 16], uint16x8_t>(bytes) })
    }

    #[inline(always)]
    fn to_bytes(self) -> [u8; 16] {
        // SAFETY: any 128 bits are a value of either type.
        unsafe { transmute::<uint16x8_t, [u8; 16]>(self.0) }
    }

    lanewise! {
        and = vandq_u16;
        or = vorrq_u16;
        without = vbicq_u16;
        plus = vaddq_u16;
        minus = vsubq_u16;
        times = vmulq_u16;
        min = vminq_u16;
        max = vmaxq_u16;
        equals = vceqq_u16;
    }

    #[inline(always)]
    fn top_nibbles(self) -> Self {
        // SAFETY: this file is compiled only where the whole build has NEON.
        Self(unsafe { vshrq_n_u16::<12>(self.0) })
    }

    #[inline(always)]
    fn pick(self, places: Self) -> Self {
        // SAFETY: this file is compiled only where the whole build has NEON.
        unsafe {
            let picked = vqtbl1q_u8(vreinterpretq_u8_u16(self.0), vreinterpretq_u8_u16(places.0));
            Self(vreinterpretq_u16_u8(picked))
        }
    }

    #[inline(always)]
    fn firsts(self, other: Self) -> Self {
        // SAFETY: this file is compiled only where the whole build has NEON.
        Self(unsafe { vcombine_u16(vget_low_u16(self.0), vget_low_u16(other.0)) })
    }

    #[inline(always)]
    fn straddle(self, other: Self) -> Self {
        // SAFETY: this file is compiled only where the whole build has NEON.
        Self(unsafe { vextq_u16::<4>(self.0, other.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: this file is compiled only where the whole build has NEON.
        unsafe { vmaxvq_u32(vreinterpretq_u32_u16(self.0)) == 0 }
    }

    #[inline(always)]
    fn highest(self) -> u16 {
        // SAFETY: this file is compiled only where the whole build has NEON.
        unsafe { vmaxvq_u16(self.0) }
    }
}
