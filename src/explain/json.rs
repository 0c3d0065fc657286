//! Steps as JSON. Scripts rely on these keys. Rows, columns, houses and digits count from 1.

use serde_json::{Value, json};

use super::Step;
use crate::board::{
    Basis, Cage, Candidate, Cell, Constraint, House, HouseKind, Puzzle, Shape, Sum,
};
use crate::grade::Walkthrough;
use crate::techniques::patterns::{Form, StrongLink};
use crate::techniques::{Link, Pattern, Proof, Reason, Technique};

/// The value of the JSON field `steps`.
pub fn steps_json(puzzle: &Puzzle, walkthrough: &Walkthrough) -> Value {
    let (mut steps, hardest) = (Vec::new(), walkthrough.hardest());
    for (index, step) in Step::sequence(puzzle, &walkthrough.steps).enumerate() {
        let mut sets_grade = Some(index) == hardest;
        for part in step.parts() {
            let mut value = step_json(&part);
            value["sets_grade"] = std::mem::take(&mut sets_grade).into();
            steps.push(value);
        }
    }
    steps.into()
}

/// The scene must be one of a move's [parts](Scene::parts).
pub fn step_json(step: &Step) -> Value {
    let deduction = &step.deduction;
    let chain = match deduction.technique {
        Technique::ForcingChain => step.candidates(),
        _ => Vec::new(),
    };
    let (links, fins) = match step.form() {
        Some(Form::Chain(links)) => (&links[..], &[][..]),
        Some(Form::Fish { fins, .. }) => (&[][..], &fins[..]),
        Some(Form::Requested(_)) | None => (&[][..], &[][..]),
    };
    let mut value = json!({
        "technique": deduction.technique.to_string(),
        "score": deduction.score.0,
        "text": step.words(),
        "placements": candidates(deduction.placement.as_slice()),
        "eliminations": candidates(&deduction.eliminations),
        "chain": candidates(&chain),
        "cells": step.cells().into_iter().map(cell).collect::<Value>(),
        "digits": step.digits().iter().map(|digit| digit.value()).collect::<Value>(),
        "houses": houses(&step.houses()),
        "cover": houses(step.cover()),
        "proof": deduction.proofs().first().map(|it| proof(it, step.grid.shape())),
        "pattern": deduction.pattern().map(Pattern::name),
        "move": step.number,
        "strong_links": links.iter().map(strong_link).collect::<Value>(),
        "fins": candidates(fins),
    });
    if let Reason::Sum(Sum { cells, total, .. }) = deduction.reason {
        value["sum"] = cage(Cage { cells, total }, step.grid.shape().size());
    }
    if let Some(Form::Requested(layout)) = step.form() {
        value["sets"] = layout.parts(&step.grid).iter().map(|part| candidates(part)).collect();
    }
    value
}

fn strong_link(StrongLink { of, from, to }: &StrongLink) -> Value {
    json!({ "of": constraint(*of), "from": candidates(from), "to": candidates(to) })
}

fn proof(Proof { assumption, links, contradiction }: &Proof, shape: &Shape) -> Value {
    let with = |mut value: Value, key: &str, basis: Basis, own: Option<Cell>| {
        let (stand_in, its_cage) = basis.as_constraint(shape, own);
        value[key] = constraint(stand_in);
        its_cage.into_iter().for_each(|it| value["cage"] = cage(it, shape.size()));
        value
    };
    let link = |link: &Link| match *link {
        Link::Fill { candidate: fill, last_of } => {
            with(json!({ "fill": candidate(fill) }), "last_of", last_of, Some(fill.cell))
        }
        Link::Refute(ref inner) => json!({ "proof": proof(inner, shape) }),
    };
    let links: Value = links.iter().map(link).collect();
    let start = json!({ "assumption": candidate(*assumption), "links": links });
    with(start, "contradiction", *contradiction, None)
}

pub(super) fn cage(Cage { cells, total }: Cage, size: usize) -> Value {
    let cells: Value = cells.iter().map(|it| cell(Cell::new(it / size, it % size))).collect();
    json!({ "cells": cells, "total": total })
}

fn constraint(constraint: Constraint) -> Value {
    match constraint {
        Constraint::Cell(at) => cell(at),
        Constraint::House(at, digit) => json!({ "house": house(at), "digit": digit.value() }),
    }
}

pub(super) fn cell(cell: Cell) -> Value {
    json!({ "row": cell.row() + 1, "col": cell.col() + 1 })
}

fn candidate(candidate: Candidate) -> Value {
    let mut value = cell(candidate.cell);
    value["digit"] = candidate.digit.value().into();
    value
}

fn candidates(candidates: &[Candidate]) -> Value {
    candidates.iter().copied().map(candidate).collect()
}

fn house(house: House) -> Value {
    house_json(house.kind(), house.index() + 1)
}

pub fn house_json(kind: HouseKind, number: usize) -> Value {
    json!({ "kind": kind.name().replace(' ', "-"), "number": number })
}

pub(super) fn houses(houses: &[House]) -> Value {
    houses.iter().copied().map(house).collect()
}
