//! Steps as JSON. Scripts rely on these keys.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::Step;
use crate::board::{Basis, Cage, Cell, Puzzle, Shape, Sum};
use crate::grade::Walkthrough;
use crate::techniques::patterns::Form;
use crate::techniques::{Link, Pattern, Proof, Reason, Technique};

/// The value of the field `steps`.
pub fn steps_json(puzzle: &Puzzle, walkthrough: &Walkthrough) -> Value {
    let (mut steps, hardest) = (Vec::new(), walkthrough.hardest());
    for (index, whole) in Step::sequence(puzzle, &walkthrough.steps).enumerate() {
        for (place, part) in whole.parts().iter().enumerate() {
            let mut value = part.json();
            value["sets_grade"] = (Some(index) == hardest && place == 0).into();
            steps.push(value);
        }
    }
    steps.into()
}

impl Step {
    /// It must be one of a move's [parts](Self::parts).
    pub(super) fn json(&self) -> Value {
        let (deduction, shape) = (&self.deduction, self.grid.shape());
        let chain = match deduction.technique {
            Technique::ForcingChain => self.candidates(),
            _ => Vec::new(),
        };
        let (links, fins) = match self.form() {
            Some(Form::Chain(links)) => (&links[..], &[][..]),
            Some(Form::Fish { fins, .. }) => (&[][..], &fins[..]),
            _ => (&[][..], &[][..]),
        };
        let links =
            links.iter().map(|it| json!({ "of": it.of, "from": it.from[..], "to": it.to[..] }));
        let mut value = json!({
            "technique": deduction.technique.to_string(),
            "score": deduction.score.0,
            "text": self.words(),
            "placements": deduction.placement.as_slice(),
            "eliminations": deduction.eliminations,
            "chain": chain,
            "cells": self.cells(),
            "digits": Vec::from_iter(self.digits().iter()),
            "houses": self.houses(),
            "cover": self.cover(),
            "proof": deduction.proofs().first().map(|it| proof(it, shape)),
            "pattern": deduction.pattern().map(Pattern::name),
            "move": self.number,
            "strong_links": Value::from_iter(links),
            "fins": fins,
        });
        if let Reason::Sum(Sum { cells, total, .. }) = deduction.reason {
            value["sum"] = cage(Cage { cells, total }, shape.size());
        }
        if let Some(cages) = self.form().map(Form::cages).filter(|it| !it.is_empty()) {
            value["cages"] = cages.iter().map(|&it| cage(shape.cage(it), shape.size())).collect();
        }
        if let Some(Form::Requested(formation)) = self.form() {
            value["sets"] = json!(formation.parts(&self.grid));
        }
        value
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

/// It is not derived, since a proof names a cage by its number, and JSON lists its cells.
fn proof(Proof { assumption, links, contradiction }: &Proof, shape: &Shape) -> Value {
    let with = |mut value: Value, key: &str, basis: Basis, own: Option<Cell>| {
        let (constraint, its_cage) = basis.as_constraint(shape, own);
        value[key] = json!(constraint);
        if let Some(its_cage) = its_cage {
            value["cage"] = cage(its_cage, shape.size());
        }
        value
    };
    let link = |link: &Link| match *link {
        Link::Fill { candidate, last_of } => {
            with(json!({ "fill": candidate }), "last_of", last_of, Some(candidate.cell))
        }
        Link::Refute(ref inner) => json!({ "proof": proof(inner, shape) }),
    };
    let links: Value = links.iter().map(link).collect();
    with(json!({ "assumption": assumption, "links": links }), "contradiction", *contradiction, None)
}

pub(super) fn cage(Cage { cells, total }: Cage, size: usize) -> Value {
    let cells = Vec::from_iter(cells.iter().map(|it| Cell::new(it / size, it % size)));
    json!({ "cells": cells, "total": total })
}
