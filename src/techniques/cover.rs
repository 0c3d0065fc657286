//! The one search behind sets and fish: `size` items that between them have only `size` options.

use crate::board::{Bits, MAX_SIZE, Member};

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

/// Reports each cover of `size` items that costs another item an option. `table` holds each
/// item's options as a mask. It does nothing unless `least_open` items have any.
#[inline(always)]
pub fn each<Item: Member, Choice: Member>(
    table: &[u32],
    size: usize,
    least_open: usize,
    mut found: impl FnMut(Cover<Item, Choice>),
) {
    let open = Bits::<Item>::matching(table, |mask| mask != 0);
    let narrow = open & Bits::matching(table, |mask| mask.count_ones() as usize <= size);
    if open.len() < least_open.max(size + 1) || narrow.len() < size {
        return;
    }
    // Depth first, with an explicit stack so that it inlines: untried items, chosen items, options.
    let mut stack = [(Bits::EMPTY, Bits::EMPTY, Bits::EMPTY); MAX_SIZE / 2];
    let (mut depth, mut untried, mut items, mut options) = (0, narrow, Bits::EMPTY, Bits::EMPTY);
    loop {
        let Some(item) = untried.first().filter(|_| depth + untried.len() >= size) else {
            let Some(outer) = depth.checked_sub(1) else { return };
            (depth, (untried, items, options)) = (outer, stack[outer]);
            continue;
        };
        untried = untried.without(item);
        let wider: Bits<Choice> = options | Bits::from_mask(table[item.index()]);
        if wider.len() > size {
            continue;
        }
        if depth + 1 < size {
            stack[depth] = (untried, items, options);
            (depth, items, options) = (depth + 1, items.with(item), wider);
        } else if wider.len() == size
            && Bits::matching(table, |mask| mask & wider.mask() != 0) != items.with(item)
        {
            found(Cover { items: items.with(item), options: wider, table });
        }
    }
}
