//! The search that belongs to each technique.

use super::{Score, Sink, Technique, fish, locked, sets, singles, sums, wings};
use crate::board::{Grid, SumKind};
use crate::simd::tuned;

/// Reports every use of a technique, at one of its scores, in the grid. For chains, see `forcing`.
pub fn find(technique: Technique, score: Score, grid: &Grid, sink: &mut impl Sink) {
    // Each finder is compiled for each kind of CPU, and once more for the classic shape.
    macro_rules! run {
        ($finder:path $(, $size:expr)?) => {
            apart(|| tuned!(grid.specialized(#[inline(always)] |marks| $finder(marks, $($size,)? sink))))
        };
    }
    match technique {
        Technique::NakedSingle => run!(singles::naked),
        Technique::HiddenSingle => run!(singles::hidden),
        Technique::NakedSet(size) => run!(sets::naked, size.into()),
        Technique::HiddenSet(size) => run!(sets::hidden, size.into()),
        Technique::LockedCandidates => run!(locked::candidates),
        Technique::BlockXWing => run!(locked::block_x_wing),
        Technique::Fish(size) => run!(fish::find, size.into()),
        Technique::XyWing => run!(wings::xy),
        Technique::XyzWing => run!(wings::xyz),
        Technique::Cage => tuned!(sums::find(SumKind::Cage, score, grid, sink)),
        Technique::Innies => tuned!(sums::find(SumKind::Innies, score, grid, sink)),
        Technique::Outies => tuned!(sums::find(SumKind::Outies, score, grid, sink)),
        Technique::ForcingChain | Technique::NestedForcingChain => {}
    }
}

/// As one function, all the finders would take much longer to compile.
#[inline(never)]
fn apart(finder: impl FnOnce()) {
    finder()
}
