//! Grids and steps as text, SVG, HTML and PDF.
