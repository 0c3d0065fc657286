//! Whether a row is written.

/// What becomes of a row of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It is to be written now.
    #[default]
    Due,
    /// It is held, to be sorted at the end.
    Held,
    /// Its puzzle is equivalent to an earlier row's.
    Repeat,
    /// Its puzzle is equivalent to one that is to be kept out.
    Excluded,
    /// Its difficulty is not the one wanted.
    Filtered,
}
