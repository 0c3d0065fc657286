//! The ways to fill the empty cells of a sum: they make what is left of its total, and cells that
//! see each other differ.

use std::collections::BTreeSet;

use super::cages::MAX_CAGED_SIZE;
use super::{Digit, DigitSet, Member, Total};

/// Up to this many cells are tried digit by digit. More must all see each other, as a cage's do.
pub const FEW_CELLS: usize = 4;
/// How many sets of digits there are.
pub const DIGIT_SETS: usize = 1 << MAX_CAGED_SIZE;

/// A set of digits for each of a sum's empty cells.
pub type ByCell = [DigitSet; MAX_CAGED_SIZE];

/// What is left of a sum in one position.
#[derive(Clone, Copy, Default)]
pub struct OpenSum {
    pub total: Total,
    pub len: usize,
    /// Their numbers in reading order.
    pub cells: [u8; MAX_CAGED_SIZE],
    pub candidates: ByCell,
    /// For each of the first few, a bit for each later one that it does not see.
    pub unseen: [u8; FEW_CELLS],
}

/// One digit of a cage's filling, where the cells before it have taken `used`.
#[derive(Clone, Copy)]
pub struct Placing {
    /// Its cell's place in the sum.
    pub at: usize,
    pub used: DigitSet,
    pub digit: Digit,
}

/// The digits that make this total with one of these.
#[inline(always)]
pub fn partners(digits: DigitSet, total: Total) -> DigitSet {
    // Reversed, the digit d is at bit 32 - d, and its partner's bit is total - d - 1.
    let shifted = digits.mask().reverse_bits().checked_shr((33 - total) as u32);
    DigitSet::from_mask(shifted.unwrap_or(0)) & DigitSet::below(MAX_CAGED_SIZE)
}

/// The digit with this value, or none.
#[inline(always)]
fn worth(total: Total) -> DigitSet {
    DigitSet::from_mask(1_u32.checked_shl((total - 1) as u32).unwrap_or(0))
}

