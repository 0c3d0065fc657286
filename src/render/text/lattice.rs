//! Cells lined up in columns, with rules around the boxes.
//!
//! A killer has its rules around the cages, with each sum above its first cell. A box's edge is then
//! heavy, or dotted where a cage crosses it.

use textwrap::core::display_width;

use super::style::Style;
use crate::board::{Cell, Shape, Sums};
use crate::render::{cages, shading};

/// By which of its arms are drawn: 1 up, 2 down, 4 left and 8 right.
const JOINTS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
/// The reader takes these for a frame, so the grid reads back.
const SHADES: [&str; 4] = [" ", "░", "▒", "▓"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Border {
    None,
    Dotted,
    Plain,
    Heavy,
}

pub struct Lattice<'a> {
    pub shape: &'a Shape,
    /// The lines of each.
    pub cells: Vec<Vec<String>>,
    /// What stands between two cells, and between a cell and a rule.
    pub gap: &'static str,
    pub numbered: bool,
}

impl Lattice<'_> {
    pub fn lines(mut self) -> String {
        if self.shape.has_extras() || shading::scattered(self.shape).any(|it| it.is_some()) {
            self.shade();
        }
        let (size, pieces) = (self.shape.size(), cages::pieces(self.shape));
        let heads: Vec<_> = (0..size).map(|col| self.label('c', col)).collect();
        let width_of = |col: usize| {
            let cells = self.cells.iter().skip(col).step_by(size);
            cells.flatten().chain([&heads[col]]).map(|line| display_width(line)).fold(0, usize::max)
        };
        let widths: Vec<_> = (0..size).map(width_of).collect();
        let margin = if self.numbered { display_width(&self.label('r', size - 1)) + 1 } else { 0 };
        // Only where some row has a bar is there room for one.
        let has_bar: Vec<_> = (0..=size)
            .map(|col| !pieces.is_empty() || (0..size).any(|row| self.bar(row, col) > Border::None))
            .collect();
        let line =
            |label: String, joint: &dyn Fn(usize) -> char, cell: &dyn Fn(usize) -> String| {
                let mut line = padded(&label, margin);
                for (col, &has_bar) in has_bar.iter().enumerate() {
                    line.extend(has_bar.then(|| joint(col)));
                    line.extend((col < size).then(|| cell(col)));
                }
                format!("{}\n", line.trim_end())
            };
        let end = |col: usize| if has_bar[col + 1] { self.gap } else { "" };
        let spaced =
            |col: usize, cell: &str| [self.gap, &padded(cell, widths[col]), end(col)].concat();

        let mut text = String::new();
        if self.numbered {
            text += &line(String::new(), &|_| ' ', &|col| spaced(col, &heads[col]));
        }
        for row in 0..=size {
            if (0..size).any(|col| self.rule(row, col) > Border::None) {
                let rule = |col: usize| {
                    let symbol = [" ", "┈", "─", "━"][self.rule(row, col) as usize];
                    let own = pieces.iter().find(|piece| piece.cells[0] == Cell::new(row, col));
                    let label = own.map_or("", |piece| &piece.label);
                    let width = self.gap.len() + widths[col] + end(col).len();
                    [label, &symbol.repeat(width.saturating_sub(label.len()))].concat()
                };
                text += &line(String::new(), &|col| self.joint(row, col), &rule);
            }
            if let Some(cells) = self.cells.chunks(size).nth(row) {
                let bar = |col| [' ', '┊', '│', '┃'][self.bar(row, col) as usize];
                let (mut label, blank) = (self.label('r', row), String::new());
                for at in 0..cells.iter().map(Vec::len).max().unwrap_or(1) {
                    let cell = |col: usize| spaced(col, cells[col].get(at).unwrap_or(&blank));
                    text += &line(std::mem::take(&mut label), &bar, &cell);
                }
            }
        }
        text
    }

    /// Sets each cell between two marks of its shade. Of scattered houses, every other one has one.
    fn shade(&mut self) {
        let (shape, cells) = (self.shape, std::mem::take(&mut self.cells));
        for ((cell, lines), house) in shape.cells().zip(cells).zip(shading::scattered(shape)) {
            let shade = SHADES[shading::depth(shape, cell) + house.map_or(0, |it| it.index() % 2)];
            let shaded = |line| format!("{0}{line}{0}", Style::FAINT.on(shade));
            self.cells.push(lines.into_iter().map(shaded).collect());
        }
        self.gap = "";
    }

    fn label(&self, letter: char, index: usize) -> String {
        match self.numbered {
            true => Style::FAINT.on(format_args!("{letter}{}", index + 1)),
            false => String::new(),
        }
    }

    /// The border along the left of this cell, which may be just outside the grid.
    fn bar(&self, row: usize, col: usize) -> Border {
        self.border(row, col, |col| Cell::new(row, col))
    }

    /// And along its top.
    fn rule(&self, row: usize, col: usize) -> Border {
        self.border(col, row, |row| Cell::new(row, col))
    }

    fn border(&self, along: usize, line: usize, cell: impl Fn(usize) -> Cell) -> Border {
        let shape = self.shape;
        if along == shape.size() || line.is_multiple_of(shape.size()) {
            return if along == shape.size() { Border::None } else { Border::Plain };
        }
        let [before, after] = [line - 1, line].map(cell);
        let parts_cages = |sums: &Sums| {
            sums.cage_of(shape.index_of(before)) != sums.cage_of(shape.index_of(after))
        };
        match (shape.box_of(before) != shape.box_of(after), shape.sums().map(parts_cages)) {
            (true, Some(true)) => Border::Heavy,
            (true, Some(false)) => Border::Dotted,
            (true, None) | (false, Some(true)) => Border::Plain,
            (false, _) => Border::None,
        }
    }

    fn joint(&self, row: usize, col: usize) -> char {
        let up = if row > 0 { self.bar(row - 1, col) } else { Border::None };
        let left = if col > 0 { self.rule(row, col - 1) } else { Border::None };
        let arms = [up, self.bar(row, col), left, self.rule(row, col)];
        if let [Border::None, Border::None, Border::Heavy, Border::Heavy] = arms {
            return '━';
        }
        JOINTS[arms.iter().rev().fold(0, |bits, &arm| 2 * bits + usize::from(arm >= Border::Plain))]
    }
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width - display_width(text)))
}
