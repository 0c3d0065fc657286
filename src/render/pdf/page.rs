//! What is on a page, once it has been set out.

use super::canvas::Canvas;
use super::error::BookError;
use super::paragraph::Paragraph;
use super::typesetter::Typesetter;
use crate::render::figure::{Figure, Point};
use crate::render::illustration::Illustration;

/// Between a picture and its caption, in points.
pub const GAP: f32 = 6.0;

/// An illustration whose letters the fonts are known to have.
pub struct Measured {
    pub(super) illustration: Illustration,
    /// The size of the smallest type among its figures.
    pub(super) smallest_type: f32,
}

impl Measured {
    pub fn new(illustration: Illustration, typesetter: &mut Typesetter) -> Result<Self, BookError> {
        let mut smallest_type = f32::MAX;
        for figure in (illustration.draw)() {
            if let Figure::Text(_, font, text) = figure {
                typesetter.line(&text, font.weight)?;
                smallest_type = smallest_type.min(font.size);
            }
        }
        Ok(Self { illustration, smallest_type })
    }
}

/// Its places are measured from the corner of what the margins leave.
#[derive(Default)]
pub struct Page<'a> {
    /// Paragraphs, and the point that they hang from.
    pub words: Vec<(Vec<Paragraph>, Point)>,
    pub pictures: Vec<Picture<'a>>,
    pub rules: Vec<Figure>,
    pub number: Option<(Paragraph, Point)>,
}

pub struct Picture<'a> {
    pub measured: &'a Measured,
    pub origin: Point,
    pub scale: f32,
    pub caption: Vec<Paragraph>,
    /// The width that the caption may take.
    pub room: f32,
}

impl Page<'_> {
    pub fn draw(&self, corner: Point, mut canvas: Canvas) -> Result<Vec<u8>, BookError> {
        let place = |point: Point| corner.moved(point.x, point.y);
        self.words.iter().for_each(|(paragraphs, top)| canvas.write(paragraphs, place(*top)));
        for Picture { measured, origin, scale, caption, .. } in &self.pictures {
            let (Illustration { draw, area, .. }, origin) =
                (&measured.illustration, place(*origin));
            draw().iter().try_for_each(|figure| canvas.draw(figure, origin, *scale))?;
            let foot = area.centre().moved(0.0, area.height / 2.0);
            canvas.write(caption, origin.moved(foot.x * scale, foot.y * scale + GAP));
        }
        self.rules.iter().try_for_each(|rule| canvas.draw(rule, corner, 1.0))?;
        if let Some((number, top)) = &self.number {
            canvas.write(std::slice::from_ref(number), place(*top));
        }
        Ok(canvas.finish())
    }
}
