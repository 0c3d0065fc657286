//! Helvetica, which every PDF reader has, in the encoding that PDF calls WinAnsi.

/// The PDF's built-in fonts lack a character of the title or of a puzzle's alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a PDF cannot show {0:?}: its fonts have Western European letters only; SVG has them all")]
pub struct Unprintable(pub char);

/// The characters with codes from 128 to 159, where WinAnsi differs from Unicode. A space is a gap.
const EXTRAS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// The width of each code from 32, in thousandths of the font's size.
const WIDTHS: [u16; 224] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
    0, 556, 0, 222, 556, 333, 1000, 556, 556, 333, 1000, 667, 333, 1000, 0, 611, 0, 0, 222, 222,
    333, 333, 350, 556, 1000, 333, 1000, 500, 333, 944, 0, 500, 667, 278, 333, 556, 556, 556, 556,
    260, 556, 333, 737, 370, 556, 584, 333, 737, 552, 400, 549, 333, 333, 333, 576, 537, 278, 333,
    333, 365, 556, 834, 834, 834, 611, 667, 667, 667, 667, 667, 667, 1000, 722, 667, 667, 667, 667,
    278, 278, 278, 278, 722, 722, 778, 778, 778, 778, 778, 584, 778, 722, 722, 722, 722, 667, 667,
    611, 556, 556, 556, 556, 556, 556, 889, 500, 556, 556, 556, 556, 278, 278, 278, 278, 556, 556,
    556, 556, 556, 556, 556, 549, 611, 556, 556, 556, 556, 500, 556, 500,
];

pub fn encode(text: &str) -> Result<Vec<u8>, Unprintable> {
    let code = |letter: char| match letter {
        ' '..='~' | '\u{a0}'..='ÿ' => Some(letter as u8),
        _ => (128..).zip(EXTRAS.chars()).find(|&(_, extra)| extra == letter).map(|(code, _)| code),
    };
    text.chars().map(|letter| code(letter).ok_or(Unprintable(letter))).collect()
}

/// The width of encoded text, at a font size of 1. It is near enough for one bold symbol too.
pub fn width(codes: &[u8]) -> f32 {
    codes.iter().map(|&code| f32::from(WIDTHS[usize::from(code - b' ')]) / 1000.0).sum()
}
