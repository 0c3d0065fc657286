//! The puzzle book: a PDF that meets what print-on-demand services ask.
//!
//! A [`Book`] gathers texts and illustrations. `prose` and `layout` set them out as pages, `binding`
//! puts those in order, `canvas` draws each, and `file` wraps them up with the fonts that the
//! `typesetter` has used.

mod binding;
mod block;
mod canvas;
mod cropped;
mod error;
mod file;
mod layout;
mod options;
mod page;
mod paper;
mod paragraph;
mod prose;
mod subset;
mod typeface;
mod typesetter;

use binding::Matter;
pub use block::Block;
use canvas::Canvas;
pub use cropped::cropped;
pub use error::{BookError, Shortfall};
use file::File;
pub use layout::PerPage;
use layout::Section;
pub use options::{Answers, BookOptions, Print};
pub use page::Measured;
use paper::Margins;
pub use paper::{Length, Paper};
pub use paragraph::{Emphasis, RichText};
pub use typeface::FontFile;
pub use typesetter::Typesetter;

use super::illustration::Exercise;
use super::words::Word;

/// The least width and height that the margins must leave, in points.
const LEAST_BODY: f32 = 100.0;

/// A PDF puzzle book.
pub struct Book {
    options: BookOptions,
    pub typesetter: Typesetter,
    matter: Matter,
}

impl Book {
    pub fn new(options: BookOptions, mut typesetter: Typesetter) -> Result<Self, BookError> {
        let answers = options.answers.as_ref().map(|Answers { heading, per_page, .. }| Section {
            heading: heading.clone().or_else(|| Some(options.words.say(Word::Solutions, &[]))),
            density: options.answer_density(*per_page),
            intro: Vec::new(),
            illustrations: Vec::new(),
            names_pages: false,
        });
        let mut layout = options.narrowest_layout(&mut typesetter);
        if layout.body.width.min(layout.body.height) < LEAST_BODY {
            return Err(BookError::NoRoom);
        }
        if options.has_title_page {
            layout.title_page(options.author.as_deref())?;
        }
        if let Some(answers) = &answers {
            layout.frame(answers.heading.as_deref())?;
        }
        let contents_heading = options.has_contents.then(|| options.words.say(Word::Contents, &[]));
        let matter = Matter { contents_heading, answers, ..Matter::default() };
        let mut book = Self { options, typesetter, matter };
        book.begin_chapter(None, Vec::new(), None)?;
        Ok(book)
    }

    /// The texts before the chapters and after the answers. Each starts on a new page.
    pub fn enclose(&mut self, front: Vec<Vec<Block>>, back: Vec<Vec<Block>>) {
        (self.matter.front, self.matter.back) = (front, back);
    }

    /// The puzzles added from now on start on a new page.
    pub fn begin_chapter(
        &mut self,
        heading: Option<String>,
        intro: Vec<Block>,
        per_page: Option<PerPage>,
    ) -> Result<(), BookError> {
        self.options.narrowest_layout(&mut self.typesetter).frame(heading.as_deref())?;
        self.matter.chapters.push(Section {
            heading,
            density: self.options.puzzle_density(per_page),
            intro,
            illustrations: Vec::new(),
            names_pages: self.options.answers.as_ref().is_some_and(|it| it.are_referred_to),
        });
        Ok(())
    }

    /// On an error the book is unchanged.
    pub fn add(&mut self, Exercise { puzzle, answer }: Exercise) -> Result<(), BookError> {
        let mut layout = self.options.narrowest_layout(&mut self.typesetter);
        let chapter = self.matter.chapters.last_mut().expect("a new book begins a chapter");
        let puzzle = layout.measure(puzzle, chapter)?;
        if let Some(answers) = &mut self.matter.answers {
            let answer = layout.measure(answer, answers)?;
            answers.illustrations.push(answer);
        }
        chapter.illustrations.push(puzzle);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.matter.chapters.iter().all(|chapter| chapter.illustrations.is_empty())
    }

    /// The PDF file, and what the options have kept it from meeting.
    pub fn finish(self) -> Result<(Vec<u8>, Vec<Shortfall>), BookError> {
        let Self { options, mut typesetter, matter } = self;
        // A wider inner margin may take more pages, which may take a wider one still.
        let mut margins = options.margins(0);
        let (book, small_type) = loop {
            let mut layout = options.layout(margins, &mut typesetter);
            let book = layout.bind(&matter, &options)?;
            let needed = options.margins(book.pages.len());
            if needed.inner <= margins.inner {
                let small = |(number, page)| Some((number, Length(layout.small_type(page)?)));
                let small_type = (1..).zip(&book.pages).find_map(small);
                break (book, small_type);
            }
            margins = needed;
        };
        if let Some((page, size)) = small_type.filter(|_| options.print == Print::Large) {
            return Err(BookError::NotLarge { page, size });
        }
        let (asked, least) = (Margins::least(book.pages.len()), options.print.least_type());
        let shortfalls = [
            small_type.map(|(page, size)| Shortfall::Type { page, size, least }),
            (margins.outer < asked.outer).then_some(Shortfall::Margin(asked.outer)),
            (margins.inner < asked.inner).then_some(Shortfall::Gutter(asked.inner)),
        ];

        let (mut file, paper) = (File::new(), options.paper());
        for (number, page) in (1..).zip(&book.pages) {
            let canvas = Canvas::new(paper, &mut typesetter);
            file.add_page(&page.draw(margins.body(paper, number).corner, canvas)?);
        }
        let (title, author) = (options.title.as_deref(), options.author.as_deref());
        let pdf = file.finish(paper, title, author, &book.bookmarks, &mut typesetter)?;
        Ok((pdf, shortfalls.into_iter().flatten().collect()))
    }
}
