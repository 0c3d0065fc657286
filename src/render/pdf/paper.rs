//! Lengths, paper sizes and margins.

use std::fmt;
use std::str::FromStr;

use crate::render::figure::{Area, Point};

const INCH: f32 = 72.0;
const UNITS: [(&str, f32); 4] =
    [("in", INCH), ("mm", INCH / 25.4), ("cm", INCH / 2.54), ("pt", 1.0)];

/// A length in points, 72 to the inch.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Length(pub(super) f32);

impl Length {
    const fn of_inches(inches: f32) -> Self {
        Self(inches * INCH)
    }

    pub(super) fn inches(self) -> f32 {
        self.0 / INCH
    }
}

impl FromStr for Length {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_ascii_lowercase();
        let points = |(unit, points): (&str, f32)| {
            Some(text.strip_suffix(unit)?.trim().parse::<f32>().ok()? * points)
        };
        let points = UNITS.into_iter().find_map(points).filter(|it| it.is_finite() && *it >= 0.0);
        points.map(Self).ok_or("give a length in in, mm, cm or pt, such as 0.5in or 12mm")
    }
}

/// It is rounded down, so that a length that falls short of a limit never reads as the limit.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} pt", (self.0 * 10.0).floor() / 10.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Paper {
    pub const A4: Self = Self { width: 595.276, height: 841.89 };
    const NAMED: [(&str, Self); 3] = [
        ("a4", Self::A4),
        ("a5", Self { width: 419.528, height: 595.276 }),
        ("letter", Self { width: 612.0, height: 792.0 }),
    ];
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORMS: &str = "give a4, a5, letter, or a width and height such as 6x9in or 148x210mm";
        let text = text.to_ascii_lowercase();
        if let Some(&(_, paper)) = Self::NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(paper);
        }
        let (width, height) = text.split_once(['x', '×']).ok_or(FORMS)?;
        let unit = height.trim_start_matches(|symbol: char| !symbol.is_ascii_alphabetic());
        let width = width.parse().or_else(|_| format!("{width}{unit}").parse());
        let (Ok(Length(width)), Ok(Length(height))) = (width, height.parse()) else {
            return Err(FORMS);
        };
        // PDF readers go no further than 200 in.
        let are_sane =
            [width, height].iter().all(|side| (2.0 * INCH..=200.0 * INCH).contains(side));
        are_sane.then_some(Self { width, height }).ok_or("each side must be from 2 to 200 inches")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    /// At the top, the bottom and the edge away from the spine.
    pub outer: Length,
    pub inner: Length,
}

impl Margins {
    pub const USUAL: Length = Length::of_inches(0.5);

    /// The least that Amazon KDP takes. A thick book hides more in its spine.
    pub fn least(pages: usize) -> Self {
        let inner = match pages {
            ..=150 => 0.375,
            151..=300 => 0.5,
            301..=500 => 0.625,
            501..=700 => 0.75,
            _ => 0.875,
        };
        Self { outer: Length::of_inches(0.25), inner: Length::of_inches(inner) }
    }

    /// What they leave of the page with this number. Page 1 is a right-hand page.
    pub fn body(self, paper: Paper, page: usize) -> Area {
        let (Length(outer), Length(inner)) = (self.outer, self.inner);
        Area {
            corner: Point::new(if page % 2 == 1 { inner } else { outer }, outer),
            width: paper.width - inner - outer,
            height: paper.height - 2.0 * outer,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paper_has_a_name_or_two_sides_with_a_unit() {
        for text in ["6x9in", "6X9IN", "6inx9in", "6 × 9 in", "432x648pt", "6inx648pt"] {
            assert_eq!(text.parse(), Ok(Paper { width: 432.0, height: 648.0 }), "{text}");
        }
        let [named, measured] = ["A5", "148x210mm"].map(|text| text.parse::<Paper>().unwrap());
        assert!(
            (named.width - measured.width).abs() + (named.height - measured.height).abs() < 0.01
        );
        for bad in
            ["", "a3", "6x9", "6in", "x9in", "6x9mm", "-6x9in", "nanx9in", "6x201in", "1e39x9in"]
        {
            assert!(bad.parse::<Paper>().is_err(), "{bad}");
        }
    }

    #[test]
    fn the_inner_margin_steps_up_after_each_limit() {
        let inches =
            [150, 151, 300, 301, 500, 501, 700, 701].map(|it| Margins::least(it).inner.inches());
        assert_eq!(inches, [0.375, 0.5, 0.5, 0.625, 0.625, 0.75, 0.75, 0.875]);
    }
}
