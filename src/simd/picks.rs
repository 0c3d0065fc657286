//! Many look-ups in a table, with one check of its bounds for them all.

use std::marker::PhantomData;

/// An address can be scaled by its size for free, but not by that of a vector.
type Word = u64;

/// A list of places in a table of `T`.
#[derive(Default)]
pub struct Picks<T> {
    /// Each is a whole number of items, in words.
    offsets: Vec<u16>,
    greatest: u16,
    item: PhantomData<T>,
}

impl<T> Picks<T> {
    const WORDS: u16 = {
        assert!(size_of::<T>().is_power_of_two() && size_of::<T>() >= size_of::<Word>());
        (size_of::<T>() / size_of::<Word>()) as u16
    };

    /// The table must be smaller than 512 KB.
    #[inline(always)]
    pub fn set(&mut self, places: impl Iterator<Item = u16>) {
        self.offsets.clear();
        self.offsets.extend(places.map(|place| place * Self::WORDS));
        self.greatest = self.offsets.iter().fold(0, |greatest, &offset| greatest.max(offset));
    }

    /// Panics if a place is past the table's end.
    #[inline(always)]
    pub fn of<'a>(&'a self, table: &'a [T]) -> Picked<'a, T> {
        assert!(self.offsets.is_empty() || usize::from(self.greatest / Self::WORDS) < table.len());
        Picked { offsets: &self.offsets, table }
    }
}

/// The items at some places, all of which are in the table.
pub struct Picked<'a, T> {
    offsets: &'a [u16],
    table: &'a [T],
}

impl<'a, T> Picked<'a, T> {
    /// Splits off the first so many.
    #[inline(always)]
    pub fn take(&mut self, count: usize) -> Self {
        let offsets;
        (offsets, self.offsets) = self.offsets.split_at(count);
        Self { offsets, table: self.table }
    }

    #[inline(always)]
    pub fn chunks(self, size: usize) -> impl Iterator<Item = Self> {
        self.offsets.chunks_exact(size).map(move |offsets| Self { offsets, table: self.table })
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &'a T {
        // SAFETY: the offset is that of an item, and `Picks::of` has checked the greatest.
        unsafe { &*self.table.as_ptr().cast::<Word>().add(self.offsets[index].into()).cast() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picks(places: &[u16]) -> Picks<[u64; 4]> {
        let mut picks = Picks::default();
        picks.set(places.iter().copied());
        picks
    }

    #[test]
    fn the_items_come_in_the_order_of_their_places() {
        let (picks, table) = (picks(&[1, 2, 0, 0, 2]), [[10; 4], [11; 4], [12; 4]]);
        let mut picked = picks.of(&table);
        assert_eq!(picked.take(1).get(0), &[11; 4]);
        let pairs: Vec<_> = picked.chunks(2).map(|it| [it.get(0)[3], it.get(1)[3]]).collect();
        assert_eq!(pairs, [[12, 10], [10, 12]]);
    }

    #[test]
    #[should_panic(expected = "table.len()")]
    fn a_place_past_the_end_is_refused() {
        picks(&[0, 2, 1]).of(&[[0; 4]; 2]);
    }
}
