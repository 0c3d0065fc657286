//! Text as lines of glyphs, in any script and direction.

use std::collections::HashMap;
use std::rc::Rc;

use rustybuzz::Direction;
use rustybuzz::ttf_parser::GlyphId;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::error::BookError;
use super::typeface::Typeface;
use crate::render::figure::{Font, Point, Weight};

/// A line's height, as a part of the font's size.
const LEADING: f32 = 1.35;

/// A line of text at a font size of 1.
#[derive(Default)]
pub struct TypesetLine {
    pub runs: Vec<Run>,
    pub width: f32,
}

/// Glyphs of one typeface, each where the one before ends.
pub struct Run {
    /// Its place in [`Typesetter::faces`].
    pub face: usize,
    /// From the start of the baseline.
    pub start: Point,
    pub glyphs: Vec<GlyphId>,
}

#[derive(Clone)]
pub struct Paragraph {
    pub font: Font,
    pub lines: Vec<Rc<TypesetLine>>,
}

impl Paragraph {
    pub fn leading(&self) -> f32 {
        LEADING * self.font.size
    }
}

pub fn height(paragraphs: &[Paragraph]) -> f32 {
    paragraphs.iter().map(|it| it.lines.len() as f32 * it.leading()).sum()
}

pub struct Typesetter<'a> {
    /// The user's, and then our own regular and bold.
    pub faces: Vec<Typeface<'a>>,
    /// What has been set so far, in each weight.
    lines: [HashMap<Box<str>, Rc<TypesetLine>>; 2],
}

impl<'a> Typesetter<'a> {
    /// `own` are a regular font and perhaps a bold one. Ours fill in the letters that they lack.
    pub fn new(mut own: Vec<Typeface<'a>>) -> Result<Self, BookError> {
        for data in [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()] {
            own.push(Typeface::new(data)?);
        }
        Ok(Self { faces: own, lines: Default::default() })
    }

    /// The text in lines no wider than `room`. It breaks at spaces, unless a word is too wide.
    pub fn paragraph(&mut self, text: &str, font: Font, room: f32) -> Result<Paragraph, BookError> {
        let (mut lines, room) = (Vec::new(), room / font.size);
        for text in text.lines().map(str::trim).filter(|text| !text.is_empty()) {
            let whole = self.line(text, font.weight)?;
            if whole.width <= room {
                lines.push(whole);
                continue;
            }
            let mut pieces = Vec::new();
            for word in text.split_inclusive(' ') {
                let is_wide = self.piece(word, font.weight)?.width > room;
                for part in word.split_inclusive(|_| is_wide) {
                    pieces.push(self.piece(part, font.weight)?);
                }
            }
            for pieces in wrap_first_fit(&pieces, &[room.into()]) {
                let text: String = pieces.iter().map(|piece| piece.text).collect();
                lines.push(self.line(text.trim(), font.weight)?);
            }
        }
        Ok(Paragraph { font, lines })
    }

