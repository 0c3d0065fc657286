//! A named pattern, as a player would tell it.

use super::{houses, list, plural};
use crate::board::{Candidate, Constraint, House};
use crate::explain::Step;
use crate::techniques::Pattern::*;
use crate::techniques::patterns::{Form, Occurrence, StrongLink, shared_houses};

impl Step {
    /// Why its removals hold. The last sentence leads up to them.
    pub(super) fn named(&self, occurrence: &Occurrence) -> Vec<String> {
        let links = match &occurrence.form {
            Form::Fish { base, cover, fins } => return vec![self.finned(base, cover, fins)],
            Form::Requested(formation) => return self.requested(occurrence, formation),
            &Form::CageDigit(cage, digit) => return vec![self.cage_pointing(cage, digit)],
            &Form::Combination { own, other } => return vec![self.conflicting(own, other)],
            Form::Chain(links) => links,
        };
        vec![match (occurrence.pattern, &links[..], self.joint(occurrence)) {
            (EmptyRectangle, [line, in_box], Some(_)) => self.rectangle(occurrence, line, in_box),
            (_, [first, second], Some(joint)) => self.two_links(occurrence, first, second, joint),
            (WWing | GroupedWWing, [first, middle, last], _) => self.w_wing(first, middle, last),
            (RemotePair, ..) => self.remote_pair(links),
            _ => return self.alternating(links),
        }]
    }

    /// In a pattern of two links on one digit, the house that joins them.
    pub(in crate::explain) fn joint(&self, occurrence: &Occurrence) -> Option<House> {
        let Form::Chain(links) = &occurrence.form else { return None };
        let [first, second] = &links[..] else { return None };
        let joints = shared_houses(self.grid.shape(), &[&first.to[..], &second.from].concat());
        match occurrence.pattern {
            Skyscraper | EmptyRectangle => joints.into_iter().find(|it| it.kind().is_line()),
            TwoStringKite | GroupedTwoStringKite | TurbotFish => joints.first().copied(),
            _ => None,
        }
    }

    /// The joint, and the other line of an empty rectangle.
    pub(in crate::explain) fn joints(&self, occurrence: &Occurrence) -> Vec<House> {
        let joint = self.joint(occurrence);
        let (EmptyRectangle, Form::Chain(links)) = (occurrence.pattern, &occurrence.form) else {
            return Vec::from_iter(joint);
        };
        let is_across =
            |it: &House| it.kind().is_line() && joint.is_some_and(|own| own.kind() != it.kind());
        let across = shared_houses(self.grid.shape(), &links[1].to).into_iter().find(is_across);
        joint.into_iter().chain(across).collect()
    }

    fn two_links(
        &self,
        occurrence: &Occurrence,
        first: &StrongLink,
        second: &StrongLink,
        joint: House,
    ) -> String {
        let (digit, both) = (self.symbol(first.from[0].digit), houses(&occurrence.houses()));
        let places = match first.is_grouped() || second.is_grouped() {
            true => "two places or groups of places each",
            false => "two places each",
        };
        let (inner, outer) =
            ([&first.to[..], &second.from].concat(), [&first.from[..], &second.to].concat());
        format!(
            "In {both}, the {digit} has {places}. Of those, {} share {joint}, so at most one of \
             them is {digit}. {}",
            cells(&inner, "and"),
            self.one_is(&outer)
        )
    }

    fn rectangle(&self, occurrence: &Occurrence, line: &StrongLink, in_box: &StrongLink) -> String {
        let (digit, lines) = (self.symbol(line.from[0].digit), self.joints(occurrence));
        let (far, near) = (line.from[0].cell, line.to[0].cell);
        format!(
            "In {}, the {digit} lies only in {}. In {}, it has two places, {far} and {near}. If \
             {far} is not {digit}, {near} is, and that leaves the {digit} of {0} only {}. {}",
            place(in_box.of),
            houses(&lines),
            place(line.of),
            cells(&in_box.to, "and"),
            self.one_is(&[&line.from[..], &in_box.to].concat())
        )
    }