impl OpenSum {
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.cells[..self.len].iter().map(|&cell| cell.into())
    }

    /// The candidates that some filling uses, if there is any filling.
    #[inline]
    pub fn usable(&self) -> Option<ByCell> {
        let mut usable = ByCell::default();
        let has_filling = match self.len {
            0 => self.total == 0,
            1 => {
                usable[0] = self.candidates[0] & worth(self.total);
                !usable[0].is_empty()
            }
            2..=FEW_CELLS => {
                let few = *self.candidates.first_chunk().expect("a few are fewer");
                self.try_from(0, self.total, few, &mut usable)
            }
            _ => self.each_placing(|it| usable[it.at] = usable[it.at].with(it.digit)),
        };
        has_filling.then_some(usable)
    }

    fn try_from(
        &self,
        at: usize,
        left: Total,
        digits: [DigitSet; FEW_CELLS],
        usable: &mut ByCell,
    ) -> bool {
        let sees = |later: usize| self.unseen[at] >> later & 1 == 0;
        if at + 2 == self.len {
            let twin =
                if sees(at + 1) && left % 2 == 0 { worth(left / 2) } else { DigitSet::EMPTY };
            let own = digits[at] & (partners(digits[at + 1], left) - twin);
            (usable[at], usable[at + 1]) = (usable[at] | own, usable[at + 1] | partners(own, left));
            return !own.is_empty();
        }
        let completes = |&digit: &Digit| {
            let rest =
                std::array::from_fn(
                    |it| if sees(it) { digits[it].without(digit) } else { digits[it] },
                );
            self.try_from(at + 1, left - Total::from(digit.value()), rest, usable)
        };
        let own: DigitSet = digits[at].iter().filter(completes).collect();
        usable[at] = usable[at] | own;
        !own.is_empty()
    }

    /// Visits each placing that is part of a cage's filling, once, and after all that can follow it.
    /// Returns whether there is any filling.
    pub fn each_placing(&self, mut visit: impl FnMut(Placing)) -> bool {
        self.place_from(DigitSet::EMPTY, self.total, &mut [None; DIGIT_SETS], &mut visit)
    }

    /// `known` has the answers so far, by the digits used.
    fn place_from(
        &self,
        used: DigitSet,
        left: Total,
        known: &mut [Option<bool>; DIGIT_SETS],
        visit: &mut impl FnMut(Placing),
    ) -> bool {
        let (at, mut any) = (used.len(), false);
        if at == self.len || left <= 0 {
            return at == self.len && left == 0;
        }
        let digits = self.candidates[at] - used;
        for digit in if at + 1 == self.len { digits & worth(left) } else { digits } {
            let (next, left) = (used.with(digit), left - Total::from(digit.value()));
            let index = next.mask() as usize;
            let goes_on = known[index].unwrap_or_else(|| self.place_from(next, left, known, visit));
            known[index] = Some(goes_on);
            if goes_on {
                visit(Placing { at, used, digit });
                any = true;
            }
        }
        any
    }

    /// The digits of its fillings, each list from the lowest up, unless there are over `most` lists.
    pub fn combinations(&self, most: usize) -> Option<BTreeSet<Vec<Digit>>> {
        let mut found = BTreeSet::new();
        if self.usable().is_some() {
            self.combine(&mut Vec::new(), most, &mut found);
        }
        (found.len() <= most).then_some(found)
    }

    fn combine(&self, chosen: &mut Vec<Digit>, most: usize, found: &mut BTreeSet<Vec<Digit>>) {
        let (at, mut narrowed) = (chosen.len(), *self);
        if at == self.len {
            let mut digits = chosen.clone();
            digits.sort_unstable();
            found.insert(digits);
            return;
        }
        for digit in self.usable().map_or(DigitSet::EMPTY, |usable| usable[at]) {
            if found.len() <= most {
                narrowed.candidates[at] = DigitSet::only(digit);
                chosen.push(digit);
                narrowed.combine(chosen, most, found);
                chosen.pop();
            }
        }
    }

    /// The least and the greatest total of its cells' candidates, taken one by one.
    pub fn bounds(&self) -> [Total; 2] {
        let total = |pick: fn(DigitSet) -> Option<Digit>| {
            self.candidates
                .iter()
                .filter_map(|&it| pick(it))
                .map(|it| it.index() as Total + 1)
                .sum()
        };
        [total(DigitSet::first), total(|digits| digits.iter().last())]
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Every filling, by trying every digit in every cell.
    fn fillings(sum: &OpenSum, chosen: Vec<Digit>) -> Vec<Vec<Digit>> {
        let at = chosen.len();
        if at == sum.len {
            let total: Total = chosen.iter().map(|digit| Total::from(digit.value())).sum();
            return Vec::from_iter((total == sum.total).then_some(chosen));
        }
        let sees = |earlier: usize| sum.unseen.get(earlier).is_none_or(|it| it >> at & 1 == 0);
        let is_free = |&digit: &Digit| (0..at).all(|it| chosen[it] != digit || !sees(it));
        let digits = sum.candidates[at].iter().filter(is_free);
        digits.flat_map(|digit| fillings(sum, [&chosen[..], &[digit]].concat())).collect()
    }

    #[test]
    fn the_usable_candidates_are_those_of_the_fillings() {
        let (mut random, mut fillable) = (rand_pcg::Pcg64::seed_from_u64(1), 0);
        for _ in 0..3000 {
            let len = random.random_range(0..=7);
            let total = random.random_range(-2..=10 * len as Total);
            let unseen = if len <= FEW_CELLS { random.random() } else { [0; FEW_CELLS] };
            let mut sum = OpenSum { total, len, unseen, ..OpenSum::default() };
            sum.candidates[..len].fill_with(|| DigitSet::from_mask(random.random_range(0..512)));
            let mut all = fillings(&sum, Vec::new());
            let used =
                std::array::from_fn(|at| all.iter().filter_map(|it| it.get(at).copied()).collect());
            assert_eq!(sum.usable(), (!all.is_empty()).then_some(used));
            all.iter_mut().for_each(|digits| digits.sort());
            fillable += usize::from(!all.is_empty());
            assert_eq!(sum.combinations(usize::MAX), Some(all.into_iter().collect()));
        }
        assert!(fillable > 500);
    }
}
