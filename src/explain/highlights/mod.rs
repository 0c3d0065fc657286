//! What a picture of a step marks.

use super::Step;
use super::trace::{Fact, Inference, Losses, Trace};
use crate::board::{Basis, CageId, Candidate, Cell, Constraint, House, Shape};
use crate::techniques::Reason;
use crate::techniques::patterns::requested::Formation;
use crate::techniques::patterns::{Form, Occurrence, StrongLink};

/// A chain with more passages than this also has a picture of each.
const MOST_AT_A_GLANCE: usize = 5;

#[derive(Default)]
pub struct Highlights {
    /// Where to look.
    pub houses: Vec<House>,
    /// The other houses that the words name.
    pub mentioned: Vec<House>,
    /// The cages whose sums the words use.
    pub cages: Vec<CageId>,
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

/// Each end is one candidate, or a group, which is true if any of its candidates is.
#[derive(Clone, PartialEq, Eq)]
pub struct Arrow {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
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
    /// With `from` as it then is, the sum of its cage leaves only `to`.
    Cage,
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
            &Reason::Sum(sum) => Highlights {
                pattern: self.candidates(),
                houses: sum.area.houses(self.grid.shape()),
                cages: self.grid.shape().cages_behind(sum),
                ..Highlights::default()
            },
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

    /// For a long chain, a picture of each of its passages.
    pub(crate) fn link_highlights(&self) -> Vec<Highlights> {
        let mut all = Vec::new();
        if let Reason::Chain(proof) = &self.deduction.reason {
            let trace = Trace::new(proof, &self.grid);
            all.resize_with(trace.inferences.len() + 2, Highlights::default);
            all[0].add_fact(trace.assumption);
            for (marks, inference) in all[1..].iter_mut().zip(&trace.inferences) {
                marks.add_inference(inference);
            }
            let end = all.len() - 1;
            all[end].add_contradiction(&trace.contradiction, self.grid.shape());
            all[end].eliminations.push(proof.assumption);
        } else if let Some(Form::Chain(links)) = self.form() {
            for (at, link) in links.iter().enumerate() {
                let weak = links[..=at].last_chunk::<2>().map(|two| Arrow::between(two));
                let arrows = weak.into_iter().chain([Arrow::of_link(link)]).collect();
                let (pattern, supposed_losses) = (link.to.to_vec(), link.from.to_vec());
                all.push(Highlights { pattern, supposed_losses, arrows, ..Default::default() });
            }
            all.push(self.highlights());
        }
        let is_long = all.len() > MOST_AT_A_GLANCE && all.len() == self.passages().len();
        if is_long { all } else { Vec::new() }
    }

