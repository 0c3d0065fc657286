//! Results as rows of fields, and the frame that goes around them in each format.

mod kept;
mod layout;
mod row;
mod row_writer;
mod sort_key;
mod template;

pub use layout::{Frame, Layout, Messages, TableArgs};
pub use row::{Comparison, Row};
pub use sort_key::SortKey;
pub use template::{Filled, Template, Turn};
