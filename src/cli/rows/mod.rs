//! Results as rows of fields, and the frame that goes around them in each format.

mod aligned;
mod kept;
mod layout;
mod row;
mod row_writer;
mod template;

pub use layout::{Layout, TableArgs};
pub use row::Row;
pub use template::{Template, Turn};
