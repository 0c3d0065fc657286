//! The part of a font that a file embeds.

use std::hash::{DefaultHasher, Hash, Hasher};

use harfrust::GlyphId;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use skrifa::prelude::{LocationRef, Size};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::error::BookError;
use super::file::File;
use super::typeface::{Typeface, on_the_axis};

/// A page names each glyph by its number in the subset.
const BY_GLYPH: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

impl Typeface {
    /// Writes the glyphs that have been used since the last file, if there are any.
    pub fn embed(&mut self, file: &mut File) -> Result<Option<Ref>, BookError> {
        let used = std::mem::replace(&mut self.used, GlyphRemapper::new());
        let glyphs: Vec<_> = used.remapped_gids().map(GlyphId::from).collect();
        // A subset always starts with the glyph for a missing letter.
        if glyphs.len() == 1 {
            return Ok(None);
        }
        let (subset, whole) = (self.file.subset(self.weight, &used)?, self.file.tables()?);
        let postscript = FontRef::new(&subset).ok().and_then(|it| it.table_data(Tag::new(b"CFF ")));
        let program = match postscript {
            Some(outlines) => file.stream(outlines.as_bytes(), Some(Name(b"CIDFontType0C"))),
            None => file.stream(&subset, None),
        };
        let meanings = file.stream(&self.meanings_of(&glyphs), None);
        let (name, [font, descendant, descriptor]) =
            (self.subset_name(&whole, &glyphs), file.reserve());
        let name = Name(name.as_bytes());

        let mut outer = file.pdf.type0_font(font);
        outer.base_font(name).encoding_predefined(Name(b"Identity-H"));
        outer.descendant_font(descendant).to_unicode(meanings);
        outer.finish();

        let mut inner = file.pdf.cid_font(descendant);
        inner.base_font(name).system_info(BY_GLYPH).font_descriptor(descriptor);
        inner.widths().consecutive(0, glyphs.iter().map(|&it| 1000.0 * self.ems(self.advance(it))));
        match postscript {
            Some(_) => inner.subtype(CidFontType::Type0),
            None => inner.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        inner.finish();

        let metrics = whole.metrics(Size::new(1000.0), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        let mut about = file.pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).italic_angle(metrics.italic_angle);
        about.bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max));
        about.ascent(metrics.ascent).descent(metrics.descent);
        about.cap_height(metrics.cap_height.unwrap_or(metrics.ascent));
        // PDF demands a stem's width, which fonts do not state. It grows with the weight.
        about.stem_v(on_the_axis(self.weight) / 5.0);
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
    fn subset_name(&self, whole: &FontRef, glyphs: &[GlyphId]) -> String {
        let name = whole.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let mut name = name.map_or("Font".into(), |name| name.to_string());
        if self.file.has_weights() {
            // It is named for its default weight.
            name = format!("{}-{:?}", name.split('-').next().unwrap_or_default(), self.weight);
        }
        let mut hasher = DefaultHasher::new();
        (&name, glyphs).hash(&mut hasher);
        let tag = Hasher::finish(&hasher).to_le_bytes().map(|byte| char::from(b'A' + byte % 26));
        format!("{}+{name:.63}", String::from_iter(&tag[..6]))
    }
}
