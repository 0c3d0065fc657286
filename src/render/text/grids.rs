//! Boxed grids for a terminal. Colour only repeats what the characters already say.

use unicode_width::UnicodeWidthStr;

use super::lattice::Lattice;
use super::span::{Span, Style};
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
    let span = |cell| {
        let (symbol, width) = match filled.digit_at(cell) {
            Some(digit) => (alphabet.symbol(digit), symbol_width(digit)),
            None => (".".into(), 1),
        };
        let (symbol, span) = (" ".repeat(widest - width) + &symbol, Span::default());
        match puzzle.digit_at(cell) {
            Some(_) if is_bare => span.add(Style::GIVEN, symbol),
            None if is_bare => span.add(Style::FAINT, symbol),
            Some(_) => span.bracketed(Style::GIVEN, &symbol),
            None => span.add(Style::PLAIN, ' ').add(Style::FILLED, symbol).add(Style::PLAIN, ' '),
        }
    };
    let gap = if is_bare { " " } else { "" };
    boxed(shape, gap, span)
}

/// A puzzle as it is set, with its pencilmarks if it has any.
pub fn position(puzzle: &Puzzle) -> String {
    if puzzle.has_marks() { marked(puzzle, &[]) } else { grid(puzzle, puzzle) }
}

/// The same, with these cells in parentheses.
pub fn marked(puzzle: &Puzzle, marked: &[Cell]) -> String {
    let (shape, alphabet) = (puzzle.shape(), puzzle.alphabet());
    let span = |cell| {
        let symbols: Vec<_> = puzzle.allowed(cell).iter().map(|it| alphabet.symbol(it)).collect();
        let (style, text) = match puzzle.digit_at(cell) {
            Some(_) => (Style::GIVEN, symbols.concat()),
            None if puzzle.has_marks() => (Style::PLAIN, symbols.join(between_symbols(alphabet))),
            None => (Style::FAINT, ".".into()),
        };
        match marked {
            [] => Span::of(style, text),
            _ if marked.contains(&cell) => Span::of(Style::PATTERN, format!("({text})")),
            _ => Span::of(style, format!(" {text} ")),
        }
    };
    let gap = if marked.is_empty() { " " } else { "" };
    boxed(shape, gap, span)
}

/// A grid with one line for each cell, and no numbers at its edges.
fn boxed(shape: &Shape, gap: &'static str, span: impl Fn(Cell) -> Span) -> String {
    let cells = shape.cells().map(|cell| vec![span(cell)]).collect();
    Lattice { shape, cells, gap, numbered: false }.lines()
}

pub(super) fn between_symbols(alphabet: &Alphabet) -> &'static str {
    if *alphabet == Alphabet::Decimal { "," } else { "" }
}
