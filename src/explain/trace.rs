//! A chain's links, numbered, with the earlier links that each one needs.

use crate::board::fillings::OpenSum;
use crate::board::{Basis, CageId, Candidate, Constraint, Grid};
use crate::sorting::Sorting;
use crate::techniques::forcing::{Move, cage_causes};
use crate::techniques::{Link, Proof};

/// What one link settles, under the assumptions around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fact {
    /// From 1, counting the links of inner chains too.
    pub number: usize,
    pub candidate: Candidate,
    /// If not, an inner chain has refuted it.
    pub is_true: bool,
}

impl Fact {
    fn as_move(self) -> Move {
        Move { candidate: self.candidate, fills: self.is_true }
    }
}

/// A constraint or a cage, and the fact that takes each of its lost candidates.
pub struct Losses {
    pub basis: Basis,
    /// What those facts leave of a cage.
    pub left: Option<OpenSum>,
    /// In the order of the facts.
    pub taken: Vec<(Fact, Candidate)>,
}

pub enum Inference {
    Forced(Fact, Losses),
    Inner(Trace),
}

pub struct Trace {
    pub assumption: Fact,
    pub inferences: Vec<Inference>,
    pub contradiction: Losses,
}

impl Trace {
    /// `grid` is the position that the proof starts from.
    pub fn new(proof: &Proof, grid: &Grid) -> Self {
        Self::under(proof, grid, &mut Vec::new(), &mut 0)
    }

    fn under(proof: &Proof, grid: &Grid, facts: &mut Vec<Fact>, count: &mut usize) -> Self {
        let next = |candidate, count: &mut usize| {
            *count += 1;
            Fact { number: *count, candidate, is_true: true }
        };
        let (outer, assumption) = (facts.len(), next(proof.assumption, count));
        facts.push(assumption);
        let infer = |link: &Link| match link {
            &Link::Fill { candidate, last_of } => {
                let losses = Losses::new(last_of, Some(candidate), grid, facts);
                facts.push(next(candidate, count));
                Inference::Forced(facts[facts.len() - 1], losses)
            }
            Link::Refute(inner) => {
                let inner = Self::under(inner, grid, facts, count);
                facts.push(Fact { is_true: false, ..inner.assumption });
                Inference::Inner(inner)
            }
        };
        let inferences = proof.links.iter().map(infer).collect();
        let contradiction = Losses::new(proof.contradiction, None, grid, facts);
        facts.truncate(outer);
        Self { assumption, inferences, contradiction }
    }

    pub fn inner_chains(&self) -> impl Iterator<Item = &Self> {
        self.inferences.iter().filter_map(|inference| match inference {
            Inference::Forced(..) => None,
            Inference::Inner(inner) => Some(inner),
        })
    }
}

impl Losses {
    fn new(basis: Basis, spared: Option<Candidate>, grid: &Grid, facts: &[Fact]) -> Self {
        match basis {
            Basis::Constraint(constraint) => Self::of_constraint(constraint, spared, grid, facts),
            Basis::Cage(cage) => Self::of_cage(cage, spared, grid, facts),
        }
    }

    /// A fact that fills one of its cells counts as taking its own candidate.
    fn of_cage(cage: CageId, spared: Option<Candidate>, grid: &Grid, facts: &[Fact]) -> Self {
        let moves: Vec<_> = facts.iter().map(|fact| fact.as_move()).collect();
        let ((needed, left), open) =
            (cage_causes(grid, cage, spared, &moves), grid.open_cage(cage));
        let cells: Vec<_> = open.cells().map(|cell| grid.shape().cell(cell)).collect();
        let mut taken = Vec::new();
        for fact in needed.into_iter().map(|at| facts[at]) {
            let options = cells.iter().flat_map(|&cell| grid.options(Constraint::Cell(cell)));
            let is_taken =
                |&own: &Candidate| match fact.is_true && cells.contains(&fact.candidate.cell) {
                    true => own == fact.candidate,
                    false => fact.as_move().removes(own, grid),
                };
            taken.extend(options.filter(is_taken).map(|lost| (fact, lost)));
        }
        Self { basis: Basis::Cage(cage), left: Some(left), taken }
    }

    /// It cites few facts: first those that alone take some candidate, and then the earliest.
    fn of_constraint(
        constraint: Constraint,
        spared: Option<Candidate>,
        grid: &Grid,
        facts: &[Fact],
    ) -> Self {
        let causes = |lost: Candidate| {
            let takes = |fact: &&Fact| fact.as_move().removes(lost, grid);
            (facts.iter().filter(takes).copied().collect::<Vec<_>>(), lost)
        };
        let lost = grid.options(constraint).filter(|&option| Some(option) != spared);
        let mut choices: Vec<_> = lost.map(causes).collect();
        choices.order_by(|(causes, _)| causes.len());
        let mut taken: Vec<(Fact, Candidate)> = Vec::new();
        for (causes, lost) in choices {
            let is_new = |cause: &Fact| taken.iter().all(|(cited, _)| cited != cause);
            let cause = causes.into_iter().min_by_key(|cause| (is_new(cause), !cause.is_true));
            taken.extend(cause.map(|cause| (cause, lost)));
        }
        taken.order_by(|(fact, _)| fact.number);
        Self { basis: constraint.into(), left: None, taken }
    }

    /// Each fact that it needs, with the first candidate that the fact takes.
    pub fn causes(&self) -> impl Iterator<Item = (Fact, Candidate)> {
        self.taken.chunk_by(|a, b| a.0 == b.0).map(|run| run[0])
    }
}
