//! What stops a book, and what a printer may object to.

use super::paper::Length;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BookError {
    #[error("the font cannot show {:?} (U+{:04X})", .0, u32::from(*.0))]
    MissingLetter(char),
    #[error("the font is damaged, or is not a TrueType or OpenType font with outlines")]
    BadFont,
    #[error("it is a colour font, and a book needs plain outlines, such as Noto Emoji has")]
    ColourFont,
    #[error("the font's licence does not let a part of it be embedded")]
    RestrictedFont,
    #[error("the margins leave too little of the page")]
    NoRoom,
    #[error("the title or heading is too long for the page")]
    LongHeading,
    #[error("the caption is too long for its place on the page")]
    LongCaption,
    #[error("page {page} would have type of {size}, which is too small for large print")]
    NotLarge { page: usize, size: Length },
}

/// A way in which a finished book is not what print-on-demand services ask for.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Shortfall {
    #[error("page {page} has type of {size}, and printers ask for {least}")]
    Type { page: usize, size: Length, least: Length },
    #[error("printers ask for margins of {} in", .0.inches())]
    Margin(Length),
    #[error("printers ask for an inner margin of {} in for a book of this length", .0.inches())]
    Gutter(Length),
}
