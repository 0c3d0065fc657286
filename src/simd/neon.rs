//! Eight lanes in a NEON register.

use std::arch::aarch64::*;

use super::lanes::lanewise;
use super::pair::Half;

#[derive(Clone, Copy)]
pub struct Register(uint16x8_t);

// SAFETY: it is one register of 128 bits.
unsafe impl Half for Register {
    fn is_present() -> bool {
        cfg!(target_endian = "little")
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
