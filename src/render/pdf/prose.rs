//! Running text and the list of contents, which flow over pages.

use super::block::Block;
use super::error::BookError;
use super::file::Bookmark;
use super::layout::{PADDING, PageLayout, WIDEST_PAGE_NUMBER};
use super::page::{GAP, Measured, Page, Picture};
use super::paragraph::{Align, Paragraph, RichText, height};
use crate::render::figure::{Area, Figure, Font, Ink, Point, Weight};

/// In points.
const TEXT_SIZE: f32 = 11.0;
// These are parts of the text's size.
const HEADING_SIZES: [f32; 3] = [1.65, 1.25, 1.0];
const INDENT: f32 = 1.8;
const SPACE: f32 = 0.6;
/// How much smaller than drawn a grid among text is.
const GRID_SCALE: f32 = 0.36;

/// Pages that are being filled from the top.
struct Flow<'a> {
    full: Vec<Page<'a>>,
    page: Page<'a>,
    room: Area,
    /// How much of the page's height is taken.
    used: f32,
}

impl<'a> Flow<'a> {
    fn new(room: Area) -> Self {
        Self { full: Vec::new(), page: Page::default(), room: room.inset(PADDING), used: 0.0 }
    }

    /// Makes sure of this much height, and gives the top of it.
    fn reserve(&mut self, height: f32) -> f32 {
        if self.used > 0.0 && self.used + height > self.room.height {
            self.full.push(std::mem::take(&mut self.page));
            self.used = 0.0;
        }
        self.room.corner.y + self.used
    }

    /// No line of a paragraph is left alone at the foot or the head of a page.
    fn write(&mut self, Paragraph { font, align, lines }: Paragraph, x: f32) {
        let count = lines.len();
        for (at, line) in lines.into_iter().enumerate() {
            let line = Paragraph { font, align, lines: vec![line] };
            let together = if at == 0 && count <= 3 {
                count
            } else {
                1 + usize::from(at == 0 || at + 2 == count)
            };
            let top = self.reserve(together as f32 * line.leading());
            self.used += line.leading();
            self.page.words.push((vec![line], Point::new(x, top)));
        }
    }

    /// How a line is aligned and where, this far in from the side on which the text starts.
    fn start(&self, text: &RichText, indent: f32) -> (Align, f32) {
        match text.runs_leftward() {
            true => (Align::Right, self.room.corner.x + self.room.width - indent),
            false => (Align::Left, self.room.corner.x + indent),
        }
    }

    fn finish(mut self) -> Vec<Page<'a>> {
        self.full.extend((self.used > 0.0).then_some(self.page));
        self.full
    }
}

impl PageLayout<'_> {
    pub fn prose<'a>(
        &mut self,
        blocks: &'a [Block],
        room: Area,
    ) -> Result<Vec<Page<'a>>, BookError> {
        let (mut flow, font) =
            (Flow::new(room), self.legible(Font::regular(TEXT_SIZE, Ink::BLACK)));
        let width = flow.room.width;
        for block in blocks {
            match block {
                Block::Heading { level, text } => {
                    let size = font.size * HEADING_SIZES[level.clamp(&1, &HEADING_SIZES.len()) - 1];
                    let heading = Font::bold(size, Ink::BLACK);
                    let heading = self.typesetter.rich_paragraph(text, heading, width)?;
                    flow.used += flow.used.min(SPACE * size);
                    // It stays with the first lines under it.
                    flow.reserve((heading.lines.len() + 3) as f32 * heading.leading());
                    let (align, x) = flow.start(text, 0.0);
                    flow.write(Paragraph { align, ..heading }, x);
                }
                Block::Paragraph { text, depth, marker } => {
                    let indent = (*depth as f32 * INDENT * font.size).min(width / 2.0);
                    let paragraph = self.typesetter.rich_paragraph(text, font, width - indent)?;
                    if let Some(marker) = marker {
                        let marker = self.typesetter.paragraph(marker, font, width)?;
                        let count = paragraph.lines.len().max(1);
                        let top = flow
                            .reserve(if count <= 3 { count } else { 2 } as f32 * marker.leading());
                        let (_, x) = flow.start(text, indent - INDENT * font.size / 2.0);
                        flow.page.words.push((vec![marker], Point::new(x, top)));
                    }
                    let (align, x) = flow.start(text, indent);
                    flow.write(Paragraph { align, ..paragraph }, x);
                }
                Block::Grid(measured) => self.grid(measured, &mut flow)?,
            }
            flow.used += SPACE * font.size;
        }
        Ok(flow.finish())
    }

    fn grid<'a>(&mut self, measured: &'a Measured, flow: &mut Flow<'a>) -> Result<(), BookError> {
        let (area, room) = (measured.illustration.area, flow.room);
        let caption = self.caption(&measured.illustration, None, room.width)?;
        let words = 2.0 * GAP + height(&caption);
        let fitting = (room.width / area.width).min((room.height - words) / area.height);
        let scale = GRID_SCALE.max(self.least_type / measured.smallest_type).min(fitting);
        let needed = area.height * scale + words;
        let top = flow.reserve(needed) + GAP;
        let origin = Point::new(room.centre().x - area.centre().x * scale, top);
        flow.page.pictures.push(Picture { measured, origin, scale, caption, room: room.width });
        flow.used += needed;
        (scale > 0.0).then_some(()).ok_or(BookError::LongCaption)
    }

    /// The count of pages does not depend on the numbers in the entries.
    pub fn contents<'a>(
        &mut self,
        entries: &[Bookmark],
        room: Area,
    ) -> Result<Vec<Page<'a>>, BookError> {
        let (mut flow, font) =
            (Flow::new(room), self.legible(Font::regular(TEXT_SIZE, Ink::BLACK)));
        let widest = self.typesetter.line(&WIDEST_PAGE_NUMBER.to_string(), Weight::Regular)?;
        let (left, width) = (flow.room.corner.x, flow.room.width);
        for entry in entries {
            let room = width - widest.width * font.size;
            let heading = self.typesetter.paragraph(entry.heading, font, room)?;
            let number = self.typesetter.paragraph(&entry.page.to_string(), font, width)?;
            let [after, before] = [&heading, &number]
                .map(|it| (it.lines.last().map_or(0.0, |line| line.width) + 0.5) * font.size);
            flow.write(Paragraph { align: Align::Left, ..heading }, left);
            let top = flow.room.corner.y + flow.used - number.leading();
            let y = font.baseline(top + number.leading() / 2.0);
            let ends = [after, (after + width - before) / 2.0, (width - before).max(after)];
            let points = vec![ends.map(|x| Point::new(left + x, y))];
            flow.page.rules.push(Figure::Curves {
                points,
                ink: Ink::RULE,
                width: 0.75,
                dash: Some(1.5),
            });
            let number = Paragraph { align: Align::Right, ..number };
            flow.page.words.push((vec![number], Point::new(left + width, top)));
            flow.used += SPACE * font.size;
        }
        Ok(flow.finish())
    }
}
