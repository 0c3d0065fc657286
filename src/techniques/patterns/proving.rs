//! The chains by which the scale scores a pattern's removals.

use super::{Form, Occurrence, Pattern, StrongLink, cages, shared_houses};
use crate::board::{Candidate, Constraint, Grid};
use crate::techniques::forcing::{Tracer, trim};
use crate::techniques::{Link, Proof};

impl Occurrence {
    /// A plain chain against a removal that keeps to the pattern, if there is one.
    pub fn own_proof(&self, grid: &Grid, removal: Candidate) -> Option<Proof> {
        if !self.form.cages().is_empty() {
            return cages::proof(grid, &self.form, removal).map(|proof| trim(proof, grid));
        }
        let constraints = self.shortcut(grid, removal).unwrap_or_else(|| self.constraints());
        refute(grid, &constraints, removal, Cases::Refused).map(|proof| trim(proof, grid))
    }

    /// Its own chain, or else any plain one, or else a nested one that keeps to the pattern.
    pub fn any_proof(&self, grid: &Grid, removal: Candidate) -> Proof {
        let plain = self.own_proof(grid, removal);
        plain.or_else(|| Tracer::default().refute(grid, removal)).unwrap_or_else(|| {
            let proof = refute(grid, &self.constraints(), removal, Cases::Tried);
            trim(proof.expect("the pattern holds"), grid)
        })
    }

    /// A remote pair takes half as many steps, if each two of its cells are the digit's only places
    /// in a house. They are, once naked pairs have been used.
    fn shortcut(&self, grid: &Grid, removal: Candidate) -> Option<Vec<Constraint>> {
        let (Pattern::RemotePair, Form::Chain(links)) = (self.pattern, &self.form) else {
            return None;
        };
        let joint = |two: &[StrongLink]| {
            let houses = shared_houses(grid.shape(), &[two[0].to[0], two[1].from[0]]);
            let mut places = houses.iter().map(|&house| Constraint::House(house, removal.digit));
            places.find(|&places| grid.option_count(places) == 2)
        };
        links.chunks_exact(2).map(joint).collect()
    }
}

/// What to do where no single is left.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cases {
    Refused,
    Tried,
}

/// A proof against the assumption that looks only at these constraints.
fn refute(grid: &Grid, among: &[Constraint], assumption: Candidate, cases: Cases) -> Option<Proof> {
    let (mut trial, mut open, mut links) = (grid.clone(), among.to_vec(), Vec::new());
    let mut to_fill = Some(assumption);
    loop {
        if let Some(candidate) = to_fill.take() {
            open.retain(|&constraint| grid.constraints_of(candidate).all(|met| met != constraint));
            trial.fill(candidate);
        }
        let tightest = *open.iter().min_by_key(|&&constraint| trial.option_count(constraint))?;
        let Some(candidate) = trial.options(tightest).next() else {
            return Some(Proof { assumption, links, contradiction: tightest.into() });
        };
        if trial.option_count(tightest) == 1 {
            links.push(Link::Fill { candidate, last_of: tightest.into() });
            to_fill = Some(candidate);
        } else if cases == Cases::Tried {
            links.push(Link::Refute(refute(&trial, &open, candidate, cases)?));
            trial.remove(candidate);
        } else {
            return None;
        }
    }
}
