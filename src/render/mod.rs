//! Grids and steps as text, SVG, HTML and PDF.

mod cages;
mod drawing;
mod figure;
mod fold;
pub mod html;
mod illustration;
mod notes;
mod outline;
#[cfg(feature = "pdf")]
pub mod pdf;
mod shading;
mod signs;
mod svg;
#[cfg(feature = "cli")]
pub mod text;
pub mod words;

pub use illustration::{Exercise, Illustration};
pub use notes::Notes;
pub use svg::{hint_svg, illustration_svg};
