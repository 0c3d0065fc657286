//! Words folded to the width of a terminal.

use crate::explain::{Line, Role};
use crate::render::fold::fold;

/// A terminal's usual columns. Words leave the last one free.
pub const TERMINAL: usize = 80;
const MARGIN: usize = 4;

/// Appends the lines, with details indented under their leads.
pub fn push(lines: &[Line], text: &mut String) {
    for line in lines {
        let indent = if line.role == Role::Lead { 0 } else { MARGIN + line.indent() };
        push_folded(line.text.split_inclusive(' '), indent, text);
    }
}

/// Appends the items as a detail, set apart by commas. No item is split between lines.
pub fn push_items(items: &[String], text: &mut String) {
    push_folded(items.join(", \n").lines(), MARGIN, text);
}

/// Appends signs with their meanings, four to a line.
pub fn push_key(signs: &[&str], text: &mut String) {
    text.extend(signs.chunks(4).map(|line| line.join("   ") + "\n"));
}

fn push_folded<'a>(pieces: impl Iterator<Item = &'a str>, indent: usize, text: &mut String) {
    for line in fold(pieces, (TERMINAL - 1).saturating_sub(indent)) {
        text.push_str(&format!("{:indent$}{line}\n", ""));
    }
}
