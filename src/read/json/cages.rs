//! A killer's cages as programs list them: `[{"sum": 17, "cells": [[0, 0], [0, 1]]}, …]`.

use serde::Deserialize;

use crate::board::cages::MAX_CAGED_SIZE;
use crate::board::{Cages, Rules, Total};
use crate::read::ReadError;
use crate::read::entries;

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

/// With no size given, the cages must cover the grid. They may also be in our own `MAP:SUMS`.
pub fn cages(text: &str, size: Option<usize>) -> Result<Cages, ReadError> {
    let fault = ReadError::JsonCages;
    let Ok(list) = serde_json::from_str::<Vec<Cage>>(text) else {
        let own = format!("cages={text}").parse::<Rules>().ok().and_then(|it| it.cages().cloned());
        return own.ok_or(fault("they must be a list of objects, each with \"sum\" and \"cells\", such as [0, 1] or \"r1c2\""));
    };
    let places = || {
        list.iter().enumerate().flat_map(|(at, it)| it.cells.iter().map(move |place| (at, place)))
    };
    let size = size.unwrap_or(places().count().isqrt());
    if size > MAX_CAGED_SIZE
        || list.iter().any(|it| it.operator.as_ref().is_some_and(|it| it != "+"))
    {
        return Err(fault("they must be sums, on a grid of up to 9×9"));
    }
    let has = |in_pair: usize, alone: usize| {
        places().any(|(_, place)| {
            matches!(place, Place::Pair(it) if it.contains(&in_pair))
                || matches!(place, Place::Number(it) if *it == alone)
        })
    };
    let first = if has(0, 0) { Some(0) } else { has(size, size * size).then_some(1) };
    let first =
        first.ok_or(fault("their cells may count from 0 or from 1: name them, as in \"r1c2\""));
    let mut names = vec![None; size * size];
    for (cage, place) in places() {
        let index = |(row, col): (usize, usize), first: usize| {
            let line = |it: usize| it.checked_sub(first).filter(|&it| it < size);
            Some(line(row)? * size + line(col)?)
        };
        let index = match place {
            Place::Number(number) => number.checked_sub(first.clone()?),
            Place::Pair([row, col]) => index((*row, *col), first.clone()?),
            Place::Name(name) => entries::place(name).and_then(|it| index(it, 1)),
        };
        let name = index
            .and_then(|it| names.get_mut(it))
            .ok_or(fault("a cell is not one of the grid's"))?;
        name.replace(cage).map_or(Ok(()), |_| Err(fault("a cell is in two of them")))?;
    }
    Ok(Cages::of_map(&names, |_, &cage| Ok(Some(Total::from(list[cage].sum))))?)
}
