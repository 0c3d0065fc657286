//! One pattern in a position, and the chains by which the scale scores it.

use super::links::StrongLink;
use super::requested::Layout;
use super::{Pattern, shared_houses};
use crate::board::{Candidate, Constraint, Grid, House, Transform};
use crate::techniques::forcing::{Tracer, trim};
use crate::techniques::{Link, Proof};

/// A pattern, where it lies, and all that it removes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub pattern: Pattern,
    pub form: Form,
    /// In reading order. In a walkthrough, none is a candidate of the pattern, so no removal disturbs
    /// another's proof.
    pub removals: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Chain(Vec<StrongLink>),
    Fish { base: Vec<House>, cover: Vec<House>, fins: Vec<Candidate> },
    Requested(Layout),
}

impl Occurrence {
    /// The constraints that cannot all be met if a removal is true.
    pub fn constraints(&self) -> Vec<Constraint> {
        match &self.form {
            Form::Chain(links) => links.iter().map(|link| link.of).collect(),
            Form::Fish { base, fins, .. } => {
                base.iter().map(|&line| Constraint::House(line, fins[0].digit)).collect()
            }
            Form::Requested(layout) => layout.constraints(),
        }
    }

    /// The houses among its constraints, in order.
    pub fn houses(&self) -> Vec<House> {
        let house = |of| if let Constraint::House(house, _) = of { Some(house) } else { None };
        let mut houses: Vec<_> = self.constraints().into_iter().filter_map(house).collect();
        if let Form::Requested(layout) = &self.form {
            houses.extend(layout.houses());
        }
        houses.sort_unstable();
        houses.dedup();
        houses
    }

    pub fn candidates(&self, grid: &Grid) -> Vec<Candidate> {
        match &self.form {
            Form::Requested(layout) => layout.parts(grid).concat(),
            _ => self.constraints().into_iter().flat_map(|it| grid.options(it)).collect(),
        }
    }

    /// A plain chain against a removal that keeps to the pattern, if there is one.
    pub fn own_proof(&self, grid: &Grid, removal: Candidate) -> Option<Proof> {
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

    pub fn transformed(&self, turn: &Transform) -> Self {
        let form = match &self.form {
            Form::Chain(links) => {
                Form::Chain(links.iter().map(|it| it.transformed(turn)).collect())
            }
            Form::Fish { base, cover, fins } => Form::Fish {
                base: turn.houses(base),
                cover: turn.houses(cover),
                fins: turn.candidates(fins),
            },
            Form::Requested(_) => unreachable!("only a walkthrough is turned"),
        };
        Self { pattern: self.pattern, form, removals: turn.candidates(&self.removals) }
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
