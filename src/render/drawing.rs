//! A grid and its digits as figures. SVG, HTML and PDF all draw these.

use super::cages::{self, Piece};
use super::figure::{Area, Figure, Font, Ink, Paint, Point};
use super::{outline, shading};
use crate::board::{Alphabet, Cage, Candidate, Cell, Grid, House, Member, Puzzle, Shape};

/// The side of a cell. The grid's top left corner is at the origin.
pub const CELL: f32 = 60.0;
/// The room that the row and column numbers take.
pub const NUMBERS: f32 = 26.0;
const THIN: f32 = 1.0;
pub(super) const THICK: f32 = 3.6;
/// How far inside its cells a cage's outline runs.
const CAGE_INSET: f32 = 5.0;
/// A sum's type, the room that it takes, and its distance from the cell's edges.
const SUM_SIZE: f32 = 15.0;
const SUM_LETTER: f32 = 8.6;
const SUM_HEIGHT: f32 = 12.5;
const SUM_MARGIN: f32 = 3.5;
/// How dark one extra house makes a cell, where 1 is black.
const SHADE: f32 = 0.13;

/// Draws the parts of one puzzle. Each method's figures go on top of those of the one before.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    puzzle: &'a Puzzle,
    pub(super) shape: &'a Shape,
}

impl<'a> Drawing<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, shape: puzzle.shape() }
    }

    pub fn area(self) -> Area {
        let side = self.shape.size() as f32 * CELL;
        Area { corner: Point::new(0.0, 0.0), width: side, height: side }
    }

    /// The puzzle as it is set, with its own pencilmarks if it has any.
    pub fn puzzle(self) -> Vec<Figure> {
        let mut figures = [self.shading(), self.position(self.puzzle)].concat();
        if self.puzzle.has_marks() {
            figures.extend(Grid::new(self.puzzle).live().map(|mark| self.pencilmark(mark)));
        }
        figures
    }

    /// The shades that show extra houses.
    pub fn shading(self) -> Vec<Figure> {
        let shade = |(cell, house): (Cell, Option<House>)| {
            // The first house stays white, and the next is already dark enough to print.
            let tinted = house.and_then(|it| it.index().checked_sub(1));
            let tint = tinted.map_or(0.0, |it| 0.85 + it as f32 / (self.shape.size() - 2) as f32);
            let darkness = SHADE * (shading::depth(self.shape, cell) as f32 + tint);
            (darkness > 0.0)
                .then(|| Figure::Rectangle(self.cell(cell), Paint::Fill(Ink::grey(darkness))))
        };
        self.shape.cells().zip(shading::scattered(self.shape)).filter_map(shade).collect()
    }

    /// The rules, and the digits of the puzzle or of a later position.
    pub fn position(self, filled: &Puzzle) -> Vec<Figure> {
        let mut figures = self.rules();
        figures.extend(filled.givens().map(|digit| self.digit(digit)));
        figures
    }

    fn rules(self) -> Vec<Figure> {
        let (size, area) = (self.shape.size(), self.area());
        // A large grid is shown smaller, and its boxes must still stand out.
        let thick = if size > 9 { 1.5 * THICK } else { THICK };
        let thin = outline::between(size, |_, _| true, 0.0);
        let are_parted = |a, b| self.shape.box_of(a) != self.shape.box_of(b);
        let borders = outline::between(size, are_parted, thick / 2.0 / CELL);
        let mut figures = vec![lines(thin, Ink::RULE, THIN)];
        figures.extend((!borders.is_empty()).then(|| lines(borders, Ink::BLACK, thick)));
        figures.push(Figure::Rectangle(area, Paint::Stroke(Ink::BLACK, thick)));
        figures.extend(self.cages());
        figures
    }

    /// Dashed outlines, each with a gap for its sum.
    fn cages(self) -> Vec<Figure> {
        let (mut points, mut figures) = (Vec::new(), Vec::new());
        for Piece { cells, label } in cages::pieces(self.shape) {
            let corner = self.cell(cells[0]).corner;
            let end =
                corner.moved(SUM_MARGIN + SUM_LETTER * label.len() as f32, SUM_MARGIN + SUM_HEIGHT);
            let at =
                Point::new((corner.x + SUM_MARGIN + end.x) / 2.0, end.y - SUM_HEIGHT / 2.0 - 0.5);
            figures.push(Figure::Text(at, Font::regular(SUM_SIZE, Ink::BLACK), label));
            for ends in outline::around(&cells, CAGE_INSET / CELL) {
                let [from, to] = ends.map(|it| Point::new(it.x * CELL, it.y * CELL));
                let [from, to] = [from, to].map(|it| match () {
                    _ if it.x < corner.x || it.x > end.x || it.y > end.y => it,
                    _ if from.y == to.y => Point { x: end.x + 1.0, ..it },
                    _ => Point { y: end.y + 1.0, ..it },
                });
                points.push([from, from.toward(to, from.distance(to) / 2.0, 0.0), to]);
            }
        }
        let outlines = Figure::Curves { points, ink: Ink::PENCIL, width: THIN, dash: Some(3.0) };
        figures.extend((!figures.is_empty()).then_some(outlines));
        figures
    }

    /// Round a cage's sum.
    pub(super) fn sum_area(self, cage: Cage) -> Area {
        let corner = self.cell(cage.first(self.shape.size())).corner.moved(1.5, 1.5);
        let width = 2.0 * SUM_MARGIN + SUM_LETTER * cage.total.to_string().len() as f32 - 2.0;
        Area { corner, width, height: SUM_MARGIN + SUM_HEIGHT - 0.5 }
    }

    /// Row and column numbers, above and to the left of the grid.
    pub fn numbers(self) -> Vec<Figure> {
        let (font, outside) = (Font::regular(15.0, Ink::PENCIL), -NUMBERS / 2.0 - 1.0);
        let both = |line: usize| {
            let along = (line as f32 + 0.5) * CELL;
            [Point::new(along, outside), Point::new(outside, along)]
                .map(|at| Figure::Text(at, font, (line + 1).to_string()))
        };
        (0..self.shape.size()).flat_map(both).collect()
    }

    /// A filled cell. Givens are bold.
    pub fn digit(self, filled: Candidate) -> Figure {
        let font = match self.puzzle.digit_at(filled.cell) {
            Some(_) => Font::bold(37.0, Ink::BLACK),
            None => Font::regular(37.0, Ink::BLUE),
        };
        Figure::Text(self.cell(filled.cell).centre(), font, self.symbol(filled))
    }

    pub fn pencilmark(self, candidate: Candidate) -> Figure {
        let spot = self.spot(candidate);
        let size = spot.width * if self.has_long_symbols() { 0.7 } else { 0.85 };
        Figure::Text(spot.centre(), Font::regular(size, Ink::PENCIL), self.symbol(candidate))
    }

    pub(super) fn symbol(self, candidate: Candidate) -> String {
        self.puzzle.alphabet().symbol(candidate.digit)
    }

    fn has_long_symbols(self) -> bool {
        *self.puzzle.alphabet() == Alphabet::Decimal && self.shape.size() > 9
    }

    pub(super) fn cell(self, cell: Cell) -> Area {
        let size = self.shape.size();
        self.area().part((size, size), self.shape.index_of(cell))
    }

    /// The columns and rows that a cell's pencilmarks stand in.
    fn spots(self) -> (usize, usize) {
        let size = self.shape.size();
        let cols = (size - 1).isqrt() + 1;
        (cols, size.div_ceil(cols))
    }

    fn spots_area(self, cell: Cell) -> Area {
        if self.shape.sums().is_none() {
            return self.cell(cell).inset(if self.shape.size() > 4 { 3.0 } else { 8.0 });
        }
        let (top, (cols, rows)) = (SUM_MARGIN + SUM_HEIGHT, self.spots());
        let height = CELL - top - CAGE_INSET - 0.5;
        let width = (height * cols as f32 / rows as f32).min(CELL - 2.0 * CAGE_INSET - 2.0);
        Area { corner: self.cell(cell).corner.moved((CELL - width) / 2.0, top), width, height }
    }

    /// Where a candidate's pencilmark goes.
    pub(super) fn spot(self, Candidate { cell, digit }: Candidate) -> Area {
        self.spots_area(cell).part(self.spots(), digit.index())
    }
}

/// A figure of segments that are measured in cells.
pub(super) fn lines(segments: Vec<[Point; 2]>, ink: Ink, width: f32) -> Figure {
    let scaled = |ends: [Point; 2]| ends.map(|end| Point::new(end.x * CELL, end.y * CELL));
    Figure::Lines { ends: segments.into_iter().map(scaled).collect(), ink, width }
}
