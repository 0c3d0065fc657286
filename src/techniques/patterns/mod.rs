//! The names that players give to steps. They change no score: each removal is still a chain.

pub mod cages;
mod chains;
mod finned;
mod link_graph;
mod links;
mod naming;
mod occurrence;
mod pattern;
mod proving;
pub mod requested;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use chains::ChainKind::{self, *};
use chains::Chains;
pub use links::StrongLink;
pub use naming::{of_locked, shared_houses};
pub use occurrence::{Form, Occurrence};
pub use pattern::{Pattern, UnknownPattern};

use super::forcing::Want;
use super::{Deduction, Proof};
use crate::board::{Candidate, Grid};
use crate::budget::{Meter, OutOfBudget};
use crate::sorting::Sorting;

/// The work of looking for the fish that remove one candidate, for each cell, in a wave's units.
const FISH_COST: u64 = 1;

/// The searches for named chains, each with the first pattern that only later ones find. `None` is fish.
const SEARCHES: [(Option<ChainKind>, Pattern); 6] = [
    (Some(OneDigit), Pattern::EmptyRectangle),
    (Some(GroupedOneDigit), Pattern::FinnedXWing),
    (None, Pattern::WWing),
    (Some(Cells), Pattern::WWing),
    (Some(Any), Pattern::GroupedWWing),
    (Some(GroupedAny), Pattern::UniqueRectangle),
];

/// The named steps whose chains take at most `steps`, best first, or just the best. Only `suspects` have
/// such chains.
pub fn within(
    grid: &Grid,
    steps: usize,
    suspects: &[Candidate],
    want: Want,
    meter: &mut Meter,
) -> Result<Vec<Deduction>, OutOfBudget> {
    let (mut occurrences, mut named) = (Vec::new(), Vec::new());
    let proved = |occurrence: Occurrence| {
        let proof = |&removal| occurrence.own_proof(grid, removal).filter(|it| it.steps() <= steps);
        let proofs: Option<Vec<Proof>> = occurrence.removals.iter().map(proof).collect();
        Some(Deduction::named(occurrence, proofs?))
    };
    cages::search(grid, suspects, &mut occurrences);
    let mut chains = Chains::new(grid, suspects);
    // A remote pair fills a cell for every two links, and any other chain for each.
    chains.search(OnePair, 2 * steps, meter, &mut occurrences)?;
    chains.narrow(steps, meter)?;
    for (family, unsettled) in SEARCHES {
        match family {
            Some(family) => chains.search(family, steps, meter, &mut occurrences)?,
            None => fish(grid, suspects, steps, meter, &mut occurrences)?,
        }
        let mut settled: Vec<_> = occurrences.extract_if(.., |it| it.pattern < unsettled).collect();
        settled.order_by(|Occurrence { pattern, removals, .. }| {
            let nearest = removals.iter().map(|&removal| distance_to_fill(grid, removal)).min();
            (*pattern, nearest, Reverse(removals.len()))
        });
        for step in settled.into_iter().filter_map(proved) {
            named.push(step);
            if want == Want::Some {
                return Ok(named);
            }
        }
    }
    Ok(named)
}

/// The fewest candidates in any constraint of this one. With two, removing it fills a cell.
pub fn distance_to_fill(grid: &Grid, candidate: Candidate) -> Option<usize> {
    grid.constraints_of(candidate).map(|own| grid.option_count(own)).min()
}

/// Every use of a chain's pattern, whatever it costs. Its special cases come last, and within
/// those two runs, the shortest first. Of chains that remove the same, the longer are left out.
pub fn every(
    grid: &Grid,
    wanted: Pattern,
    meter: &mut Meter,
) -> Result<Vec<Occurrence>, OutOfBudget> {
    use Pattern::*;
    let (all, mut occurrences): (Vec<_>, _) = (grid.live().collect(), Vec::new());
    let mut search = |family, most_links| {
        Chains::new(grid, &all).search(family, most_links, meter, &mut occurrences)
    };
    match wanted {
        CagePointing | ConflictingCombination => cages::search(grid, &all, &mut occurrences),
        RemotePair => search(OnePair, usize::MAX)?,
        XyChain => search(Cells, usize::MAX)?,
        Skyscraper | TwoStringKite | TurbotFish => search(OneDigit, 2)?,
        XChain => search(OneDigit, usize::MAX)?,
        EmptyRectangle | GroupedTwoStringKite => search(GroupedOneDigit, 2)?,
        GroupedXChain => search(GroupedOneDigit, usize::MAX)?,
        WWing => search(Any, 3)?,
        Aic => search(Any, usize::MAX)?,
        GroupedWWing => search(GroupedAny, 3)?,
        GroupedAic => search(GroupedAny, usize::MAX)?,
        FinnedXWing | SashimiXWing => fish(grid, &all, 2, meter, &mut occurrences)?,
        FinnedSwordfish | SashimiSwordfish => fish(grid, &all, 3, meter, &mut occurrences)?,
        _ => {}
    }
    occurrences.retain(|occurrence| match &occurrence.form {
        // With two candidates in its box, it is a turbot fish too, and has that name.
        Form::Chain(links) if wanted == EmptyRectangle => {
            naming::is_empty_rectangle(grid.shape(), links)
        }
        _ => occurrence.pattern.is_a(wanted),
    });
    occurrences.order_by(|occurrence| {
        (
            occurrence.pattern != wanted,
            occurrence.constraints().len(),
            Reverse(occurrence.removals.len()),
        )
    });
    let (mut shortest, mut seen) = (HashMap::new(), HashSet::new());
    occurrences.retain(|occurrence| {
        let (length, mut own) = (occurrence.constraints().len(), occurrence.candidates(grid));
        own.sort_unstable();
        length <= *shortest.entry(occurrence.removals.clone()).or_insert(length)
            && seen.insert((own, occurrence.removals.clone()))
    });
    Ok(occurrences)
}

fn fish(
    grid: &Grid,
    targets: &[Candidate],
    most_lines: usize,
    meter: &mut Meter,
    found: &mut Vec<Occurrence>,
) -> Result<(), OutOfBudget> {
    targets.iter().try_for_each(|&target| {
        finned::search(grid, target, most_lines, found);
        meter.spend(FISH_COST * grid.shape().cell_count() as u64)
    })
}
