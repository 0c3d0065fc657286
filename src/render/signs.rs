//! The signs that show a step in a grid. Each has a form of its own, so none relies on colour.

use super::drawing::{CELL, Drawing, THICK, lines};
use super::figure::{Area, Figure, Font, Ink, Paint, Point};
use super::outline;
use crate::board::{Candidate, Cell, House};
use crate::explain::{Arrow, ArrowKind, Highlights, Hint, Tag};

/// A tag stands on a cell's top edge, where no candidate can be.
const TAG_HEIGHT: f32 = 13.0;
const TAG_LETTER: f32 = 6.4;
/// How far an arrow bows, so that it misses the candidates between its ends.
const BOW: f32 = 0.14;
const LEAST_BOW: f32 = 9.0;
const MOST_BOW: f32 = 30.0;

/// The whole picture of a hint's mistakes, or of its first step.
pub fn hint_figures(hint: &Hint) -> Vec<Figure> {
    let (drawing, highlights) = (Drawing::new(&hint.puzzle), hint.highlights());
    let candidates = hint.pencilmarks().into_iter().flat_map(|grid| grid.live());
    let layers = [
        drawing.shading(),
        drawing.tints(&highlights),
        drawing.position(&hint.position),
        drawing.numbers(),
        candidates.map(|candidate| drawing.pencilmark(candidate)).collect(),
        drawing.signs(&highlights),
    ];
    layers.concat()
}

impl Drawing<'_> {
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

    /// What goes on top of the grid and its digits.
    pub fn signs(self, highlights: &Highlights) -> Vec<Figure> {
        let Highlights { houses, mentioned, supposed_losses, arrows, .. } = highlights;
        let mut figures = Vec::from_iter(houses.iter().chain(mentioned).map(|&it| self.around(it)));
        figures.extend(
            [ArrowKind::Weak, ArrowKind::Strong, ArrowKind::Supposed]
                .into_iter()
                .flat_map(|it| self.arrows(arrows, it)),
        );
        match highlights.placement {
            Some(placement) => figures.extend(self.placement(placement)),
            None => figures.extend(highlights.pattern.iter().map(|&own| self.ring(own))),
        }
        figures.extend(supposed_losses.iter().map(|&lost| self.square(lost)));
        figures.extend(highlights.eliminations.iter().map(|&lost| self.strike(lost)));
        figures.extend(self.shape.cells().flat_map(|cell| self.tags(cell, highlights)));
        figures
    }

    fn around(self, house: House) -> Figure {
        let cells: Vec<_> = self.shape.cells_of(house).collect();
        lines(outline::around(&cells, 3.0 / CELL), Ink::BLUE, 1.4)
    }

    /// The arrows of one kind: dashed, solid or dotted.
    fn arrows(self, arrows: &[Arrow], kind: ArrowKind) -> Vec<Figure> {
        let Some(spot) = arrows.first().map(|arrow| self.spot(arrow.from).width) else {
            return Vec::new();
        };
        let curve = |arrow: &Arrow| {
            let [from, to] = [arrow.from, arrow.to].map(|end| self.spot(end).centre());
            let length = from.distance(to);
            // Neighbours have no room between them, so their arrow goes round.
            let bow = if length < 1.6 * spot {
                1.9 * spot
            } else {
                (BOW * length).clamp(LEAST_BOW, MOST_BOW)
            };
            let via = from.toward(to, length / 2.0, bow);
            [from.toward(via, spot / 2.0, 0.0), via, to.toward(via, spot / 2.0, 0.0)]
        };
        let points: Vec<_> = arrows.iter().filter(|it| it.kind == kind).map(curve).collect();
        let barbs = |&[_, via, tip]: &[Point; 3]| {
            [-0.2, 0.2].map(|aside| [tip.toward(via, 0.38 * spot, aside * spot), tip])
        };
        let (ink, width, dash) = match kind {
            ArrowKind::Strong => (Ink::BLACK, spot / 9.0, None),
            ArrowKind::Supposed => (Ink::BLACK, spot / 9.0, Some(spot / 10.0)),
            ArrowKind::Weak => (Ink::VIOLET, spot / 11.0, Some(spot / 4.5)),
        };
        let heads = Figure::Lines { ends: points.iter().flat_map(barbs).collect(), ink, width };
        if points.is_empty() {
            Vec::new()
        } else {
            vec![Figure::Curves { points, ink, width, dash }, heads]
        }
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

    /// A square round a candidate that goes only under an assumption. It stays whole, as it may be true.
    fn square(self, candidate: Candidate) -> Figure {
        let spot = self.spot(candidate);
        let (side, centre) = (spot.width * 0.84, spot.centre());
        let area =
            Area { corner: centre.moved(-side / 2.0, -side / 2.0), width: side, height: side };
        Figure::Rectangle(area, Paint::Stroke(Ink::VIOLET, spot.width / 15.0))
    }

    fn strike(self, candidate: Candidate) -> Figure {
        let spot = self.spot(candidate);
        let (centre, reach) = (spot.centre(), spot.width * 0.46);
        let (from, to) = (centre.moved(-reach, reach), centre.moved(reach, -reach));
        Figure::Lines { ends: vec![[from, to]], ink: Ink::RED, width: spot.width / 7.0 }
    }

    /// What the words call the cell's candidates, and a mark if it is at fault.
    fn tags(self, cell: Cell, highlights: &Highlights) -> Vec<Figure> {
        let own = highlights.tags.iter().filter(|(_, own)| own.cell == cell);
        let mut label: String = own.map(|(tag, _): &(Tag, _)| tag.to_string()).collect();
        let ink = if label.is_empty() { Ink::RED } else { Ink::BLACK };
        label.extend(highlights.faults.contains(&cell).then_some('!'));
        if label.is_empty() {
            return Vec::new();
        }
        let narrow = label.matches(['(', ')', '!', 'f', 'i']).count() as f32;
        let full = TAG_LETTER * (label.len() as f32 - 0.4 * narrow);
        let (scale, centre) =
            (((CELL - 8.0) / full).min(1.0), self.cell(cell).corner.moved(CELL / 2.0, 0.0));
        let (width, height) = ((full * scale + 5.0).max(TAG_HEIGHT), TAG_HEIGHT);
        let area = Area { corner: centre.moved(-width / 2.0, -height / 2.0), width, height };
        let font = Font::bold(11.5 * scale, Ink::WHITE);
        vec![
            Figure::Rectangle(area, Paint::Fill(ink)),
            Figure::Text(centre.moved(0.0, -0.5), font, label),
        ]
    }
}
