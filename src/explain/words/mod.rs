//! One step in plain words: the pattern, why it holds, and what it fills or removes.

mod cages;
mod chain;
mod misfits;
mod named;
mod requested;
mod sums;

use std::fmt::Display;

use super::trace::Trace;
use super::{Line, Passage, Step};
use crate::board::{Candidate, Cell, Constraint, Digit, DigitSet, House, HouseKind};
use crate::techniques::{Reason, Technique, Topic};

impl Step {
    /// The player's name for it and its score, and then a pattern's technique.
    pub(crate) fn heading(&self) -> String {
        let (technique, score) = (self.deduction.technique, self.deduction.score);
        match self.deduction.pattern() {
            Some(pattern) => {
                format!("{}, score {score} ({technique})", Topic::Pattern(pattern).title())
            }
            None => format!("{}, score {score}", Topic::Technique(technique).title()),
        }
    }

    /// The [`lines`](Self::lines) as plain text.
    pub(crate) fn words(&self) -> String {
        Line::join(&self.lines())
    }

    pub(crate) fn lines(&self) -> Vec<Line> {
        Passage::lines(&self.passages(), 0)
    }

    /// The step in sentences: one passage for most, and one for each link of a longer chain.
    pub(crate) fn passages(&self) -> Vec<Passage> {
        let mut texts = match &self.deduction.reason {
            Reason::Chain(proof) => return self.chain(&Trace::new(proof, &self.grid), None),
            Reason::Single(constraint) => {
                let single = |fill| format!("{}: {}.", self.is(fill), self.last_of(*constraint));
                self.deduction.placement.into_iter().map(single).collect()
            }
            Reason::Set { house, cells, digits } => vec![self.set(*house, cells, *digits)],
            Reason::Confined { digit, base, cover } => vec![self.confined(*digit, base, cover)],
            Reason::Wing { pivot, pincers, digit } => vec![self.wing(*pivot, *pincers, *digit)],
            Reason::Sum(sum) => vec![self.sum(*sum)],
            Reason::Named(occurrence, _) => self.named(occurrence),
        };
        if let Some(last) = texts.last_mut().filter(|_| self.deduction.placement.is_none()) {
            *last += &format!(" Remove {}.", self.removals());
        }
        texts.into_iter().map(Passage::Text).collect()
    }

    fn symbol(&self, digit: Digit) -> String {
        self.puzzle.alphabet().symbol(digit)
    }

    fn symbols(&self, digits: DigitSet, conjunction: &str) -> String {
        list(digits.iter().map(|digit| self.symbol(digit)), conjunction)
    }

    fn is(&self, Candidate { cell, digit }: Candidate) -> String {
        format!("{cell} is {}", self.symbol(digit))
    }

    /// Why a single is one.
    fn last_of(&self, constraint: Constraint) -> String {
        match constraint {
            Constraint::Cell(_) => "no other digit is left there".into(),
            Constraint::House(house, digit) => {
                format!("it is the only place left for {} in {house}", self.symbol(digit))
            }
        }
    }

    fn set(&self, house: House, cells: &[Cell], digits: DigitSet) -> String {
        let (cells, digits) = (list(cells, "and"), self.symbols(digits, "and"));
        if matches!(self.deduction.technique, Technique::NakedSet(_)) {
            format!(
                "In {house}, {cells} hold only {digits} between them. They use those digits up, \
                 so no other cell of the {} can have one.",
                house.kind().name()
            )
        } else {
            format!(
                "In {house}, the digits {digits} fit only {cells}. They fill those cells, which \
                 leaves no room there for any other."
            )
        }
    }

    fn confined(&self, digit: Digit, base: &[House], cover: &[House]) -> String {
        let (digit, cells) = (self.symbol(digit), list(self.cells(), "and"));
        let why = match (base, cover) {
            ([base], [cover]) => {
                format!("Wherever {base} puts its {digit}, that is also the {digit} of {cover}")
            }
            _ => format!(
                "Each of those {} needs its own {digit}, which uses up the {digit} of each of \
                 those {}",
                plural(base),
                plural(cover)
            ),
        };
        format!(
            "In {}, the digit {digit} fits only {}, at {cells}. {why}.",
            houses(base),
            houses(cover)
        )
    }

    fn wing(&self, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> String {
        let (own, shared) = (self.grid.candidates(pivot), self.symbol(digit));
        let [first, second] = pincers.map(|pincer| {
            let cause = self.symbols(self.grid.candidates(pincer).without(digit), "or");
            format!("it is {cause}, {pincer} is {shared}")
        });
        let (holders, all) = if own.contains(digit) {
            (list([pivot, pincers[0], pincers[1]], "and"), "all three")
        } else {
            (list(pincers, "and"), "both")
        };
        format!(
            "{pivot} is {}. If {first}; if {second}. So one of {holders} is {shared}, and no cell \
             that sees {all} can be.",
            self.symbols(own, "or")
        )
    }

    /// Such as `3 from r4c1 and r4c5; 8 from r4c1`. Digits lost by the same cells go together.
    fn removals(&self) -> String {
        let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
        for digit in self.grid.shape().digits() {
            let lost = self.deduction.eliminations.iter().filter(|lost| lost.digit == digit);
            let cells: Vec<_> = lost.map(|lost| lost.cell).collect();
            match groups.iter_mut().find(|(_, same)| *same == cells) {
                Some((digits, _)) => *digits = digits.with(digit),
                None if cells.is_empty() => {}
                None => groups.push((DigitSet::only(digit), cells)),
            }
        }
        let phrase = |(digits, cells): (DigitSet, Vec<Cell>)| {
            format!("{} from {}", self.symbols(digits, "and"), list(cells, "and"))
        };
        groups.into_iter().map(phrase).collect::<Vec<_>>().join("; ")
    }
}

fn capitalised(mut text: String) -> String {
    text[..1].make_ascii_uppercase();
    text
}

/// Such as `a, b and c`.
fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// Such as `row 2`, `rows 2 and 7`, or `row 2 and box 5`.
pub(super) fn houses(houses: &[House]) -> String {
    match houses {
        [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            let numbers = houses.iter().map(|house| house.index() + 1);
            format!("{} {}", plural(houses), list(numbers, "and"))
        }
        _ => list(houses, "and"),
    }
}

fn plural(houses: &[House]) -> String {
    match houses[0].kind() {
        HouseKind::Box => "boxes".into(),
        kind => format!("{}s", kind.name()),
    }
}
