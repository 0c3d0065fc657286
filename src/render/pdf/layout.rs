//! Where each heading, picture and caption goes on its page.

use super::block::Block;
use super::error::BookError;
use super::page::{GAP, Measured, Page, Picture};
use super::paragraph::{Paragraph, height};
use super::typesetter::Typesetter;
use crate::render::drawing::CELL;
use crate::render::figure::{Area, Font, Ink, Point};
use crate::render::illustration::Illustration;
use crate::render::words::{Word, Words};

// Lengths are in points.
/// The least space on each side of a picture or a line of text.
pub const PADDING: f32 = 7.0;
/// Sizes that differ by less than this are the same in the file.
const ROUNDING: f32 = 0.004;
/// The least side of a cell that is easy to write in.
const ROOMY_CELL: f32 = 24.0;
/// It holds the place of a page's number until that is known.
pub const WIDEST_PAGE_NUMBER: usize = 88_888;

/// How many illustrations share a page, as the numbers along its short and long sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PerPage(usize, usize);

impl PerPage {
    pub const ONE: Self = Self(1, 1);
    pub const TWO: Self = Self(1, 2);
    pub const FOUR: Self = Self(2, 2);
    pub const SIX: Self = Self(2, 3);
    pub const NAMED: [(&str, Self); 6] = [
        ("1", Self::ONE),
        ("2", Self::TWO),
        ("4", Self::FOUR),
        ("6", Self::SIX),
        ("9", Self(3, 3)),
        ("12", Self(3, 4)),
    ];

    fn columns_and_rows(self, room: Area) -> (usize, usize) {
        if room.width > room.height { (self.1, self.0) } else { (self.0, self.1) }
    }
}

#[derive(Clone, Copy)]
pub enum Density {
    Exactly(PerPage),
    /// A page holds fewer if that keeps its type large enough.
    AtMost(PerPage),
    /// Or fewer still, to keep its cells easy to write in.
    Roomy(PerPage),
}

impl Density {
    fn fewest(self) -> PerPage {
        if let Self::Exactly(only) = self { only } else { PerPage::ONE }
    }

    /// What to try before [`fewest`](Self::fewest), most first.
    fn denser(self) -> impl Iterator<Item = PerPage> {
        let (Self::Exactly(most) | Self::AtMost(most) | Self::Roomy(most)) = self;
        let all = PerPage::NAMED.into_iter().rev().map(|(_, per_page)| per_page);
        all.filter(move |&it| self.fewest() < it && it <= most)
    }
}

/// Pages that share a heading.
pub struct Section {
    pub heading: Option<String>,
    pub density: Density,
    pub intro: Vec<Block>,
    pub illustrations: Vec<Measured>,
    /// Whether each caption ends with the page of its answer.
    pub names_pages: bool,
}

/// Sets out pages of one size.
pub struct PageLayout<'t> {
    pub typesetter: &'t mut Typesetter,
    /// What the margins leave, with its corner at the origin.
    pub body: Area,
    pub title: Option<&'t str>,
    pub words: &'t Words,
    pub least_type: f32,
}

