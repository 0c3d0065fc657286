//! A hint for a terminal. Colour only repeats what the characters already say.

use textwrap::core::display_width;

use super::grids::between_symbols;
use super::lattice::Lattice;
use super::lines;
use super::style::Style;
use crate::board::{Cell, Grid};
use crate::explain::{Highlights, Hint, Tag};

/// Past this size, a line of everyone's pencilmarks is wider than any terminal.
const LARGEST_WITH_ALL_PENCILMARKS: usize = 9;
/// Where a grid is too wide, a cell's lines have so many columns. Nine of those fit with all their bars.
const NARROW_CELL: usize = 5;

/// Signs that stay on one line if they can.
type Word = Vec<String>;

/// A hint's whole text: the grid with the pattern marked, then the words.
pub fn hint(hint: &Hint) -> String {
    let view = HintView { hint, highlights: hint.highlights() };
    let mut text = view.grid(usize::MAX);
    let width = text.lines().nth(1).map_or(0, display_width);
    if width > lines::TERMINAL && hint.puzzle.size() <= LARGEST_WITH_ALL_PENCILMARKS {
        text = view.grid(NARROW_CELL);
    }
    lines::push_key(&view.key(), &mut text);
    text.push('\n');
    lines::push(&hint.lines(), &mut text);
    text
}

struct HintView<'a> {
    hint: &'a Hint,
    highlights: Highlights,
}

impl HintView<'_> {
    fn grid(&self, cell_width: usize) -> String {
        let shape = self.hint.puzzle.shape();
        let cells = shape.cells().map(|cell| folded(self.cell(cell), cell_width)).collect();
        Lattice { shape, cells, gap: " ", numbered: true }.lines()
    }

    fn cell(&self, cell: Cell) -> Vec<Word> {
        let Hint { puzzle, position, .. } = self.hint;
        let (shape, pencilmarks) = (puzzle.shape(), self.hint.pencilmarks());
        let mut words = self.flags(cell);
        let is_marked =
            !words.is_empty() || self.highlights.eliminations.iter().any(|lost| lost.cell == cell);
        let is_pointed_at =
            shape.houses_of(cell).any(|house| self.highlights.houses.contains(&house));
        match (position.digit_at(cell), pencilmarks) {
            (Some(digit), _) => {
                let style =
                    if puzzle.digit_at(cell).is_some() { Style::GIVEN } else { Style::FILLED };
                let symbol = puzzle.alphabet().symbol(digit);
                words.push(vec![match pencilmarks {
                    Some(_) => style.in_brackets(&symbol),
                    None => style.on(symbol),
                }]);
            }
            (_, Some(grid)) if is_marked || shape.size() <= LARGEST_WITH_ALL_PENCILMARKS => {
                words.extend(self.candidates(grid, cell));
            }
            (_, None) if is_pointed_at => words.push(vec![Style::PATTERN.on('*')]),
            _ => words.push(vec![Style::FAINT.on('.')]),
        }
        words
    }

    /// What goes before a cell's contents.
    fn flags(&self, cell: Cell) -> Vec<Word> {
        let tags = self.highlights.tags.iter().filter(|(_, own)| own.cell == cell);
        let mut flags: Vec<_> = tags.map(|(tag, _)| Style::PATTERN.on(tag)).collect();
        if flags.is_empty() && self.highlights.pattern.iter().any(|own| own.cell == cell) {
            flags.push(Style::PATTERN.on('*'));
        }
        if self.highlights.faults.contains(&cell) {
            flags.push(Style::REMOVED.on('!'));
        }
        flags.into_iter().map(|flag| vec![flag]).collect()
    }

    /// The candidates that stay, then those that go, or the digit that is filled in.
    fn candidates(&self, grid: &Grid, cell: Cell) -> [Word; 3] {
        let (alphabet, marks) = (self.hint.puzzle.alphabet(), &self.highlights);
        let [mut kept, mut lost, mut filled] = [const { Vec::new() }; 3];
        for digit in grid.candidates(cell) {
            let (own, symbol) = (cell.with(digit), alphabet.symbol(digit));
            if marks.placement == Some(own) {
                filled.push(Style::PLACED.on(format_args!("={symbol}")));
            }
            let (word, style, sign) = match marks.eliminations.contains(&own) {
                true => (&mut lost, Style::REMOVED, "≠"),
                false if marks.pattern.contains(&own) => (&mut kept, Style::PATTERN, ""),
                false => (&mut kept, Style::PLAIN, ""),
            };
            let before = if word.is_empty() { sign } else { between_symbols(alphabet) };
            word.push(style.on(format_args!("{before}{symbol}")));
        }
        [kept, lost, filled]
    }

    /// What the signs in use mean.
    fn key(&self) -> Vec<&'static str> {
        let Highlights { houses, pattern, placement, eliminations, tags, faults, .. } =
            &self.highlights;
        let is_whole = self.hint.pencilmarks().is_some();
        let is_numbered = tags.iter().any(|(tag, _)| matches!(tag, Tag::Link(_)));
        let is_lettered = tags.iter().any(|(tag, _)| matches!(tag, Tag::Part(_)));
        let signs = [
            (is_whole && self.hint.position.clues() > 0, "[ ] filled"),
            (!is_whole && !houses.is_empty(), "* look here"),
            (!pattern.is_empty() && !is_numbered && !is_lettered, "* pattern"),
            (is_lettered, "(A) set or colour"),
            (is_numbered, "(1) chain, in order"),
            (!faults.is_empty(), if is_whole { "! contradiction" } else { "! mistake" }),
            (!eliminations.is_empty(), "≠ remove"),
            (placement.is_some(), "= fill in"),
        ];
        signs.iter().filter(|(used, _)| *used).map(|(_, sign)| *sign).collect()
    }
}

/// The lines of a cell. Only a word that no line could hold is split.
fn folded(words: Vec<Word>, width: usize) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for word in words {
        let whole = display_width(&word.concat());
        for (at, sign) in word.into_iter().enumerate() {
            let needed = if at == 0 && whole <= width { whole } else { display_width(&sign) };
            if !line.is_empty() && display_width(&line) + needed > width {
                lines.push(std::mem::take(&mut line));
            }
            line += &sign;
        }
    }
    lines.push(line);
    lines
}
