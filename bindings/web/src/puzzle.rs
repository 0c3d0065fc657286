//! Puzzles as JavaScript gives and gets them.

use serde::Deserialize;
use serde_json::{Value, json};
use sudograde::{Cell, GridOptions, House, Puzzle};
use wasm_bindgen::{JsError, JsValue};

use crate::js::{self, Outcome};

#[derive(Deserialize)]
struct Grid {
    cells: Vec<u8>,
    marks: Option<Vec<Vec<u8>>>,
    rules: Option<String>,
    symbols: Option<Vec<String>>,
}

/// A page must be able to show a clash.
pub fn options() -> GridOptions {
    GridOptions::default().allow_clashes(true)
}

pub fn take(source: &JsValue) -> Outcome<Puzzle> {
    match source.as_string() {
        Some(text) => Ok(Puzzle::from_text(&text, &options())?),
        None => js::take::<Grid>(source)?.into_puzzle(),
    }
}

impl Grid {
    fn into_puzzle(self) -> Outcome<Puzzle> {
        let plain = options().rules(self.rules.as_deref().unwrap_or("classic"));
        let symbols = self.symbols.unwrap_or_default();
        let is_decimal = symbols.iter().any(|symbol| symbol.chars().count() > 1);
        let options = match symbols.is_empty() || is_decimal {
            true => plain,
            false => plain.symbols(&symbols.concat()),
        };
        let puzzle = Puzzle::from_cells(&self.cells, &options)?;
        match self.marks {
            Some(marks) if marks.len() != self.cells.len() => {
                Err(JsError::new("there must be as many lists of marks as cells"))
            }
            Some(marks) => {
                let allowed = |(own, &given)| if given > 0 { vec![given] } else { own };
                let marks: Vec<_> = marks.into_iter().zip(&self.cells).map(allowed).collect();
                Ok(Puzzle::from_pencilmarks(&marks, &options)?)
            }
            // Only the reader gives a puzzle that alphabet.
            None if is_decimal => {
                let numbers: Vec<_> = self.cells.iter().map(u8::to_string).collect();
                Ok(Puzzle::from_text(&numbers.join(" "), &options)
                    .ok()
                    .filter(|it| it.to_cells() == self.cells)
                    .unwrap_or(puzzle))
            }
            None => Ok(puzzle),
        }
    }
}

/// One line that reads back as the puzzle: in its own symbols, if those say which they are.
pub fn text(puzzle: &Puzzle) -> String {
    let symbol =
        |&digit: &u8| char::from_digit(digit.into(), 36).filter(|_| digit > 0).unwrap_or('.');
    let spelled = |digits: &Vec<u8>| digits.iter().map(symbol).collect::<String>().to_uppercase();
    let rules = puzzle.rules().map(|rules| format!(" rules={rules}")).unwrap_or_default();
    if let Some(marks) = puzzle.to_pencilmarks() {
        return marks.iter().map(spelled).collect::<Vec<_>>().join(" ") + &rules;
    }
    let (own, standard) = (format!("{puzzle}{rules}"), spelled(&puzzle.to_cells()) + &rules);
    let reads_back =
        || Puzzle::from_text(&own, &options()).is_ok_and(|it| it.to_cells() == puzzle.to_cells());
    if own != standard && reads_back() { own } else { standard }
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
    json!({
        "size": puzzle.size(),
        "cells": puzzle.to_cells(),
        "marks": puzzle.to_pencilmarks(),
        "rules": puzzle.rules(),
        "symbols": puzzle.symbols(),
        "text": text(puzzle),
        "houses": puzzle.houses().into_iter().map(house).collect::<Value>(),
        "clashes": places(puzzle, &puzzle.clashes()),
    })
}
