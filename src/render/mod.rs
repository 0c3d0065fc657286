//! Grids and steps as text, SVG, HTML and PDF.

mod drawing;
mod figure;
mod fold;
pub mod html;
mod outline;
#[cfg(feature = "pdf")]
pub mod pdf;
mod plate;
mod shading;
mod signs;
mod svg;
#[cfg(feature = "cli")]
pub mod text;

pub use plate::{Exercise, Plate};
pub use svg::{hint_svg, plate_svg};
