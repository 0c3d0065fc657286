//! What the ordered map is to do, and how it can fail.

/// Why a map ended before its items did.
#[derive(Debug, PartialEq, Eq)]
pub enum Halt {
    Cancelled,
    NoThreads(String),
}

/// What a worker `W` does with an item `I`, to give a result `T`.
type Work<W, I, T> = dyn Fn(&mut W, I) -> T + Send + Sync;

pub struct Task<W, I, T> {
    pub work: Box<Work<W, I, T>>,
    /// The bytes that a result owns on the heap. They limit how many may wait for a slow item.
    pub weigh: fn(&T) -> usize,
}
