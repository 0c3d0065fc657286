//! A canonical order for the rows and columns, by individualisation and refinement.
//!
//! Each line and digit has a *colour*: a hash of all that is known of it, whatever its number. To
//! *refine* is to recolour each by the cells that it is in, until that tells no more of them apart.
//! In nearly every puzzle all the lines then differ, and their colours give their order.
//!
//! If some lines still tie, each in turn is *singled out* with a new colour, and the search goes on
//! below it. The least of the grids at the leaves is the form.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::arrangement::Arrangement;
use crate::board::transform::Permutation;
use crate::board::{DigitSet, MAX_SIZE, Member, Puzzle, Transform};
use crate::budget::{Budget, Meter, OutOfBudget};

/// A unit is about one candidate in one round. A full 25×25 Latin square takes about half of this.
const ALLOWANCE: u64 = 2_000_000_000;

type Colour = u64;

/// The colours of the rows, and then straight away those of the columns and of the digits.
type Colours = [Colour; 3 * MAX_SIZE];

/// A cell that does not allow every digit, with the places of its row and column in [`Colours`].
struct Clue {
    row: usize,
    col: usize,
    digits: DigitSet,
}

pub fn least_transform(puzzle: &Puzzle, budget: &Budget) -> Result<Transform, OutOfBudget> {
    let (shape, size) = (puzzle.shape(), puzzle.size());
    let (mut meter, mut least) = (budget.meter(ALLOWANCE), None);
    for &transpose in shape.transpositions() {
        let view = Transform { transpose, ..Transform::identity() };
        let mut clues = Vec::new();
        for cell in shape.cells().filter(|&cell| puzzle.allowed(cell) != shape.digits()) {
            let place = view.cell(cell);
            clues.push(Clue {
                row: place.row(),
                col: size + place.col(),
                digits: puzzle.allowed(cell),
            });
        }
        let path = Vec::new();
        let leaves = HashMap::new();
        let mut search =
            Search { puzzle, view, clues, path, leaves, least: &mut least, meter: &mut meter };
        // At first, all that is known of each is whether it is a row, a column or a digit.
        search.explore(std::array::from_fn(|at| mix(1 + (at / size) as Colour)))?;
    }
    Ok(least.expect("every search reaches a leaf").transform)
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    /// It only transposes, or does nothing.
    view: Transform,
    clues: Vec<Clue>,
    /// The lines that have been singled out, in order.
    path: Vec<u8>,
    /// The path to the first leaf of each kind, by a 128-bit hash of it.
    leaves: HashMap<[Colour; 2], Vec<u8>>,
    least: &'a mut Option<Arrangement>,
    meter: &'a mut Meter,
}

