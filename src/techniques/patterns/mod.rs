//! The names that players give to steps. They change no score: each removal is still a chain.

mod chains;
mod finned;
mod links;
mod motif;
mod naming;
mod pattern;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use chains::Family::*;
use chains::Web;
pub use links::StrongLink;
pub use motif::{Form, Motif};
pub use naming::{of_locked, shared_houses};
pub use pattern::{Pattern, UnknownPattern};

use super::{Proof, Step};
use crate::board::{Candidate, Grid};
use crate::budget::{Meter, OutOfBudget};

/// The work of looking for the fish that remove one candidate, for each cell, in a wave's units.
const FISH_COST: u64 = 1;

/// The named steps whose chains take at most `steps`, best first. Only `suspects` have such chains.
pub fn within<'a>(
    grid: &'a Grid,
    steps: usize,
    suspects: &[Candidate],
    meter: &mut Meter,
) -> Result<impl Iterator<Item = Step> + use<'a>, OutOfBudget> {
    let (web, mut motifs) = (Web::new(grid, suspects), Vec::new());
    web.search(OnePair, 2 * steps, meter, &mut motifs)?;
    for family in [OneDigit, GroupedOneDigit, Cells, Any, GroupedAny] {
        web.search(family, steps, meter, &mut motifs)?;
    }
    fish(grid, suspects, steps, meter, &mut motifs)?;
    motifs.sort_by_cached_key(|motif| {
        let nearest = motif.removals.iter().map(|&removal| distance_to_fill(grid, removal)).min();
        (motif.pattern, nearest, Reverse(motif.removals.len()))
    });
    Ok(motifs.into_iter().filter_map(move |motif| {
        let proof = |&removal| motif.own_proof(grid, removal).filter(|it| it.steps() <= steps);
        let proofs: Option<Vec<Proof>> = motif.removals.iter().map(proof).collect();
        Some(Step::named(motif, proofs?))
    }))
}

/// The fewest candidates in any constraint of this one. With two, removing it fills a cell.
pub fn distance_to_fill(grid: &Grid, candidate: Candidate) -> Option<usize> {
    grid.constraints_of(candidate).map(|own| grid.option_count(own)).min()
}

/// Every use of a chain's pattern, whatever it costs. Its special cases come last, and within
/// those two runs, the shortest first. Of chains that remove the same, the longer are left out.
pub fn every(grid: &Grid, wanted: Pattern, meter: &mut Meter) -> Result<Vec<Motif>, OutOfBudget> {
    use Pattern::*;
    let (all, mut motifs): (Vec<_>, _) = (grid.live().collect(), Vec::new());
    let mut search =
        |family, most_links| Web::new(grid, &all).search(family, most_links, meter, &mut motifs);
    match wanted {
        Pointing | Claiming => {}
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
        FinnedXWing | SashimiXWing => fish(grid, &all, 2, meter, &mut motifs)?,
        FinnedSwordfish | SashimiSwordfish => fish(grid, &all, 3, meter, &mut motifs)?,
    }
    motifs.retain(|motif| motif.pattern.is_a(wanted));
    motifs.sort_by_cached_key(|motif| {
        (motif.pattern != wanted, motif.constraints().len(), Reverse(motif.removals.len()))
    });
    let (mut shortest, mut seen) = (HashMap::new(), HashSet::new());
    motifs.retain(|motif| {
        let (length, mut own) = (motif.constraints().len(), motif.candidates(grid));
        own.sort_unstable();
        length <= *shortest.entry(motif.removals.clone()).or_insert(length)
            && seen.insert((own, motif.removals.clone()))
    });
    Ok(motifs)
}

fn fish(
    grid: &Grid,
    targets: &[Candidate],
    most_lines: usize,
    meter: &mut Meter,
    found: &mut Vec<Motif>,
) -> Result<(), OutOfBudget> {
    targets.iter().try_for_each(|&target| {
        finned::search(grid, target, most_lines, found);
        meter.spend(FISH_COST * grid.shape().cell_count() as u64)
    })
}
