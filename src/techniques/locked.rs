//! Locked candidates and the block X-wing: deductions from where lines cross boxes.

use super::{Pattern, Sink, cover};
use crate::board::{Candidate, Cell, Digit, DigitSet, Grid, House, HouseKind, Member, Slot};

/// The most lines, and so boxes, that a chute has.
const MAX_WIDTH: usize = 5;

/// A band or a stack: `width` parallel lines and the `width` boxes that they cross.
struct Chute<'a> {
    grid: &'a Grid,
    kind: HouseKind,
    first_line: usize,
    width: usize,
    /// The number of cells where one line crosses one box.
    span: usize,
    /// By line and box, the candidates where they cross.
    crossings: [[DigitSet; MAX_WIDTH]; MAX_WIDTH],
}

impl<'a> Chute<'a> {
    #[inline(always)]
    fn each(grid: &'a Grid, mut visit: impl FnMut(&Self)) {
        let Some((rows, cols)) = grid.shape().box_size() else { return };
        for (kind, width, span) in [(HouseKind::Row, rows, cols), (HouseKind::Column, cols, rows)] {
            let crossings = [[DigitSet::EMPTY; MAX_WIDTH]; MAX_WIDTH];
            let mut chute = Self { grid, kind, first_line: 0, width, span, crossings };
            for index in 0..span {
                chute.first_line = index * width;
                for line in 0..width {
                    for block in 0..width {
                        let union = |digits, cell| digits | grid.candidates(cell);
                        chute.crossings[line][block] =
                            chute.cells(line, block).fold(DigitSet::EMPTY, union);
                    }
                }
                visit(&chute);
            }
        }
    }

    #[inline(always)]
    fn line(&self, line: usize) -> House {
        House::new(self.kind, self.first_line + line)
    }

    #[inline(always)]
    fn block(&self, block: usize) -> House {
        let shape = self.grid.shape();
        let corner = shape.cell_at(self.line(0), Slot::from_index(block * self.span));
        shape.locate(corner, HouseKind::Box).0
    }

    #[inline(always)]
    fn cells(&self, line: usize, block: usize) -> impl Iterator<Item = Cell> + use<> {
        let (shape, line) = (self.grid.shape(), self.line(line));
        (block * self.span..(block + 1) * self.span)
            .map(move |slot| shape.cell_at(line, Slot::from_index(slot)))
    }

    #[inline(always)]
    fn live(&self, line: usize, block: usize, digit: Digit) -> impl Iterator<Item = Candidate> {
        self.cells(line, block)
            .map(move |cell| cell.with(digit))
            .filter(|&place| self.grid.has(place))
    }

    /// The digits that come in more than one of the `width` sets.
    #[inline(always)]
    fn repeated(&self, set: impl Fn(usize) -> DigitSet) -> DigitSet {
        let count = |(once, twice): (DigitSet, DigitSet), set| (once | set, twice | (once & set));
        (0..self.width).map(set).fold((DigitSet::EMPTY, DigitSet::EMPTY), count).1
    }
}

/// In a line a digit fits only one box, and leaves the rest of that box; or the other way round.
#[inline(always)]
pub fn candidates(grid: &Grid, sink: &mut impl Sink) {
    Chute::each(
        grid,
        #[inline(always)]
        |chute| {
            let mut spread_in_block = [DigitSet::EMPTY; MAX_WIDTH];
            for (block, spread) in spread_in_block[..chute.width].iter_mut().enumerate() {
                *spread = chute.repeated(|line| chute.crossings[line][block]);
            }
            for line in 0..chute.width {
                let in_line = chute.repeated(|block| chute.crossings[line][block]);
                for (block, &in_block) in spread_in_block[..chute.width].iter().enumerate() {
                    let locked = (in_line | in_block) - (in_line & in_block);
                    for digit in chute.crossings[line][block] & locked {
                        report(chute, (line, block), digit, in_line.contains(digit), sink);
                    }
                }
            }
        },
    );
}

/// `pointing` means that the box confines the digit, so that the line loses it.
#[inline(always)]
fn report(
    chute: &Chute,
    (line, block): (usize, usize),
    digit: Digit,
    pointing: bool,
    sink: &mut impl Sink,
) {
    let (line, block) = (chute.line(line), chute.block(block));
    let (base, cover) = if pointing { (block, line) } else { (line, block) };
    let shape = chute.grid.shape();
    let cells = chute.grid.places(cover, digit).iter().map(|slot| shape.cell_at(cover, slot));
    let outside = cells.filter(|&cell| shape.locate(cell, base.kind()).0 != base);
    sink.remove(outside.map(|cell| cell.with(digit)), || Pattern::Confined {
        digit,
        base: vec![base],
        cover: vec![cover],
    });
}

/// In two lines a digit fits only two boxes, and leaves the other lines of those boxes.
#[inline(always)]
pub fn block_x_wing(grid: &Grid, sink: &mut impl Sink) {
    Chute::each(grid, |chute| {
        for digit in grid.shape().digits() {
            let blocks_of = |line: [DigitSet; MAX_WIDTH]| {
                (0..chute.width).map(|block| u32::from(line[block].contains(digit)) << block).sum()
            };
            let table = chute.crossings.map(blocks_of);
            cover::each::<Slot, Slot>(&table[..chute.width], 2, 0, |wing| {
                let lost = wing
                    .losses()
                    .flat_map(|(line, block)| chute.live(line.index(), block.index(), digit));
                sink.remove(lost, || Pattern::Confined {
                    digit,
                    base: wing.items.iter().map(|line| chute.line(line.index())).collect(),
                    cover: wing.options.iter().map(|block| chute.block(block.index())).collect(),
                });
            });
        }
    });
}
