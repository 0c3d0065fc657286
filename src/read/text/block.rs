//! Lines that may be rows, held until it is clear which grids they make.

use std::io;

use super::grid::{Grid, grids, near_miss};
use super::{Find, Records, Row};
use crate::read::cells::is_sound;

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
        let [first, last] = [self.rows.first(), self.rows.last()].map(|it| Some(it?.empty_lines));
        let is_over = first == last && last < Some(row.empty_lines);
        if self.rows.len() >= if is_over { MORE_THAN_A_BAND } else { LONGEST } {
            self.flush(records)?;
        }
        self.rows.push(row);
        // The last grid stays, since it may have borrowed a row from the next.
        if let Some(last) = (self.rows.len() >= LONG).then(|| self.last_grid(records)).flatten() {
            let kept = self.rows.split_off(self.rows.partition_point(|row| row.line < last.line));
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

    /// If the rows so far are grids. Rows that are out of step would clash.
    fn last_grid(&self, records: &Records) -> Option<Grid> {
        let (rows, options) = (self.unframed(), records.options());
        let size = rows.last()?.loose_cells(options.symbols()).len();
        let is_clean = |grid: &&Grid| grid.puzzle.as_ref().is_ok_and(|it| it.clash().is_none());
        // The last rows alone are quick to try.
        let is_short = rows.len() < LONG / 2;
        (is_short
            || grids(&rows[rows.len().saturating_sub(size)..], options)?
                .iter()
                .any(|it| is_clean(&it)))
        .then_some(())?;
        let mut grids = grids(&rows, options)?;

        let is_in_step = 2 * grids.iter().filter(is_clean).count() > grids.len();
        grids.pop().filter(|last| is_in_step && is_clean(&last) && last.rows.end == rows.len())
    }

    fn is_a_list(&self) -> bool {
        2 * self.rows.iter().filter(|row| row.is_puzzle).count() >= self.rows.len()
    }

    pub fn flush(&mut self, records: &mut Records) -> io::Result<()> {
        let outcome = (if self.is_a_list() { one_by_one } else { cut })(&self.unframed(), records);
        self.rows.clear();
        outcome
    }

    /// A line such as `---------` is a frame, unless the grid's blanks are dashes.
    fn unframed(&self) -> Vec<&Row> {
        let is_dashed = |row: &&Row| row.text.contains('-');
        let count = self.rows.iter().filter(is_dashed).filter(|row| !row.is_filler()).count();
        let is_frame =
            |row: &&Row| 3 * count < self.rows.len() && is_dashed(row) && row.is_filler();
        self.rows.iter().filter(|row| !is_frame(row)).collect()
    }
}

fn cut(rows: &[&Row], records: &mut Records) -> io::Result<()> {
    if rows.len() < 2 {
        return one_by_one(rows, records);
    } else if let Some(grids) = grids(rows, records.options()) {
        let mut done = 0;
        for grid in grids {
            cut(&rows[done..grid.rows.start], records)?;
            records.grid(grid.line, grid.puzzle)?;
            done = grid.rows.end;
        }
        return cut(&rows[done..], records);
    }
    // Damage stays between the widest gaps that leave most rows in whole grids.
    let gaps = std::collections::BTreeSet::from_iter(rows.windows(2).map(|it| it[0].gap_to(it[1])));
    for gap in gaps.into_iter().rev() {
        let mut parts = rows.chunk_by(|a, b| a.gap_to(b) < gap);
        let whole = parts.clone().filter(|part| grids(part, records.options()).is_some());
        if 2 * whole.flatten().count() > rows.len() {
            return parts.try_for_each(|part| cut(part, records));
        }
    }
    // NumPy wraps a flat list. Its lines are fewer and longer than rows, and all are in the puzzle.
    let joined = Vec::from_iter(rows.iter().map(|row| &*row.text)).join(" ");
    let find = (rows.len() < 8).then(|| records.finds(&joined).pop()).flatten();
    let is_whole =
        |it: &Find| it.span.len() + 20 > joined.len() && it.is(|it| it.size() > rows.len() + 1);
    if let Some(find) = find.filter(|it| is_whole(it) && it.is(is_sound)) {
        return records.grid(rows[0].line, find.puzzle);
    }
    match near_miss(rows, records.options()) {
        Some(error) => records.grid(rows[0].line, Err(error)),
        None => one_by_one(rows, records),
    }
}

fn one_by_one(rows: &[&Row], records: &mut Records) -> io::Result<()> {
    rows.iter().try_for_each(|row| records.line(row.line, &row.text, records.finds(&row.text)))
}
