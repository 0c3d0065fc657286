//! A puzzle as a link.

use serde_json::{Value, json};

use super::{CAGES, DIAGONALS, DISJOINT, EXTRA_REGIONS, key_of, usual_region, windows};
use crate::board::{Boxes, Cage, Extra, Puzzle, Shape};
use crate::render::Notes;
use crate::render::words::Words;

const SITE: &str = "https://sudokupad.app/fpuzzles";
const LARGEST: usize = 16;

/// There is none past 16×16, or for a puzzle with pencilmarks.
pub fn write(puzzle: &Puzzle) -> Option<String> {
    let (shape, size) = (puzzle.shape(), puzzle.size());
    if size > LARGEST || puzzle.has_marks() {
        return None;
    }
    let cell = |(index, cell)| {
        let mut own = puzzle
            .digit_at(cell)
            .map_or(json!({}), |it| json!({ "value": it.value(), "given": true }));
        let region = shape.box_of(cell).map_or(cell.row(), |house| house.index());
        if region != usual_region(size, index) {
            own["region"] = region.into();
        }
        own
    };
    let cells: Vec<Value> = shape.cells().enumerate().map(cell).collect();
    let mut whole = json!({ "size": size, "grid": Vec::from_iter(cells.chunks(size)) });
    for extra in shape.rules().extras {
        match extra {
            Extra::Diagonal => DIAGONALS.iter().for_each(|key| whole[key] = true.into()),
            Extra::Disjoint => whole[DISJOINT] = true.into(),
            Extra::Windoku => {
                whole[EXTRA_REGIONS] = windows().iter().map(|it| json!({ "cells": it })).collect()
            }
        }
    }
    shape.rules().conflicts.iter().for_each(|conflict| whole[key_of(conflict)] = true.into());
    if !shape.cages().is_empty() {
        let cage = |cage: &Cage| {
            let cells = cage.cells.iter().map(|cell| shape.cell(cell).to_string().to_uppercase());
            json!({ "cells": cells.collect::<Value>(), "value": cage.total.to_string() })
        };
        whole[CAGES] = shape.cages().iter().map(cage).collect();
    }
    if let Some(ruleset) = ruleset(shape) {
        whole["ruleset"] = ruleset.into();
    }
    let code = lz_str::compress_to_base64(whole.to_string().as_str());
    Some(format!("{SITE}{}", code.trim_end_matches('=').replace('+', "%2B").replace('/', "%2F")))
}

/// Any unusual rules in words, since SudokuPad draws nothing for some, such as a knight's move.
pub(super) fn ruleset(shape: &Shape) -> Option<String> {
    let (sentences, size) = (Words::default().rules(shape, Notes::All), shape.size());
    let houses = match shape.rules().boxes {
        Boxes::Regions(_) => "row, column and region",
        _ if shape.has_boxes() => "row, column and box",
        _ => "row and column",
    };
    let usual = format!("Each {houses} holds the digits 1 to {size} once");
    (!sentences.is_empty()).then(|| format!("{usual}. {}.", sentences.join(". ")))
}
