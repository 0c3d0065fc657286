//! Words folded to the width of a terminal.

use crate::explain::{Line, Role};
use crate::render::fold::fold;

const WIDTH: usize = 79;
const MARGIN: usize = 4;

/// Appends the lines, with details indented under their leads.
pub fn push(lines: &[Line], text: &mut String) {
    for line in lines {
        match line.role {
            Role::Lead => text.extend([&line.text, "\n"]),
            Role::Detail { .. } => push_folded(line.text.split_inclusive(' '), line.indent(), text),
        }
    }
}

/// Appends the items as a detail, set apart by commas. No item is split between lines.
pub fn push_items(items: &[String], text: &mut String) {
    push_folded(items.join(", \n").lines(), 0, text);
}

fn push_folded<'a>(pieces: impl Iterator<Item = &'a str>, indent: usize, text: &mut String) {
    let indent = MARGIN + indent;
    for line in fold(pieces, WIDTH.saturating_sub(indent)) {
        text.push_str(&format!("{:indent$}{line}\n", ""));
    }
}
