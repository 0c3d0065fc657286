//! Puzzles as JavaScript gives and gets them.

use serde::Deserialize;
use serde_json::{Value, json};
use sudograde::{Answer, Cell, Error, Fault, Field, Grader, GridOptions, Layout, Puzzle};
use wasm_bindgen::JsValue;

use crate::failure::{Failure, Outcome};
use crate::js;

#[derive(Deserialize)]
struct Grid {
    cells: Vec<u8>,
    marks: Option<Vec<Vec<u8>>>,
    rules: Option<String>,
    symbols: Option<Vec<String>>,
    /// A described puzzle has these, but its rules are what is read.
    cages: Option<Vec<Value>>,
}

/// A page must be able to show a clash.
pub fn take(source: &JsValue, grid: &GridOptions) -> Outcome<Puzzle> {
    let grid = GridOptions { allows_clashes: true, ..grid.clone() };
    match source.as_string() {
        Some(text) => Ok(Grader::default().read(&text, &grid)?),
        None => Grid::take(source)?.into_puzzle(grid),
    }
}

/// A player's work. What is no grid is not an error, but a missing answer.
pub fn answer(source: &JsValue) -> Answer {
    if let Some(text) = source.as_string() {
        return Answer::Text(text);
    }
    match Grid::take(source) {
        Ok(Grid { cells, marks, .. }) => Answer::Cells { cells, marks },
        Err(failure) => Answer::Missing(failure.message),
    }
}

impl Grid {
    /// From an object, or from just its cells. Those may be in rows, and a blank may be null.
    fn take(source: &JsValue) -> Outcome<Self> {
        let mut grid = match js::take(source)? {
            cells @ Value::Array(_) => json!({ "cells": cells }),
            other => other,
        };
        if let Some(Value::Array(cells)) = grid.get_mut("cells") {
            let count = cells.len();
            if cells.iter().all(Value::is_array) {
                if cells.iter().filter_map(Value::as_array).any(|row| row.len() != count) {
                    return Err(Failure::invalid(format!(
                        "each of {count} rows must have {count} cells"
                    )));
                }
                *cells = cells.iter().filter_map(Value::as_array).flatten().cloned().collect();
            }
            cells.iter_mut().filter(|cell| cell.is_null()).for_each(|blank| *blank = 0.into());
        }
        Ok(serde_json::from_value(grid)?)
    }

    fn into_puzzle(self, grid: GridOptions) -> Outcome<Puzzle> {
        let states_cages = self.rules.as_ref().is_some_and(|rules| rules.contains("cages="));
        if !states_cages && self.cages.is_some_and(|cages| !cages.is_empty()) {
            return Err(Failure::invalid("give cages in rules, as cages=MAP:SUMS"));
        }
        let symbols = self.symbols.unwrap_or_default();
        let is_decimal = symbols.iter().any(|symbol| symbol.chars().count() > 1);
        let symbols = Some(symbols.concat()).filter(|it| !it.is_empty() && !is_decimal);
        let (rules, symbols) = (self.rules.or(grid.rules), symbols.or(grid.symbols));
        let options = GridOptions { rules, symbols, ..grid };
        let puzzle = Puzzle::from_cells(&self.cells, &options)?;
        match self.marks {
            Some(marks) if marks.len() != self.cells.len() => {
                Err(Error::from(Fault::MarkCount).into())
            }
            Some(marks) => {
                let allowed = |(own, &given)| if given > 0 { vec![given] } else { own };
                let marks: Vec<_> = marks.into_iter().zip(&self.cells).map(allowed).collect();
                Ok(Puzzle::from_pencilmarks(&marks, &options)?)
            }
            None if is_decimal && puzzle.size() > 9 => {
                let saved =
                    json!({ "cells": self.cells, "rules": puzzle.rules(), "decimal": true });
                Ok(serde_json::from_value(saved)?)
            }
            None => Ok(puzzle),
        }
    }
}

/// The cells' places in reading order.
pub fn places(puzzle: &Puzzle, cells: &[Cell]) -> Vec<usize> {
    cells
        .iter()
        .map(|cell| cell.place())
        .map(|(row, col)| (row - 1) * puzzle.size() + col - 1)
        .collect()
}

pub fn describe(puzzle: &Puzzle) -> Value {
    let Layout { symbols, houses, cages, ties, clashes, .. } = puzzle.layout();
    let houses = houses.iter().map(|(house, cells)| {
        let (kind, number) = house.place();
        json!({ "kind": kind, "number": number, "cells": places(puzzle, cells) })
    });
    let cages = cages
        .iter()
        .map(|(cells, total)| json!({ "cells": places(puzzle, cells), "total": total }));
    let ties =
        ties.iter().map(|&(a, b, gap)| json!({ "cells": places(puzzle, &[a, b]), "gap": gap }));
    // With no field that needs solving, a row has only what is plainly wrong.
    let row = Grader::default().row(puzzle, 0, &Default::default(), &[Field::Puzzle]);
    json!({
        "fault": row.ok().and_then(|it| it.error()),
        "size": puzzle.size(),
        "cells": puzzle.to_cells(),
        "marks": puzzle.to_pencilmarks(),
        "rules": puzzle.rules(),
        "symbols": symbols,
        "text": puzzle.to_string(),
        "houses": Value::from_iter(houses),
        "cages": Value::from_iter(cages),
        "ties": Value::from_iter(ties),
        "clashes": places(puzzle, &clashes),
    })
}
