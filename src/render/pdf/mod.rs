//! The puzzle book: a PDF that meets what print-on-demand services ask.
//!
//! A [`Book`] gathers illustrations in sections. `layout` sets them out as pages, `canvas` draws each, and
//! `file` wraps them up with the fonts that the `typesetter` has used.

mod canvas;
mod error;
mod file;
mod layout;
mod paper;
mod typeface;
mod typesetter;

use canvas::Canvas;
pub use error::{BookError, Shortfall};
use file::File;
pub use layout::PerPage;
use layout::{Density, Page, PageLayout, Section};
use paper::Margins;
pub use paper::{Length, Paper};
pub use typeface::Typeface;
use typesetter::Typesetter;

use super::figure::{Area, Point, Weight};
use super::illustration::Exercise;

/// The least width and height that the margins must leave, in points.
const LEAST_BODY: f32 = 100.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Print {
    #[default]
    Usual,
    Large,
}

impl Print {
    fn least_type(self) -> Length {
        Length(if self == Self::Large { 16.0 } else { 7.0 })
    }

    /// The most puzzles on a page, and the most answers, unless other numbers are chosen.
    fn per_page(self) -> [PerPage; 2] {
        match self {
            Self::Usual => [PerPage::FOUR, PerPage::SIX],
            Self::Large => [PerPage::TWO, PerPage::FOUR],
        }
    }
}

/// Whatever is left open is chosen to suit a printer.
#[derive(Default)]
pub struct BookOptions {
    pub paper: Option<Paper>,
    pub margin: Option<Length>,
    pub gutter: Option<Length>,
    pub print: Print,
    pub per_page: Option<PerPage>,
    pub title: Option<String>,
    pub has_title_page: bool,
    /// If there are any, they follow the puzzles.
    pub answers: Option<Answers>,
}

#[derive(Default)]
pub struct Answers {
    pub heading: Option<String>,
    pub per_page: Option<PerPage>,
}

impl BookOptions {
    fn paper(&self) -> Paper {
        self.paper.unwrap_or(Paper::A4)
    }

    /// For a book of this many pages.
    fn margins(&self, pages: usize) -> Margins {
        let outer = self.margin.unwrap_or(Margins::USUAL);
        let inner = self.gutter.unwrap_or(Length(Margins::least(pages).inner.0.max(outer.0)));
        Margins { outer, inner }
    }

    fn layout<'t, 'f>(
        &'t self,
        margins: Margins,
        typesetter: &'t mut Typesetter<'f>,
    ) -> PageLayout<'t, 'f> {
        let body = Area { corner: Point::new(0.0, 0.0), ..margins.body(self.paper(), 1) };
        PageLayout {
            typesetter,
            body,
            title: self.title.as_deref(),
            least_type: self.print.least_type().0,
        }
    }

    /// What fits here will fit however long the book grows.
    fn narrowest_layout<'t, 'f>(
        &'t self,
        typesetter: &'t mut Typesetter<'f>,
    ) -> PageLayout<'t, 'f> {
        self.layout(self.margins(usize::MAX), typesetter)
    }
}

/// A PDF puzzle book.
pub struct Book<'f> {
    options: BookOptions,
    typesetter: Typesetter<'f>,
    /// There is at least one.
    chapters: Vec<Section>,
    answers: Option<Section>,
}

impl<'f> Book<'f> {
    /// `fonts` are none, a regular one, or a regular and a bold one.
    pub fn new(mut options: BookOptions, fonts: Vec<Typeface<'f>>) -> Result<Self, BookError> {
        let mut typesetter = Typesetter::new(fonts)?;
        let [_, most] = options.print.per_page();
        let answers = options.answers.take().map(|Answers { heading, per_page }| {
            section(Some(heading.unwrap_or("Solutions".into())), per_page, most)
        });
        let mut layout = options.narrowest_layout(&mut typesetter);
        if layout.body.width.min(layout.body.height) < LEAST_BODY {
            return Err(BookError::NoRoom);
        }
        if options.has_title_page {
            layout.title_page()?;
        }
        answers.iter().try_for_each(|answers| layout.frame(answers).map(drop))?;
        let mut book = Self { options, typesetter, chapters: Vec::new(), answers };
        book.begin_chapter(None)?;
        Ok(book)
    }

