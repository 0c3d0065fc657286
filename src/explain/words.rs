//! One step in plain words: the pattern, why it holds, and what it fills or removes.

use std::fmt::Display;

use super::{Line, Scene};
use crate::board::{Candidate, Cell, Constraint, Digit, DigitSet, House, HouseKind};
use crate::techniques::{Link, Pattern, Proof, Technique};

impl Scene {
    /// The technique and its score.
    pub fn heading(&self) -> String {
        format!("{}, score {}", self.step.technique, self.step.score)
    }

    /// The [`lines`](Self::lines) as plain text.
    pub fn words(&self) -> String {
        Line::join(&self.lines())
    }

    /// The step in sentences: one line for a pattern, and one for each move of a chain.
    pub fn lines(&self) -> Vec<Line> {
        let why = match &self.step.pattern {
            Pattern::Single(constraint) => {
                let sentences = self.step.placement.map(|fill| self.single(fill, *constraint));
                return vec![Line::detail(0, sentences.unwrap_or_default())];
            }
            Pattern::Chain(proof) => {
                let mut lines = Vec::new();
                self.chain(proof, 0, &mut 0, &mut lines);
                return lines;
            }
            Pattern::Set { house, cells, digits } => self.set(*house, cells, *digits),
            Pattern::Confined { digit, base, cover } => self.confined(*digit, base, cover),
            Pattern::Wing { pivot, pincers, digit } => self.wing(*pivot, *pincers, *digit),
        };
        vec![Line::detail(0, format!("{why} Remove {}.", self.removals()))]
    }

    fn symbol(&self, digit: Digit) -> String {
        self.alphabet.symbol(digit)
    }

    fn symbols(&self, digits: DigitSet, conjunction: &str) -> String {
        list(digits.iter().map(|digit| self.symbol(digit)), conjunction)
    }

    fn single(&self, Candidate { cell, digit }: Candidate, last_of: Constraint) -> String {
        let digit = self.symbol(digit);
        match last_of {
            Constraint::Cell(_) => format!("{cell} is {digit}: no other digit is left there."),
            Constraint::House(house, _) => {
                format!("{cell} is {digit}: it is the only place left for {digit} in {house}.")
            }
        }
    }

    fn set(&self, house: House, cells: &[Cell], digits: DigitSet) -> String {
        let (cells, digits) = (list(cells, "and"), self.symbols(digits, "and"));
        if matches!(self.step.technique, Technique::NakedSet(_)) {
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

    /// Adds a chain's lines. `filled` counts the cells filled so far, inner chains' too.
    fn chain(&self, proof: &Proof, nesting: usize, filled: &mut usize, lines: &mut Vec<Line>) {
        let (cell, digit) = (proof.assumption.cell, self.symbol(proof.assumption.digit));
        *filled += 1;
        lines.push(Line::detail(nesting, format!("({filled}) Suppose {cell} is {digit}.")));
        for link in &proof.links {
            match link {
                Link::Fill { candidate, last_of } => {
                    *filled += 1;
                    let single = self.single(*candidate, *last_of);
                    lines.push(Line::detail(nesting, format!("({filled}) Then {single}")));
                }
                Link::Refute(inner) => {
                    self.chain(inner, nesting + 1, filled, lines);
                }
            }
        }
        let contradiction = match proof.contradiction {
            Constraint::Cell(cell) => format!("{cell} has no digit left"),
            Constraint::House(house, digit) => {
                format!("{house} has no place left for {}", self.symbol(digit))
            }
        };
        lines.push(Line::detail(
            nesting,
            format!("But now {contradiction}, so remove {digit} from {cell}."),
        ));
    }

    /// Such as `3 from r4c1 and r4c5; 8 from r4c1`. Digits lost by the same cells go together.
    fn removals(&self) -> String {
        let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
        for digit in self.grid.shape().digits() {
            let lost = self.step.eliminations.iter().filter(|lost| lost.digit == digit);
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

/// Houses of one kind, such as `row 2` or `rows 2 and 7`.
pub(super) fn houses(houses: &[House]) -> String {
    match houses {
        [house] => house.to_string(),
        _ => {
            let numbers = houses.iter().map(|house| house.index() + 1);
            format!("{} {}", plural(houses), list(numbers, "and"))
        }
    }
}

fn plural(houses: &[House]) -> String {
    match houses[0].kind() {
        HouseKind::Box => "boxes".into(),
        kind => format!("{}s", kind.name()),
    }
}
