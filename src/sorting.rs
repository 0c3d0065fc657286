//! One sort for every type and key.
//!
//! The standard library compiles its sort afresh at each call, which came to a tenth of the web page.
//! Only the innermost loops are worth that.

use std::cmp::Ordering;

pub trait Sorting<T> {
    /// A stable sort that finds each key once.
    fn order_by<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key);
}

impl<T> Sorting<T> for [T] {
    fn order_by<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key) {
        if self.len() < 2 {
            return;
        }
        let keys: Vec<_> = self.iter().map(key).collect();
        for (place, source) in
            swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])).into_iter().enumerate()
        {
            self.swap(place, source);
        }
    }
}

/// For each place in turn, where the item that belongs there is by then.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<_> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item that stood earlier has been swapped away.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::Sorting;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        let mut random = rand_pcg::Pcg64::seed_from_u64(1);
        for count in 0..200 {
            let mut own: Vec<(u8, usize)> =
                (0..count).map(|at| (random.random_range(0..20), at)).collect();
            let mut standard = own.clone();
            own.order_by(|it| it.0);
            standard.sort_by_key(|it| it.0);
            assert_eq!(own, standard);
        }
    }
}
