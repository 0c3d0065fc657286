//! Steps as JSON. Scripts rely on these keys. Rows, columns, houses and digits count from 1.

use serde_json::{Value, json};

use super::Scene;
use crate::board::{Candidate, Cell, Constraint, House, Puzzle};
use crate::grade::Walkthrough;
use crate::techniques::{Link, Pattern, Proof, Technique};

/// The value of the JSON field `steps`.
pub fn steps_json(puzzle: &Puzzle, walkthrough: &Walkthrough) -> Value {
    let hardest = walkthrough.hardest();
    let marked = |(index, scene): (usize, Scene)| {
        let mut value = step_json(&scene);
        value["sets_grade"] = (Some(index) == hardest).into();
        value
    };
    Scene::sequence(puzzle, &walkthrough.steps).enumerate().map(marked).collect()
}

pub fn step_json(scene: &Scene) -> Value {
    let step = &scene.step;
    let chain = match step.technique {
        Technique::ForcingChain => scene.candidates(),
        _ => Vec::new(),
    };
    let (cover, evidence) = match &step.pattern {
        Pattern::Confined { cover, .. } => (cover.as_slice(), None),
        Pattern::Chain(chain) => (&[][..], Some(proof(chain))),
        _ => (&[][..], None),
    };
    json!({
        "technique": step.technique.to_string(),
        "score": step.score.0,
        "text": scene.words(),
        "placements": candidates(step.placement.as_slice()),
        "eliminations": candidates(&step.eliminations),
        "chain": candidates(&chain),
        "cells": scene.cells().into_iter().map(cell).collect::<Value>(),
        "digits": scene.digits().iter().map(|digit| digit.value()).collect::<Value>(),
        "houses": houses(&scene.houses()),
        "cover": houses(cover),
        "proof": evidence,
    })
}

fn proof(Proof { assumption, links, contradiction }: &Proof) -> Value {
    let link = |link: &Link| match link {
        Link::Fill { candidate: fill, last_of } => {
            json!({ "fill": candidate(*fill), "last_of": constraint(*last_of) })
        }
        Link::Refute(inner) => json!({ "proof": proof(inner) }),
    };
    json!({
        "assumption": candidate(*assumption),
        "links": links.iter().map(link).collect::<Value>(),
        "contradiction": constraint(*contradiction),
    })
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
    json!({ "kind": house.kind().name().replace(' ', "-"), "number": house.index() + 1 })
}

pub(super) fn houses(houses: &[House]) -> Value {
    houses.iter().copied().map(house).collect()
}
