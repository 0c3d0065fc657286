//! Where each heading, picture and caption goes on its page.

use super::error::BookError;
use super::typesetter::{Paragraph, Typesetter, height};
use crate::render::figure::{Area, Figure, Font, Ink, Point};
use crate::render::illustration::Illustration;

// Lengths are in points.
/// The least space on each side of a picture or a line of text.
const PADDING: f32 = 7.0;
/// Between a picture and its caption.
const GAP: f32 = 6.0;
/// Sizes that differ by less than this are the same in the file.
const ROUNDING: f32 = 0.004;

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
}

impl Density {
    fn fewest(self) -> PerPage {
        if let Self::Exactly(only) = self { only } else { PerPage::ONE }
    }

    /// What to try before [`fewest`](Self::fewest), most first.
    fn denser(self) -> impl Iterator<Item = PerPage> {
        let (Self::Exactly(most) | Self::AtMost(most)) = self;
        let all = PerPage::NAMED.into_iter().rev().map(|(_, per_page)| per_page);
        all.filter(move |&it| self.fewest() < it && it <= most)
    }
}

/// An illustration whose letters the fonts are known to have.
pub struct Measured {
    pub illustration: Illustration,
    /// The size of the smallest type among its figures.
    smallest_type: f32,
}

/// Pages that share a heading.
pub struct Section {
    pub heading: Option<String>,
    pub density: Density,
    pub illustrations: Vec<Measured>,
}

/// Its places are measured from the corner of what the margins leave.
#[derive(Default)]
pub struct Page<'a> {
    /// Paragraphs, and the point that they are centred below.
    pub words: Vec<(Vec<Paragraph>, Point)>,
    pub pictures: Vec<Picture<'a>>,
}

pub struct Picture<'a> {
    measured: &'a Measured,
    pub origin: Point,
    pub scale: f32,
}

impl Picture<'_> {
    pub fn figures(&self) -> Vec<Figure> {
        (self.measured.illustration.draw)()
    }
}

/// Sets out pages of one size.
pub struct PageLayout<'t, 'f> {
    pub typesetter: &'t mut Typesetter<'f>,
    /// What the margins leave, with its corner at the origin.
    pub body: Area,
    pub title: Option<&'t str>,
    pub least_type: f32,
}