    fn w_wing(&self, first: &StrongLink, middle: &StrongLink, last: &StrongLink) -> String {
        let ends = [first.from[0], last.to[0]];
        format!(
            "{} both hold only {}. In {}, the {digit} fits only {}, and each of those sees one of \
             the two cells, so they cannot both be {digit}. {}",
            cells(&ends, "and"),
            self.symbols(self.grid.candidates(ends[0].cell), "and"),
            place(middle.of),
            cells(&middle.candidates().collect::<Vec<_>>(), "and"),
            self.one_is(&ends),
            digit = self.symbol(middle.from[0].digit),
        )
    }

    fn remote_pair(&self, links: &[StrongLink]) -> String {
        let all: Vec<_> = links.iter().map(|link| link.from[0].cell).collect();
        format!(
            "{} all hold only {}, and each sees the next, so they take the two in turn. Then {} \
             and {} take one each, and no cell that sees both can be either.",
            list(&all, "and"),
            self.symbols(self.grid.candidates(all[0]), "and"),
            all[0],
            all[all.len() - 1]
        )
    }

    fn alternating(&self, links: &[StrongLink]) -> Vec<String> {
        let tell = |(index, link): (usize, &StrongLink)| {
            let [from, to] = [&link.from, &link.to].map(|side| self.symbol(side[0].digit));
            let (start, then) = if index == 0 { ("If", ",") } else { ("Then", ", so") };
            match link.of {
                Constraint::Cell(cell) => format!("{start} {cell} is not {from}{then} it is {to}."),
                Constraint::House(house, _) => format!(
                    "{start} the {from} of {house} is not in {}{then} it is in {}.",
                    cells(&link.from, "or"),
                    cells(&link.to, "or")
                ),
            }
        };
        let ends = [&links[0].from[..], &links[links.len() - 1].to].concat();
        links.iter().enumerate().map(tell).chain([self.one_is(&ends)]).collect()
    }

    fn finned(&self, base: &[House], cover: &[House], fins: &[Candidate]) -> String {
        let (digit, fish) =
            (self.symbol(fins[0].digit), ["an X-wing", "a swordfish"][base.len() - 2]);
        let (noun, none, some) = match fins {
            [_] => ("fin", "the fin is not", "it is, so do the cells that see it"),
            _ => ("fins", "no fin is", "one is, so do the cells that see them all"),
        };
        format!(
            "In {}, the {digit} fits only {}, but for the {noun} at {}. If {none} {digit}, this is \
             {fish}, and the other cells of those {} lose {digit}. If {some}. What goes in both \
             cases is false.",
            houses(base),
            houses(cover),
            cells(fins, "and"),
            plural(cover)
        )
    }

    /// What follows, since at least one of these is true.
    fn one_is(&self, ends: &[Candidate]) -> String {
        let (first, last) = (ends[0], ends[ends.len() - 1]);
        let digit = self.symbol(first.digit);
        if first.digit == last.digit {
            let all = if ends.len() == 2 { "both" } else { "them all" };
            let holders = cells(ends, "and");
            return format!("So one of {holders} is {digit}, and no cell that sees {all} can be.");
        }
        let side = |digit| {
            let own = ends.iter().filter(|end| end.digit == digit).map(|end| end.cell);
            format!("{} is {}", list(own, "or"), self.symbol(digit))
        };
        let (first, last) = (side(first.digit), side(last.digit));
        format!("So {first}, or {last}, and whatever rules out both is false.")
    }
}

fn cells(candidates: &[Candidate], conjunction: &str) -> String {
    list(candidates.iter().map(|own| own.cell), conjunction)
}

fn place(constraint: Constraint) -> String {
    match constraint {
        Constraint::Cell(cell) => cell.to_string(),
        Constraint::House(house, _) => house.to_string(),
    }
}
