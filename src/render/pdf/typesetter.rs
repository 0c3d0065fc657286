//! Text as lines of glyphs, in any script and direction.

use std::collections::HashMap;
use std::rc::Rc;

use harfrust::{Direction, GlyphId};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::error::BookError;
use super::typeface::{Cluster, FontFile, Shaped, Typeface};
use crate::render::figure::{Point, Weight};

/// A line of text at a font size of 1.
#[derive(Default)]
pub struct TypesetLine {
    pub stretches: Vec<Stretch>,
    pub width: f32,
}

#[derive(Clone)]
pub struct Stretch {
    pub runs: Vec<Run>,
    /// What is copied out of it, where that is not what its glyphs mean one by one.
    pub text: Option<String>,
}

/// Glyphs of one typeface, each where the one before ends.
#[derive(Clone)]
pub struct Run {
    /// Its place in [`Typesetter::faces`].
    pub face: usize,
    /// From the start of the baseline.
    pub start: Point,
    pub glyphs: Vec<GlyphId>,
    pub is_slanted: bool,
}

pub struct Typesetter {
    /// The user's, and then our own regular and bold.
    pub(super) faces: Vec<Typeface>,
    /// What has been set so far, in each weight.
    lines: [HashMap<Box<str>, Rc<TypesetLine>>; 2],
}

impl Typesetter {
    /// `own` are a regular font and perhaps a bold one. Ours fill in the letters that they lack.
    pub fn new(mut own: Vec<FontFile>) -> Result<Self, BookError> {
        if own.len() == 1 && own[0].has_weights() {
            own.push(own[0].clone());
        }
        let ours = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
        let ours = ours.into_iter().map(FontFile::new).collect::<Result<_, _>>()?;
        let weighted = |files: Vec<_>| files.into_iter().zip([Weight::Regular, Weight::Bold]);
        let faces =
            weighted(own).chain(weighted(ours)).map(|(it, weight)| Typeface::new(it, weight));
        Ok(Self { faces: faces.collect::<Result<_, _>>()?, lines: Default::default() })
    }

    /// Whether the fonts have every letter of a text.
    pub fn check_letters(&mut self, text: &str) -> Result<(), BookError> {
        let mut words = text.split([' ', '\n']);
        words.try_for_each(|word| self.line(word, Weight::Regular).map(drop))
    }

    pub(super) fn line(
        &mut self,
        text: &str,
        weight: Weight,
    ) -> Result<Rc<TypesetLine>, BookError> {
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
        // In the font's units: where the shaper's pen is, and where a PDF's would be.
        let (mut pen, mut unaided) = (0_i32, None);
        for Cluster { glyphs, text } in face.shape(&span.text, direction)? {
            if text.is_some() || line.stretches.last().is_none_or(|last| last.text.is_some()) {
                line.stretches.push(Stretch { runs: Vec::new(), text });
            }
            let runs = &mut line.stretches.last_mut().expect("one was just made sure of").runs;
            for Shaped { glyph, offset: (right, y), advance } in glyphs {
                let x = pen.saturating_add(right);
                match runs.last_mut() {
                    Some(run) if unaided == Some((x, y)) => run.glyphs.push(glyph),
                    _ => {
                        let start = Point::new(line.width + face.ems(x), -face.ems(y));
                        let glyphs = vec![glyph];
                        runs.push(Run { face: span.face, start, glyphs, is_slanted: false });
                    }
                }
                unaided = Some((x.saturating_add(face.advance(glyph)), y));
                pen = pen.saturating_add(advance);
            }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::figure::{Font, Ink};

    fn glyphs_of(line: &TypesetLine) -> Vec<GlyphId> {
        line.stretches.iter().flat_map(|it| &it.runs).flat_map(|run| run.glyphs.clone()).collect()
    }

    fn glyphs(text: &str) -> Vec<GlyphId> {
        glyphs_of(&Typesetter::new(Vec::new()).unwrap().line(text, Weight::Regular).unwrap())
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
        let (all, space) = (paragraph.lines.iter().flat_map(|it| glyphs_of(it)), glyphs(" ")[0]);
        assert_eq!(all.filter(|&it| it != space).count(), 26);
    }
}
