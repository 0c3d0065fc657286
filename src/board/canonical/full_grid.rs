//! The least first two rows of a solved grid.
//!
//! Any row can be relabelled to 123456789 under any order of the columns, so 23,328 layouts tie on the
//! first row. The second is then the place in the first of each of its digits, which leaves few choices.

use super::partial::{LeastRow, PartialTransform, Values, bring};

const UNPLACED: u8 = u8::MAX;

/// Every layout that gives those rows. No digit may be missing from any row or column.
pub(super) fn first_two_rows(views: &[Values; 2]) -> Vec<PartialTransform> {
    let mut least = LeastRow::new();
    for (view, transpose) in views.iter().zip([false, true]) {
        for (first, second) in (0..9).flat_map(|row| [1, 2].map(|it| (row, it))) {
            let mut layout = PartialTransform::new(transpose);
            bring(&mut layout.rows, first, 0);
            bring(&mut layout.rows, second, 1);
            let (top, mut col_of) = (&view[first], [0; 10]);
            (0..).zip(top).for_each(|(col, &value)| col_of[usize::from(value)] = col);
            let twins = view[usize::from(layout.rows[1])].map(|value| col_of[usize::from(value)]);
            let mut search = ColumnSearch { layout, top, twins, least: &mut least };
            search.extend(ColumnOrder::EMPTY, 0);
        }
    }
    least.winners
}

/// Some of the columns, each given the first place that was open to it.
#[derive(Clone, Copy)]
struct ColumnOrder {
    /// By place, and by column.
    cols: [u8; 9],
    places: [u8; 9],
    /// By stack: its next place, once it has any.
    next_places: [u8; 3],
    stacks_placed: u8,
}

impl ColumnOrder {
    const EMPTY: Self = Self {
        cols: [UNPLACED; 9],
        places: [UNPLACED; 9],
        next_places: [UNPLACED; 3],
        stacks_placed: 0,
    };

    /// Where the column is, or would go.
    fn place_for(&self, col: u8) -> u8 {
        let next = self.next_places[usize::from(col / 3)].min(3 * self.stacks_placed);
        self.places[usize::from(col)].min(next)
    }

    fn put(&mut self, col: u8) -> u8 {
        let place = self.place_for(col);
        if self.places[usize::from(col)] == UNPLACED {
            (self.places[usize::from(col)], self.cols[usize::from(place)]) = (place, col);
            self.next_places[usize::from(col / 3)] = place + 1;
            self.stacks_placed += u8::from(place.is_multiple_of(3));
        }
        place
    }
}

/// The search for the best orders of the columns under one pair of rows.
struct ColumnSearch<'a> {
    layout: PartialTransform,
    top: &'a [u8; 9],
    /// By column: where the first row has the digit that the second has here.
    twins: [u8; 9],
    least: &'a mut LeastRow,
}

impl ColumnSearch<'_> {
    fn extend(&mut self, mut order: ColumnOrder, start: usize) {
        for place in start..9 {
            if order.cols[place] == UNPLACED {
                for col in (0..9).filter(|&col| usize::from(order.place_for(col)) == place) {
                    let mut order = order;
                    order.put(col);
                    self.extend(order, place);
                }
                return;
            }
            let label = order.put(self.twins[usize::from(order.cols[place])]);
            if !self.least.admits(place, label) {
                return;
            }
        }
        self.least.winners.push(self.layout.with_columns(order.cols, self.top));
    }
}
