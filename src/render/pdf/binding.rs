//! The order of a book's pages, their numbers, and what refers to those.

use super::block::{Block, heading_of};
use super::error::BookError;
use super::file::Bookmark;
use super::layout::{PageLayout, Section};
use super::options::BookOptions;
use super::page::Page;
use crate::render::figure::{Area, Point};

/// What a book holds, in its order.
#[derive(Default)]
pub struct Matter {
    pub front: Vec<Vec<Block>>,
    pub contents_heading: Option<String>,
    /// There is at least one.
    pub chapters: Vec<Section>,
    pub answers: Option<Section>,
    pub back: Vec<Vec<Block>>,
}

#[derive(Default)]
pub struct Bound<'a> {
    pub pages: Vec<Page<'a>>,
    pub bookmarks: Vec<Bookmark<'a>>,
}

type Pages<'a> = Result<Vec<Page<'a>>, BookError>;

impl PageLayout<'_> {
    pub fn bind<'a>(
        &mut self,
        matter: &'a Matter,
        options: &BookOptions,
    ) -> Result<Bound<'a>, BookError> {
        let mut book = Bound::default();
        if options.has_title_page {
            book.pages.push(self.title_page(options.author.as_deref())?);
        }
        // Such texts as a copyright notice or a dedication.
        let unheaded = matter.front.iter().take_while(|text| heading_of(text).is_none()).count();
        for text in &matter.front[..unheaded] {
            book.pages.extend(self.prose(text, self.body)?);
        }
        // What follows them starts on the right.
        book.pages.resize_with(book.pages.len().next_multiple_of(2), Page::default);
        let first_numbered = book.pages.len();

        let mut rest = Bound::default();
        matter.front[unheaded..].iter().try_for_each(|text| self.text(text, &mut rest))?;
        let mut puzzle_pages = Vec::new();
        for chapter in &matter.chapters {
            puzzle_pages.extend(self.section(chapter, &mut rest)?);
        }
        let answers = matter.answers.as_ref().map(|it| self.section(it, &mut rest)).transpose()?;
        matter.back.iter().try_for_each(|text| self.text(text, &mut rest))?;

        let heading = matter.contents_heading.as_deref();
        let contents = |layout: &mut Self, entries: &[Bookmark]| match heading {
            Some(_) => layout.framed(heading, |layout, room| layout.contents(entries, room)),
            None => Ok(Vec::new()),
        };
        let before = first_numbered + contents(self, &rest.bookmarks)?.len();
        rest.bookmarks.iter_mut().for_each(|bookmark| bookmark.page += before);
        book.add(heading, contents(self, &rest.bookmarks)?);

        if let Some(answers) = answers.filter(|_| matter.chapters.iter().any(|it| it.names_pages)) {
            let numbers =
                answers.flat_map(|at| vec![before + at + 1; rest.pages[at].pictures.len()]);
            let mut numbers = numbers.collect::<Vec<_>>().into_iter();
            for at in puzzle_pages {
                for picture in &mut rest.pages[at].pictures {
                    let illustration = &picture.measured.illustration;
                    picture.caption = self.caption(illustration, numbers.next(), picture.room)?;
                }
            }
        }
        book.pages.append(&mut rest.pages);
        book.bookmarks.append(&mut rest.bookmarks);
        for (number, page) in (1..).zip(&mut book.pages).skip(first_numbered) {
            let number = self.small_print(&usize::to_string(&number))?;
            let top = Point::new(self.body.centre().x, self.body.height - number.leading());
            page.number = Some((number, top));
        }
        Ok(book)
    }

    fn text<'a>(&mut self, text: &'a [Block], book: &mut Bound<'a>) -> Result<(), BookError> {
        book.add(heading_of(text), self.framed(Some(""), |layout, room| layout.prose(text, room))?);
        Ok(())
    }

    /// Gives the places of its pages of pictures.
    fn section<'a>(
        &mut self,
        section: &'a Section,
        book: &mut Bound<'a>,
    ) -> Result<std::ops::Range<usize>, BookError> {
        let heading = section.heading.as_deref();
        let mut pages = self.framed(heading, |layout, room| layout.prose(&section.intro, room))?;
        let start = book.pages.len() + pages.len();
        pages.extend(self.framed(heading, |layout, room| layout.pictures(section, room))?);
        book.add(heading, pages);
        Ok(start..book.pages.len())
    }

    /// Pages that are filled under a heading.
    fn framed<'a>(
        &mut self,
        heading: Option<&str>,
        fill: impl FnOnce(&mut Self, Area) -> Pages<'a>,
    ) -> Pages<'a> {
        let ((header, room), top) = (self.frame(heading)?, Point::new(self.body.centre().x, 0.0));
        let mut pages = fill(self, room)?;
        pages.iter_mut().for_each(|page| page.words.insert(0, (header.clone(), top)));
        Ok(pages)
    }
}

impl<'a> Bound<'a> {
    fn add(&mut self, heading: Option<&'a str>, pages: Vec<Page<'a>>) {
        let heading = heading.filter(|heading| !heading.is_empty() && !pages.is_empty());
        self.bookmarks
            .extend(heading.map(|heading| Bookmark { heading, page: self.pages.len() + 1 }));
        self.pages.extend(pages);
    }
}
