//! The borders of groups of cells, as straight segments. A cell's side is 1.

use super::figure::Point;
use crate::board::Cell;

/// The inner edges whose two cells `are_parted`, joined into runs. Each goes `overshoot` past its
/// ends, so that thick ones make square corners.
pub fn between(
    size: usize,
    are_parted: impl Fn(Cell, Cell) -> bool,
    overshoot: f32,
) -> Vec<[Point; 2]> {
    let mut segments = Vec::new();
    for (is_upright, line) in
        [false, true].into_iter().flat_map(|it| (1..size).map(move |line| (it, line)))
    {
        let cell =
            |line, along| if is_upright { Cell::new(along, line) } else { Cell::new(line, along) };
        let point = |along| {
            if is_upright { Point::new(line as f32, along) } else { Point::new(along, line as f32) }
        };
        let edges: Vec<_> = (0..size)
            .filter(|&along| are_parted(cell(line - 1, along), cell(line, along)))
            .collect();
        for run in edges.chunk_by(|a, b| a + 1 == *b) {
            segments.push(
                [run[0] as f32 - overshoot, (run[0] + run.len()) as f32 + overshoot].map(point),
            );
        }
    }
    segments
}

/// The outline of some cells, drawn `inset` inside them.
pub fn around(cells: &[Cell], inset: f32) -> Vec<[Point; 2]> {
    let mut segments = Vec::new();
    for cell in cells {
        let has = |right: isize, down: isize| {
            let (row, col) =
                (cell.row().checked_add_signed(down), cell.col().checked_add_signed(right));
            row.zip(col).is_some_and(|(row, col)| cells.contains(&Cell::new(row, col)))
        };
        let centre = Point::new(cell.col() as f32 + 0.5, cell.row() as f32 + 0.5);
        for (x, y) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|&(x, y)| !has(x, y)) {
            let middle = centre.moved(x as f32 * (0.5 - inset), y as f32 * (0.5 - inset));
            segments.push([(y, x), (-y, -x)].map(|(right, down)| {
                // It stops short of an outer corner, and goes past an inner one.
                let reach = match (has(right, down), has(right + x, down + y)) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                middle.moved(right as f32 * reach, down as f32 * reach)
            }));
        }
    }
    segments
}

/// The same, with each that goes on from the end of an earlier one made part of it.
pub fn joined(segments: Vec<[Point; 2]>) -> Vec<[Point; 2]> {
    let mut runs: Vec<[Point; 2]> = Vec::new();
    for [a, b] in segments {
        let segment @ [from, to] = if a.x + a.y < b.x + b.y { [a, b] } else { [b, a] };
        match runs
            .iter_mut()
            .find(|[start, end]| *end == from && (start.x == to.x || start.y == to.y))
        {
            Some(run) => run[1] = to,
            None => runs.push(segment),
        }
    }
    runs
}
