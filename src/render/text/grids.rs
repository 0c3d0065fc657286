//! Boxed grids for a terminal. Colour only repeats what the characters already say.

use unicode_width::UnicodeWidthStr;

use super::lattice::Lattice;
use super::style::Style;
use crate::board::{Alphabet, Cell, Puzzle, Shape};

/// A boxed grid of `filled`, in which the givens of `puzzle` stand out. For a bare puzzle, pass
/// it twice.
pub fn grid(puzzle: &Puzzle, filled: &Puzzle) -> String {
    let (shape, alphabet) = (puzzle.shape(), puzzle.alphabet());
    let symbol_width = |digit| alphabet.symbol(digit).width();
    let widest = shape.digits().iter().map(symbol_width).fold(1, usize::max);
    // A killer may have no givens, so a full grid with no brackets is its solution.
    let is_bare = puzzle.cells() == filled.cells()
        && (shape.rules().has_no_arithmetic() || !filled.is_full());
    let text_of = |cell| {
        let (symbol, width) = match filled.digit_at(cell) {
            Some(digit) => (alphabet.symbol(digit), symbol_width(digit)),
            None => (".".into(), 1),
        };
        let symbol = " ".repeat(widest - width) + &symbol;
        match puzzle.digit_at(cell) {
            Some(_) if is_bare => Style::GIVEN.on(symbol),
            None if is_bare => Style::FAINT.on(symbol),
            Some(_) => Style::GIVEN.in_brackets(&symbol),
            None => format!(" {} ", Style::FILLED.on(symbol)),
        }
    };
    let gap = if is_bare { " " } else { "" };
    boxed(shape, gap, text_of)
}

/// A puzzle as it is set, with its pencilmarks if it has any.
pub fn position(puzzle: &Puzzle) -> String {
    if puzzle.has_marks() { marked(puzzle, &[]) } else { grid(puzzle, puzzle) }
}

/// The same, with these cells in parentheses.
pub fn marked(puzzle: &Puzzle, marked: &[Cell]) -> String {
    let (shape, alphabet) = (puzzle.shape(), puzzle.alphabet());
    let text_of = |cell| {
        let symbols: Vec<_> = puzzle.allowed(cell).iter().map(|it| alphabet.symbol(it)).collect();
        let (style, text) = match puzzle.digit_at(cell) {
            Some(_) => (Style::GIVEN, symbols.concat()),
            None if puzzle.has_marks() => (Style::PLAIN, symbols.join(between_symbols(alphabet))),
            None => (Style::FAINT, ".".into()),
        };
        match marked {
            [] => style.on(text),
            _ if marked.contains(&cell) => Style::PATTERN.on(format!("({text})")),
            _ => style.on(format!(" {text} ")),
        }
    };
    let gap = if marked.is_empty() { " " } else { "" };
    boxed(shape, gap, text_of)
}

/// A grid with one line for each cell, and no numbers at its edges.
fn boxed(shape: &Shape, gap: &'static str, text_of: impl Fn(Cell) -> String) -> String {
    let cells = shape.cells().map(|cell| vec![text_of(cell)]).collect();
    Lattice { shape, cells, gap, numbered: false }.lines()
}

pub(super) fn between_symbols(alphabet: &Alphabet) -> &'static str {
    if *alphabet == Alphabet::Decimal { "," } else { "" }
}
