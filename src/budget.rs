//! Limits on searches. They count work and never time, so results repeat on any machine.

use std::num::NonZeroU32;

/// How much work the searches may do on one puzzle, as a multiple of their default allowances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(NonZeroU32);

impl Budget {
    /// `times` the default.
    pub const fn times(times: NonZeroU32) -> Self {
        Self(times)
    }

    /// A meter for a search whose default allowance is `units`.
    pub fn meter(self, units: u64) -> Meter {
        Meter::new(units.saturating_mul(self.0.get().into()))
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self(NonZeroU32::MIN)
    }
}

/// A search used up its allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

/// The work that a search has left, in units of its own choosing.
#[derive(Clone, Copy, Debug)]
pub struct Meter {
    left: u64,
}

impl Meter {
    pub const fn new(units: u64) -> Self {
        Self { left: units }
    }

    pub const fn left(self) -> u64 {
        self.left
    }

    /// Runs `work` on one of so many equal `parts` of what is left, and keeps what it does not use.
    pub fn share<T>(&mut self, parts: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let allowance = self.left / parts;
        let mut share = Self::new(allowance);
        let result = work(&mut share);
        self.left -= allowance - share.left;
        result
    }

    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), OutOfBudget> {
        let enough = units <= self.left;
        self.left = self.left.saturating_sub(units);
        if enough { Ok(()) } else { Err(OutOfBudget) }
    }
}
