//! Cages as they are shown: each piece with its label.

use crate::board::{Cell, Shape};

/// Cells of one cage that are joined by their edges, and what is written in the first.
pub struct Piece {
    pub cells: Vec<Cell>,
    pub label: String,
}

/// The pieces of a cage that has several share a letter after its sum.
pub fn pieces(shape: &Shape) -> Vec<Piece> {
    let (mut all, size, mut letters) = (Vec::new(), shape.size(), ('a'..='z').chain('A'..='Z'));
    for cage in shape.cages() {
        let mut label = cage.total.to_string();
        label.extend(cage.pieces(size).nth(1).and_then(|_| letters.next()));
        all.extend(cage.pieces(size).map(|piece| Piece {
            cells: piece.iter().map(|cell| shape.cell(cell)).collect(),
            label: label.clone(),
        }));
    }
    all
}
