//! What a picture of a step marks.

use super::Scene;
use super::trace::{Fact, Inference, Losses, Trace};
use crate::board::{Candidate, Cell, Constraint, House};
use crate::techniques::Reason;
use crate::techniques::patterns::{Form, Occurrence, StrongLink};

#[derive(Default)]
pub struct Highlights {
    /// Where to look.
    pub houses: Vec<House>,
    /// The other houses that the words name.
    pub mentioned: Vec<House>,
    /// The candidates that make up the pattern, or that a chain fills.
    pub pattern: Vec<Candidate>,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// The candidates that go only under a chain's assumption.
    pub supposed_losses: Vec<Candidate>,
    pub arrows: Vec<Arrow>,
    pub tags: Vec<(Tag, Candidate)>,
    /// The cells where a chain breaks down, or where a player went wrong.
    pub faults: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrow {
    pub from: Candidate,
    pub to: Candidate,
    /// If `from` is false, `to` is true. A weak one says that if `from` is true, `to` is false.
    pub is_strong: bool,
}

/// What the words call a candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tag {
    Link(usize),
    Fin,
}

impl std::fmt::Display for Tag {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Link(number) => write!(f, "({number})"),
            Self::Fin => f.write_str("(fin)"),
        }
    }
}

impl Scene {
    pub fn highlights(&self) -> Highlights {
        let mut marks = match &self.step.reason {
            Reason::Chain(proof) => Highlights::of_chain(&Trace::new(proof, &self.grid)),
            Reason::Named(occurrence, _) => self.of_occurrence(occurrence),
            Reason::Single(Constraint::Cell(_)) | Reason::Wing { .. } => {
                Highlights { pattern: self.candidates(), ..Highlights::default() }
            }
            _ => Highlights {
                pattern: self.candidates(),
                houses: self.houses(),
                mentioned: self.cover().into(),
                ..Highlights::default()
            },
        };
        (marks.placement, marks.eliminations) =
            (self.step.placement, self.step.eliminations.clone());
        marks
    }

    /// A picture of each inner chain, at any depth, with the number of its first link.
    pub fn inner_highlights(&self) -> Vec<(usize, Highlights)> {
        fn add(trace: &Trace, all: &mut Vec<(usize, Highlights)>) {
            for inner in trace.inner_chains() {
                let mut marks = Highlights::of_chain(inner);
                marks.supposed_losses.push(inner.assumption.candidate);
                all.push((inner.assumption.number, marks));
                add(inner, all);
            }
        }
        let mut all = Vec::new();
        if let Reason::Chain(proof) = &self.step.reason {
            add(&Trace::new(proof, &self.grid), &mut all);
        }
        all
    }

    fn of_occurrence(&self, occurrence: &Occurrence) -> Highlights {
        let mut marks =
            Highlights { pattern: occurrence.candidates(&self.grid), ..Default::default() };
        match &occurrence.form {
            Form::Fish { base, cover, fins } => {
                (marks.houses, marks.mentioned) = (base.clone(), cover.clone());
                marks.tags = fins.iter().map(|&fin| (Tag::Fin, fin)).collect();
            }
            Form::Chain(links) => {
                let strong = |link: &StrongLink| Arrow::between(&link.from, &link.to, true);
                let weak = |two: &[StrongLink]| Arrow::between(&two[0].to, &two[1].from, false);
                marks.arrows = links.iter().map(strong).chain(links.windows(2).map(weak)).collect();
                // The tints of a longer chain's houses would run together.
                match (self.joint(occurrence), occurrence.houses()) {
                    (None, houses) => marks.mentioned = houses,
                    (Some(_), houses) => {
                        (marks.houses, marks.mentioned) = (houses, self.joints(occurrence))
                    }
                }
            }
        }
        marks
    }
}

impl Highlights {
    fn of_chain(trace: &Trace) -> Self {
        let mut marks = Self::default();
        marks.add_fact(trace.assumption);
        for inference in &trace.inferences {
            match inference {
                Inference::Forced(fact, losses) => {
                    marks.add_losses(losses);
                    marks.add_fact(*fact);
                    let strong = |(_, from)| Arrow { from, to: fact.candidate, is_strong: true };
                    marks.arrows.extend(losses.causes().last().map(strong));
                }
                Inference::Inner(inner) => {
                    marks.add_fact(Fact { is_true: false, ..inner.assumption })
                }
            }
        }
        marks.add_losses(&trace.contradiction);
        marks.faults = trace.contradiction.taken.iter().map(|(_, lost)| lost.cell).collect();
        marks.faults.sort_unstable();
        marks.faults.dedup();
        marks
    }

    fn add_fact(&mut self, Fact { number, candidate, is_true }: Fact) {
        add(&mut self.tags, (Tag::Link(number), candidate));
        add(if is_true { &mut self.pattern } else { &mut self.supposed_losses }, candidate);
    }

    fn add_losses(&mut self, losses: &Losses) {
        if let Constraint::House(house, _) = losses.constraint {
            add(&mut self.mentioned, house);
        }
        losses.taken.iter().for_each(|&(_, lost)| add(&mut self.supposed_losses, lost));
        for (cause, to) in losses.causes() {
            self.add_fact(cause);
            if cause.is_true {
                add(&mut self.arrows, Arrow { from: cause.candidate, to, is_strong: false });
            }
        }
    }
}

fn add<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}

impl Arrow {
    /// Between the nearest candidates of two groups.
    fn between(from: &[Candidate], to: &[Candidate], is_strong: bool) -> Self {
        let all =
            from.iter().flat_map(|&from| to.iter().map(move |&to| Self { from, to, is_strong }));
        let length =
            |Self { from: Candidate { cell: a, .. }, to: Candidate { cell: b, .. }, .. }: &_| {
                a.row().abs_diff(b.row()) + a.col().abs_diff(b.col())
            };
        all.min_by_key(length).expect("no side is empty")
    }
}