    /// Whether the fonts have every letter of a text.
    pub fn check_letters(&mut self, text: &str) -> Result<(), BookError> {
        text.lines().try_for_each(|line| self.typesetter.line(line, Weight::Regular).map(drop))
    }

    /// The puzzles added from now on start on a new page.
    pub fn begin_chapter(&mut self, heading: Option<String>) -> Result<(), BookError> {
        let [most, _] = self.options.print.per_page();
        let chapter = section(heading, self.options.per_page, most);
        self.options.narrowest_layout(&mut self.typesetter).frame(&chapter)?;
        self.chapters.push(chapter);
        Ok(())
    }

    /// On an error the book is unchanged.
    pub fn add(&mut self, Exercise { puzzle, answer }: Exercise) -> Result<(), BookError> {
        let mut layout = self.options.narrowest_layout(&mut self.typesetter);
        let chapter = self.chapters.last_mut().expect("a new book begins a chapter");
        let puzzle = layout.measure(puzzle, chapter)?;
        if let Some(answers) = &mut self.answers {
            let answer = layout.measure(answer, answers)?;
            answers.illustrations.push(answer);
        }
        chapter.illustrations.push(puzzle);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.chapters.iter().all(|chapter| chapter.illustrations.is_empty())
    }

    /// The PDF file, and what the options have kept it from meeting.
    pub fn finish(self) -> Result<(Vec<u8>, Vec<Shortfall>), BookError> {
        let Self { options, mut typesetter, chapters, answers } = self;
        // A wider inner margin may take more pages, which may take a wider one still.
        let mut margins = options.margins(0);
        let (pages, small_type) = loop {
            let mut layout = options.layout(margins, &mut typesetter);
            let pages = layout.pages(options.has_title_page, chapters.iter().chain(&answers))?;
            let needed = options.margins(pages.len());
            if needed.inner <= margins.inner {
                let small = |(number, page)| Some((number, Length(layout.small_type(page)?)));
                let small_type = (1..).zip(&pages).find_map(small);
                break (pages, small_type);
            }
            margins = needed;
        };
        if let Some((page, size)) = small_type.filter(|_| options.print == Print::Large) {
            return Err(BookError::NotLarge { page, size });
        }
        let (asked, least) = (Margins::least(pages.len()), options.print.least_type());
        let shortfalls = [
            small_type.map(|(page, size)| Shortfall::Type { page, size, least }),
            (margins.outer < asked.outer).then_some(Shortfall::Margin(asked.outer)),
            (margins.inner < asked.inner).then_some(Shortfall::Gutter(asked.inner)),
        ];

        let (mut file, paper) = (File::new(), options.paper());
        for (number, page) in (1..).zip(&pages) {
            let canvas = Canvas::new(paper, &mut typesetter);
            file.add_page(&draw(page, margins.body(paper, number).corner, canvas)?);
        }
        let fonts = typesetter.faces.iter().map(|face| face.embed(&mut file));
        let fonts: Vec<_> = fonts.collect::<Result<_, _>>()?;
        let title = options.title.as_deref().and_then(|it| it.lines().next()).unwrap_or("Sudoku");
        Ok((file.finish(paper, title, &fonts), shortfalls.into_iter().flatten().collect()))
    }
}

fn section(heading: Option<String>, chosen: Option<PerPage>, most: PerPage) -> Section {
    let density = chosen.map_or(Density::AtMost(most), Density::Exactly);
    Section { heading, density, illustrations: Vec::new() }
}

fn draw(page: &Page, corner: Point, mut canvas: Canvas) -> Result<Vec<u8>, BookError> {
    for (paragraphs, top) in &page.words {
        canvas.write(paragraphs, corner.moved(top.x, top.y));
    }
    for picture in &page.pictures {
        let origin = corner.moved(picture.origin.x, picture.origin.y);
        picture.figures().iter().try_for_each(|it| canvas.draw(it, origin, picture.scale))?;
    }
    Ok(canvas.finish())
}
