//! Cuts rows into grids, in the way that leaves the least to explain.
//!
//! A sound grid costs nothing, and one that borrows a neighbour's row nearly always clashes. So
//! damage stays where it is.

use super::grid::{self, Gap, Held};
use crate::board::Puzzle;
use crate::read::cells::alphabet::Spacing;
use crate::read::cells::token::{Token, counts_up};
use crate::read::options::{CLASSIC, Context};

/// How unlikely a way of reading is.
type Cost = usize;

/// A line that could be a row is a small puzzle of its own.
const OWN_PUZZLE: Cost = 2;
/// A line that looks like a row is a title, a heading or a divider.
const NO_ROW: Cost = 14;
/// A grid starts right under another row.
const NO_GAP: Cost = 20;
/// A square of rows has a size that no grid has.
const UNOFFERED: Cost = 50;
/// A grid has a clash, a stray, or a row of the wrong length.
const FLAWED: Cost = 60;
/// Rows are too few, too many or too ragged for a grid, with a further cost for each.
const DAMAGED: Cost = 80;
const EACH_ROW: Cost = 2;
/// A grid's gaps are not just those between its bands or rows. A stray row is likelier.
const UNEVEN: Cost = 84;

/// A way to read the next `length` lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cut {
    pub length: usize,
    pub role: RowRole,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowRole {
    NoRow,
    /// A grid, in which lines of nothing but blanks are empty rows.
    Grid,
    /// A grid, in which they are dividers.
    Divided,
    Damaged,
    /// A grid that could as well start a line later.
    Unclear,
}

/// Whether a line could be something other than a row.
pub fn is_doubtful(Held { line, row, .. }: &Held, context: &Context) -> bool {
    let is_sure = row.is_evident() || row.width() == context.expected().unwrap_or(CLASSIC);
    !is_sure || row.may_be_trimming() || !line.finds.is_empty()
}

/// Whether the rows are a sound grid, evenly laid out.
pub fn is_faultless(rows: &[&Held], context: &Context) -> bool {
    is_even(rows) && is_sound(rows, context)
}

/// The cheapest cuts. Of the last `open` rows, any number may be left for a grid to come.
pub fn cheapest(held: &[Held], open: usize, context: &Context) -> Vec<Cut> {
    let (rows, count): (Vec<_>, _) = (held.iter().collect(), held.len());
    // By start: the cost of all from there on, and the first cut.
    let mut best: Vec<(Cost, Option<Cut>)> = vec![(0, None); count + 1];
    for start in (0..count.saturating_sub(open)).rev() {
        let (first, rest) = (rows[start], &rows[start..]);
        let follows_row =
            start > 0 && first.gap == Gap::NONE && !rows[start - 1].row.may_be_trimming();
        let mut choice = (Cost::MAX, None);
        let mut offer = |length: usize, role, cost: Cost| {
            let crowding = if follows_row && role != RowRole::NoRow { NO_GAP } else { 0 };
            let total = cost + crowding + best[start + length].0;
            if total < choice.0 {
                choice = (total, Some(Cut { length, role }));
            }
        };
        for size in sizes(rest, context) {
            if let Some(cost) = rest.get(..size).and_then(|rows| grid_cost(rows, context)) {
                offer(size, RowRole::Grid, cost);
            }
            if let Some((length, cost)) = divided(rest, size, context) {
                offer(length, RowRole::Divided, cost);
            }
        }
        let longest = first.size.max(context.expected()).unwrap_or(0).max(CLASSIC) + 2;
        for length in 1..=rest.iter().take(longest).take_while(|it| !it.line.is_sound()).count() {
            offer(length, RowRole::Damaged, DAMAGED + EACH_ROW * length);
        }
        if is_doubtful(first, context) {
            offer(1, RowRole::NoRow, if first.line.is_puzzle() { OWN_PUZZLE } else { NO_ROW });
        }
        if let ((cost, Some(cut)), (later, Some(next))) = (&mut choice, best[start + 1])
            && first.row.is_filler()
            && (cut.role, *cut, *cost) == (RowRole::Grid, next, later + NO_ROW)
        {
            cut.role = RowRole::Unclear;
        }
        best[start] = choice;
    }
    let next =
        |&(start, cut): &(usize, Cut)| Some((start + cut.length, best[start + cut.length].1?));
    std::iter::successors(best[0].1.map(|cut| (0, cut)), next).map(|(_, cut)| cut).collect()
}

