//! Locked candidates and the block X-wing: deductions from where lines cross boxes.

use super::{Pattern, Sink, cover};
use crate::board::{Candidate, Constraint, Digit, DigitSet, House, HouseKind, Member, Slot, View};

/// The most lines, and so boxes, that a chute has.
const MAX_WIDTH: usize = 5;

/// By line and box of a chute, the candidates where they cross.
type Crossings = [[DigitSet; MAX_WIDTH]; MAX_WIDTH];

/// A band or a stack: `width` parallel lines and the `width` boxes that they cross.
#[derive(Clone, Copy)]
struct Chute<'a> {
    marks: View<'a>,
    kind: HouseKind,
    index: usize,
    width: usize,
    /// The number of cells where one line crosses one box.
    span: usize,
}

impl<'a> Chute<'a> {
    #[inline(always)]
    fn each(marks: View<'a>, mut visit: impl FnMut(Self)) {
        let Some((rows, cols)) = marks.shape().box_size() else { return };
        for index in 0..cols {
            visit(Self { marks, kind: HouseKind::Row, index, width: rows, span: cols });
        }
        for index in 0..rows {
            visit(Self { marks, kind: HouseKind::Column, index, width: cols, span: rows });
        }
    }

    #[inline(always)]
    fn crossings(self) -> Crossings {
        let mut crossings = [[DigitSet::EMPTY; MAX_WIDTH]; MAX_WIDTH];
        for (line, crossings) in crossings[..self.width].iter_mut().enumerate() {
            for (block, digits) in crossings[..self.width].iter_mut().enumerate() {
                for slot in block * self.span..(block + 1) * self.span {
                    let cell = self.marks.shape().cell_at(self.line(line), Slot::from_index(slot));
                    *digits = *digits | self.marks.candidates(cell);
                }
            }
        }
        crossings
    }

    #[inline(always)]
    fn line(self, line: usize) -> House {
        House::new(self.kind, self.index * self.width + line)
    }

    fn block(self, block: usize) -> House {
        let shape = self.marks.shape();
        let corner = shape.cell_at(self.line(0), Slot::from_index(block * self.span));
        shape.locate(corner, HouseKind::Box).0
    }

    fn places(self, house: House, digit: Digit) -> impl Iterator<Item = Candidate> {
        self.marks.options(Constraint::House(house, digit))
    }

    fn lies_in(self, place: Candidate, house: House) -> bool {
        self.marks.shape().locate(place.cell, house.kind()).0 == house
    }
}

/// Counts, up to two, how many sets each digit is in.
#[derive(Clone, Copy)]
struct Seen {
    once: DigitSet,
    twice: DigitSet,
}

impl Seen {
    const NONE: Self = Self { once: DigitSet::EMPTY, twice: DigitSet::EMPTY };

    #[inline(always)]
    fn add(&mut self, digits: DigitSet) {
        *self = Self { once: self.once | digits, twice: self.twice | (self.once & digits) };
    }
}

/// In a line a digit fits only one box, and leaves the rest of that box; or the other way round.
#[inline(always)]
pub fn candidates(marks: View, sink: &mut impl Sink) {
    Chute::each(
        marks,
        #[inline(always)]
        |chute| {
            let crossings = chute.crossings();
            let (mut lines, mut blocks) = ([Seen::NONE; MAX_WIDTH], [Seen::NONE; MAX_WIDTH]);
            for line in 0..chute.width {
                for block in 0..chute.width {
                    lines[line].add(crossings[line][block]);
                    blocks[block].add(crossings[line][block]);
                }
            }
            for line in 0..chute.width {
                for block in 0..chute.width {
                    let (in_line, in_block) = (lines[line].twice, blocks[block].twice);
                    let locked =
                        crossings[line][block] & ((in_line | in_block) - (in_line & in_block));
                    if !locked.is_empty() {
                        report(chute, line, block, locked, in_line, sink);
                    }
                }
            }
        },
    );
}

/// Each `locked` digit is elsewhere in the line, or else elsewhere in the box, and leaves there.
#[inline(never)]
fn report(
    chute: Chute,
    line: usize,
    block: usize,
    locked: DigitSet,
    elsewhere_in_line: DigitSet,
    sink: &mut impl Sink,
) {
    let (line, block) = (chute.line(line), chute.block(block));
    for digit in locked {
        let (base, cover) =
            if elsewhere_in_line.contains(digit) { (block, line) } else { (line, block) };
        let why = || Pattern::Confined { digit, base: vec![base], cover: vec![cover] };
        sink.remove(chute.places(cover, digit).filter(|&place| !chute.lies_in(place, base)), why);
    }
}

/// In two lines a digit fits only two boxes, and leaves the other lines of those boxes.
pub fn block_x_wing(marks: View, sink: &mut impl Sink) {
    Chute::each(marks, |chute| {
        let crossings = chute.crossings();
        for digit in marks.shape().digits() {
            let blocks_of = |line: [DigitSet; MAX_WIDTH]| {
                (0..chute.width).map(|block| u32::from(line[block].contains(digit)) << block).sum()
            };
            let table = crossings.map(blocks_of);
            cover::each::<Slot, Slot>(&table[..chute.width], 2, 0, |wing| {
                let (line, block) = (
                    |line: Slot| chute.line(line.index()),
                    |block: Slot| chute.block(block.index()),
                );
                let lost = wing.losses().flat_map(|(loser, taken)| {
                    chute
                        .places(line(loser), digit)
                        .filter(move |&place| chute.lies_in(place, block(taken)))
                });
                sink.remove(lost, || Pattern::Confined {
                    digit,
                    base: wing.items.iter().map(line).collect(),
                    cover: wing.options.iter().map(block).collect(),
                });
            });
        }
    });
}
