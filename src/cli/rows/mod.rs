//! Results as rows of fields, and the frame that goes around them in each format.

mod field;
mod kept;
mod layout;
mod row;
mod table;

pub use field::Field;
pub use layout::{Frame, Layout, Messages, TableArgs};
pub use row::Row;
