//! The rules that set pairs of candidates apart, and make no houses.

use super::{Candidate, Cell, Member};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Conflict {
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Cells that share an edge do not differ by 1.
    NonConsecutive,
}

impl Conflict {
    pub const ALL: [Self; 3] = [Self::AntiKnight, Self::AntiKing, Self::NonConsecutive];

    pub fn name(self) -> &'static str {
        ["anti-knight", "anti-king", "non-consecutive"][self as usize]
    }

    /// Whether it says something of these two cells.
    #[inline]
    pub fn joins(self, a: Cell, b: Cell) -> bool {
        let (down, across) = (a.row().abs_diff(b.row()), a.col().abs_diff(b.col()));
        match self {
            Self::AntiKnight => down * across == 2,
            Self::AntiKing => down * across == 1,
            Self::NonConsecutive => down + across == 1,
        }
    }

    /// Whether it forbids both at once.
    #[inline]
    pub fn sets_apart(self, a: Candidate, b: Candidate) -> bool {
        let gap = u8::from(self == Self::NonConsecutive);
        a.digit.value().abs_diff(b.digit.value()) == gap && self.joins(a.cell, b.cell)
    }
}

impl Member for Conflict {
    fn from_index(index: usize) -> Self {
        Self::ALL[index]
    }

    fn index(self) -> usize {
        self as usize
    }
}