    fn of_occurrence(&self, occurrence: &Occurrence) -> Highlights {
        let mut marks =
            Highlights { pattern: occurrence.candidates(&self.grid), ..Default::default() };
        match &occurrence.form {
            Form::Fish { base, cover, fins } => {
                (marks.houses, marks.mentioned) = (base.clone(), cover.clone());
                marks.tags = fins.iter().map(|&fin| (Tag::Fin, fin)).collect();
            }
            form @ (Form::CageDigit(..) | Form::Combination { .. }) => marks.cages = form.cages(),
            Form::Requested(formation) => {
                marks.add_formation(formation, formation.parts(&self.grid))
            }
            Form::Chain(links) => {
                let strong = links.iter().map(Arrow::of_link);
                marks.arrows = strong.chain(links.windows(2).map(Arrow::between)).collect();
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
            marks.add_inference(inference);
        }
        marks.add_contradiction(&trace.contradiction, shape);
        marks
    }

    fn add_inference(&mut self, inference: &Inference) {
        let (fact, losses) = match inference {
            Inference::Forced(fact, losses) => (fact, losses),
            Inference::Inner(inner) => {
                return self.add_fact(Fact { is_true: false, ..inner.assumption });
            }
        };
        self.add_losses(losses);
        self.add_fact(*fact);
        let kind = match losses.basis {
            Basis::Cage(_) => ArrowKind::Cage,
            Basis::Constraint(_) if losses.taken.len() == 1 => ArrowKind::Strong,
            Basis::Constraint(_) => ArrowKind::Supposed,
        };
        if let Some((_, from)) = losses.causes().last() {
            self.arrows.push(Arrow::new(&[from], &[fact.candidate], kind));
        }
    }

    fn add_contradiction(&mut self, losses: &Losses, shape: &Shape) {
        self.add_losses(losses);
        self.faults = losses.taken.iter().map(|(_, lost)| lost.cell).collect();
        let in_cage = losses.left.iter().flat_map(|left| left.cells());
        self.faults.extend(in_cage.map(|cell| shape.cell(cell)));
        self.faults.sort_unstable();
        self.faults.dedup();
    }

    fn add_formation(&mut self, formation: &Formation, parts: Vec<Vec<Candidate>>) {
        match formation {
            Formation::Rectangle(rectangle) => return self.mentioned = rectangle.escape.houses(),
            Formation::Bug(_) => return,
            Formation::Colours { links, .. } => {
                self.arrows = links.iter().map(Arrow::of_link).collect();
            }
            Formation::Sets { links, .. } => {
                let places = |part: usize, digit| {
                    Vec::from_iter(parts[part].iter().copied().filter(|own| own.digit == digit))
                };
                let last = parts.len() - 1;
                let arrow = |(at, &digit): (usize, _)| {
                    Arrow::new(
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

    /// The ends of arrows that are several candidates.
    pub fn groups(&self) -> Vec<&[Candidate]> {
        let mut groups = Vec::new();
        for end in self.arrows.iter().flat_map(|arrow| [&arrow.from[..], &arrow.to]) {
            if end.len() > 1 {
                add(&mut groups, end);
            }
        }
        groups
    }

    /// What a picture must explain, since few players have seen it.
    pub fn key(&self) -> Vec<&'static str> {
        let has = |kind| self.arrows.iter().any(|arrow| arrow.kind == kind);
        let sentences = [
            (
                has(ArrowKind::Supposed),
                "A solid arrow is a strong link. A dotted one is strong only under the assumption, \
                 and a dashed one is weak.",
            ),
            (has(ArrowKind::Cage), "A double arrow is a fill that a cage's sum forces."),
            (
                !self.groups().is_empty(),
                "An outlined group is one end of a link, which is true if any of it is.",
            ),
            (self.cages.len() > 1, "The cages that are used have their sums in a box."),
        ];
        sentences.iter().filter(|(is_used, _)| *is_used).map(|(_, words)| *words).collect()
    }

    fn add_fact(&mut self, Fact { number, candidate, is_true }: Fact) {
        add(&mut self.tags, (Tag::Link(number), candidate));
        add(if is_true { &mut self.pattern } else { &mut self.supposed_losses }, candidate);
    }

    fn add_losses(&mut self, losses: &Losses) {
        match losses.basis {
            Basis::Constraint(Constraint::House(house, _)) => add(&mut self.mentioned, house),
            Basis::Constraint(Constraint::Cell(_)) => {}
            Basis::Cage(cage) => add(&mut self.cages, cage),
        }
        let is_lost = |(fact, own): &&(Fact, Candidate)| !fact.is_true || fact.candidate != *own;
        losses.taken.iter().filter(is_lost).for_each(|&(_, it)| add(&mut self.supposed_losses, it));
        for (cause, to) in losses.causes() {
            self.add_fact(cause);
            if cause.is_true && cause.candidate != to {
                add(&mut self.arrows, Arrow::new(&[cause.candidate], &[to], ArrowKind::Weak));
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
    fn new(from: &[Candidate], to: &[Candidate], kind: ArrowKind) -> Self {
        Self { from: from.into(), to: to.into(), kind }
    }

    fn of_link(link: &StrongLink) -> Self {
        Self::new(&link.from, &link.to, ArrowKind::Strong)
    }

    fn between(two: &[StrongLink]) -> Self {
        Self::new(&two[0].to, &two[1].from, ArrowKind::Weak)
    }
}

#[cfg(test)]
mod tests;
