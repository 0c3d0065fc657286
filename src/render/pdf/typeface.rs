//! One font at one weight, and the glyphs that it gives a text.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use harfrust::{
    Direction, GlyphId, Script, ShapeOptions, ShapePlan, ShaperData, ShaperInstance, UnicodeBuffer,
};
use skrifa::prelude::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::error::BookError;
use crate::render::figure::Weight;

const WEIGHT_AXIS: &[u8; 4] = b"wght";

#[derive(Clone)]
pub struct FontFile(Arc<[u8]>);

impl FontFile {
    /// Of a collection, it takes the first font.
    pub fn new(data: impl Into<Arc<[u8]>>) -> Result<Self, BookError> {
        const USE: u16 = 0x000f;
        const RESTRICTED_USE: u16 = 0x0002;
        const WHOLE_OR_BITMAPS_ONLY: u16 = 0x0300;
        let file = Self(data.into());
        if is_only_in_colour(&file.tables()?) {
            return Err(BookError::ColourFont);
        }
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

/// Whether it has pictures in colour, and for most of its letters no outline to print in their place.
fn is_only_in_colour(font: &FontRef) -> bool {
    let has_table = |name| font.table_data(Tag::new(name)).is_some();
    let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
    let is_drawn = |glyph| metrics.bounds(glyph).is_some_and(|it| it.x_max > it.x_min);
    let letters = || font.charmap().mappings();
    [b"CBDT", b"COLR", b"sbix", b"SVG "].into_iter().any(has_table)
        && 2 * letters().filter(|it| is_drawn(it.1)).count() <= letters().count()
}

pub fn on_the_axis(weight: Weight) -> f32 {
    if weight == Weight::Bold { 700.0 } else { 400.0 }
}

pub struct Typeface {
    pub(super) file: FontFile,
    /// It changes only a variable font.
    pub(super) weight: Weight,
    units_per_em: u16,
    shaper: ShaperData,
    /// The place of its weight on the axis.
    instance: ShaperInstance,
    /// Making a plan costs more than shaping a line.
    plans: HashMap<(Direction, Script), ShapePlan>,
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
        let font = file.tables()?;
        let units_per_em = font.head().ok().map(|it| it.units_per_em()).filter(|&it| it > 0);
        let units_per_em = units_per_em.ok_or(BookError::BadFont)?;
        let axes = [harfrust::Variation { tag: Tag::new(WEIGHT_AXIS), value: on_the_axis(weight) }];
        let (shaper, instance) =
            (ShaperData::new(&font), ShaperInstance::from_variations(&font, axes));
        let (plans, meanings) = (HashMap::new(), BTreeMap::new());
        Ok(Self {
            file,
            weight,
            units_per_em,
            shaper,
            instance,
            plans,
            meanings,
            used: GlyphRemapper::new(),
        })
    }

    fn glyph(&self, letter: char) -> Option<GlyphId> {
        self.file.tables().ok()?.charmap().map(letter).filter(|&it| it != GlyphId::NOTDEF)
    }

    pub fn has(&self, letter: char) -> bool {
        self.glyph(letter).is_some()
    }

    /// A length in the font's own units, as a part of its size.
    pub fn ems(&self, units: i32) -> f32 {
        units as f32 / f32::from(self.units_per_em)
    }

    pub fn advance(&self, glyph: GlyphId) -> i32 {
        let Ok(font) = self.file.tables() else { return 0 };
        let width =
            font.glyph_metrics(Size::unscaled(), self.instance.coords()).advance_width(glyph);
        width.unwrap_or(0.0).round() as i32
    }

    /// The glyphs of a text in one script, from left to right.
    pub fn shape(&mut self, text: &str, direction: Direction) -> Result<Vec<Cluster>, BookError> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let (font, script) = (self.file.tables()?, buffer.script());
        let shaper = self.shaper.shaper(&font).instance(Some(&self.instance)).build();
        let plan = self.plans.entry((direction, script));
        let plan =
            plan.or_insert_with(|| ShapePlan::new(&shaper, direction, Some(script), None, &[]));
        let buffer = shaper.shape(buffer, ShapeOptions::new().plan(Some(plan)));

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
