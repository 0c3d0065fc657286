//! The random numbers of a run.

use rand::{RngExt, SeedableRng};

/// The same on every platform, which `StdRng` does not promise.
pub type Random = rand_pcg::Pcg64;

/// Where a series' random numbers start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// The random numbers of one item of the series.
    pub(super) fn random(self, number: u64) -> Random {
        // Scrambling the seed first keeps the runs of neighbouring seeds apart.
        let start = Random::seed_from_u64(self.0).random::<u64>();
        Random::seed_from_u64(start.wrapping_add(number))
    }
}
