//! The choices that shape a whole book.

use super::layout::{Density, PageLayout, PerPage};
use super::paper::{Length, Margins, Paper};
use super::typesetter::Typesetter;
use crate::render::figure::{Area, Point};
use crate::render::words::Words;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Print {
    #[default]
    Usual,
    Large,
}

impl Print {
    pub(super) fn least_type(self) -> Length {
        Length(if self == Self::Large { 16.0 } else { 7.0 })
    }
}

/// Whatever is left open is chosen to suit a printer.
#[derive(Default)]
pub struct BookOptions {
    pub paper: Option<Paper>,
    pub margin: Option<Length>,
    pub gutter: Option<Length>,
    pub print: Print,
    /// Whether a page has as many puzzles as are easy to write in, and not just easy to read.
    pub is_roomy: bool,
    pub title: Option<String>,
    pub author: Option<String>,
    pub has_title_page: bool,
    pub has_contents: bool,
    pub words: Words,
    /// If there are any, they follow the puzzles.
    pub answers: Option<Answers>,
}

#[derive(Default)]
pub struct Answers {
    pub heading: Option<String>,
    pub per_page: Option<PerPage>,
    /// Whether each puzzle names the page of its own.
    pub are_referred_to: bool,
}

impl BookOptions {
    pub(super) fn paper(&self) -> Paper {
        self.paper.unwrap_or(Paper::A4)
    }

    /// For a book of this many pages.
    pub(super) fn margins(&self, pages: usize) -> Margins {
        let outer = self.margin.unwrap_or(Margins::USUAL);
        let inner = self.gutter.unwrap_or(Length(Margins::least(pages).inner.0.max(outer.0)));
        Margins { outer, inner }
    }

    pub(super) fn puzzle_density(&self, chosen: Option<PerPage>) -> Density {
        chosen.map(Density::Exactly).unwrap_or(match self.print {
            Print::Large => Density::AtMost(PerPage::TWO),
            Print::Usual if self.is_roomy => Density::Roomy(PerPage::SIX),
            Print::Usual => Density::AtMost(PerPage::FOUR),
        })
    }

    pub(super) fn answer_density(&self, chosen: Option<PerPage>) -> Density {
        let most = if self.print == Print::Large { PerPage::FOUR } else { PerPage::SIX };
        chosen.map_or(Density::AtMost(most), Density::Exactly)
    }

    pub(super) fn layout<'t>(
        &'t self,
        margins: Margins,
        typesetter: &'t mut Typesetter,
    ) -> PageLayout<'t> {
        let body = Area { corner: Point::new(0.0, 0.0), ..margins.body(self.paper(), 1) };
        let (title, least_type) = (self.title.as_deref(), self.print.least_type().0);
        PageLayout { typesetter, body, title, words: &self.words, least_type }
    }

    /// What fits here will fit however long the book grows.
    pub(super) fn narrowest_layout<'t>(&'t self, typesetter: &'t mut Typesetter) -> PageLayout<'t> {
        self.layout(self.margins(usize::MAX), typesetter)
    }
}
