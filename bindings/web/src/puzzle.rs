//! Puzzles as JavaScript gives and gets them.

use serde::Deserialize;
use serde_json::{Value, json};
use sudograde::{Cage, Cell, GridOptions, House, Puzzle};
use wasm_bindgen::JsValue;

use crate::failure::{Failure, Outcome};
use crate::js;

#[derive(Deserialize)]
pub struct Grid {
    pub cells: Vec<u8>,
    pub marks: Option<Vec<Vec<u8>>>,
    rules: Option<String>,
    symbols: Option<Vec<String>>,
    /// A described puzzle has these, but its rules are what is read.
    cages: Option<Vec<Value>>,
}

/// A page must be able to show a clash.
pub fn take(source: &JsValue, grid: &GridOptions) -> Outcome<Puzzle> {
    let grid = grid.clone().allow_clashes(true);
    match source.as_string() {
        Some(text) => Ok(Puzzle::from_text(&text, &grid)?),
        None => Grid::take(source)?.into_puzzle(grid),
    }
}

impl Grid {
    /// From an object, or from just its cells. Those may be in rows, and a blank may be null.
    pub fn take(source: &JsValue) -> Outcome<Self> {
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

    /// Its cells as text, in the puzzle's symbols. A digit that the puzzle lacks is no symbol.
    pub fn spelled_as(&self, puzzle: &Puzzle) -> String {
        let symbols = [vec![".".into()], puzzle.symbols()].concat();
        let symbol = |&digit: &u8| symbols.get(usize::from(digit)).map_or("%", String::as_str);
        self.cells.iter().map(symbol).collect::<Vec<_>>().join(" ")
    }

    fn into_puzzle(self, grid: GridOptions) -> Outcome<Puzzle> {
        let states_cages = self.rules.as_ref().is_some_and(|rules| rules.contains("cages="));
        if !states_cages && self.cages.is_some_and(|cages| !cages.is_empty()) {
            return Err(Failure::invalid("give cages in rules, as cages=MAP:SUMS"));
        }
        let plain = self.rules.as_deref().into_iter().fold(grid, GridOptions::rules);
        let symbols = self.symbols.unwrap_or_default();
        let is_decimal = symbols.iter().any(|symbol| symbol.chars().count() > 1);
        let options = match symbols.is_empty() || is_decimal {
            true => plain,
            false => plain.symbols(&symbols.concat()),
        };
        let puzzle = Puzzle::from_cells(&self.cells, &options)?;
        match self.marks {
            Some(marks) if marks.len() != self.cells.len() => {
                Err(Failure::invalid("there must be as many lists of marks as cells"))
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
    cells.iter().map(|cell| (cell.row - 1) * puzzle.size() + cell.col - 1).collect()
}

pub fn describe(puzzle: &Puzzle) -> Value {
    let house = |(house, cells): (House, Vec<Cell>)| {
        let mut value = json!(house);
        value["cells"] = places(puzzle, &cells).into();
        value
    };
    let cage = |cage: Cage| json!({ "cells": places(puzzle, &cage.cells), "total": cage.total });
    let tie = |(a, b, gap)| json!({ "cells": places(puzzle, &[a, b]), "gap": gap });
    json!({
        "size": puzzle.size(),
        "cells": puzzle.to_cells(),
        "marks": puzzle.to_pencilmarks(),
        "rules": puzzle.rules(),
        "symbols": puzzle.symbols(),
        "text": puzzle.to_string(),
        "houses": puzzle.houses().into_iter().map(house).collect::<Value>(),
        "cages": puzzle.cages().into_iter().map(cage).collect::<Value>(),
        "ties": puzzle.ties().into_iter().map(tie).collect::<Value>(),
        "clashes": places(puzzle, &puzzle.clashes()),
    })
}
