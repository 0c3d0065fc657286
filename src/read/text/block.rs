//! Lines that may be rows, held until it is clear which grids they make.

use std::collections::BTreeSet;
use std::io;

use super::grid::{grids, near_miss};
use super::{Records, Row};
use crate::board::MAX_SIZE;
use crate::read::Decoded;
use crate::read::cells::{is_clean, is_sound};

/// With this many rows and no empty line, the grids so far are given.
const LONG: usize = 256;
/// If they have not come out even by now, damage has put them out of step.
const LONGEST: usize = LONG + 64;
/// No band of boxes has this many rows.
const MORE_THAN_A_BAND: usize = 6;

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// How many the text has had.
    pub empty_lines: u64,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push(&mut self, row: Row, records: &mut Records) -> io::Result<()> {
        // The first empty line ends a block, unless it may only part a grid's bands.
        let [first, last] = [self.rows.first(), self.rows.last()].map(|it| Some(it?.empty_lines));
        let is_first_gap = first == last && last < Some(row.empty_lines);
        if is_first_gap && self.rows.len() >= MORE_THAN_A_BAND || self.rows.len() >= LONGEST {
            self.flush(records)?;
        }
        self.rows.push(row);
        // The last grid stays, since it may have borrowed a row from the next.
        if self.rows.len() >= LONG
            && let Some(line) = self.last_grid(records)
        {
            let kept = self.rows.split_off(self.rows.partition_point(|row| row.line < line));
            self.flush(records)?;
            self.rows = kept;
        }
        Ok(())
    }

    /// Gives what needs no more lines, since a pipe may now stay silent.
    pub fn give_if_whole(&mut self, records: &mut Records) -> io::Result<()> {
        let is_whole =
            self.is_a_list() || self.rows.len() < 64 && self.last_grid(records).is_some();
        if is_whole { self.flush(records) } else { Ok(()) }
    }

    /// Its line, if the rows so far are grids. Rows that are out of step would clash.
    fn last_grid(&self, records: &Records) -> Option<u64> {
        let (rows, options) = (self.unframed(), records.options());
        // The last rows alone are quick to try.
        let size = rows.last()?.loose_cells(options.symbols()).len();
        grids(&rows[rows.len().saturating_sub(size)..], options)?
            .pop()
            .filter(|it| is_clean(&it.puzzle))?;
        let grids = grids(&rows, options)?;
        let is_in_step = 2 * grids.iter().filter(|it| is_clean(&it.puzzle)).count() > grids.len();
        grids.last().filter(|last| is_in_step && last.rows.end == rows.len()).map(|last| last.line)
    }

    /// Whether most rows are whole puzzles, such as `2......1..32....`, and not a 16×16's rows.
    fn is_a_list(&self) -> bool {
        2 * self.rows.iter().filter(|row| row.is_puzzle).count() >= self.rows.len()
    }

    pub fn flush(&mut self, records: &mut Records) -> io::Result<()> {
        let rows = self.unframed();
        let outcome =
            if self.is_a_list() { one_by_one(&rows, records) } else { cut(&rows, records) };
        self.rows.clear();
        outcome
    }

    /// A line such as `---------` is a frame, unless the grid's blanks are dashes.
    fn unframed(&self) -> Vec<&Row> {
        let dashed = self.rows.iter().filter(|row| row.text.contains('-') && !row.is_filler());
        let are_blanks = 3 * dashed.count() >= self.rows.len();
        self.rows
            .iter()
            .filter(|row| are_blanks || !(row.text.contains('-') && row.is_filler()))
            .collect()
    }
}

/// Gives rows as grids, or else as one damaged grid, or else as lines.
fn cut(rows: &[&Row], records: &mut Records) -> io::Result<()> {
    if rows.len() < 2 {
        one_by_one(rows, records)
    } else if let Some(grids) = grids(rows, records.options()) {
        let mut done = 0;
        for grid in grids {
            cut(&rows[done..grid.rows.start], records)?;
            records.grid(grid.line, grid.puzzle)?;
            done = grid.rows.end;
        }
        cut(&rows[done..], records)
    } else if let Some(parts) = split_at_gaps(rows, records) {
        parts.into_iter().try_for_each(|part| cut(part, records))
    } else if let Some(puzzle) = unwrapped(rows, records) {
        records.grid(rows[0].line, puzzle)
    } else if let Some(error) = near_miss(rows, records.options()) {
        records.grid(rows[0].line, Err(error))
    } else {
        one_by_one(rows, records)
    }
}

/// Damage stays between the widest gaps that leave most rows in whole grids.
fn split_at_gaps<'a, 'b>(rows: &'a [&'b Row], records: &Records) -> Option<Vec<&'a [&'b Row]>> {
    let gaps = BTreeSet::from_iter(rows.windows(2).map(|pair| pair[0].gap_to(pair[1])));
    let split = |gap| Vec::from_iter(rows.chunk_by(|a, b| a.gap_to(b) < gap));
    let whole_rows = |part: &&[&Row]| grids(part, records.options()).map_or(0, |_| part.len());
    gaps.into_iter()
        .rev()
        .map(split)
        .find(|it| 2 * it.iter().map(whole_rows).sum::<usize>() > rows.len())
}

/// NumPy wraps a flat list. Its lines are fewer and longer than rows, and all are in the puzzle.
fn unwrapped(rows: &[&Row], records: &Records) -> Option<Decoded> {
    let joined = (rows.len() < MAX_SIZE)
        .then(|| Vec::from_iter(rows.iter().map(|it| &*it.text)).join(" "))?;
    let find = records.finds(&joined).pop().filter(|it| it.span.len() + 20 > joined.len())?;
    find.is(|it| it.size() > rows.len() + 1 && is_sound(it)).then_some(find.puzzle)
}

fn one_by_one(rows: &[&Row], records: &mut Records) -> io::Result<()> {
    rows.iter().try_for_each(|row| records.line(row.line, &row.text, records.finds(&row.text)))
}
