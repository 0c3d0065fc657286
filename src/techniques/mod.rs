//! The methods of the scale, each written once.
//!
//! A technique looks at a [`Grid`] and reports what it finds to a [`Sink`]. The hot finders are
//! `#[inline(always)]`, so that they take on the instructions that their caller was compiled for.

mod cover;
mod cover_nine;
mod deduction;
mod fish;
pub mod forcing;
mod locked;
pub mod packed;
pub mod patterns;
mod restating;
mod sets;
pub mod singles;
mod sink;
mod sums;
mod technique;
#[cfg(test)]
mod tests;
mod topic;
mod wings;

pub use deduction::{Deduction, Link, Proof, Reason};
pub use patterns::Pattern;
pub use sink::{Effects, Redundant, Sink, Steps};
pub use technique::{Score, Technique};
pub use topic::Topic;

use crate::board::{Grid, SumKind};
use crate::simd::tuned;

/// Reports every use of a technique, at one of its scores, in the grid. For chains, see [`forcing`].
pub fn find(technique: Technique, score: Score, grid: &Grid, sink: &mut impl Sink) {
    // Each finder is compiled for each kind of CPU, and once more for the classic shape.
    macro_rules! run {
        ($finder:path $(, $size:expr)?) => {
            tuned!(grid.specialized(#[inline(always)] |marks| $finder(marks, $($size,)? sink)))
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
