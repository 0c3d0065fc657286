//! What a puzzle is made of: digits, cells, houses, shapes, and the grid of candidates.

mod alphabet;
mod bits;
pub mod canonical;
mod grid;
mod marks;
mod packed;
mod parts;
mod puzzle;
mod shape;
mod transform;

pub use alphabet::Alphabet;
pub use bits::{Bits, DigitSet, Member, Slot, SlotSet};
pub use grid::Grid;
pub use marks::View;
pub use packed::Packed;
pub use parts::{Candidate, Cell, Constraint, Digit, House, HouseKind};
pub use puzzle::Puzzle;
pub use shape::{MAX_SIZE, Shape, ShapeError};
pub use transform::Transform;
