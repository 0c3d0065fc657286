//! Limits on searches. They count work and never time, so results repeat on any machine.

use std::num::NonZeroU32;

use crate::cancel::Cancel;

/// A meter asks whether to stop after this much work, which is a millisecond or less.
const UNITS_BETWEEN_QUESTIONS: u64 = 1 << 16;

/// How much work the searches may do on one puzzle.
#[derive(Clone)]
pub struct Budget {
    /// A multiple of their default allowances.
    pub times: NonZeroU32,
    pub cancel: Cancel,
}

impl Budget {
    /// A meter for a search whose default allowance is `units`.
    pub fn meter(&self, units: u64) -> Meter {
        Meter::new(units.saturating_mul(self.times.get().into()), self.cancel.clone())
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self { times: NonZeroU32::MIN, cancel: Cancel::default() }
    }
}

/// A search used up its allowance, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

/// The work that a search has left, in units of its own choosing.
#[derive(Clone)]
pub struct Meter {
    left: u64,
    /// It asks whether to stop before `left` goes below this, which is never above `left`.
    next_question: u64,
    cancel: Cancel,
}

impl Meter {
    fn new(units: u64, cancel: Cancel) -> Self {
        // It asks at once, since a solve can be many small searches.
        Self { left: units, next_question: if cancel.is_possible() { units } else { 0 }, cancel }
    }

    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// A new meter with so many times what is left of this one.
    pub fn times(&self, factor: u64) -> Self {
        Self::new(self.left.saturating_mul(factor), self.cancel.clone())
    }

    /// A new meter with one of so many equal `parts` of what is left of this one.
    pub fn part(&self, parts: u64) -> Self {
        Self::new(self.left / parts, self.cancel.clone())
    }

    /// Runs `work` on a [`part`](Self::part), and pays for what it uses.
    pub fn share<T>(&mut self, parts: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = self.part(parts);
        let allowance = share.left;
        let result = work(&mut share);
        self.left -= allowance - share.left;
        self.next_question = self.next_question.min(self.left);
        result
    }

    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), OutOfBudget> {
        if units > self.left - self.next_question {
            if units > self.left || self.cancel.is_requested() {
                (self.left, self.next_question) = (0, 0);
                return Err(OutOfBudget);
            }
            self.next_question = (self.left - units).saturating_sub(UNITS_BETWEEN_QUESTIONS);
        }
        self.left -= units;
        Ok(())
    }
}
