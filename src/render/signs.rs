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

/// The whole picture of a hint's mistakes or of its step, from the bottom up. The layers have
/// names, so that a page can lay some of them over a grid of its own.
pub fn hint_layers(hint: &Hint) -> [(&'static str, Vec<Figure>); 4] {
    let (drawing, highlights) = (Drawing::new(&hint.puzzle), hint.highlights());
    let mut grid = [drawing.position(&hint.position), drawing.numbers()].concat();
    let candidates = hint.pencilmarks().into_iter().flat_map(|grid| grid.live());
    grid.extend(candidates.map(|candidate| drawing.pencilmark(candidate)));
    let (tints, signs) = (drawing.tints(&highlights), drawing.signs(&highlights));
    [("shading", drawing.shading()), ("tints", tints), ("grid", grid), ("signs", signs)]
}

impl Drawing<'_> {
    /// The tints behind the houses and cells that a step involves.
    pub fn tints(self, highlights: &Highlights) -> Vec<Figure> {
        let houses = highlights.houses.iter().flat_map(|&house| self.shape.cells_of(house));
        let houses = houses.map(|cell| (self.cell(cell), Ink::PALE_BLUE));
        let pattern = highlights.pattern.iter().map(|own| (self.cell(own.cell), Ink::PALE_AMBER));
        let faults = highlights.faults.iter().map(|&cell| (self.cell(cell), Ink::PALE_RED));
        let tint = |(area, ink)| Figure::Rectangle(area, Paint::Fill(ink));
        let caged = highlights.cages.iter().flat_map(|&cage| self.shape.cage(cage).cells.iter());
        let caged = caged.map(|cell| (self.cell(self.shape.cell(cell)), Ink::PALE_GREEN));
        let mut figures: Vec<_> =
            houses.chain(caged).chain(pattern).chain(faults).map(tint).collect();
        figures.dedup();
        figures.extend(highlights.groups().into_iter().flat_map(|group| self.band(group)));
        figures
    }

    /// An outline round a group: a band through its candidates, with a narrower one inside.
    fn band(self, group: &[Candidate]) -> Vec<Figure> {
        let spots: Vec<_> = group.iter().map(|&own| self.spot(own).centre()).collect();
        let mut figures = Vec::new();
        for (share, ink) in [(1.2, Ink::BLACK), (1.04, Ink::WHITE)] {
            let width = share * self.spot(group[0]).width;
            let ends = spots.windows(2).map(|two| [two[0], two[1]]).collect();
            figures.push(Figure::Lines { ends, ink, width });
            let round =
                |&centre| Figure::Circle { centre, radius: width / 2.0, paint: Paint::Fill(ink) };
            figures.extend(spots.iter().map(round));
        }
        figures
    }

    /// What goes on top of the grid and its digits.
    pub fn signs(self, highlights: &Highlights) -> Vec<Figure> {
        let Highlights { houses, mentioned, supposed_losses, arrows, .. } = highlights;
        let mut figures = Vec::from_iter(houses.iter().chain(mentioned).map(|&it| self.around(it)));
        figures.extend(
            [ArrowKind::Weak, ArrowKind::Strong, ArrowKind::Supposed, ArrowKind::Cage]
                .into_iter()
                .flat_map(|it| self.arrows(arrows, it)),
        );
        let boxed = |&cage| {
            Figure::Rectangle(self.sum_area(self.shape.cage(cage)), Paint::Stroke(Ink::GREEN, 1.8))
        };
        figures.extend(highlights.cages.iter().map(boxed));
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
        lines(outline::joined(outline::around(&cells, 3.0 / CELL)), Ink::BLUE, 1.4)
    }

    /// The arrows of one kind: dashed, solid, dotted or double. Between groups, one takes the shortest way.
    fn arrows(self, arrows: &[Arrow], kind: ArrowKind) -> Vec<Figure> {
        let Some(spot) = arrows.first().map(|arrow| self.spot(arrow.from[0]).width) else {
            return Vec::new();
        };
        let curve = |arrow: &Arrow| {
            let ways =
                arrow.from.iter().flat_map(|&from| arrow.to.iter().map(move |&to| [from, to]));
            let ways = ways.map(|ends| ends.map(|end| self.spot(end).centre()));
            let shortest = ways.min_by(|a, b| a[0].distance(a[1]).total_cmp(&b[0].distance(b[1])));
            let [from, to] = shortest.expect("no end is empty");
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
            ArrowKind::Cage => (Ink::GREEN, spot / 9.0, None),
        };
        let mut figures = Vec::new();
        if kind == ArrowKind::Cage && !points.is_empty() {
            for (ink, width) in [(ink, 3.0 * width), (Ink::WHITE, width)] {
                // It stops short, so that its head stays sharp.
                let short =
                    |&[from, via, tip]: &[Point; 3]| [from, via, tip.toward(via, 0.25 * spot, 0.0)];
                figures.push(Figure::Curves {
                    points: points.iter().map(short).collect(),
                    ink,
                    width,
                    dash,
                });
            }
        } else if !points.is_empty() {
            figures.push(Figure::Curves { points: points.clone(), ink, width, dash });
        }
        let ends: Vec<_> = points.iter().flat_map(barbs).collect();
        figures.extend((!ends.is_empty()).then_some(Figure::Lines { ends, ink, width }));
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
