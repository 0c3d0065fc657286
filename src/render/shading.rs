//! Which cells are shaded, and how deeply, to show the houses that no border can.

use crate::board::{Boxes, Cell, House, HouseKind, Shape};

/// The number of diagonals and windows that a cell lies in. Both diagonals count as one.
pub fn depth(shape: &Shape, cell: Cell) -> usize {
    let lies_in = |kind: &&HouseKind| shape.houses_of(cell).any(|house| house.kind() == **kind);
    [HouseKind::Diagonal, HouseKind::Window].iter().filter(lies_in).count()
}

/// For each cell in turn, its house that is scattered over the grid. Each of those needs a tint of
/// its own, since they cover the grid between them.
pub fn scattered(shape: &Shape) -> impl Iterator<Item = Option<House>> {
    let kind = match &shape.rules().boxes {
        Boxes::Regions(regions) if !regions.are_connected() => HouseKind::Region,
        _ => HouseKind::DisjointGroup,
    };
    shape.cells().map(move |cell| shape.houses_of(cell).find(|house| house.kind() == kind))
}
