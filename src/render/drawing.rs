//! A grid, its digits and a step's signs as figures. SVG, HTML and PDF all draw these.

use super::figure::{Area, Figure, Font, Ink, Paint, Point};
use super::{outline, shading};
use crate::board::{
    Alphabet, Boxes, Candidate, Cell, DigitSet, Extra, Grid, House, Member, Puzzle, Shape,
};
use crate::explain::Highlights;
use crate::grade::Rating;

/// The side of a cell. The grid's top left corner is at the origin.
pub const CELL: f32 = 60.0;
/// The room that the row and column numbers take.
pub const NUMBERS: f32 = 26.0;
const THIN: f32 = 1.0;
const THICK: f32 = 3.6;
/// How dark one extra house makes a cell, where 1 is black.
const SHADE: f32 = 0.13;

/// Draws the parts of one puzzle. Each method's figures go on top of those of the one before.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    puzzle: &'a Puzzle,
    shape: &'a Shape,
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
            let tint = house.map_or(0.0, |it| it.index() as f32 / (self.shape.size() - 1) as f32);
            let darkness = SHADE * (shading::depth(self.shape, cell) as f32 + 1.3 * tint);
            (darkness > 0.0)
                .then(|| Figure::Rectangle(self.cell(cell), Paint::Fill(Ink::grey(darkness))))
        };
        self.shape.cells().zip(shading::scattered(self.shape)).filter_map(shade).collect()
    }

    /// The tints behind the houses and cells that a step involves.
    pub fn tints(self, highlights: &Highlights) -> Vec<Figure> {
        let houses = highlights.houses.iter().flat_map(|&house| self.shape.cells_of(house));
        let houses = houses.map(|cell| (self.cell(cell), Ink::PALE_BLUE));
        let pattern = highlights.pattern.iter().map(|own| (self.cell(own.cell), Ink::PALE_AMBER));
        let faults = highlights.faults.iter().map(|&cell| (self.cell(cell), Ink::PALE_RED));
        let tint = |(area, ink)| Figure::Rectangle(area, Paint::Fill(ink));
        let mut figures: Vec<_> = houses.chain(pattern).chain(faults).map(tint).collect();
        figures.dedup();
        figures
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
        figures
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

    /// The signs on top of a step's cells. Each has a form of its own, so none relies on colour.
    pub fn signs(self, highlights: &Highlights, pencilmarks: Option<&Grid>) -> Vec<Figure> {
        let outline = |area: Area, ink| Figure::Rectangle(area.inset(3.0), Paint::Stroke(ink, 1.6));
        let around = |&house: &House| {
            let cells: Vec<_> = self.shape.cells_of(house).collect();
            lines(outline::around(&cells, 3.0 / CELL), Ink::BLUE, 1.6)
        };
        let mut figures: Vec<_> = highlights.houses.iter().map(around).collect();
        figures.extend(highlights.faults.iter().map(|&cell| outline(self.cell(cell), Ink::RED)));
        match highlights.placement {
            Some(placement) => figures.extend(self.placement(placement)),
            None => figures.extend(highlights.pattern.iter().map(|&own| self.ring(own))),
        }
        figures.extend(
            highlights
                .eliminations
                .iter()
                .chain(&highlights.refuted)
                .map(|&lost| self.strike(lost)),
        );

        let links = highlights
            .chain
            .iter()
            .map(|(number, link)| (link.cell, number.to_string(), Ink::BLACK));
        let faults = highlights.faults.iter().map(|&cell| (cell, "!".to_string(), Ink::RED));
        let mut taken: Vec<Candidate> = Vec::new();
        for (cell, label, ink) in links.chain(faults) {
            // A badge takes the spot of a missing pencilmark, so that it hides nothing.
            let present = pencilmarks.map_or(DigitSet::EMPTY, |grid| grid.candidates(cell));
            let mut free = (self.shape.digits() - present).iter().map(|digit| cell.with(digit));
            let spot = free.find(|spot| !taken.contains(spot));
            taken.extend(spot);
            let centre = spot.map_or(self.cell(cell).corner, |spot| self.spot(spot).centre());
            figures.extend(self.badge(centre, label, ink));
        }
        figures
    }

    fn placement(self, placement: Candidate) -> [Figure; 3] {
        let area = self.cell(placement.cell);
        let (centre, paint) = (area.centre(), Paint::Stroke(Ink::GREEN, 2.4));
        [
            Figure::Rectangle(area.inset(THICK / 2.0), Paint::Fill(Ink::PALE_GREEN)),
            Figure::Circle { centre, radius: 25.0, paint },
            Figure::Text(centre, Font::bold(34.0, Ink::GREEN), self.symbol(placement)),
        ]
    }

    fn ring(self, candidate: Candidate) -> Figure {
        let spot = self.spot(candidate);
        let paint = Paint::Stroke(Ink::AMBER, spot.width / 11.0);
        Figure::Circle { centre: spot.centre(), radius: spot.width / 2.0, paint }
    }

    fn strike(self, candidate: Candidate) -> Figure {
        let spot = self.spot(candidate);
        let (centre, reach) = (spot.centre(), spot.width * 0.42);
        let (from, to) = (centre.moved(-reach, reach), centre.moved(reach, -reach));
        Figure::Lines { ends: vec![[from, to]], ink: Ink::RED, width: spot.width / 7.5 }
    }

    fn badge(self, centre: Point, label: String, ink: Ink) -> [Figure; 2] {
        let radius = self.spots_area(Cell::new(0, 0)).width / self.spots().0 as f32 * 0.53;
        let size = radius * (2.5 / label.len() as f32).min(1.5);
        [
            Figure::Circle { centre, radius, paint: Paint::Fill(ink) },
            Figure::Text(centre, Font::bold(size, Ink::WHITE), label),
        ]
    }

    /// The lines that go under a printed puzzle: its difficulty, then any rule that is unusual.
    pub fn caption(self, rating: Option<Rating>) -> [String; 2] {
        let difficulty = rating.map(|rating| {
            let bound = if rating.exact { "" } else { " or less" };
            format!("{}, grade {}{bound}", rating.band(), rating.grade)
        });
        let digits = self.shape.digits().iter();
        let symbols: Vec<_> = digits.map(|digit| self.puzzle.alphabet().symbol(digit)).collect();
        let is_obvious = (1..).zip(&symbols).all(|(number, symbol)| *symbol == number.to_string());
        let own = self.shape.rules();
        let (extras, has_no_boxes) = (own.extras.iter().map(extra_words), !self.shape.has_boxes());
        let rules = [
            has_no_boxes.then(|| "Latin square: no boxes".to_string()),
            matches!(own.boxes, Boxes::Regions(_)).then(|| "Jigsaw: regions for boxes".into()),
            (!own.extras.is_empty())
                .then(|| format!("No repeats {}", extras.collect::<Vec<_>>().join(", "))),
            (!is_obvious).then(|| format!("Use {}", symbols.join(" "))),
        ];
        let rules: Vec<_> = rules.into_iter().flatten().collect();
        [difficulty.unwrap_or_default(), rules.join(". ")]
    }

    fn symbol(self, candidate: Candidate) -> String {
        self.puzzle.alphabet().symbol(candidate.digit)
    }

    fn has_long_symbols(self) -> bool {
        *self.puzzle.alphabet() == Alphabet::Decimal && self.shape.size() > 9
    }

    fn cell(self, cell: Cell) -> Area {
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
        self.cell(cell).inset(if self.shape.size() > 4 { 3.0 } else { 8.0 })
    }

    /// Where a candidate's pencilmark goes.
    fn spot(self, Candidate { cell, digit }: Candidate) -> Area {
        self.spots_area(cell).part(self.spots(), digit.index())
    }
}

fn extra_words(extra: Extra) -> &'static str {
    match extra {
        Extra::Diagonal => "on a diagonal",
        Extra::Windoku => "in a shaded window",
        Extra::Disjoint => "at the same place in each box",
    }
}

/// A figure of segments that are measured in cells.
fn lines(segments: Vec<[Point; 2]>, ink: Ink, width: f32) -> Figure {
    let scaled = |ends: [Point; 2]| ends.map(|end| Point::new(end.x * CELL, end.y * CELL));
    Figure::Lines { ends: segments.into_iter().map(scaled).collect(), ink, width }
}
