//! Results as rows of fields, and the frame that goes around them in each format.

mod kept;
mod layout;
mod row;
mod row_writer;
mod template;

pub use layout::{Frame, Layout, Messages, TableArgs};
pub use row::{Comparison, Row};
pub use template::{Filled, Template, Turn};
