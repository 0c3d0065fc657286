//! The puzzle book: where each puzzle goes on its page, and the PDF file around the pages.

mod canvas;
mod font;

use canvas::{Canvas, FONTS};
use font::Unprintable;
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, TextStr};

use super::drawing::{CELL, Drawing};
use super::figure::{Area, Font, Ink, Point};
use crate::board::Puzzle;
use crate::grade::Rating;

// Lengths are in points, 72 to the inch.
const MARGIN: f32 = 36.0;
const HEADER: f32 = 40.0;
const FOOTER: f32 = 16.0;
/// The least space on each side of a grid.
const GUTTER: f32 = 14.0;
/// The room for the lines under a grid.
const CAPTION: f32 = 36.0;
/// A small grid does not grow to fill the page.
const LARGEST_CELL: f32 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn area(self) -> Area {
        let (width, height) = match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
        };
        Area { corner: Point::new(0.0, 0.0), width, height }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PerPage {
    One,
    Two,
    Four,
    Six,
}

impl PerPage {
    /// Columns and rows.
    fn layout(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }
}

pub struct BookOptions {
    pub paper: Paper,
    pub per_page: PerPage,
    pub title: Option<String>,
    /// Whether solution pages follow the puzzles.
    pub solutions: bool,
}

/// A PDF puzzle book.
pub struct Book {
    options: BookOptions,
    printed: Vec<Printed>,
}

struct Printed {
    number: usize,
    puzzle: Puzzle,
    solution: Puzzle,
    rating: Option<Rating>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Puzzles,
    Solutions,
}

struct Page<'a> {
    part: Part,
    layout: (usize, usize),
    printed: &'a [Printed],
}

impl Book {
    pub fn new(options: BookOptions) -> Result<Self, Unprintable> {
        font::encode(options.title.as_deref().unwrap_or_default())?;
        Ok(Self { options, printed: Vec::new() })
    }

    /// Adds a proper puzzle, numbered from 1 in the order added. On an error the book is unchanged.
    pub fn add(
        &mut self,
        puzzle: &Puzzle,
        solution: &Puzzle,
        rating: Option<Rating>,
    ) -> Result<(), Unprintable> {
        font::encode(&solution.to_string())?;
        let (number, puzzle, solution) = (self.printed.len() + 1, puzzle.clone(), solution.clone());
        self.printed.push(Printed { number, puzzle, solution, rating });
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.printed.is_empty()
    }

    /// The PDF file.
    pub fn finish(self) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalog, tree, info] = [(); 3].map(|()| next.bump());
        let fonts = FONTS.map(|name| (name, next.bump()));
        for (name, id) in fonts {
            pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let paper = self.options.paper.area();
        let mut kids = Vec::new();
        for (number, page) in (1..).zip(self.pages()) {
            let (id, contents) = (next.bump(), next.bump());
            pdf.stream(contents, &self.draw(&page, number));
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, paper.width, paper.height));
            page.contents(contents).resources().fonts().pairs(fonts);
            kids.push(id);
        }
        pdf.pages(tree).count(kids.len() as i32).kids(kids);
        pdf.catalog(catalog).pages(tree);
        let title = TextStr(self.options.title.as_deref().unwrap_or("Sudoku"));
        pdf.document_info(info).title(title).producer(TextStr(env!("CARGO_PKG_NAME"))).finish();
        pdf.finish()
    }

    fn pages(&self) -> impl Iterator<Item = Page<'_>> {
        let BookOptions { per_page, solutions, .. } = self.options;
        // Solutions are only read, so they can be small, unless the grids are large.
        let are_large = self.printed.iter().any(|entry| entry.puzzle.shape().size() > 9);
        let solutions =
            solutions.then_some((Part::Solutions, if are_large { per_page } else { PerPage::Six }));
        [(Part::Puzzles, per_page)].into_iter().chain(solutions).flat_map(|(part, per_page)| {
            let layout @ (cols, rows) = per_page.layout();
            self.printed.chunks(cols * rows).map(move |printed| Page { part, layout, printed })
        })
    }

    fn draw(&self, page: &Page, number: usize) -> Vec<u8> {
        let paper = self.options.paper.area();
        let (mut canvas, mut body) = (Canvas::new(paper), paper.inset(MARGIN));
        let heading = match (page.part, self.options.title.as_deref()) {
            (Part::Puzzles, title) => title.map(str::to_string),
            (Part::Solutions, Some(title)) => Some(format!("{title}: solutions")),
            (Part::Solutions, None) => Some("Solutions".into()),
        };
        let middle = body.centre().x;
        let foot = Point::new(middle, body.corner.y + body.height);
        canvas.write(&number.to_string(), foot, Font::regular(9.0, Ink::PENCIL), body.width);
        body.height -= FOOTER;
        if let Some(heading) = heading {
            let head = Point::new(middle, body.corner.y + HEADER / 3.0);
            canvas.write(&heading, head, Font::regular(20.0, Ink::BLACK), body.width);
            body.corner.y += HEADER;
            body.height -= HEADER;
        }
        for (index, entry) in page.printed.iter().enumerate() {
            entry.draw(page.part, body.part(page.layout, index), &mut canvas);
        }
        canvas.finish()
    }
}

impl Printed {
    /// Draws the grid and its caption in the middle of `room`.
    fn draw(&self, part: Part, room: Area, canvas: &mut Canvas) {
        let drawing = Drawing::new(&self.puzzle);
        let [difficulty, rules] = drawing.caption(self.rating);
        let (figures, name, rules) = match part {
            Part::Puzzles => (drawing.puzzle(), "Puzzle", rules.as_str()),
            Part::Solutions => {
                ([drawing.shading(), drawing.position(&self.solution)].concat(), "Solution", "")
            }
        };
        let (width, natural) = (room.width - 2.0 * GUTTER, drawing.area().width);
        let side = width.min(room.height - CAPTION - GUTTER).min(natural * LARGEST_CELL / CELL);
        let corner = room.centre().moved(-side / 2.0, -(side + CAPTION) / 2.0);
        canvas.place(&figures, corner, side / natural);

        let dot = if difficulty.is_empty() { "" } else { "  •  " };
        let caption = format!("{name} {}{dot}{difficulty}", self.number);
        let under = corner.moved(side / 2.0, side + 15.0);
        canvas.write(&caption, under, Font::regular(11.0, Ink::BLACK), width);
        if !rules.is_empty() {
            canvas.write(rules, under.moved(0.0, 13.0), Font::regular(8.5, Ink::PENCIL), width);
        }
    }
}
