//! Results as rows of fields, and the frame that goes around them in each format.

mod kept;
mod layout;
mod row;
mod row_writer;

pub use layout::{Frame, Layout, Messages, TableArgs};
pub use row::Row;
pub use row_writer::RowWriter;
