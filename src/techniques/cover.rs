//! The one search behind sets and fish: `size` items that between them have only `size` options.

use super::{Sink, cover_nine};
use crate::board::{Bits, MAX_SIZE, Member, Shape, SlotSet};
use crate::simd::tuned;

/// Items that take all of their options, so that other items lose those options.
#[derive(Clone, Copy)]
pub struct Cover<'a, Item, Choice> {
    pub items: Bits<Item>,
    pub options: Bits<Choice>,
    table: &'a [u32],
}

impl<Item: Member, Choice: Member> Cover<'_, Item, Choice> {
    /// What the other items lose.
    #[inline(always)]
    pub fn losses(self) -> impl Iterator<Item = (Item, Choice)> {
        (Bits::below(self.table.len()) - self.items).iter().flat_map(move |item: Item| {
            let lost = Bits::from_mask(self.table[item.index()]) & self.options;
            lost.iter().map(move |option| (item, option))
        })
    }
}

/// Only past 9×9 can the search be long enough to be worth asking.
#[inline(always)]
pub fn is_cancelled(shape: &Shape, sink: &impl Sink) -> bool {
    shape.size() > Shape::CLASSIC.size() && sink.is_cancelled()
}

/// Reports each cover of `size` items that costs another item an option. `table` holds each
/// item's options as a mask. It need not look unless `least_open` items have any.
#[inline(always)]
pub fn each<Item: Member, Choice: Member>(
    table: &[u32],
    size: usize,
    least_open: usize,
    mut found: impl FnMut(Cover<Item, Choice>),
) {
    let worth_searching = match <&[u32; 9]>::try_from(table) {
        Ok(table) => cover_nine::exists(table, size),
        Err(_) => Bits::<Item>::matching(table, |mask| mask != 0).len() >= least_open,
    };
    if worth_searching {
        search(table, size, &mut |items, options| {
            found(Cover {
                items: Bits::from_mask(items),
                options: Bits::from_mask(options),
                table,
            });
        });
    }
}

/// Calls `found` with the masks of each cover's items and options.
pub(super) fn search(table: &[u32], size: usize, found: &mut dyn FnMut(u32, u32)) {
    type Items = SlotSet;
    tuned!({
        let narrow =
            Items::matching(table, |mask| (1..=size).contains(&(mask.count_ones() as usize)));
        // Depth first. Each level holds the items still to try, those chosen, and their options.
        let mut stack = [(Items::EMPTY, Items::EMPTY, 0); MAX_SIZE / 2];
        let (mut depth, mut untried, mut items, mut options) = (0, narrow, Items::EMPTY, 0);
        loop {
            let Some(item) = untried.first().filter(|_| depth + untried.len() >= size) else {
                let Some(outer) = depth.checked_sub(1) else { break };
                (depth, (untried, items, options)) = (outer, stack[outer]);
                continue;
            };
            untried = untried.without(item);
            let (chosen, wider) = (items.with(item), options | table[item.index()]);
            let width = wider.count_ones() as usize;
            if width <= size && depth + 1 < size {
                stack[depth] = (untried, items, options);
                (depth, items, options) = (depth + 1, chosen, wider);
            } else if width == size && Items::matching(table, |mask| mask & wider != 0) != chosen {
                found(chosen.mask(), wider);
            }
        }
    })
}