/// How many rows a grid that starts here could have.
fn sizes(rows: &[&Held], context: &Context) -> impl Iterator<Item = usize> {
    let width = rows[0].row.width();
    let by_width = rows.iter().take(3).filter_map(|held| held.size);
    // A number with no blanks in it has no margins either.
    let is_plain = rows[0].row.spacing == Spacing::Packed && !rows[0].row.is_evident();
    let is_trimmed = |size: &usize| !is_plain && context.shape(*size).is_some();
    let trimmed = (width.saturating_sub(3)..width).filter(is_trimmed);
    let wrapped = (width > CLASSIC).then(|| (CLASSIC * CLASSIC).div_ceil(width));
    let all = by_width.chain(trimmed).chain(wrapped).chain([width]);
    let set = all.fold(0_u128, |set, size| set | 1 << size);
    std::iter::successors(Some(set), |set| Some(set & set.wrapping_sub(1)))
        .take_while(|&set| set != 0)
        .map(|set| set.trailing_zeros() as usize)
}

fn grid_cost(rows: &[&Held], context: &Context) -> Option<Cost> {
    let (size, top) = (rows.len(), &rows[0].row);
    // These are the names of a smaller grid's rows and columns.
    let names = rows.iter().skip(1).map(|held| held.row.tokens[0]);
    if top.tokens[0] == Token::Empty && top.is_heading() && counts_up(names) {
        return None;
    }
    let flaws = if is_sound(rows, context) {
        0
    } else if rows.iter().filter(|held| held.size == Some(size)).count() * 2 > size {
        FLAWED
    } else {
        let is_square = rows.iter().all(|held| held.row.width() == size);
        (is_square && size >= 4 && !top.is_heading()).then_some(UNOFFERED)?
    };
    Some(flaws + if is_even(rows) { 0 } else { UNEVEN })
}

/// The length and cost of a grid that starts here and has dividers among its rows.
fn divided(lines: &[&Held], size: usize, context: &Context) -> Option<(usize, Cost)> {
    if lines[0].row.is_filler() || !lines.get(..size)?.iter().any(|held| held.row.is_filler()) {
        return None;
    }
    let written = || lines.iter().enumerate().filter(|(_, held)| !held.row.is_filler());
    let length = written().nth(size - 1)?.0 + 1;
    let rows: Vec<_> = written().take(size).map(|(_, &held)| held).collect();
    let is_apart = |held: &&Held| held.row.is_filler() && held.gap.empty > 0;
    let dividers = match lines[..length].iter().any(is_apart) {
        true => UNEVEN,
        false => (NO_ROW * (length - size)).min(UNOFFERED),
    };
    Some((length, grid_cost(&rows, context)?.max(dividers)))
}

fn is_sound(rows: &[&Held], context: &Context) -> bool {
    let clashes = |held: &&Held| held.row.has_repeats && held.row.width() == rows.len();
    let is_sound =
        |puzzle: &Result<Puzzle, _>| puzzle.as_ref().is_ok_and(|it| it.clash().is_none());
    !rows.iter().any(clashes)
        && !rows.iter().all(|held| held.row.is_filler())
        && grid::whole(rows, context).is_some_and(|puzzles| puzzles.iter().all(is_sound))
}

/// Whether the gaps within bands are all alike, and those between them alike and no narrower.
fn is_even(rows: &[&Held]) -> bool {
    // A frame may be drawn for other boxes than the rules have.
    (2..=rows.len()).filter(|&band| rows.len().is_multiple_of(band)).any(|band| {
        let usual = |row: usize| rows[if row.is_multiple_of(band) { band } else { 1 }].gap;
        (1..rows.len()).all(|row| rows[row].gap == usual(row))
            && (rows.len() <= band || rows[1].gap == Gap::NONE || rows[band].gap != Gap::NONE)
    }) || rows.len() < 2
}

/// The rows of a band, or 1 if there are no boxes.
pub fn band(size: usize, context: &Context) -> usize {
    context.shape(size).and_then(|shape| shape.box_size()).map_or(1, |(rows, _)| rows)
}
