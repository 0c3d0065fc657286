//! Figures as the contents of a PDF page, in grey ink and with no line too thin to print.

use pdf_writer::{Content, Name, Str, TextStr};

use super::error::BookError;
use super::file::font_name;
use super::paper::Paper;
use super::paragraph::{Align, Paragraph};
use super::typesetter::{Run, TypesetLine, Typesetter};
use crate::render::figure::{Area, Figure, Font, Ink, Paint, Point};

/// The thinnest line that Amazon KDP takes, in points.
const THINNEST: f32 = 0.75;
/// The lightest grey that it is sure to print, where 1 is white.
const LIGHTEST: f32 = 0.89;
/// How far emphasised letters lean, as a part of their height.
const SLANT: f32 = 0.2;
/// How far a quarter circle's control points lie along its tangents, as a part of its radius.
const ARC: f32 = 0.5523;

/// A page, measured in points from its top left corner.
pub struct Canvas<'t> {
    content: Content,
    height: f32,
    typesetter: &'t mut Typesetter,
    /// What has been set last, which need not be set again.
    fill: Ink,
    font: Option<(usize, f32)>,
}

impl<'t> Canvas<'t> {
    pub fn new(paper: Paper, typesetter: &'t mut Typesetter) -> Self {
        Self {
            content: Content::new(),
            height: paper.height,
            typesetter,
            fill: Ink::BLACK,
            font: None,
        }
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// Writes paragraphs one under another, below a point.
    pub fn write(&mut self, paragraphs: &[Paragraph], mut top: Point) {
        for paragraph in paragraphs {
            for line in &paragraph.lines {
                let half = line.width * rounded(paragraph.font.size) / 2.0;
                let right = match paragraph.align {
                    Align::Left => half,
                    Align::Centre => 0.0,
                    Align::Right => -half,
                };
                self.show(line, top.moved(right, paragraph.leading() / 2.0), paragraph.font);
                top.y += paragraph.leading();
            }
        }
    }

    /// Draws a figure scaled about its origin, which goes at `origin`.
    pub fn draw(&mut self, figure: &Figure, origin: Point, scale: f32) -> Result<(), BookError> {
        let place = |point: Point| origin.moved(point.x * scale, point.y * scale);
        match *figure {
            Figure::Text(at, font, ref text) => {
                let line = self.typesetter.line(text, font.weight)?;
                self.show(&line, place(at), Font { size: font.size * scale, ..font });
            }
            Figure::Rectangle(Area { corner, width, height }, paint) => {
                let [x, y] = self.coordinates(place(corner.moved(0.0, height)));
                self.paint(paint, scale, |it| {
                    it.content.rect(x, y, rounded(width * scale), rounded(height * scale));
                });
            }
            Figure::Lines { ref ends, ink, width } => {
                // A line that is widened is lengthened as much, so that corners stay square.
                let growth = (line_width(width, scale) - width * scale) / 2.0;
                self.paint(Paint::Stroke(ink, width), scale, |it| {
                    ends.iter().for_each(|ends| it.segment(ends.map(place), growth));
                });
            }
            Figure::Curves { ref points, ink, width, dash } => {
                self.content.set_dash_pattern(dash.map(|dash| rounded(dash * scale)), 0.0);
                self.paint(Paint::Stroke(ink, width), scale, |it| {
                    points.iter().for_each(|curve| it.curve(curve.map(place)));
                });
                self.content.set_dash_pattern([], 0.0);
            }
            Figure::Circle { centre, radius, paint } => {
                self.paint(paint, scale, |it| it.circle(place(centre), radius * scale));
            }
        }
        Ok(())
    }

    fn show(&mut self, line: &TypesetLine, centre: Point, font: Font) {
        let size = rounded(font.size);
        let start = Point::new(centre.x - line.width * size / 2.0, font.baseline(centre.y));
        self.set_fill(font.ink);
        for stretch in &line.stretches {
            if let Some(text) = &stretch.text {
                let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(TextStr(text));
            }
            stretch.runs.iter().for_each(|run| self.show_run(run, start, size));
            if stretch.text.is_some() {
                self.content.end_marked_content();
            }
        }
    }

    fn show_run(&mut self, run: &Run, start: Point, size: f32) {
        let face = &mut self.typesetter.faces[run.face];
        let codes: Vec<_> = run.glyphs.iter().flat_map(|&glyph| face.code(glyph)).collect();
        let [x, y] = self.coordinates(start.moved(run.start.x * size, run.start.y * size));
        self.content.begin_text();
        if self.font.replace((run.face, size)) != self.font {
            self.content.set_font(Name(&font_name(run.face)), size);
        }
        match run.is_slanted {
            true => self.content.set_text_matrix([1.0, 0.0, SLANT, 1.0, x, y]),
            false => self.content.next_line(x, y),
        };
        self.content.show(Str(&codes)).end_text();
    }

    fn segment(&mut self, [from, to]: [Point; 2], growth: f32) {
        let (right, down) = (to.x - from.x, to.y - from.y);
        let more = growth / (right * right + down * down).sqrt().max(f32::EPSILON);
        let [x1, y1] = self.coordinates(from.moved(-right * more, -down * more));
        let [x2, y2] = self.coordinates(to.moved(right * more, down * more));
        self.content.move_to(x1, y1).line_to(x2, y2);
    }

    fn curve(&mut self, [from, via, to]: [Point; 3]) {
        // PDF has only cubic curves. These control points give the same one.
        let control = |end: Point| end.toward(via, end.distance(via) * 2.0 / 3.0, 0.0);
        let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] =
            [from, control(from), control(to), to].map(|point| self.coordinates(point));
        self.content.move_to(x0, y0).cubic_to(x1, y1, x2, y2, x3, y3);
    }

