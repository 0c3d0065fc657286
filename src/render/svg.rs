//! Figures as SVG, and the pictures of one puzzle and of one step.

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

use super::drawing::{CELL, Drawing, NUMBERS};
use super::figure::{Area, Figure, Font, Ink, Paint, Point, Weight};
use super::fold::fold;
use super::illustration::Illustration;
use super::signs::hint_layers;
use crate::explain::{Hint, Role};

/// A generous width for a letter, as a part of the font's size. The viewer picks the font.
const LETTER_WIDTH: f32 = 0.56;
/// How many letters of usual text fit under a step's grid.
const CAPTION_LETTERS: usize = 75;
const MARGIN: f32 = 20.0;

/// An illustration as an SVG document.
pub fn illustration_svg(illustration: &Illustration, title: Option<&str>) -> String {
    let (mut figures, mut area) = ((illustration.draw)(), illustration.area);
    let top = area.corner.y;
    let (middle, room) = (area.centre().x, area.width);
    let type_size = room.max(6.0 * CELL) / 30.0;
    let mut write = |y: f32, font: Font, text: &str| {
        let size = font.size.min(room / (LETTER_WIDTH * text.width() as f32));
        figures.push(Figure::Text(Point::new(middle, y), Font { size, ..font }, text.into()));
    };
    let letters = (room / (LETTER_WIDTH * type_size)) as usize;
    let paragraphs =
        [&illustration.caption].into_iter().chain(&illustration.notes).flat_map(|it| it.lines());
    for line in paragraphs.flat_map(|text| fold(text.split_inclusive(' '), letters)) {
        area.height += 1.6 * type_size;
        write(top + area.height - 0.3 * type_size, Font::regular(type_size, Ink::BLACK), &line);
    }
    if let Some(title) = title {
        area.corner.y -= 2.6 * type_size;
        area.height += 2.6 * type_size;
        write(top - 1.8 * type_size, Font::bold(1.5 * type_size, Ink::BLACK), title);
    }
    document(area.inset(-MARGIN), title.unwrap_or("A puzzle"), &elements(&figures))
}

/// A picture of a hint's step, with the words under it, as an SVG document.
pub fn hint_svg(hint: &Hint) -> String {
    let (caption, mut area) = (hint.caption(), Drawing::new(&hint.puzzle).area());
    let details = caption.iter().skip(1).map(|line| format!("{}\n", Escaped(&line.to_string())));
    let mut body = format!("<desc>{}</desc>\n", String::from_iter(details));
    for (name, figures) in hint_layers(hint) {
        body += &format!("<g class=\"{name}\">\n{}</g>\n", elements(&figures));
    }
    area.width = area.width.max(9.0 * CELL);
    let size = area.width / 38.0;
    area.height += size / 2.0;
    for line in &caption {
        let weight = if line.role == Role::Lead { "bold" } else { "normal" };
        let room = CAPTION_LETTERS.saturating_sub(line.indent());
        for text in fold(line.text.split_inclusive(' '), room) {
            area.height += 1.45 * size;
            body += &format!(
                r#"<text x="{}" y="{}" font-size="{}" font-weight="{weight}" text-anchor="start">{}</text>"#,
                Tenths(line.indent() as f32 * size / 2.0),
                Tenths(area.height),
                Tenths(size),
                Escaped(&text)
            );
        }
    }
    let title = caption.first().map_or("", |line| &line.text);
    document(area.inset(-NUMBERS - 4.0), title, &body)
}

fn document(area: Area, title: &str, body: &str) -> String {
    let (width, height) = (Tenths(area.width), Tenths(area.height));
    let paper = Figure::Rectangle(area, Paint::Fill(Ink::WHITE));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" {}>\n\
         <title>{}</title>\n{paper}\n{body}\n</svg>\n",
        root_attributes(area),
        Escaped(title)
    )
}

/// What an `svg` element needs in order to show this area of a drawing.
pub fn root_attributes(Area { corner, width, height }: Area) -> String {
    let [x, y, width, height] = [corner.x, corner.y, width, height].map(Tenths);
    format!(
        r#"viewBox="{x} {y} {width} {height}" role="img" text-anchor="middle" font-family="Helvetica, Arial, sans-serif""#
    )
}

pub fn elements(figures: &[Figure]) -> String {
    figures.iter().map(|figure| format!("{figure}\n")).collect()
}

/// As an SVG element.
impl Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Rectangle(Area { corner, width, height }, paint) => {
                let [x, y, width, height] = [corner.x, corner.y, width, height].map(Tenths);
                write!(f, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {paint}/>"#)
            }
            Self::Circle { centre, radius, paint } => {
                let [x, y, radius] = [centre.x, centre.y, radius].map(Tenths);
                write!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
            }
            Self::Lines { ref ends, ink, width } => {
                f.write_str(r#"<path d=""#)?;
                for [from, to] in ends {
                    let [x1, y1, x2, y2] = [from.x, from.y, to.x, to.y].map(Tenths);
                    write!(f, "M{x1} {y1}L{x2} {y2}")?;
                }
                write!(f, r#"" {}/>"#, Paint::Stroke(ink, width))
            }
            Self::Curves { ref points, ink, width, dash } => {
                f.write_str(r#"<path d=""#)?;
                for curve in points {
                    let [[x1, y1], [x2, y2], [x3, y3]] = curve.map(|it| [it.x, it.y].map(Tenths));
                    write!(f, "M{x1} {y1}Q{x2} {y2} {x3} {y3}")?;
                }
                let dash = dash.map(|it| format!(r#" stroke-dasharray="{}""#, Tenths(it)));
                write!(f, r#"" {}{}/>"#, Paint::Stroke(ink, width), dash.unwrap_or_default())
            }
            Self::Text(at, font, ref text) => {
                let [x, y, size] = [at.x, font.baseline(at.y), font.size].map(Tenths);
                let bold = if font.weight == Weight::Bold { r#" font-weight="bold""# } else { "" };
                let (paint, text) = (Paint::Fill(font.ink), Escaped(text));
                write!(f, r#"<text x="{x}" y="{y}" font-size="{size}"{bold} {paint}>{text}</text>"#)
            }
        }
    }
}

/// As SVG attributes.
impl Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fill(Ink(rgb)) => write!(f, r##"fill="#{rgb:06x}""##),
            Self::Stroke(Ink(rgb), width) => {
                write!(f, r##"fill="none" stroke="#{rgb:06x}" stroke-width="{}""##, Tenths(width))
            }
        }
    }
}

/// A number, to the tenth that a screen can show.
struct Tenths(f32);

impl Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 10.0).round() / 10.0).fmt(f)
    }
}

/// Text that stays text in XML and HTML, in an element or a quoted attribute.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(letter)),
            '\t' | '\n' | '\r' => ' '.fmt(f),
            // XML has no way to write these.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.fmt(f),
            _ => letter.fmt(f),
        })
    }
}
