//! Grids and steps as text, SVG, HTML and PDF.
//!
//! Text holds ANSI styles, and reads as well once they are stripped. It ends in a newline.
#![allow(unused_variables)]

mod text;

pub use text::{grid, hint};

use crate::board::Puzzle;
use crate::explain::Hint;
use crate::grade::{Rating, Walkthrough};

/// A picture of a hint's first step, as an SVG document.
pub fn hint_svg(hint: &Hint) -> String {
    todo!()
}

/// One puzzle as an SVG document, with its band and grade under it.
pub fn puzzle_svg(puzzle: &Puzzle, rating: Option<Rating>, title: Option<&str>) -> String {
    todo!()
}

/// A page of walkthroughs is `HTML_START`, one `html_section` for each record, and `HTML_END`.
pub const HTML_START: &str = "";
pub const HTML_END: &str = "";

/// One record's part of the page: its walkthrough, or the message that says why it has none.
/// `name` is any text, such as `Puzzle 3` or the record's label.
pub fn html_section(name: &str, content: Result<(&Puzzle, &Walkthrough), &str>) -> String {
    todo!()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PerPage {
    One,
    Two,
    Four,
    Six,
}

pub struct BookOptions {
    pub paper: Paper,
    pub per_page: PerPage,
    pub title: Option<String>,
    /// Whether solution pages follow the puzzles.
    pub solutions: bool,
}

/// The PDF's built-in fonts lack a character of the title or of a puzzle's alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the PDF's fonts cannot show {0:?}: they have Western European letters only (SVG has all)")]
pub struct Unprintable(char);

/// A PDF puzzle book.
pub struct Book {}

impl Book {
    pub fn new(options: BookOptions) -> Result<Self, Unprintable> {
        todo!()
    }

    /// Adds a proper puzzle, numbered from 1 in the order added. On an error the book is unchanged.
    pub fn add(
        &mut self,
        puzzle: &Puzzle,
        solution: &Puzzle,
        rating: Option<Rating>,
    ) -> Result<(), Unprintable> {
        todo!()
    }

    /// The PDF file.
    pub fn finish(self) -> Vec<u8> {
        todo!()
    }
}
