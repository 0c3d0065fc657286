//! Following one assumption, and writing down why each cell is filled.

use super::trim::trim;
use crate::board::{Basis, Candidate, Constraint, Grid};
use crate::simd::tuned;
use crate::techniques::{Link, Proof, Reason, Sink, singles};

/// A sink that lists the singles available.
#[derive(Default)]
struct SingleList(Vec<(Candidate, Basis)>);

impl Sink for SingleList {
    #[inline(always)]
    fn fill(&mut self, candidate: Candidate, last_of: Constraint) {
        self.0.push((candidate, last_of.into()));
    }

    fn remove(&mut self, _: impl Iterator<Item = Candidate>, _: impl FnOnce() -> Reason) {}
}

#[derive(Default)]
pub struct Tracer {
    trial: Grid,
    singles: SingleList,
}

impl Tracer {
    /// A short plain chain against `assumption`, though perhaps not the shortest, if there is any.
    pub fn refute(&mut self, grid: &Grid, assumption: Candidate) -> Option<Proof> {
        self.follow(grid, assumption).map(|proof| trim(proof, grid))
    }

    /// As [`refute`](Self::refute), with every single that was filled on the way.
    pub(super) fn follow(&mut self, grid: &Grid, assumption: Candidate) -> Option<Proof> {
        let mut trial = std::mem::take(&mut self.trial);
        trial.clone_from(grid);
        trial.fill(assumption);
        let mut links = Vec::new();
        let broken = self.fill_singles(&mut trial, &mut links);
        let contradiction = broken.then(|| trial.contradiction()).flatten();
        self.trial = trial;
        Some(Proof { assumption, links, contradiction: contradiction? })
    }

    /// The proof of a chain whose filled cells are known, the assumption first. It ends early if
    /// candidates have gone since it was found.
    pub fn explain(grid: &Grid, chain: &[Candidate]) -> Option<Proof> {
        let (&assumption, rest) = chain.split_first()?;
        let mut trial = grid.clone();
        trial.fill(assumption);
        let mut links = Vec::new();
        for &candidate in rest {
            if trial.is_broken() {
                break;
            }
            let cage = grid
                .shape()
                .sums()
                .and_then(|it| it.cage_of(grid.shape().index_of(candidate.cell)));
            let mut bases =
                grid.constraints_of(candidate).map(Basis::from).chain(cage.map(Basis::Cage));
            let last_of = bases.find(|&basis| trial.forces(basis, candidate))?;
            links.push(Link::Fill { candidate, last_of });
            trial.fill(candidate);
        }
        Some(Proof { assumption, links, contradiction: trial.contradiction()? })
    }

    /// Fills singles until there are none, or the grid breaks, and returns whether it broke.
    pub(super) fn fill_singles(&mut self, grid: &mut Grid, links: &mut Vec<Link>) -> bool {
        tuned!(self.fill_in_waves(grid, links))
    }

    #[inline(always)]
    fn fill_in_waves(&mut self, grid: &mut Grid, links: &mut Vec<Link>) -> bool {
        if grid.is_broken() {
            return true;
        }
        loop {
            self.singles.0.clear();
            grid.specialized(
                #[inline(always)]
                |marks| singles::all(marks, &mut self.singles),
            );
            for cage in grid.shape().sums().iter().flat_map(|sums| sums.cages.ids()) {
                self.singles.0.extend(grid.forced_by(cage).map(|it| (it, Basis::Cage(cage))));
            }
            if self.singles.0.is_empty() {
                return false;
            }
            for &(candidate, last_of) in &self.singles.0 {
                if grid.has(candidate) {
                    grid.fill(candidate);
                    links.push(Link::Fill { candidate, last_of });
                    if grid.is_broken() {
                        return true;
                    }
                }
            }
        }
    }
}
