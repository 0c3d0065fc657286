//! Text folded to the width of a terminal.

use unicode_width::UnicodeWidthStr;

const WIDTH: usize = 79;
const INDENT: usize = 4;

/// Appends each line of `words`, indented. A line too long for a terminal goes on below.
pub fn paragraph(words: &str, text: &mut String) {
    for line in words.lines() {
        let sentences = line.trim_start();
        let indent = INDENT + line.len() - sentences.len();
        fold(sentences.split(' '), indent, text);
    }
}

/// Appends the items, indented and set apart by commas. No item is split between lines.
pub fn items(items: &[String], text: &mut String) {
    fold(items.join(",\n").lines(), INDENT, text);
}

fn fold<'a>(pieces: impl Iterator<Item = &'a str>, indent: usize, text: &mut String) {
    let mut column = 0;
    for piece in pieces {
        let width = piece.width();
        if column > 0 && column + 1 + width > WIDTH {
            text.push('\n');
            column = 0;
        }
        let gap = if column == 0 { indent } else { 1 };
        text.extend(std::iter::repeat_n(' ', gap));
        text.push_str(piece);
        column += gap + width;
    }
    text.push('\n');
}
