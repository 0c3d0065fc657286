//! A step in the position where it is taken, and the parts of the grid that it involves.

use crate::board::{Candidate, Cell, Constraint, DigitSet, Grid, House, Puzzle, SumKind};
use crate::techniques::patterns::Form;
use crate::techniques::{Deduction, Link, Proof, Reason};

/// One deduction, in the position where it is made. It displays as its explanation, in words, and
/// serialises as in the command line's JSON.
#[derive(Clone, Debug)]
pub struct Step {
    /// As it was set, so that a picture can tell the givens from the rest.
    pub(crate) puzzle: Puzzle,
    /// The position before the step.
    pub(crate) grid: Grid,
    pub(crate) deduction: Deduction,
    /// Its place among the moves of its walkthrough or hint, from 1.
    pub(crate) number: usize,
}

impl Step {
    /// The moves that follow one another from the start of a puzzle.
    pub(crate) fn sequence(
        puzzle: &Puzzle,
        deductions: &[Deduction],
    ) -> impl Iterator<Item = Self> {
        let mut grid = Grid::new(puzzle);
        (1..).zip(deductions).map(move |(number, deduction)| {
            let before = grid.clone();
            deduction.apply(&mut grid);
            Self { puzzle: puzzle.clone(), grid: before, deduction: deduction.clone(), number }
        })
    }

    /// A step for each of the move's [parts](Deduction::parts).
    pub(crate) fn parts(&self) -> Vec<Self> {
        let part = |deduction| Self {
            deduction,
            grid: self.grid.clone(),
            puzzle: self.puzzle.clone(),
            ..*self
        };
        self.deduction.parts().into_iter().map(part).collect()
    }

    /// Where to look: the houses that hold the pattern or, if it starts from one cell, that cell's
    /// box or row. Naming the cell itself would give a single away.
    pub(crate) fn houses(&self) -> Vec<House> {
        let around = |cell| self.grid.shape().houses_of(cell).take(1).collect();
        match &self.deduction.reason {
            Reason::Single(Constraint::House(house, _)) | Reason::Set { house, .. } => {
                vec![*house]
            }
            Reason::Confined { base, .. } => base.clone(),
            Reason::Single(Constraint::Cell(cell))
            | Reason::Wing { pivot: cell, .. }
            | Reason::Chain(Proof { assumption: Candidate { cell, .. }, .. }) => around(*cell),
            Reason::Sum(sum) if sum.kind == SumKind::Cage => {
                around(self.deduction.eliminations[0].cell)
            }
            Reason::Sum(sum) => sum.area.houses(self.grid.shape()),
            Reason::Named(occurrence, _) => match occurrence.houses() {
                houses if houses.is_empty() => around(occurrence.candidates(&self.grid)[0].cell),
                houses => houses,
            },
        }
    }

    /// The houses that lose a confined digit.
    pub(crate) fn cover(&self) -> &[House] {
        match (&self.deduction.reason, self.form()) {
            (Reason::Confined { cover, .. }, _) | (_, Some(Form::Fish { cover, .. })) => cover,
            _ => &[],
        }
    }

    pub(crate) fn form(&self) -> Option<&Form> {
        if let Reason::Named(occurrence, _) = &self.deduction.reason {
            Some(&occurrence.form)
        } else {
            None
        }
    }

    /// The step's candidates, cell by cell. A wing's pivot comes first, and a chain is in order.
    pub(crate) fn candidates(&self) -> Vec<Candidate> {
        let in_cell = |&cell: &Cell| self.grid.options(Constraint::Cell(cell));
        match &self.deduction.reason {
            Reason::Single(constraint) => self.grid.options(*constraint).collect(),
            Reason::Set { cells, digits, .. } => {
                cells.iter().flat_map(in_cell).filter(|own| digits.contains(own.digit)).collect()
            }
            Reason::Confined { digit, base, .. } => {
                let places = |&house: &House| self.grid.options(Constraint::House(house, *digit));
                base.iter().flat_map(places).collect()
            }
            Reason::Wing { pivot, pincers: [first, second], .. } => {
                [pivot, first, second].into_iter().flat_map(in_cell).collect()
            }
            Reason::Sum(sum) => {
                let all = sum.cells.iter().flat_map(|it| in_cell(&self.grid.shape().cell(it)));
                all.filter(|own| !self.deduction.eliminations.contains(own)).collect()
            }
            Reason::Chain(_) | Reason::Named(..) => fills(&self.deduction.proofs()[0]).collect(),
        }
    }

    pub(crate) fn cells(&self) -> Vec<Cell> {
        let mut cells: Vec<_> = self.candidates().iter().map(|own| own.cell).collect();
        cells.dedup();
        cells
    }

    pub(crate) fn digits(&self) -> DigitSet {
        self.candidates().iter().map(|own| own.digit).collect()
    }
}

/// The cells that a chain fills itself, the assumption first. Those of inner chains are left out.
fn fills(proof: &Proof) -> impl Iterator<Item = Candidate> {
    let filled = proof.links.iter().filter_map(|link| match link {
        Link::Fill { candidate, .. } => Some(*candidate),
        Link::Refute(_) => None,
    });
    std::iter::once(proof.assumption).chain(filled)
}
