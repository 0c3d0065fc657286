//! Counting the members of each group, up to two, in every lane at once.

use super::lane_set::{LaneSet, Registers};
use crate::simd::Picked;

/// Folds the first so many sets into one.
#[inline(always)]
pub fn combine<R: Registers>(
    cpu: R,
    sets: &Picked<LaneSet>,
    count: usize,
    combine: impl Fn(R::Loaded, R::Loaded) -> R::Loaded,
) -> R::Loaded {
    let mut all = cpu.load(*sets.get(0));
    for index in 1..count {
        all = combine(all, cpu.load(*sets.get(index)));
    }
    all
}

/// Which members of each group to count.
#[derive(Clone, Copy)]
pub enum Count {
    /// The tally becomes where there are any. It reports where that is news: the group was crowded.
    Filled,
    /// The tally becomes where there are two or more. It reports contradictions: none, or two where
    /// the group is met, as both are then filled.
    Alive,
}

/// Sets each group's tally from its `members`. Returns the lanes that the `count` reports.
#[inline(always)]
pub fn tally(
    cpu: impl Registers,
    group_counts: &[usize],
    mut members: Picked<LaneSet>,
    mut tallies: &mut [LaneSet],
    count: Count,
) -> LaneSet {
    let mut reported = cpu.load(LaneSet::NONE);
    for (size, &groups) in group_counts.iter().enumerate().skip(1).filter(|it| *it.1 > 0) {
        let (run, run_tallies);
        (run, (run_tallies, tallies)) = (members.take(size * groups), tallies.split_at_mut(groups));
        // The usual sizes get loops of their own, which the compiler unrolls.
        reported = reported
            | match size {
                2 => tally_run(cpu, 2, run, run_tallies, count),
                3 => tally_run(cpu, 3, run, run_tallies, count),
                4 => tally_run(cpu, 4, run, run_tallies, count),
                5 => tally_run(cpu, 5, run, run_tallies, count),
                6 => tally_run(cpu, 6, run, run_tallies, count),
                _ => tally_run(cpu, size, run, run_tallies, count),
            };
    }
    cpu.store(reported)
}

/// As [`tally`], for groups that all have `size` members.
#[inline(always)]
fn tally_run<R: Registers>(
    cpu: R,
    size: usize,
    members: Picked<LaneSet>,
    tallies: &mut [LaneSet],
    count: Count,
) -> R::Loaded {
    let none = cpu.load(LaneSet::NONE);
    let (mut in_both, mut placeable) = (none, !none);
    for (group, tally) in members.chunks(size).zip(tallies) {
        let (mut once, mut twice) = (none, none);
        for member in 0..size {
            let lanes = cpu.load(*group.get(member));
            (once, twice) = (once | lanes, twice | (once & lanes));
        }
        let new = match count {
            Count::Filled => once,
            Count::Alive => {
                placeable = placeable & once;
                twice
            }
        };
        in_both = in_both | (new & cpu.load(*tally));
        *tally = cpu.store(new);
    }
    in_both | !placeable
}
