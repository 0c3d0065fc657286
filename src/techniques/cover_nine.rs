//! A branch-free test for a cover among nine items, which spares most tables the search.
//!
//! There are at most 126 ways to pick `size` of nine options, so a word or two has a bit for each.
//! Tables give, for an item's mask, the picks that contain it and the picks that cut it. A cover
//! is a pick that contains `size` items and cuts another.

/// By an item's mask: the picks that contain all of it, and those that contain only part.
struct Picks<const WORDS: usize>([([u64; WORDS], [u64; WORDS]); 512]);

static PAIRS: Picks<1> = Picks::new(2);
static TRIPLES: Picks<2> = Picks::new(3);
static QUADS: Picks<2> = Picks::new(4);

impl<const WORDS: usize> Picks<WORDS> {
    const fn new(size: u32) -> Self {
        let mut table = [([0; WORDS], [0; WORDS]); 512];
        let (mut pick, mut number) = (0_usize, 0);
        while pick < 512 {
            if pick.count_ones() == size {
                let mut mask = 1;
                while mask < 512 {
                    if mask & !pick == 0 {
                        table[mask].0[number / 64] |= 1 << (number % 64);
                    } else if mask & pick != 0 {
                        table[mask].1[number / 64] |= 1 << (number % 64);
                    }
                    mask += 1;
                }
                number += 1;
            }
            pick += 1;
        }
        Self(table)
    }

    #[inline(always)]
    fn any_cover<const SIZE: usize>(&self, table: &[u32; 9]) -> bool {
        // `more_than[n]` has the picks that contain more than `n` items.
        let (mut more_than, mut cutting) = ([[0; WORDS]; SIZE], [0; WORDS]);
        for &mask in table {
            let (contains, cuts) = &self.0[mask as usize % 512];
            for word in 0..WORDS {
                for count in (1..SIZE).rev() {
                    more_than[count][word] |= more_than[count - 1][word] & contains[word];
                }
                more_than[0][word] |= contains[word];
                cutting[word] |= cuts[word];
            }
        }
        (0..WORDS).fold(0, |any, word| any | (more_than[SIZE - 1][word] & cutting[word])) != 0
    }
}

/// Whether `size` of the items have only `size` options, and another item has one of those.
#[inline(always)]
pub fn exists(table: &[u32; 9], size: usize) -> bool {
    match size {
        2 => PAIRS.any_cover::<2>(table),
        3 => TRIPLES.any_cover::<3>(table),
        _ => QUADS.any_cover::<4>(table),
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::SliceRandom;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn agrees_with_the_search() {
        let mut random = rand_pcg::Pcg64::seed_from_u64(1);
        let mut verdicts = [0; 2];
        for _ in 0..5000 {
            // Each open item has a true option of its own, as in a position that has a solution.
            let open = random.random_range(2..=9);
            let mut extra = || random.random::<u32>() & random.random::<u32>() & ((1 << open) - 1);
            let mut table =
                std::array::from_fn(|item| if item < open { 1 << item | extra() } else { 0 });
            table.shuffle(&mut random);
            for size in 2..=4 {
                let mut found = false;
                super::super::cover::search(&table, size, &mut |_, _| found = true);
                assert_eq!(super::exists(&table, size), found, "{table:?} {size}");
                verdicts[usize::from(found)] += 1;
            }
        }
        assert!(verdicts.iter().all(|&count| count > 1000));
    }
}