impl PageLayout<'_> {
    /// A section's illustrations, in the room that its heading leaves.
    pub fn pictures<'a>(
        &mut self,
        section: &'a Section,
        room: Area,
    ) -> Result<Vec<Page<'a>>, BookError> {
        let (mut pages, mut illustrations) = (Vec::new(), &section.illustrations[..]);
        while !illustrations.is_empty() {
            let page = self.fullest_page(illustrations, section, room)?;
            illustrations = &illustrations[page.pictures.len()..];
            pages.push(page);
        }
        Ok(pages)
    }

    /// Takes an illustration only if it can go on a page of the section.
    pub fn measure(
        &mut self,
        illustration: Illustration,
        section: &Section,
    ) -> Result<Measured, BookError> {
        let measured = [Measured::new(illustration, self.typesetter)?];
        let (_, room) = self.frame(section.heading.as_deref())?;
        let (_, words_fit) = self.page(&measured, section, section.density.fewest(), room)?;
        let [measured] = measured;
        words_fit.then_some(measured).ok_or(BookError::LongCaption)
    }

    /// The size of the smallest type in a page's pictures, if it is too small.
    pub fn small_type(&self, page: &Page) -> Option<f32> {
        let sizes = page.pictures.iter().map(|it| it.measured.smallest_type * it.scale);
        sizes.reduce(f32::min).filter(|size| size + ROUNDING < self.least_type)
    }

    /// The title's first line is large, and any others are a subtitle. The author comes under that.
    pub fn title_page<'a>(&mut self, author: Option<&str>) -> Result<Page<'a>, BookError> {
        let title = self.title.unwrap_or_default();
        let (first, rest) = title.split_once('\n').unwrap_or((title, ""));
        let size = self.body.width.min(self.body.height) / 11.0;
        let room = self.body.width - 2.0 * PADDING;
        let fonts = [Font::bold(size, Ink::BLACK), Font::regular(size / 2.0, Ink::BLACK)];
        let [large, small] = fonts.map(|font| self.legible(font));
        let above = vec![self.typesetter.paragraph(first, large, room)?];
        let rest = Vec::from_iter([rest].into_iter().chain(author).filter(|it| !it.is_empty()));
        let below = vec![self.typesetter.paragraph(&rest.join("\n \n"), small, room)?];
        let spare = self.body.height - height(&above) - size - height(&below);
        let top = Point::new(self.body.centre().x, spare / 3.0);
        let under = top.moved(0.0, height(&above) + size);
        let page = Page { words: vec![(above, top), (below, under)], ..Page::default() };
        (spare >= 0.0).then_some(page).ok_or(BookError::LongHeading)
    }

    /// The words at the top of a section's pages, and the room between them and the page number.
    /// An empty heading leaves only the book's title, in small print.
    pub fn frame(&mut self, heading: Option<&str>) -> Result<(Vec<Paragraph>, Area), BookError> {
        let title = self.title.and_then(|title| title.lines().next());
        let mut header = Vec::new();
        if let Some((title, _)) = title.zip(heading) {
            header.push(self.small_print(title)?);
        }
        if let Some(heading) = heading.or(title) {
            let (usual, room) = (Font::bold(18.0, Ink::BLACK), self.body.width - 2.0 * PADDING);
            let fitting = (room / self.typesetter.line(heading, usual.weight)?.width).floor();
            let font = self.legible(Font { size: fitting.clamp(10.0, usual.size), ..usual });
            header.push(self.typesetter.paragraph(heading, font, room)?);
        }
        let (top, foot) = (height(&header), self.small_print("")?.leading());
        let room = Area {
            corner: Point::new(0.0, top),
            height: self.body.height - top - foot,
            ..self.body
        };
        (top <= self.body.height / 2.0).then_some((header, room)).ok_or(BookError::LongHeading)
    }

    fn fullest_page<'a>(
        &mut self,
        illustrations: &'a [Measured],
        section: &Section,
        room: Area,
    ) -> Result<Page<'a>, BookError> {
        let least_cell = if let Density::Roomy(_) = section.density { ROOMY_CELL } else { 0.0 };
        for per_page in section.density.denser() {
            let (page, words_fit) = self.page(illustrations, section, per_page, room)?;
            let is_roomy = page.pictures.iter().all(|it| it.scale * CELL >= least_cell);
            if words_fit && is_roomy && self.small_type(&page).is_none() {
                return Ok(page);
            }
        }
        Ok(self.page(illustrations, section, section.density.fewest(), room)?.0)
    }

    /// A page of the first illustrations, and whether their words leave half of each place to the picture.
    fn page<'a>(
        &mut self,
        illustrations: &'a [Measured],
        section: &Section,
        per_page: PerPage,
        room: Area,
    ) -> Result<(Page<'a>, bool), BookError> {
        let grid @ (cols, rows) = per_page.columns_and_rows(room);
        let place = |index| room.part(grid, index).inset(PADDING);
        let (illustrations, Area { width, height: depth, .. }) =
            (&illustrations[..illustrations.len().min(cols * rows)], place(0));
        let answer = section.names_pages.then_some(WIDEST_PAGE_NUMBER);
        let captions = illustrations.iter().map(|it| self.caption(&it.illustration, answer, width));
        let captions: Vec<_> = captions.collect::<Result<_, _>>()?;
        // All get the room of the longest, so that the pictures line up.
        let words = captions.iter().map(|it| height(it)).fold(0.0, f32::max);
        let under = if words > 0.0 { GAP + words } else { 0.0 };
        let mut page = Page::default();
        for (index, (measured, caption)) in illustrations.iter().zip(captions).enumerate() {
            let area = measured.illustration.area;
            // A small grid does not grow to fill the page.
            let largest = (self.least_type / measured.smallest_type).max(1.0);
            let scale = (width / area.width).min((depth - under) / area.height).min(largest);
            let centre = place(index).centre().moved(0.0, -under / 2.0);
            let origin = centre.moved(-area.centre().x * scale, -area.centre().y * scale);
            page.pictures.push(Picture { measured, origin, scale, caption, room: width });
        }
        Ok((page, under <= depth / 2.0))
    }

    /// The words under a picture, which may name the page of its answer.
    pub fn caption(
        &mut self,
        illustration: &Illustration,
        answer: Option<usize>,
        room: f32,
    ) -> Result<Vec<Paragraph>, BookError> {
        let size = (room / 17.0).clamp(8.0, 11.0);
        let answer = answer.map(|page| self.words.say(Word::SolutionPage, &[&page]));
        let notes = illustration.notes.iter().chain(&answer);
        let notes = notes.map(|note| (note, Font::regular(0.8 * size, Ink::PENCIL)));
        let texts =
            [(&illustration.caption, Font::regular(size, Ink::BLACK))].into_iter().chain(notes);
        texts
            .map(|(text, font)| self.typesetter.paragraph(text, self.legible(font), room))
            .collect()
    }

    pub fn small_print(&mut self, text: &str) -> Result<Paragraph, BookError> {
        let font = self.legible(Font::regular(9.0, Ink::PENCIL));
        self.typesetter.paragraph(text, font, self.body.width - 2.0 * PADDING)
    }

    pub fn legible(&self, font: Font) -> Font {
        Font { size: font.size.max(self.least_type), ..font }
    }
}