impl Search<'_> {
    /// Visits the leaves below a colouring, and returns the length of path to go on from.
    fn explore(&mut self, mut colours: Colours) -> Result<usize, OutOfBudget> {
        self.refine(&mut colours)?;
        let (lines, depth) = (&colours[..2 * self.puzzle.size()], self.path.len());
        let Some(tied) = commonest_tie(lines) else { return self.visit_leaf(&colours) };
        for line in (0..lines.len()).filter(|&line| lines[line] == tied) {
            let mut singled_out = colours;
            singled_out[line] = mix(!tied);
            self.path.push(line as u8);
            let resumed = self.explore(singled_out)?;
            self.path.pop();
            if resumed < depth {
                return Ok(resumed);
            }
        }
        Ok(depth)
    }

    /// A leaf like an earlier one shows a symmetry, which maps the branch where their paths part
    /// onto one that has been searched. So the rest of this branch is skipped. Without that, 16 empty
    /// rows would be tried in every order.
    fn visit_leaf(&mut self, colours: &Colours) -> Result<usize, OutOfBudget> {
        let (shape, size) = (self.puzzle.shape(), self.puzzle.size());
        self.meter.spend(8 * shape.cell_count() as u64)?;
        let (height, width) = shape.chute_sizes();
        let rows = places(&colours[..size], height);
        let cols = places(&colours[size..2 * size], width);
        let leaf = Arrangement::relabelled(self.puzzle, Transform { rows, cols, ..self.view });
        let mut resumed = self.path.len();
        if !self.path.is_empty() {
            // The colours say in which order the lines were singled out.
            let history = total(&colours[..2 * size]);
            let add = |hash: Colour, cell: &DigitSet| mix(hash ^ Colour::from(cell.mask()));
            let hash = [history, !history].map(|seed| leaf.cells.iter().fold(mix(seed), add));
            match self.leaves.entry(hash) {
                Entry::Occupied(earlier) => {
                    resumed =
                        earlier.get().iter().zip(&self.path).take_while(|(a, b)| a == b).count();
                }
                Entry::Vacant(first) => _ = first.insert(self.path.clone()),
            }
        }
        if self.least.as_ref().is_none_or(|least| leaf.cells < least.cells) {
            *self.least = Some(leaf);
        }
        Ok(resumed)
    }

    fn refine(&mut self, colours: &mut Colours) -> Result<(), OutOfBudget> {
        let (size, mut known) = (self.puzzle.size(), 0);
        let (height, width) = self.puzzle.shape().chute_sizes();
        loop {
            let (mut next, mut work) = (*colours, 12 * size);
            for &Clue { row, col, digits } in &self.clues {
                let digits = || digits.iter().map(|digit| 2 * size + digit.index());
                let contents = digits().fold(0, |sum: Colour, at| sum.wrapping_add(colours[at]));
                let own = mix(colours[row].wrapping_add(colours[col]).wrapping_add(contents));
                for at in [row, col].into_iter().chain(digits()) {
                    next[at] = next[at].wrapping_add(own);
                    work += 1;
                }
            }
            self.meter.spend(work as u64)?;
            *colours = next.map(mix);
            let (rows, cols) = colours[..2 * size].split_at_mut(size);
            for chute in rows.chunks_mut(height).chain(cols.chunks_mut(width)) {
                let shared = mix(total(chute));
                chute.iter_mut().for_each(|line| *line = mix(line.wrapping_add(shared)));
            }
            let distinct = sorted(&colours[..3 * size]).chunk_by(|a, b| a == b).count();
            if distinct <= known || distinct == 3 * size {
                return Ok(());
            }
            known = distinct;
        }
    }
}

/// The colour that most lines share, if any two do. Singling out one of those tells the most.
fn commonest_tie(lines: &[Colour]) -> Option<Colour> {
    let sorted = sorted(lines);
    let largest = sorted.chunk_by(|a, b| a == b).max_by_key(|tied| tied.len())?;
    (largest.len() > 1).then_some(largest[0])
}

/// Where each line goes: chutes in the order of their colours, and so the lines within each.
fn places(lines: &[Colour], chute: usize) -> Permutation {
    let chutes = Vec::from_iter(lines.chunks(chute).map(total));
    let mut order = Vec::from_iter(0..lines.len());
    order.sort_by_key(|&line| (chutes[line / chute], line / chute, lines[line]));
    let mut places = Transform::identity().rows;
    for (place, line) in (0..).zip(order) {
        places[line] = place;
    }
    places
}

fn sorted(colours: &[Colour]) -> Vec<Colour> {
    let mut sorted = colours.to_vec();
    sorted.sort_unstable();
    sorted
}

/// One colour for several, in whatever order they come.
fn total(colours: &[Colour]) -> Colour {
    colours.iter().fold(0, |sum, &colour| sum.wrapping_add(colour))
}

/// Scrambles bits the same way on every platform and in every release of Rust.
fn mix(value: u64) -> Colour {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = (value ^ value >> 32).wrapping_mul(ODD);
    let twice = (once ^ once >> 29).wrapping_mul(ODD);
    twice ^ twice >> 32
}
