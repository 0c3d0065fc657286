//! One font file, and the part of it that a book embeds.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use rustybuzz::ttf_parser::{GlyphId, Permissions, RawFace, Tag, name_id};
use rustybuzz::{Direction, Face, GlyphBuffer, Script, ShapePlan, UnicodeBuffer};
use subsetter::GlyphRemapper;

use super::error::BookError;
use super::file::File;

/// A page names each glyph by its number in the subset.
const BY_GLYPH: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Typeface<'a> {
    data: &'a [u8],
    face: Face<'a>,
    /// Making a plan costs more than shaping a line.
    plans: HashMap<(Direction, Script), ShapePlan>,
    /// The text that each glyph stands for, so that the PDF can be searched.
    meanings: BTreeMap<GlyphId, String>,
    used: GlyphRemapper,
}

impl<'a> Typeface<'a> {
    /// Of a collection, it takes the first font.
    pub fn new(data: &'a [u8]) -> Result<Self, BookError> {
        let (face, used) =
            (Face::from_slice(data, 0).ok_or(BookError::BadFont)?, GlyphRemapper::new());
        subsetter::subset(data, 0, &used).map_err(|_| BookError::BadFont)?;
        if face.tables().os2.is_some_and(|terms| {
            terms.permissions() == Some(Permissions::Restricted)
                || !terms.is_subsetting_allowed()
                || !terms.is_outline_embedding_allowed()
        }) {
            return Err(BookError::RestrictedFont);
        }
        Ok(Self { data, face, plans: HashMap::new(), meanings: BTreeMap::new(), used })
    }

    pub fn has(&self, letter: char) -> bool {
        self.face.glyph_index(letter).is_some_and(|glyph| glyph.0 != 0)
    }

    /// A length in the font's own units, as a part of its size.
    pub fn ems(&self, units: impl Into<i32>) -> f32 {
        units.into() as f32 / self.face.units_per_em() as f32
    }

    pub fn advance(&self, glyph: GlyphId) -> i32 {
        self.face.glyph_hor_advance(glyph).unwrap_or(0).into()
    }

    /// The glyphs of a text in one script, from left to right.
    pub fn shape(&mut self, text: &str, direction: Direction) -> Result<GlyphBuffer, BookError> {
        let mut letters = UnicodeBuffer::new();
        letters.push_str(text);
        letters.set_direction(direction);
        letters.guess_segment_properties();
        let script = letters.script();
        letters.set_script(script);
        let plan = self.plans.entry((direction, script));
        let plan =
            plan.or_insert_with(|| ShapePlan::new(&self.face, direction, Some(script), None, &[]));
        let glyphs = rustybuzz::shape_with_plan(&self.face, plan, letters);

        let starts = || glyphs.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
        for (glyph, start) in glyphs.glyph_infos().iter().zip(starts()) {
            let meaning =
                || &text[start..starts().filter(|&it| it > start).min().unwrap_or(text.len())];
            if glyph.glyph_id == 0 {
                let missing = meaning().chars().find(|&letter| !self.has(letter));
                return Err(missing.map_or(BookError::BadFont, BookError::MissingLetter));
            }
            self.meanings.entry(GlyphId(glyph.glyph_id as u16)).or_insert_with(|| meaning().into());
        }
        Ok(glyphs)
    }

    /// The bytes that show the glyph on a page. They put it in the subset.
    pub fn code(&mut self, glyph: GlyphId) -> [u8; 2] {
        self.used.remap(glyph.0).to_be_bytes()
    }

    /// Writes the subset, unless no page uses the font.
    pub fn embed(&self, file: &mut File) -> Result<Option<Ref>, BookError> {
        let glyphs: Vec<_> = self.used.remapped_gids().map(GlyphId).collect();
        // A subset always starts with the glyph for a missing letter.
        if glyphs.len() == 1 {
            return Ok(None);
        }
        let subset = subsetter::subset(self.data, 0, &self.used).map_err(|_| BookError::BadFont)?;
        let postscript =
            RawFace::parse(&subset, 0).ok().and_then(|it| it.table(Tag::from_bytes(b"CFF ")));
        let program = match postscript {
            Some(outlines) => file.stream(outlines, Some(Name(b"CIDFontType0C"))),
            None => file.stream(&subset, None),
        };
        let meanings = file.stream(&self.meanings_of(&glyphs), None);
        let (name, [font, descendant, descriptor]) = (self.subset_name(&glyphs), file.reserve());
        let (name, thousandths) = (Name(name.as_bytes()), |units: i32| 1000.0 * self.ems(units));

        let mut outer = file.pdf.type0_font(font);
        outer.base_font(name).encoding_predefined(Name(b"Identity-H"));
        outer.descendant_font(descendant).to_unicode(meanings);
        outer.finish();

        let mut inner = file.pdf.cid_font(descendant);
        inner.base_font(name).system_info(BY_GLYPH).font_descriptor(descriptor);
        inner.widths().consecutive(0, glyphs.iter().map(|&glyph| thousandths(self.advance(glyph))));
        match postscript {
            Some(_) => inner.subtype(CidFontType::Type0),
            None => inner.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        inner.finish();

        let (face, bounds) = (&self.face, self.face.global_bounding_box());
        let capitals = face.capital_height().unwrap_or(face.ascender());
        let [left, bottom, right, top, ascent, descent, capitals] = [
            bounds.x_min,
            bounds.y_min,
            bounds.x_max,
            bounds.y_max,
            face.ascender(),
            face.descender(),
            capitals,
        ]
        .map(|units| thousandths(units.into()));
        let mut about = file.pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        about
            .ascent(ascent)
            .descent(descent)
            .cap_height(capitals)
            .italic_angle(face.italic_angle());
        // PDF demands a stem's width, which fonts do not state. It grows with the weight.
        about.stem_v(f32::from(face.weight().to_number()) / 5.0);
        match postscript {
            Some(_) => about.font_file3(program),
            None => about.font_file2(program),
        };
        Ok(Some(font))
    }

    fn meanings_of(&self, glyphs: &[GlyphId]) -> Vec<u8> {
        let mut map = UnicodeCmap::<u16>::new(Name(b"Meanings"), BY_GLYPH);
        for (code, glyph) in glyphs.iter().enumerate() {
            if let Some(meaning) = self.meanings.get(glyph) {
                map.pair_with_multiple(code as u16, meaning.chars());
            }
        }
        map.finish().into_vec()
    }

    /// As in `KQWERT+DejaVuSans`. The six letters tell subsets of one font apart.
    fn subset_name(&self, glyphs: &[GlyphId]) -> String {
        let mut names =
            self.face.names().into_iter().filter(|it| it.name_id == name_id::POST_SCRIPT_NAME);
        let name = names.find_map(|name| name.to_string()).unwrap_or("Font".into());
        let mut hasher = DefaultHasher::new();
        (&name, glyphs).hash(&mut hasher);
        let tag = Hasher::finish(&hasher).to_le_bytes().map(|byte| char::from(b'A' + byte % 26));
        format!("{}+{name:.63}", String::from_iter(&tag[..6]))
    }
}
