//! What the binary shows as proof: walkthroughs, hints, the page and the printed book.

#[cfg(unix)]
mod book;
mod checker;
mod following;
mod hints;
mod names;
mod page;
mod patterns;
mod pictures;
mod position;
mod replays;
mod requested;
mod requests;

/// A puzzle that needs nested chains.
const NESTED: &str =
    "100200003040000050003006700002000008030070040900000100008400600050000020600003009";
