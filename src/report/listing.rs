//! The part of rating a list that needs its rows in order: dropping repeats, and sorting.

use std::collections::HashSet;

use super::{Fate, SortKey};
use crate::board::canonical::Class;

/// The little of a row that a [`Listing`] needs, so that its report need not be kept.
#[derive(Debug, Default)]
pub struct Rank {
    /// As far as the row alone shows it.
    pub fate: Fate,
    pub(crate) class: Option<Class>,
    pub(crate) key: Option<SortKey>,
}

/// Takes a list's rows in order, each as any `T`, and says which are to be written. At the end, it
/// iterates over those that it has held, sorted.
///
/// ```
/// use sudograde::{BatchOptions, Fate, Field, Grader, Listing};
///
/// let options = BatchOptions { dedupe: true, sort: vec!["clues:desc".parse()?], ..Default::default() };
/// let (mut grader, mut listing) = (Grader::default(), Listing::default());
/// for (index, line) in (1..).zip(["...3...11..44.1.", "3...1...4..1.1.4", "2143342112344312"]) {
///     let report = grader.row(&line.parse()?, index, &options, &Field::USUAL)?;
///     listing.admit(options.rank(&report), || index);
/// }
/// assert_eq!(Vec::from_iter(listing), [3, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Listing<T> {
    seen: HashSet<Class>,
    held: Vec<(SortKey, T)>,
}

impl<T> Listing<T> {
    /// The next row's fate. `row` is called if it is to be held.
    #[inline]
    pub fn admit(&mut self, Rank { fate, class, key }: Rank, row: impl FnOnce() -> T) -> Fate {
        if class.is_some_and(|class| !self.seen.insert(class)) {
            return Fate::Repeat;
        }
        let (Fate::Due, Some(key)) = (fate, key) else { return fate };
        self.held.push((key, row()));
        Fate::Held
    }
}

impl<T> Default for Listing<T> {
    fn default() -> Self {
        Self { seen: HashSet::new(), held: Vec::new() }
    }
}

impl<T> IntoIterator for Listing<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(mut self) -> Self::IntoIter {
        self.held.sort_by(|(a, _), (b, _)| a.cmp(b));
        Vec::from_iter(self.held.into_iter().map(|(_, row)| row)).into_iter()
    }
}
