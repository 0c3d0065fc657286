//! The least form of a classic 9×9, found row by row, keeping every layout that ties so far.
//!
//! Columns that are blank in all rows so far stay interchangeable, as do blank stacks, and their
//! order is settled only by the first row that tells them apart. So few layouts ever tie.

use super::full_grid::first_two_rows;
use super::partial::{LeastRow, PartialTransform, Values, bring};
use crate::board::{Digit, Puzzle, Transform};

/// The transforms that give the least form, except those that merely swap identical lines.
pub fn least_transforms(puzzle: &Puzzle) -> impl Iterator<Item = Transform> + use<> {
    let value = |row: usize, col: usize| puzzle.cells()[9 * row + col].map_or(0, Digit::value);
    let views: [Values; 2] = [
        std::array::from_fn(|row| std::array::from_fn(|col| value(row, col))),
        std::array::from_fn(|row| std::array::from_fn(|col| value(col, row))),
    ];
    let (mut layouts, rows_placed) = match puzzle.is_full() && puzzle.clash().is_none() {
        true => (first_two_rows(&views), 2),
        false => (vec![PartialTransform::new(false), PartialTransform::new(true)], 0),
    };
    let mut search = RowSearch { views: &views, least: LeastRow::new() };
    for place in rows_placed..9 {
        search.least.labels = [u8::MAX; 9];
        for layout in layouts.drain(..) {
            search.try_rows(layout, place);
        }
        std::mem::swap(&mut layouts, &mut search.least.winners);
    }
    layouts.into_iter().map(PartialTransform::into_transform)
}

/// Whether an earlier line of the same band or stack, still unplaced, is identical.
fn repeats(view: &Values, lines: &[u8; 9], from: usize, place: usize) -> bool {
    let line = |at: usize| &view[usize::from(lines[at])];
    (place.max(from / 3 * 3)..from).any(|earlier| line(earlier) == line(from))
}

/// The search for the least next row.
struct RowSearch<'a> {
    /// The puzzle and its transpose.
    views: &'a [Values; 2],
    least: LeastRow,
}

impl RowSearch<'_> {
    fn try_rows(&mut self, layout: PartialTransform, place: usize) {
        let view = &self.views[usize::from(layout.transpose)];
        let end = if place.is_multiple_of(3) { 9 } else { place.next_multiple_of(3) };
        for from in (place..end).filter(|&from| !repeats(view, &layout.rows, from, place)) {
            let mut layout = layout;
            bring(&mut layout.rows, from, place);
            self.try_cols(layout, &view[usize::from(layout.rows[place])], 0);
        }
    }

    /// Tries each way to order the columns from `place` on that could make `row` least.
    fn try_cols(&mut self, mut layout: PartialTransform, row: &[u8; 9], mut place: usize) {
        while place < 9 && !layout.is_loose(place) {
            if !self.admits(&mut layout, row, place) {
                return;
            }
            place += 1;
        }
        if place == 9 {
            return self.least.winners.push(layout);
        }

        // Loose columns lead their stack, and wholly loose stacks lead the grid.
        let opens_loose_stack = place.is_multiple_of(3) && layout.is_loose(place + 2);
        let stacks = (place / 3..3).take_while(|&stack| {
            stack == place / 3 || opens_loose_stack && layout.is_loose(3 * stack + 2)
        });
        let is_blank = |at: usize| row[usize::from(layout.cols[at])] == 0;
        let loose_in =
            |stack: usize| (place.max(3 * stack)..3 * stack + 3).filter(|&at| layout.is_loose(at));
        let blanks_in = |stack: usize| loose_in(stack).filter(|&at| is_blank(at)).count();
        let most_blanks = stacks.clone().map(blanks_in).max().unwrap_or(0);
        let columns = &self.views[usize::from(!layout.transpose)];
        for stack in stacks.filter(|&stack| blanks_in(stack) == most_blanks) {
            // Blanks come first, and any one of them will do, since it stays loose.
            let contenders = loose_in(stack).filter(|&at| match most_blanks {
                0 => !repeats(columns, &layout.cols, at, place),
                _ => is_blank(at),
            });
            for from in contenders.take(if most_blanks == 0 { 3 } else { 1 }) {
                let mut layout = layout;
                bring(&mut layout.cols, from, place);
                if self.admits(&mut layout, row, place) {
                    self.try_cols(layout, row, place + 1);
                }
            }
            if most_blanks == 3 {
                break;
            }
        }
    }

    /// Writes the cell at `place`, and says whether the row is still as low as any yet seen.
    fn admits(&mut self, layout: &mut PartialTransform, row: &[u8; 9], place: usize) -> bool {
        let col = layout.cols[place];
        let label = layout.label(row[usize::from(col)]);
        layout.fixed_cols |= u16::from(label != 0) << col;
        self.least.admits(place, label)
    }
}
