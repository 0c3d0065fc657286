//! One font at one weight, and the glyphs that it gives a text.

use std::collections::{BTreeMap, HashMap};

use harfrust::font::Blob;
use harfrust::{Buffer, Direction, Font, GlyphId, Script, ShapeOptions, ShapePlan, ShaperFont};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::error::BookError;
use crate::render::figure::Weight;

const WEIGHT_AXIS: &[u8; 4] = b"wght";

#[derive(Clone)]
pub struct FontFile(Blob);

impl FontFile {
    /// Of a collection, it takes the first font.
    pub fn new(data: impl Into<Blob>) -> Result<Self, BookError> {
        const USE: u16 = 0x000f;
        const RESTRICTED_USE: u16 = 0x0002;
        const WHOLE_OR_BITMAPS_ONLY: u16 = 0x0300;
        let file = Self(data.into());
        file.subset(Weight::Regular, &GlyphRemapper::new())?;
        let terms = file.tables()?.os2().map_or(0, |it| it.fs_type());
        if terms & USE == RESTRICTED_USE || terms & WHOLE_OR_BITMAPS_ONLY != 0 {
            return Err(BookError::RestrictedFont);
        }
        Ok(file)
    }

    pub(super) fn tables(&self) -> Result<FontRef<'_>, BookError> {
        FontRef::from_index(&self.0, 0).map_err(|_| BookError::BadFont)
    }

    /// Whether it is a variable font that can be both regular and bold.
    pub(super) fn has_weights(&self) -> bool {
        self.tables().is_ok_and(|it| it.axes().get_by_tag(Tag::new(WEIGHT_AXIS)).is_some())
    }

    pub(super) fn subset(
        &self,
        weight: Weight,
        used: &GlyphRemapper,
    ) -> Result<Vec<u8>, BookError> {
        let axes = [(subsetter::Tag::new(WEIGHT_AXIS), on_the_axis(weight))];
        subsetter::subset_with_variations(&self.0, 0, &axes, used).map_err(|_| BookError::BadFont)
    }
}

pub fn on_the_axis(weight: Weight) -> f32 {
    if weight == Weight::Bold { 700.0 } else { 400.0 }
}

pub struct Typeface {
    pub(super) file: FontFile,
    /// It changes only a variable font.
    pub(super) weight: Weight,
    font: Font,
    /// Making a plan costs more than shaping a line.
    plans: HashMap<(Direction, Option<Script>), ShapePlan>,
    /// The text that each glyph stands for, so that the PDF can be searched.
    pub(super) meanings: BTreeMap<GlyphId, String>,
    pub(super) used: GlyphRemapper,
}

/// Glyphs that stand together for some letters.
pub struct Cluster {
    pub glyphs: Vec<Shaped>,
    /// Its letters, unless the glyphs' own meanings spell them.
    pub text: Option<String>,
}

/// Its lengths are in the font's own units.
pub struct Shaped {
    pub glyph: GlyphId,
    pub offset: (i32, i32),
    pub advance: i32,
}

impl Typeface {
    pub fn new(file: FontFile, weight: Weight) -> Result<Self, BookError> {
        let font = Font::new(file.0.clone(), 0).filter(|font| font.units_per_em() > 0);
        let axes = [(Tag::new(WEIGHT_AXIS), on_the_axis(weight))];
        let font = font.ok_or(BookError::BadFont)?.instance_builder().variations(axes).build();
        let plans = HashMap::new();
        let meanings = BTreeMap::new();
        Ok(Self { file, weight, font, plans, meanings, used: GlyphRemapper::new() })
    }

    fn glyph(&self, letter: char) -> Option<GlyphId> {
        ShaperFont::new(&self.font).nominal_glyph(letter.into()).filter(|&it| it != GlyphId::NOTDEF)
    }

    pub fn has(&self, letter: char) -> bool {
        self.glyph(letter).is_some()
    }

    /// A length in the font's own units, as a part of its size.
    pub fn ems(&self, units: i32) -> f32 {
        units as f32 / f32::from(self.font.units_per_em())
    }

    pub fn advance(&self, glyph: GlyphId) -> i32 {
        ShaperFont::new(&self.font).glyph_h_advance(glyph)
    }

    /// The glyphs of a text in one script, from left to right.
    pub fn shape(&mut self, text: &str, direction: Direction) -> Result<Vec<Cluster>, BookError> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let plan = self.plans.entry((direction, script));
        let plan = plan.or_insert_with(|| ShapePlan::new(&self.font, direction, script, None, &[]));
        let options = ShapeOptions::new().plan(Some(plan));
        harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options)
            .map_err(|_| BookError::BadFont)?;

        let mut starts: Vec<_> =
            buffer.glyph_infos().iter().map(|it| it.cluster as usize).collect();
        starts.push(text.len());
        starts.sort_unstable();
        let mut places = buffer.glyph_positions().iter();
        let clusters = buffer.glyph_infos().chunk_by(|a, b| a.cluster == b.cluster).map(|glyphs| {
            let start = glyphs[0].cluster as usize;
            let end = starts[starts.partition_point(|&it| it <= start)];
            let glyphs = glyphs.iter().zip(&mut places).map(|(glyph, place)| Shaped {
                glyph: GlyphId::new(glyph.glyph_id),
                offset: (place.x_offset, place.y_offset),
                advance: place.x_advance,
            });
            self.cluster(&text[start..end], glyphs.collect())
        });
        clusters.collect()
    }

    /// A glyph means the letter that it is the font's own shape for. Failing that, one that stands
    /// alone means the letters that it first stood for.
    fn cluster(&mut self, text: &str, glyphs: Vec<Shaped>) -> Result<Cluster, BookError> {
        let mut spelled = String::new();
        for &Shaped { glyph, .. } in &glyphs {
            if glyph == GlyphId::NOTDEF {
                let missing = text.chars().find(|&letter| !self.has(letter));
                return Err(missing.map_or(BookError::BadFont, BookError::MissingLetter));
            }
            if !self.meanings.contains_key(&glyph) {
                let own = text.chars().find(|&letter| self.glyph(letter) == Some(glyph));
                let meaning = own.map(String::from).or((glyphs.len() == 1).then(|| text.into()));
                self.meanings.extend(meaning.map(|meaning| (glyph, meaning)));
            }
            // One with no meaning yet may get another's later.
            spelled += self.meanings.get(&glyph).map_or("\0", String::as_str);
        }
        Ok(Cluster { glyphs, text: (spelled != text).then(|| text.into()) })
    }

    /// The bytes that show the glyph on a page. They put it in the subset.
    pub fn code(&mut self, glyph: GlyphId) -> [u8; 2] {
        self.used.remap(glyph.to_u32() as u16).to_be_bytes()
    }
}
