//! Boxed grids for a terminal. Colour only repeats what the characters already say.

use unicode_width::UnicodeWidthStr;

use super::lattice::Lattice;
use super::span::{Span, Style};
use crate::board::{Alphabet, Candidate, Cell, Digit, Grid, Puzzle};
use crate::explain::{Highlights, Hint, Tag};

/// Past this size, a line of everyone's pencilmarks is wider than any terminal.
const LARGEST_WITH_ALL_PENCILMARKS: usize = 9;

/// A boxed grid of `filled`, in which the givens of `puzzle` stand out. For a bare puzzle, pass
/// it twice.
pub fn grid(puzzle: &Puzzle, filled: &Puzzle) -> String {
    let (shape, alphabet) = (puzzle.shape(), puzzle.alphabet());
    let symbol_width = |digit| alphabet.symbol(digit).width();
    let widest = shape.digits().iter().map(symbol_width).max().unwrap_or(1);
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
    Lattice { shape, cells: shape.cells().map(span).collect(), gap, numbered: false }.lines()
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
            [] => Span::default().add(style, text),
            _ if marked.contains(&cell) => Span::default().add(Style::PATTERN, format!("({text})")),
            _ => Span::default().add(style, format!(" {text} ")),
        }
    };
    let gap = if marked.is_empty() { " " } else { "" };
    Lattice { shape, cells: shape.cells().map(span).collect(), gap, numbered: false }.lines()
}

fn between_symbols(alphabet: &Alphabet) -> &'static str {
    if *alphabet == Alphabet::Decimal { "," } else { "" }
}

/// A hint's whole text: the grid with the pattern marked, then the words.
pub fn hint(hint: &Hint) -> String {
    let shape = hint.puzzle.shape();
    let view = HintView { hint, highlights: hint.highlights() };
    let cells = shape.cells().map(|cell| view.cell(cell)).collect();
    let lattice = Lattice { shape, cells, gap: " ", numbered: true };
    let mut text = format!("{}{}\n", lattice.lines(), view.key());
    super::lines::push(&hint.lines(), &mut text);
    text
}

struct HintView<'a> {
    hint: &'a Hint,
    highlights: Highlights,
}

impl HintView<'_> {
    fn cell(&self, cell: Cell) -> Span {
        let Hint { puzzle, position, .. } = self.hint;
        let (shape, pencilmarks) = (puzzle.shape(), self.hint.pencilmarks());
        let span = self.flags(cell);
        if let Some(digit) = position.digit_at(cell) {
            let style = if puzzle.digit_at(cell).is_some() { Style::GIVEN } else { Style::FILLED };
            let symbol = puzzle.alphabet().symbol(digit);
            return match pencilmarks {
                Some(_) => span.bracketed(style, &symbol),
                None => span.add(style, symbol),
            };
        }
        let is_marked =
            span.width > 0 || self.highlights.eliminations.iter().any(|lost| lost.cell == cell);
        let is_pointed_at =
            shape.houses_of(cell).any(|house| self.highlights.houses.contains(&house));
        match pencilmarks {
            Some(grid) if is_marked || shape.size() <= LARGEST_WITH_ALL_PENCILMARKS => {
                self.candidates(span, grid, cell)
            }
            None if is_pointed_at => span.add(Style::PATTERN, '*'),
            _ => span.add(Style::FAINT, '.'),
        }
    }

    /// What goes before a cell's contents.
    fn flags(&self, cell: Cell) -> Span {
        let mut span = Span::default();
        for (tag, _) in self.highlights.tags.iter().filter(|(_, own)| own.cell == cell) {
            span = span.add(Style::PATTERN, tag);
        }
        if span.width == 0 && self.highlights.pattern.iter().any(|own| own.cell == cell) {
            span = span.add(Style::PATTERN, '*');
        }
        if self.highlights.faults.contains(&cell) { span.add(Style::REMOVED, '!') } else { span }
    }

    /// The candidates that stay, then those that go, or the digit that is filled in.
    fn candidates(&self, mut span: Span, grid: &Grid, cell: Cell) -> Span {
        let alphabet = self.hint.puzzle.alphabet();
        let (lost, kept): (Vec<_>, Vec<_>) = (grid.candidates(cell).iter())
            .partition(|&digit| self.highlights.eliminations.contains(&cell.with(digit)));
        let comma = between_symbols(alphabet);
        for (index, &digit) in kept.iter().enumerate() {
            let in_pattern = self.highlights.pattern.contains(&cell.with(digit));
            let style = if in_pattern { Style::PATTERN } else { Style::PLAIN };
            span = span.add(Style::PLAIN, if index > 0 { comma } else { "" });
            span = span.add(style, alphabet.symbol(digit));
        }
        if !lost.is_empty() {
            let symbols: Vec<_> =
                lost.iter().map(|&digit: &Digit| alphabet.symbol(digit)).collect();
            span = span.add(Style::REMOVED, format_args!("-{}", symbols.join(comma)));
        }
        match self.highlights.placement {
            Some(Candidate { cell: filled, digit }) if filled == cell => {
                span.add(Style::PLACED, format_args!("={}", alphabet.symbol(digit)))
            }
            _ => span,
        }
    }

    /// A line that explains the signs in use.
    fn key(&self) -> String {
        let Highlights { houses, pattern, placement, eliminations, tags, faults, .. } =
            &self.highlights;
        let is_whole = self.hint.pencilmarks().is_some();
        let is_numbered = tags.iter().any(|(tag, _)| matches!(tag, Tag::Link(_)));
        let is_lettered = tags.iter().any(|(tag, _)| matches!(tag, Tag::Part(_)));
        let signs = [
            (is_whole, "[ ] filled"),
            (!is_whole && !houses.is_empty(), "* look here"),
            (!pattern.is_empty() && !is_numbered && !is_lettered, "* pattern"),
            (is_lettered, "(A) set or colour"),
            (is_numbered, "(1) chain, in order"),
            (!faults.is_empty(), if is_whole { "! contradiction" } else { "! mistake" }),
            (!eliminations.is_empty(), "- remove"),
            (placement.is_some(), "= fill in"),
        ];
        let used: Vec<_> = signs.iter().filter(|(used, _)| *used).map(|(_, sign)| *sign).collect();
        if used.is_empty() { String::new() } else { format!("{}\n", used.join("   ")) }
    }
}
