//! Random connected regions.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::random::Random;
use crate::board::regions::{is_connected, neighbours};
use crate::board::{Boxes, Regions, Rules};

/// How many swaps are tried, for each cell.
const TRIES: usize = 6;

/// The usual boxes as a map, or the nearest thing: each band is dealt out column by column.
///
/// ```text
/// 0 0 0 1 1
/// 0 0 1 1 1
/// 2 2 2 3 3
/// 2 2 3 3 3
/// 4 4 4 4 4
/// ```
pub fn plain_map(size: usize) -> Vec<u8> {
    let band = (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap_or(size.isqrt());
    let mut map = vec![0; size * size];
    for (cell, region) in map.iter_mut().enumerate() {
        let (row, col) = (cell / size, cell % size);
        let top = row / band * band;
        *region = (top + (col * band.min(size - top) + row - top) / size) as u8;
    }
    map
}

/// The jigsaw `rules` with this map.
pub fn with_map(rules: &Rules, map: &[u8]) -> Rules {
    let regions = Regions::new(map).expect("each region has as many cells as a row");
    rules.with_boxes(Boxes::Regions(regions.renumbered()))
}

/// Makes a map irregular. Two neighbouring regions swap a cell each, if both stay in one piece.
pub fn swap_cells(map: &mut [u8], may_swap: impl Fn(usize, usize) -> bool, random: &mut Random) {
    let size = map.len().isqrt();
    for _ in 0..TRIES * map.len() {
        let given = random.random_range(0..map.len());
        let giver = map[given];
        let others = neighbours(size, given).map(|cell| map[cell]).filter(|&it| it != giver);
        let Some(taker) = others.choose(random) else { continue };
        let borders = |&cell: &usize| {
            map[cell] == taker
                && may_swap(given, cell)
                && neighbours(size, cell).any(|it| map[it] == giver)
        };
        let Some(returned) = (0..map.len()).filter(borders).choose(random) else { continue };
        map.swap(given, returned);
        if !is_connected(map, giver) || !is_connected(map, taker) {
            map.swap(given, returned);
        }
    }
}
