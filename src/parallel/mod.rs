//! The one way to use several threads: work on numbered items, with the results in order.
//!
//! ```text
//! push ─ chunks ─▶ spans ─▶ a rayon task for each turn ─ results ─▶ window ─▶ poll
//! ```
//!
//! [`OrderedMap`] is that map, and [`Mapped`] the iterator over it. With one job there is no pool,
//! and without the feature `parallel` there is always one job.

mod mapped;
#[cfg(feature = "parallel")]
mod ordered;
#[cfg(feature = "parallel")]
mod schedule;
#[cfg(feature = "parallel")]
mod span;
#[cfg(all(test, feature = "parallel"))]
mod tests;

use std::num::NonZeroUsize;

pub use mapped::{Halt, Mapped};
#[cfg(feature = "parallel")]
pub use {ordered::OrderedMap, span::Results, span::Span};

/// A number of threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jobs(usize);

impl Jobs {
    pub const ONE: Self = Self(1);
    /// More would only cost memory.
    const MOST: usize = 256;

    /// So many, or else one for each core.
    pub fn new(wanted: Option<NonZeroUsize>) -> Self {
        let count = wanted.or_else(|| std::thread::available_parallelism().ok());
        Self(count.map_or(1, NonZeroUsize::get).min(Self::MOST))
    }
}
