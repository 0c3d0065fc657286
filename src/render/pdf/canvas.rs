//! Figures as the contents of a PDF page.

use pdf_writer::{Content, Name, Str};

use super::font;
use crate::render::figure::{Area, Figure, Font, Ink, Paint, Point, Weight};

/// Each weight's built-in font, which pages know by the same name.
pub const FONTS: [Name; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

/// A page, measured in points from its top left corner.
pub struct Canvas(Content);

impl Canvas {
    pub fn new(page: Area) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.height]);
        Self(content)
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish().into_vec()
    }

    /// Draws figures scaled about their origin, which goes at `corner`.
    pub fn place(&mut self, figures: &[Figure], corner: Point, scale: f32) {
        self.0.save_state().transform([scale, 0.0, 0.0, scale, corner.x, corner.y]);
        figures.iter().for_each(|figure| self.draw(figure));
        self.0.restore_state();
    }

    /// Writes a line centred on a point, in smaller type if it would be wider than `room`.
    pub fn write(&mut self, text: &str, centre: Point, font: Font, room: f32) {
        let codes = font::encode(text).expect("the book takes only printable text");
        let width = font::width(&codes);
        let font = Font { size: font.size.min(room / width), ..font };
        let (left, baseline) = (centre.x - width * font.size / 2.0, font.baseline(centre.y));
        let [red, green, blue] = channels(font.ink);
        self.0.set_fill_rgb(red, green, blue).begin_text();
        self.0.set_font(FONTS[usize::from(font.weight == Weight::Bold)], font.size);
        self.0.set_text_matrix([1.0, 0.0, 0.0, -1.0, left, baseline]).show(Str(&codes)).end_text();
    }

    fn draw(&mut self, figure: &Figure) {
        match *figure {
            Figure::Text(at, font, ref text) => self.write(text, at, font, f32::INFINITY),
            Figure::Rectangle(Area { corner, width, height }, paint) => {
                self.paint(paint, |path| path.rect(corner.x, corner.y, width, height));
            }
            Figure::Lines { ref ends, ink, width } => {
                self.paint(Paint::Stroke(ink, width), |path| {
                    ends.iter().fold(path, |path, [from, to]| {
                        path.move_to(from.x, from.y).line_to(to.x, to.y)
                    })
                });
            }
            Figure::Circle { .. } | Figure::Curves { .. } => {
                unreachable!("only steps have circles, and a book has none")
            }
        }
    }

    fn paint(&mut self, paint: Paint, trace: impl FnOnce(&mut Content) -> &mut Content) {
        let (Paint::Fill(ink) | Paint::Stroke(ink, _)) = paint;
        let [red, green, blue] = channels(ink);
        match paint {
            Paint::Fill(_) => trace(self.0.set_fill_rgb(red, green, blue)).fill_nonzero(),
            Paint::Stroke(_, width) => {
                trace(self.0.set_stroke_rgb(red, green, blue).set_line_width(width)).stroke()
            }
        };
    }
}

fn channels(Ink(rgb): Ink) -> [f32; 3] {
    let [_, channels @ ..] = rgb.to_be_bytes();
    channels.map(|channel| f32::from(channel) / 255.0)
}
