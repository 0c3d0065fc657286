//! What a puzzle is made of: digits, cells, houses, shapes, and the grid of candidates.

mod alphabet;
mod bits;
pub mod canonical;
mod geometry;
mod grid;
mod marks;
mod packed;
mod parts;
mod puzzle;
pub mod regions;
mod rules;
mod shape;
mod transform;

pub use alphabet::{Alphabet, AlphabetError};
pub use bits::{Bits, Member, Slot, SlotSet};
pub use geometry::Crossing;
pub use grid::Grid;
pub use marks::View;
pub use packed::Packed;
pub use parts::{
    Candidate, Cell, Constraint, Digit, DigitSet, House, HouseKind, MAX_SIZE, MIN_SIZE,
};
pub use puzzle::Puzzle;
pub use regions::{MapError, Regions};
pub use rules::{Boxes, Extra, Rules, RulesError};
pub use shape::{MAX_HOUSES, Shape, ShapeError};
pub use transform::Transform;