    fn piece<'t>(&mut self, text: &'t str, weight: Weight) -> Result<Unbreakable<'t>, BookError> {
        let width = self.line(text.trim_end(), weight)?.width;
        Ok(Unbreakable { text, width, space: self.line(text, weight)?.width - width })
    }

    pub fn line(&mut self, text: &str, weight: Weight) -> Result<Rc<TypesetLine>, BookError> {
        if let Some(line) = self.lines[weight as usize].get(text) {
            return Ok(line.clone());
        }
        let (mut line, spaced) = (TypesetLine::default(), text.replace('\t', " "));
        if !spaced.is_empty() {
            let bidi = ParagraphBidiInfo::new(&spaced, None);
            let (levels, ranges) = bidi.visual_runs(0..spaced.len());
            for range in ranges {
                let mut spans = self.spans(&spaced[range.clone()], weight);
                let mut direction = Direction::LeftToRight;
                if levels[range.start].is_rtl() {
                    direction = Direction::RightToLeft;
                    spans.reverse();
                }
                for span in spans {
                    self.append(&span, direction, &mut line)?;
                }
            }
        }
        let line = Rc::new(line);
        self.lines[weight as usize].insert(text.into(), line.clone());
        Ok(line)
    }

    /// The text, cut wherever the script or the typeface changes.
    fn spans(&self, text: &str, weight: Weight) -> Vec<TextRun> {
        let ours = self.faces.len() - 2;
        let choices = match weight {
            Weight::Regular => [(ours > 0).then_some(0), None, Some(ours)],
            Weight::Bold => [(ours > 1).then_some(1), (ours > 0).then_some(0), Some(ours + 1)],
        };
        let mut spans: Vec<TextRun> = Vec::new();
        for letter in text.chars() {
            let (script, last) = (letter.script(), spans.last().map(|span| span.face));
            let mut choices = choices.into_iter().flatten().chain([ours]);
            // An accent stays with its letter. A letter that no font has may yet be composed.
            let face = last.filter(|_| script == Script::Inherited);
            let face = face.or_else(|| choices.find(|&face| self.faces[face].has(letter)));
            let face = face.or(last).unwrap_or(0);
            let script =
                Some(script).filter(|it| !matches!(it, Script::Common | Script::Inherited));
            match spans.last_mut() {
                Some(span)
                    if span.face == face && span.script.zip(script).is_none_or(|(a, b)| a == b) =>
                {
                    span.script = span.script.or(script);
                    span.text.push(letter);
                }
                _ => spans.push(TextRun { face, script, text: letter.into() }),
            }
        }
        spans
    }

    fn append(
        &mut self,
        span: &TextRun,
        direction: Direction,
        line: &mut TypesetLine,
    ) -> Result<(), BookError> {
        let face = &mut self.faces[span.face];
        let glyphs = face.shape(&span.text, direction)?;
        // In the font's units: where the shaper's pen is, and where a PDF's would be.
        let (mut pen, mut unaided) = (0_i32, None);
        for (glyph, place) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
            let glyph = GlyphId(glyph.glyph_id as u16);
            let (x, y) = (pen.saturating_add(place.x_offset), place.y_offset);
            match line.runs.last_mut() {
                Some(run) if unaided == Some((x, y)) => run.glyphs.push(glyph),
                _ => {
                    let start = Point::new(line.width + face.ems(x), -face.ems(y));
                    line.runs.push(Run { face: span.face, start, glyphs: vec![glyph] });
                }
            }
            unaided = Some((x.saturating_add(face.advance(glyph)), y));
            pen = pen.saturating_add(place.x_advance);
        }
        line.width += face.ems(pen);
        Ok(())
    }
}

struct TextRun {
    face: usize,
    /// Digits and punctuation have none of their own.
    script: Option<Script>,
    text: String,
}

/// What a line is never broken inside, with any space after it.
#[derive(Debug)]
struct Unbreakable<'a> {
    text: &'a str,
    width: f32,
    space: f32,
}

impl Fragment for Unbreakable<'_> {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::figure::Ink;

    fn glyphs(text: &str) -> Vec<GlyphId> {
        let line = Typesetter::new(Vec::new()).unwrap().line(text, Weight::Regular).unwrap();
        line.runs.iter().flat_map(|run| run.glyphs.clone()).collect()
    }

    #[test]
    fn accents_are_composed_and_hebrew_runs_leftward_around_its_numbers() {
        assert_eq!(glyphs("o\u{30b}"), glyphs("ő"));
        assert_eq!(glyphs("אב 12"), ["1", "2", " ", "ב", "א"].map(glyphs).concat());
    }

    #[test]
    fn no_line_is_wider_than_its_room_and_no_letter_is_lost() {
        let (mut typesetter, font) =
            (Typesetter::new(Vec::new()).unwrap(), Font::regular(10.0, Ink::BLACK));
        let paragraph =
            typesetter.paragraph(&format!("one two {}", "m".repeat(20)), font, 30.0).unwrap();
        assert!(paragraph.lines.iter().all(|line| line.width <= 3.0));
        let runs = paragraph.lines.iter().flat_map(|line| &line.runs);
        let space = glyphs(" ")[0];
        assert_eq!(runs.flat_map(|run| &run.glyphs).filter(|&&it| it != space).count(), 26);
    }
}
