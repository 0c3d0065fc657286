//! A chain that has no name, link by link.

use super::list;
use crate::board::{Basis, Candidate, Conflict, Constraint};
use crate::explain::trace::{Fact, Inference, Losses, Trace};
use crate::explain::{Passage, Step};
use crate::techniques::patterns::shared_houses;

impl Step {
    /// `supposed` is the assumption of the chain that this one lies in, if there is one.
    pub(super) fn chain(&self, trace: &Trace, supposed: Option<Candidate>) -> Vec<Passage> {
        let (number, assumption) = (trace.assumption.number, trace.assumption.candidate);
        let tell = |inference: &Inference| match inference {
            Inference::Forced(fact, losses) => {
                let (number, cause) = match losses.basis {
                    Basis::Constraint(constraint) => (fact.number, self.last_of(constraint)),
                    Basis::Cage(cage) => (fact.number, self.forced_in(cage)),
                };
                let (filled, after) = (self.is(fact.candidate), self.causes(losses));
                Passage::Text(format!("({number}) Then {filled}: after {after}, {cause}."))
            }
            Inference::Inner(inner) => Passage::Inner {
                number: inner.assumption.number,
                outcome: self.is_not_while(inner.assumption.candidate, assumption),
                passages: self.chain(inner, Some(assumption)),
            },
        };
        let broken = match trace.contradiction.basis {
            Basis::Cage(cage) => {
                self.unfillable(cage, &trace.contradiction.left.unwrap_or_default())
            }
            Basis::Constraint(Constraint::Cell(cell)) => format!("{cell} has no digit left"),
            Basis::Constraint(Constraint::House(house, digit)) => {
                format!("{house} has no place left for {}", self.symbol(digit))
            }
        };
        let outcome = match supposed {
            Some(supposed) => self.is_not_while(assumption, supposed),
            None => format!("remove {} from {}", self.symbol(assumption.digit), assumption.cell),
        };
        let after = self.causes(&trace.contradiction);
        let mut passages =
            vec![Passage::Text(format!("({number}) Suppose {}.", self.is(assumption)))];
        passages.extend(trace.inferences.iter().map(tell));
        passages.push(Passage::Text(format!("But after {after}, {broken}, so {outcome}.")));
        passages
    }

    /// The links that take these candidates, and any rule by which they do that cannot be seen.
    fn causes(&self, losses: &Losses) -> String {
        let shape = self.grid.shape();
        let is_used = |rule: &Conflict| {
            losses.taken.iter().any(|&(Fact { candidate, is_true, .. }, lost)| {
                let is_plain = candidate.digit == lost.digit
                    && !shared_houses(shape, &[candidate, lost]).is_empty();
                is_true && rule.sets_apart(candidate, lost) && !is_plain
            })
        };
        match list(shape.rules().conflicts.iter().filter(is_used).map(Conflict::name), "and") {
            none if none.is_empty() => citations(losses),
            rules => format!("{}, under {rules}", citations(losses)),
        }
    }

    fn is_not_while(&self, Candidate { cell, digit }: Candidate, supposed: Candidate) -> String {
        format!("{cell} is not {} while {}", self.symbol(digit), self.is(supposed))
    }
}

/// Such as `(1) and (3)`. A single that was there before the chain needs only the givens.
fn citations(losses: &Losses) -> String {
    match list(losses.causes().map(|(fact, _)| format!("({})", fact.number)), "and") {
        none if none.is_empty() => "the steps so far".into(),
        some => some,
    }
}
