//! Tables of what different digits can add up to.

use std::sync::LazyLock;

use crate::board::DigitSet;
use crate::board::cages::MAX_CAGED_SIZE;
use crate::board::fillings::DIGIT_SETS;

/// A bit for each of some totals.
pub type TotalSet = u64;

const COUNTS: usize = MAX_CAGED_SIZE + 1;
const TOTALS: usize = TotalSet::BITS as usize;

pub struct Tables {
    /// By the number of digits and their total.
    combinations: Vec<Vec<DigitSet>>,
    /// By a set of digits and a number: the totals of so many of them.
    totals: Vec<[TotalSet; COUNTS]>,
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut combinations = vec![Vec::new(); COUNTS * TOTALS];
    let mut totals = vec![[0; COUNTS]; DIGIT_SETS];
    for index in 0..DIGIT_SETS {
        let digits = DigitSet::from_mask(index as u32);
        let total: usize = digits.iter().map(|digit| usize::from(digit.value())).sum();
        combinations[digits.len() * TOTALS + total].push(digits);
        let rest = totals[index & index.wrapping_sub(1)];
        let lowest = digits.first().map_or(0, |digit| digit.value());
        totals[index] = std::array::from_fn(|count| match count {
            0 => 1,
            _ => rest[count] | rest[count - 1] << lowest,
        });
    }
    Tables { combinations, totals }
});

impl Tables {
    #[inline(always)]
    pub fn combinations(&self, count: usize, total: usize) -> &[DigitSet] {
        &self.combinations[count * TOTALS + total]
    }

    #[inline(always)]
    pub fn totals(&self, digits: DigitSet, count: usize) -> TotalSet {
        self.totals[digits.mask() as usize][count]
    }
}

#[inline(always)]
pub fn members(mut totals: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (totals != 0).then(|| totals.trailing_zeros() as usize)?;
        totals &= totals - 1;
        Some(first)
    })
}
