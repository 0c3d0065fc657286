//! A killer's cages as programs list them: `[{"sum": 17, "cells": [[0, 0], [0, 1]]}, …]`.

use serde::Deserialize;

use crate::board::cages::MAX_CAGED_SIZE;
use crate::board::{Cages, Total};
use crate::read::{ReadError, entries};

const NO_LIST: &str =
    r#"they must be a list of objects, each with "sum" and "cells", such as [0, 1] or "r1c2""#;
const UNCLEAR: &str = r#"their cells may count from 0 or from 1: name them, as in "r1c2""#;

#[derive(Deserialize)]
struct Cage {
    #[serde(alias = "total")]
    sum: u16,
    cells: Vec<Place>,
    /// As in KenKen, where the number need not be a sum.
    #[serde(alias = "op", alias = "operation")]
    operator: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Place {
    Number(usize),
    Pair([usize; 2]),
    Name(String),
}

/// With no size given, the cages must cover the grid.
pub fn cages(text: &str, size: Option<usize>) -> Result<Cages, ReadError> {
    // A column may have them as `rules` does: `AABB…:3-7…`.
    if !text.starts_with(['[', '{']) {
        return Ok(text.trim_start_matches("cages=").parse()?);
    }
    let fault = ReadError::JsonCages;
    let list: Vec<Cage> = serde_json::from_str(text).or(Err(fault(NO_LIST)))?;
    let places = || list.iter().flat_map(|cage| &cage.cells);
    let size = size.unwrap_or(places().count().isqrt());
    if size > MAX_CAGED_SIZE || list.iter().flat_map(|it| &it.operator).any(|it| it != "+") {
        return Err(fault("they must be sums, on a grid of up to 9×9"));
    }
    // `[0, 3]` shows that cells count from 0, and `[9, 3]` or `81` that they count from 1.
    let shown = |place: &Place| match *place {
        Place::Number(0) | Place::Pair([0, _] | [_, 0]) => Some(0),
        Place::Number(number) if number == size * size => Some(1),
        Place::Pair(pair) if pair.contains(&size) => Some(1),
        _ => None,
    };
    let first = places().filter_map(shown).min().ok_or(fault(UNCLEAR));
    let index = |(row, col): (usize, usize), first: usize| {
        let line = |it: usize| it.checked_sub(first).filter(|&it| it < size);
        Some(line(row)? * size + line(col)?)
    };
    let mut names = vec![None; size * size];
    for (number, cage) in list.iter().enumerate() {
        for place in &cage.cells {
            let index = match place {
                Place::Number(number) => number.checked_sub(first.clone()?),
                Place::Pair([row, col]) => index((*row, *col), first.clone()?),
                Place::Name(name) => entries::place(name).and_then(|it| index(it, 1)),
            };
            match index.and_then(|it| names.get_mut(it)) {
                Some(name @ None) => *name = Some(number),
                Some(_) => return Err(fault("a cell is in two of them")),
                None => return Err(fault("a cell is not one of the grid's")),
            }
        }
    }
    Ok(Cages::of_map(&names, |_, &cage| Ok(Some(Total::from(list[cage].sum))))?)
}
