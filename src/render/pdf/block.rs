//! The parts of a book's running text.

use super::page::Measured;
use super::paragraph::RichText;

pub enum Block {
    /// The first level is 1.
    Heading {
        level: usize,
        text: RichText,
    },
    /// `depth` counts the lists that it is in. An item's first has its bullet or number.
    Paragraph {
        text: RichText,
        depth: usize,
        marker: Option<String>,
    },
    Grid(Measured),
}

/// The heading that a text opens with.
pub fn heading_of(text: &[Block]) -> Option<&str> {
    if let Some(Block::Heading { text, .. }) = text.first() { Some(&text.text) } else { None }
}
