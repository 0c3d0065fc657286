//! A chain's links, numbered, with the earlier links that each one needs.

use crate::board::{Candidate, Constraint, Grid};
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

/// A constraint, and the fact that takes each of its lost candidates.
pub struct Losses {
    pub constraint: Constraint,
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
    /// It cites few facts: first those that alone take some candidate, and then the earliest.
    fn new(constraint: Constraint, spared: Option<Candidate>, grid: &Grid, facts: &[Fact]) -> Self {
        let causes = |lost: Candidate| {
            let takes = |fact: &&Fact| match fact.is_true {
                true => grid.shape().are_rivals(fact.candidate, lost),
                false => fact.candidate == lost,
            };
            (facts.iter().filter(takes).copied().collect::<Vec<_>>(), lost)
        };
        let lost = grid.options(constraint).filter(|&option| Some(option) != spared);
        let mut choices: Vec<_> = lost.map(causes).collect();
        choices.sort_by_key(|(causes, _)| causes.len());
        let mut taken: Vec<(Fact, Candidate)> = Vec::new();
        for (causes, lost) in choices {
            let is_new = |cause: &Fact| taken.iter().all(|(cited, _)| cited != cause);
            let cause = causes.into_iter().min_by_key(|cause| (is_new(cause), !cause.is_true));
            taken.extend(cause.map(|cause| (cause, lost)));
        }
        taken.sort_by_key(|(fact, _)| fact.number);
        Self { constraint, taken }
    }

    /// Each fact that it needs, with the first candidate that the fact takes.
    pub fn causes(&self) -> impl Iterator<Item = (Fact, Candidate)> {
        self.taken.chunk_by(|a, b| a.0 == b.0).map(|run| run[0])
    }
}
