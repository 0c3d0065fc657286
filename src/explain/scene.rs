//! A step in the position where it is taken, and the parts of the grid that it involves.

use crate::board::{Alphabet, Candidate, Cell, Constraint, DigitSet, Grid, House, Puzzle};
use crate::techniques::{Link, Pattern, Proof, Step};

/// A step, with all that it takes to tell or draw it.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The position before the step.
    pub grid: Grid,
    pub step: Step,
    pub alphabet: Alphabet,
}

/// What a drawing marks.
#[derive(Default)]
pub struct Highlights {
    /// Where to look.
    pub houses: Vec<House>,
    /// The candidates that make up the pattern, or that a chain fills.
    pub pattern: Vec<Candidate>,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// The outermost chain's moves, numbered as in the words.
    pub chain: Vec<(usize, Candidate)>,
    /// The candidates that a chain's inner chains remove.
    pub refuted: Vec<Candidate>,
    /// The cells where a chain breaks down, or where a player went wrong.
    pub faults: Vec<Cell>,
}

impl Scene {
    /// The scenes of steps that follow one another from the start of a puzzle.
    pub fn sequence(puzzle: &Puzzle, steps: &[Step]) -> impl Iterator<Item = Self> {
        let mut grid = Grid::new(puzzle);
        steps.iter().map(move |step| {
            let alphabet = puzzle.alphabet().clone();
            let scene = Self { grid: grid.clone(), step: step.clone(), alphabet };
            step.apply(&mut grid);
            scene
        })
    }

    /// Where to look: the houses that hold the pattern or, if it starts from one cell, that cell's
    /// box or row. Naming the cell itself would give a single away.
    pub fn houses(&self) -> Vec<House> {
        match &self.step.pattern {
            Pattern::Single(Constraint::House(house, _)) | Pattern::Set { house, .. } => {
                vec![*house]
            }
            Pattern::Confined { base, .. } => base.clone(),
            Pattern::Single(Constraint::Cell(cell))
            | Pattern::Wing { pivot: cell, .. }
            | Pattern::Chain(Proof { assumption: Candidate { cell, .. }, .. }) => {
                self.grid.shape().houses_of(*cell).take(1).collect()
            }
        }
    }

    /// The pattern's candidates, cell by cell. A wing's pivot comes first, and a chain is in order.
    pub fn candidates(&self) -> Vec<Candidate> {
        let in_cell = |&cell: &Cell| self.grid.options(Constraint::Cell(cell));
        match &self.step.pattern {
            Pattern::Single(constraint) => self.grid.options(*constraint).collect(),
            Pattern::Set { cells, digits, .. } => {
                cells.iter().flat_map(in_cell).filter(|own| digits.contains(own.digit)).collect()
            }
            Pattern::Confined { digit, base, .. } => {
                let places = |&house: &House| self.grid.options(Constraint::House(house, *digit));
                base.iter().flat_map(places).collect()
            }
            Pattern::Wing { pivot, pincers: [first, second], .. } => {
                [pivot, first, second].into_iter().flat_map(in_cell).collect()
            }
            Pattern::Chain(proof) => fills(proof).collect(),
        }
    }

    pub fn cells(&self) -> Vec<Cell> {
        let mut cells: Vec<_> = self.candidates().iter().map(|own| own.cell).collect();
        cells.dedup();
        cells
    }

    pub fn digits(&self) -> DigitSet {
        self.candidates().iter().map(|own| own.digit).collect()
    }

    pub fn highlights(&self) -> Highlights {
        let mut highlights = Highlights {
            pattern: self.candidates(),
            placement: self.step.placement,
            eliminations: self.step.eliminations.clone(),
            ..Highlights::default()
        };
        match &self.step.pattern {
            Pattern::Chain(proof) => self.mark_chain(proof, &mut highlights),
            Pattern::Single(Constraint::Cell(_)) | Pattern::Wing { .. } => {}
            _ => highlights.houses = self.houses(),
        }
        highlights
    }

    fn mark_chain(&self, proof: &Proof, highlights: &mut Highlights) {
        highlights.chain.push((1, proof.assumption));
        let mut number = 2;
        for link in &proof.links {
            let (candidate, steps) = match link {
                Link::Fill { candidate, .. } => (*candidate, 1),
                Link::Refute(inner) => {
                    highlights.refuted.push(inner.assumption);
                    (inner.assumption, inner.steps())
                }
            };
            highlights.chain.push((number, candidate));
            number += steps;
        }
        highlights.faults = self.grid.options(proof.contradiction).map(|own| own.cell).collect();
        highlights.faults.dedup();
        if let Constraint::House(house, _) = proof.contradiction {
            highlights.houses.push(house);
        }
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
