//! What a picture of a step marks.

use super::Step;
use super::trace::{Fact, Inference, Losses, Trace};
use crate::board::{Basis, Candidate, Cell, Constraint, House, Shape};
use crate::techniques::Reason;
use crate::techniques::patterns::requested::Layout;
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
    pub kind: ArrowKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ArrowKind {
    /// If `from` is true, `to` is false.
    Weak,
    /// If `from` is false, `to` is true.
    Strong,
    /// The same, but only once a chain's assumption has taken the other candidates.
    Supposed,
}

/// What the words call a candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tag {
    Link(usize),
    Fin,
    /// A set or a colour, by its letter.
    Part(char),
}

impl std::fmt::Display for Tag {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Link(number) => write!(f, "({number})"),
            Self::Fin => f.write_str("(fin)"),
            Self::Part(letter) => write!(f, "({letter})"),
        }
    }
}

impl Step {
    pub(crate) fn highlights(&self) -> Highlights {
        let mut marks = match &self.deduction.reason {
            Reason::Chain(proof) => {
                Highlights::of_chain(&Trace::new(proof, &self.grid), self.grid.shape())
            }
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
            (self.deduction.placement, self.deduction.eliminations.clone());
        marks
    }

    /// A picture of each inner chain, at any depth, with the number of its first link.
    pub(crate) fn inner_highlights(&self) -> Vec<(usize, Highlights)> {
        fn add(trace: &Trace, shape: &Shape, all: &mut Vec<(usize, Highlights)>) {
            for inner in trace.inner_chains() {
                let mut marks = Highlights::of_chain(inner, shape);
                marks.supposed_losses.push(inner.assumption.candidate);
                all.push((inner.assumption.number, marks));
                add(inner, shape, all);
            }
        }
        let mut all = Vec::new();
        if let Reason::Chain(proof) = &self.deduction.reason {
            add(&Trace::new(proof, &self.grid), self.grid.shape(), &mut all);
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
            Form::Requested(layout) => marks.add_layout(layout, layout.parts(&self.grid)),
            Form::Chain(links) => {
                let strong =
                    |link: &StrongLink| Arrow::between(&link.from, &link.to, ArrowKind::Strong);
                let weak =
                    |two: &[StrongLink]| Arrow::between(&two[0].to, &two[1].from, ArrowKind::Weak);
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
    fn of_chain(trace: &Trace, shape: &Shape) -> Self {
        let mut marks = Self::default();
        marks.add_fact(trace.assumption);
        for inference in &trace.inferences {
            match inference {
                Inference::Forced(fact, losses) => {
                    marks.add_losses(losses);
                    marks.add_fact(*fact);
                    let is_strong = losses.taken.len() == 1 && losses.left.is_none();
                    let kind = if is_strong { ArrowKind::Strong } else { ArrowKind::Supposed };
                    let strong = |(_, from)| Arrow { from, to: fact.candidate, kind };
                    marks.arrows.extend(losses.causes().last().map(strong));
                }
                Inference::Inner(inner) => {
                    marks.add_fact(Fact { is_true: false, ..inner.assumption })
                }
            }
        }
        marks.add_losses(&trace.contradiction);
        marks.faults = trace.contradiction.taken.iter().map(|(_, lost)| lost.cell).collect();
        let in_cage = trace.contradiction.left.iter().flat_map(|left| left.cells());
        marks.faults.extend(in_cage.map(|cell| shape.cell(cell)));
        marks.faults.sort_unstable();
        marks.faults.dedup();
        marks
    }

    fn add_layout(&mut self, layout: &Layout, parts: Vec<Vec<Candidate>>) {
        match layout {
            Layout::Rectangle(rectangle) => return self.mentioned = rectangle.escape.houses(),
            Layout::Bug(_) => return,
            Layout::Colours { links, .. } => {
                let arrow = |it: &StrongLink| Arrow::between(&it.from, &it.to, ArrowKind::Strong);
                self.arrows = links.iter().map(arrow).collect();
            }
            Layout::Sets { links, .. } => {
                let places = |part: usize, digit| {
                    Vec::from_iter(parts[part].iter().copied().filter(|own| own.digit == digit))
                };
                let last = parts.len() - 1;
                let arrow = |(at, &digit): (usize, _)| {
                    Arrow::between(
                        &places(at.min(last - 1), digit),
                        &places(last, digit),
                        ArrowKind::Weak,
                    )
                };
                self.arrows = links.iter().enumerate().map(arrow).collect();
            }
        }
        for (letter, mut part) in ('A'..).zip(parts) {
            part.dedup_by_key(|own| own.cell);
            self.tags.extend(part.into_iter().map(|own| (Tag::Part(letter), own)));
        }
    }

    /// What a picture must explain, since few players have seen it.
    pub fn key(&self) -> Option<&'static str> {
        self.arrows.iter().any(|arrow| arrow.kind == ArrowKind::Supposed).then_some(
            "A solid arrow is a strong link. A dotted one is strong only under the assumption, and a \
             dashed one is weak.",
        )
    }

    fn add_fact(&mut self, Fact { number, candidate, is_true }: Fact) {
        add(&mut self.tags, (Tag::Link(number), candidate));
        add(if is_true { &mut self.pattern } else { &mut self.supposed_losses }, candidate);
    }

    fn add_losses(&mut self, losses: &Losses) {
        if let Basis::Constraint(Constraint::House(house, _)) = losses.basis {
            add(&mut self.mentioned, house);
        }
        let is_lost = |(fact, own): &&(Fact, Candidate)| !fact.is_true || fact.candidate != *own;
        losses.taken.iter().filter(is_lost).for_each(|&(_, it)| add(&mut self.supposed_losses, it));
        for (cause, to) in losses.causes() {
            self.add_fact(cause);
            if cause.is_true && cause.candidate != to {
                add(&mut self.arrows, Arrow { from: cause.candidate, to, kind: ArrowKind::Weak });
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
    fn between(from: &[Candidate], to: &[Candidate], kind: ArrowKind) -> Self {
        let all = from.iter().flat_map(|&from| to.iter().map(move |&to| Self { from, to, kind }));
        let length =
            |Self { from: Candidate { cell: a, .. }, to: Candidate { cell: b, .. }, .. }: &_| {
                a.row().abs_diff(b.row()) + a.col().abs_diff(b.col())
            };
        all.min_by_key(length).expect("no side is empty")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Puzzle, Shape};
    use crate::grade::{Depth, Engine};

    #[test]
    fn a_solid_arrow_is_a_strong_link_of_the_position() {
        let line =
            "......9.....8...3..51....8.8.4.2...19..4.52.......6....7.6.1.....8.923..1......96";
        let puzzle = Puzzle::from_line(Shape::CLASSIC, line);
        let assessment = Engine::default().assess(&puzzle, Depth::Walk);
        let mut keys = 0;
        for step in Step::sequence(&puzzle, &assessment.walkthrough().unwrap().steps) {
            let (grid, marks) = (&step.grid, step.highlights());
            keys += usize::from(marks.key().is_some());
            for arrow in marks
                .arrows
                .iter()
                .filter(|it| it.kind == ArrowKind::Strong && step.form().is_none())
            {
                let is_link =
                    |of| grid.option_count(of) == 2 && grid.options(of).any(|it| it == arrow.to);
                assert!(grid.constraints_of(arrow.from).any(is_link), "step {}", step.number);
            }
        }
        assert!(keys > 0);
    }
}
