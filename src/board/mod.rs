//! What a puzzle is made of: digits, cells, houses, shapes, and the grid of candidates.

mod alphabet;
mod basis;
mod bits;
pub mod cages;
pub mod canonical;
mod cell_bits;
mod clash;
mod conflict;
pub mod fillings;
mod geometry;
mod grid;
mod marks;
mod packed;
mod parts;
mod puzzle;
pub mod regions;
mod rules;
mod shape;
mod sums;
mod text;
mod transform;

pub use alphabet::{Alphabet, AlphabetError};
pub use basis::Basis;
pub use bits::{Bits, Member, Slot, SlotSet};
pub use cages::{Cage, CageError, CageId, Cages, Total};
pub use cell_bits::CellBits;
pub use clash::CageFault;
pub use conflict::Conflict;
pub use geometry::Crossing;
pub use grid::Grid;
pub use marks::View;
pub use packed::Packed;
pub use parts::{
    Candidate, Cell, Constraint, Digit, DigitSet, House, HouseKind, MAX_SIZE, MIN_SIZE,
};
pub use puzzle::Puzzle;
pub use regions::{MapError, Regions};
pub use rules::{Boxes, Caging, Extra, Rules, RulesError};
pub use shape::{MAX_HOUSES, Shape, ShapeError};
pub use sums::{Area, Sum, SumKind, Sums};
pub use transform::Transform;
