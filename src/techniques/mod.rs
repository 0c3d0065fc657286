//! The methods of the scale, each written once.
//!
//! A technique looks at a [`Grid`] and reports what it finds to a [`Sink`]. The finders are all
//! `#[inline(always)]`, so that they take on the instructions that their caller was compiled for.

mod cover;
mod fish;
pub mod forcing;
mod locked;
mod sets;
pub mod singles;
mod sink;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod wings;

pub use sink::{Effects, Sink, Steps};
pub use step::{Link, Pattern, Proof, Step};
pub use technique::{Score, Technique};

use crate::board::Grid;

/// Reports every use of a pattern in the grid. Chains are not patterns: see [`forcing`].
#[inline(always)]
pub fn find(technique: Technique, grid: &Grid, sink: &mut impl Sink) {
    match technique {
        Technique::NakedSingle => singles::naked(grid, sink),
        Technique::HiddenSingle => singles::hidden(grid, sink),
        Technique::NakedSet(size) => sets::naked(grid, size.into(), sink),
        Technique::HiddenSet(size) => sets::hidden(grid, size.into(), sink),
        Technique::LockedCandidates => locked::candidates(grid, sink),
        Technique::BlockXWing => locked::block_x_wing(grid, sink),
        Technique::Fish(size) => fish::find(grid, size.into(), sink),
        Technique::XyWing => wings::xy(grid, sink),
        Technique::XyzWing => wings::xyz(grid, sink),
        Technique::ForcingChain | Technique::NestedForcingChain => {}
    }
}
