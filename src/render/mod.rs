//! Grids and steps as text, SVG, HTML and PDF.
//!
//! Text holds ANSI styles, and reads as well once they are stripped. It ends in a newline.

mod drawing;
mod figure;
mod html;
mod pdf;
mod svg;
mod text;

pub use html::{HTML_END, HTML_START, html_section};
pub use pdf::{Book, BookOptions, Paper, PerPage};
pub use svg::{hint_svg, puzzle_svg};
pub use text::{grid, hint};