impl PageLayout<'_, '_> {
    /// Every page of a book. Those before the first section have no number.
    pub fn pages<'a>(
        &mut self,
        has_title_page: bool,
        sections: impl Iterator<Item = &'a Section>,
    ) -> Result<Vec<Page<'a>>, BookError> {
        // The title page's back is blank, so that the puzzles start on the right.
        let mut pages =
            if has_title_page { vec![self.title_page()?, Page::default()] } else { Vec::new() };
        for section in sections {
            let (header, room) = self.frame(section)?;
            let mut illustrations = &section.illustrations[..];
            while !illustrations.is_empty() {
                let mut page = self.fullest_page(illustrations, section.density, room)?;
                illustrations = &illustrations[page.pictures.len()..];
                let number = self.small_print(&(pages.len() + 1).to_string())?;
                let foot = Point::new(self.body.centre().x, self.body.height - number.leading());
                page.words.insert(0, (header.clone(), Point::new(foot.x, 0.0)));
                page.words.push((vec![number], foot));
                pages.push(page);
            }
        }
        Ok(pages)
    }

    /// Takes an illustration only if it can go on a page of the section.
    pub fn measure(
        &mut self,
        illustration: Illustration,
        section: &Section,
    ) -> Result<Measured, BookError> {
        let mut smallest_type = f32::MAX;
        for figure in (illustration.draw)() {
            if let Figure::Text(_, font, text) = figure {
                self.typesetter.line(&text, font.weight)?;
                smallest_type = smallest_type.min(font.size);
            }
        }
        let (measured, (_, room)) =
            ([Measured { illustration, smallest_type }], self.frame(section)?);
        let (_, words_fit) = self.page(&measured, section.density.fewest(), room)?;
        let [measured] = measured;
        words_fit.then_some(measured).ok_or(BookError::LongCaption)
    }

    /// The size of the smallest type in a page's pictures, if it is too small.
    pub fn small_type(&self, page: &Page) -> Option<f32> {
        let sizes = page.pictures.iter().map(|it| it.measured.smallest_type * it.scale);
        sizes.reduce(f32::min).filter(|size| size + ROUNDING < self.least_type)
    }

    /// The title's first line is large, and any others are for a subtitle or an author.
    pub fn title_page<'a>(&mut self) -> Result<Page<'a>, BookError> {
        let title = self.title.unwrap_or_default();
        let (first, rest) = title.split_once('\n').unwrap_or((title, ""));
        let size = self.body.width.min(self.body.height) / 11.0;
        let room = self.body.width - 2.0 * PADDING;
        let fonts = [Font::bold(size, Ink::BLACK), Font::regular(size / 2.0, Ink::BLACK)];
        let [large, small] = fonts.map(|font| self.legible(font));
        let above = vec![self.typesetter.paragraph(first, large, room)?];
        let below = vec![self.typesetter.paragraph(rest, small, room)?];
        let spare = self.body.height - height(&above) - size - height(&below);
        let top = Point::new(self.body.centre().x, spare / 3.0);
        let under = top.moved(0.0, height(&above) + size);
        let page = Page { words: vec![(above, top), (below, under)], pictures: Vec::new() };
        (spare >= 0.0).then_some(page).ok_or(BookError::LongHeading)
    }

    /// The words at the top of a section's pages, and the room between them and the page number.
    pub fn frame(&mut self, section: &Section) -> Result<(Vec<Paragraph>, Area), BookError> {
        let title = self.title.and_then(|title| title.lines().next());
        let mut header = Vec::new();
        if let Some((title, _)) = title.zip(section.heading.as_ref()) {
            header.push(self.small_print(title)?);
        }
        if let Some(heading) = section.heading.as_deref().or(title) {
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
        density: Density,
        room: Area,
    ) -> Result<Page<'a>, BookError> {
        for per_page in density.denser() {
            let (page, words_fit) = self.page(illustrations, per_page, room)?;
            if words_fit && self.small_type(&page).is_none() {
                return Ok(page);
            }
        }
        Ok(self.page(illustrations, density.fewest(), room)?.0)
    }

    /// A page of the first illustrations, and whether their words leave half of each place to the picture.
    fn page<'a>(
        &mut self,
        illustrations: &'a [Measured],
        per_page: PerPage,
        room: Area,
    ) -> Result<(Page<'a>, bool), BookError> {
        let grid @ (cols, rows) = per_page.columns_and_rows(room);
        let place = |index| room.part(grid, index).inset(PADDING);
        let (illustrations, Area { width, height: depth, .. }) =
            (&illustrations[..illustrations.len().min(cols * rows)], place(0));
        let captions = illustrations.iter().map(|it| self.caption(&it.illustration, width));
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
            page.pictures.push(Picture { measured, origin, scale });
            page.words.push((caption, centre.moved(0.0, area.height * scale / 2.0 + GAP)));
        }
        Ok((page, under <= depth / 2.0))
    }

    fn caption(
        &mut self,
        illustration: &Illustration,
        room: f32,
    ) -> Result<Vec<Paragraph>, BookError> {
        let size = (room / 17.0).clamp(8.0, 11.0);
        let notes =
            illustration.notes.iter().map(|note| (note, Font::regular(0.8 * size, Ink::PENCIL)));
        let texts =
            [(&illustration.caption, Font::regular(size, Ink::BLACK))].into_iter().chain(notes);
        texts
            .map(|(text, font)| self.typesetter.paragraph(text, self.legible(font), room))
            .collect()
    }

    fn small_print(&mut self, text: &str) -> Result<Paragraph, BookError> {
        let font = self.legible(Font::regular(9.0, Ink::PENCIL));
        self.typesetter.paragraph(text, font, self.body.width - 2.0 * PADDING)
    }

    fn legible(&self, font: Font) -> Font {
        Font { size: font.size.max(self.least_type), ..font }
    }
}
