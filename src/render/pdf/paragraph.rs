//! Text broken into lines.

use std::ops::Range;
use std::rc::Rc;

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_bidi::{Direction, get_base_direction};

use super::error::BookError;
use super::typesetter::{TypesetLine, Typesetter};
use crate::render::figure::{Font, Weight};

/// A line's height, as a part of the font's size.
const LEADING: f32 = 1.35;

/// Which part of each line lies under the paragraph's point.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone)]
pub struct Paragraph {
    pub font: Font,
    pub align: Align,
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Emphasis {
    pub is_bold: bool,
    pub is_slanted: bool,
}

/// A text whose parts may be emphasised.
#[derive(Clone, Debug, Default)]
pub struct RichText {
    pub text: String,
    /// Each with the place where it ends.
    parts: Vec<(usize, Emphasis)>,
}

impl RichText {
    pub fn plain(text: &str) -> Self {
        Self { text: text.into(), parts: vec![(text.len(), Emphasis::default())] }
    }

    pub fn push(&mut self, text: &str, emphasis: Emphasis) {
        self.text.push_str(text);
        self.parts.pop_if(|(_, last)| *last == emphasis);
        self.parts.push((self.text.len(), emphasis));
    }

    pub(super) fn runs_leftward(&self) -> bool {
        get_base_direction(&*self.text) == Direction::Rtl
    }

    /// The parts of a piece of the text.
    fn parts_of(&self, piece: &str) -> Vec<(Range<usize>, Emphasis)> {
        let mut start = self.place_of(piece);
        let (end, first) = (start + piece.len(), self.parts.partition_point(|it| it.0 <= start));
        let parts = self.parts[first..].iter().map_while(|&(until, emphasis)| {
            (start < end).then(|| (std::mem::replace(&mut start, until)..until.min(end), emphasis))
        });
        parts.collect()
    }

    fn place_of(&self, piece: &str) -> usize {
        piece.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

impl Typesetter {
    /// A centred text in lines no wider than `room`.
    pub(super) fn paragraph(
        &mut self,
        text: &str,
        font: Font,
        room: f32,
    ) -> Result<Paragraph, BookError> {
        self.rich_paragraph(&RichText::plain(text), font, room)
    }

    /// It breaks at spaces, unless a word is too wide.
    pub(super) fn rich_paragraph(
        &mut self,
        rich: &RichText,
        font: Font,
        room: f32,
    ) -> Result<Paragraph, BookError> {
        let (mut lines, room, is_leftward) = (Vec::new(), room / font.size, rich.runs_leftward());
        let mut set = |piece: &str| self.emphasised(rich, piece, font.weight, is_leftward);
        for text in rich.text.lines().map(str::trim).filter(|text| !text.is_empty()) {
            let whole = set(text)?;
            if whole.width <= room {
                lines.push(whole);
                continue;
            }
            let mut pieces = Vec::new();
            for word in text.split_inclusive(' ') {
                let is_wide = set(word.trim_end())?.width > room;
                for text in word.split_inclusive(|_| is_wide) {
                    let width = set(text.trim_end())?.width;
                    pieces.push(Unbreakable { text, width, space: set(text)?.width - width });
                }
            }
            for pieces in wrap_first_fit(&pieces, &[room.into()]) {
                let start = rich.place_of(pieces[0].text);
                let length: usize = pieces.iter().map(|piece| piece.text.len()).sum();
                lines.push(set(rich.text[start..start + length].trim())?);
            }
        }
        Ok(Paragraph { font, align: Align::Centre, lines })
    }

    fn emphasised(
        &mut self,
        rich: &RichText,
        piece: &str,
        weight: Weight,
        is_leftward: bool,
    ) -> Result<Rc<TypesetLine>, BookError> {
        let mut parts = rich.parts_of(piece);
        if parts.iter().all(|(_, emphasis)| *emphasis == Emphasis::default()) {
            return self.line(piece, weight);
        }
        if is_leftward {
            parts.reverse();
        }
        let mut line = TypesetLine::default();
        for (range, Emphasis { is_bold, is_slanted }) in parts {
            let part = self.line(&rich.text[range], if is_bold { Weight::Bold } else { weight })?;
            for mut stretch in part.stretches.iter().cloned() {
                for run in &mut stretch.runs {
                    (run.start, run.is_slanted) = (run.start.moved(line.width, 0.0), is_slanted);
                }
                line.stretches.push(stretch);
            }
            line.width += part.width;
        }
        Ok(line.into())
    }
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