    fn circle(&mut self, centre: Point, radius: f32) {
        let [x, y] = self.coordinates(centre.moved(radius, 0.0));
        self.content.move_to(x, y);
        for (right, down) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
            let [[x1, y1], [x2, y2], [x3, y3]] =
                [(1.0, ARC), (ARC, 1.0), (0.0, 1.0)].map(|(out, on)| {
                    self.coordinates(centre.moved(right * out - down * on, down * out + right * on))
                });
            self.content.cubic_to(x1, y1, x2, y2, x3, y3);
        }
        self.content.close_path();
    }

    fn paint(&mut self, paint: Paint, scale: f32, trace: impl FnOnce(&mut Self)) {
        match paint {
            Paint::Fill(ink) => {
                self.set_fill(ink);
                trace(self);
                self.content.fill_nonzero();
            }
            Paint::Stroke(ink, width) => {
                self.content
                    .set_stroke_gray(grey(ink))
                    .set_line_width(rounded(line_width(width, scale)));
                trace(self);
                self.content.stroke();
            }
        }
    }

    fn set_fill(&mut self, ink: Ink) {
        if std::mem::replace(&mut self.fill, ink) != ink {
            self.content.set_fill_gray(grey(ink));
        }
    }

    /// PDF measures from the bottom.
    fn coordinates(&self, point: Point) -> [f32; 2] {
        [point.x, self.height - point.y].map(rounded)
    }
}

/// Where thin lines must be widened, thick ones are too, so that boxes still stand out.
fn line_width(width: f32, scale: f32) -> f32 {
    (width * scale).max(THINNEST * width.max(1.0).sqrt())
}

/// How light the ink looks, from black at 0 to white at 1.
fn grey(Ink(rgb): Ink) -> f32 {
    let [_, red, green, blue] = rgb.to_be_bytes().map(f32::from);
    let grey = rounded((0.3 * red + 0.59 * green + 0.11 * blue) / 255.0);
    if grey < 1.0 { grey.min(LIGHTEST) } else { grey }
}

/// Further digits would only make the file larger.
fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
