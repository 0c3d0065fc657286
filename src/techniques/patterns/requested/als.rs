//! Almost locked sets: cells of one house with one more digit than cells. A set that loses a digit
//! uses all the others. A digit *links* two sets if all its places in one see all those in the other.

use std::collections::HashSet;

use super::{Finds, Formation};
use crate::board::{Candidate, Cell, CellBits, Digit, DigitSet, Grid, House, Member};
use crate::budget::{Meter, OutOfBudget};
use crate::sorting::Sorting;
use crate::techniques::Pattern;

/// Past 9×9, the sets of more cells than this are too many to try.
const LARGEST_ON_A_LARGE_GRID: usize = 4;
const WORD: usize = CellBits::CAPACITY;

/// A bit for each cell, in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CellSet<const WORDS: usize>([CellBits; WORDS]);

impl<const WORDS: usize> CellSet<WORDS> {
    fn of(grid: &Grid, cells: impl Iterator<Item = Cell>) -> Self {
        let mut words = [CellBits::EMPTY; WORDS];
        for at in cells.map(|cell| grid.shape().index_of(cell)) {
            words[at / WORD] = words[at / WORD] | CellBits::only(at % WORD);
        }
        Self(words)
    }

    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn is_empty(self) -> bool {
        self.0 == [CellBits::EMPTY; WORDS]
    }

    fn candidates(self, grid: &Grid, digit: Digit) -> impl Iterator<Item = Candidate> {
        let numbers =
            (0..WORDS).flat_map(move |at| self.0[at].iter().map(move |it| WORD * at + it));
        numbers.map(move |at| grid.shape().cell(at).with(digit))
    }
}

struct Set<const WORDS: usize> {
    house: House,
    cells: Vec<Cell>,
    digits: DigitSet,
    /// By digit: its places in the set, and its places elsewhere that see all of those.
    places: Vec<CellSet<WORDS>>,
    seers: Vec<CellSet<WORDS>>,
}

impl<const WORDS: usize> Set<WORDS> {
    fn links(&self, other: &Self) -> DigitSet {
        let is_link = |digit: &Digit| {
            let places = other.places[digit.index()];
            places.and(self.seers[digit.index()]) == places
        };
        (self.digits & other.digits).iter().filter(is_link).collect()
    }

    /// What goes if, for each of these digits, this set or the other has it.
    fn removals(&self, other: &Self, digits: DigitSet, grid: &Grid) -> Vec<Candidate> {
        let seers = |digit: Digit| self.seers[digit.index()].and(other.seers[digit.index()]);
        let lost = digits.iter().filter(|&digit| !seers(digit).is_empty());
        lost.flat_map(|digit| seers(digit).candidates(grid, digit)).collect()
    }
}

pub(super) fn search(
    wanted: Pattern,
    grid: &Grid,
    meter: &mut Meter,
    finds: &mut Finds,
) -> Result<(), OutOfBudget> {
    match grid.shape().cell_count() {
        ..=WORD => search_with::<1>(wanted, grid, meter, finds),
        _ => search_with::<5>(wanted, grid, meter, finds),
    }
}

fn search_with<const WORDS: usize>(
    wanted: Pattern,
    grid: &Grid,
    meter: &mut Meter,
    finds: &mut Finds,
) -> Result<(), OutOfBudget> {
    let sets = all_sets::<WORDS>(grid);
    let mut add = |removals, sets: &[&Set<WORDS>], links: &[Digit]| {
        let part = |set: &&Set<WORDS>| (set.house, set.cells.clone());
        let formation =
            || Formation::Sets { sets: sets.iter().map(part).collect(), links: links.into() };
        // Sets that share cells are harder to see.
        let cells = || sets.iter().flat_map(|set| &set.cells);
        let size = cells().map(|own| cells().filter(|&other| other == own).count().pow(2)).sum();
        finds.add(removals, size, formation);
        finds.are_enough()
    };
    for (at, own) in sets.iter().enumerate() {
        let others = if wanted == Pattern::AlsXz { &sets[..at] } else { &sets[..] };
        let linked = others.iter().map(|other| (other, own.links(other)));
        let linked: Vec<_> = linked.filter(|(_, links)| !links.is_empty()).collect();
        meter.spend((others.len() * WORDS) as u64)?;
        for (index, &(first, links)) in linked.iter().enumerate() {
            if wanted == Pattern::AlsXz {
                let removals = xz(grid, first, own, links);
                if !removals.is_empty() && add(removals, &[first, own], &Vec::from_iter(links)) {
                    return Ok(());
                }
                continue;
            }
            meter.spend((index * WORDS) as u64)?;
            for &(second, its_links) in &linked[..index] {
                for (x, y) in
                    links.iter().flat_map(|x| its_links.without(x).iter().map(move |y| (x, y)))
                {
                    let shared = (first.digits & second.digits).without(x).without(y);
                    let removals = first.removals(second, shared, grid);
                    if !removals.is_empty() && add(removals, &[first, second, own], &[x, y]) {
                        return Ok(());
                    }
                }
            }
        }
    }
    Ok(())
}

/// With one link, one set or the other is locked. With two, both are.
fn xz<const WORDS: usize>(
    grid: &Grid,
    a: &Set<WORDS>,
    b: &Set<WORDS>,
    links: DigitSet,
) -> Vec<Candidate> {
    let shared = a.digits & b.digits;
    let holds_both = |house| {
        a.cells.iter().chain(&b.cells).all(|&it| grid.shape().houses_of(it).any(|own| own == house))
    };
    match links.len() {
        1 => a.removals(b, shared - links, grid),
        // Within one house, that is only a naked set.
        _ if grid.shape().houses_of(a.cells[0]).any(holds_both) => Vec::new(),
        _ => [(a, b, links), (a, a, a.digits - links), (b, b, b.digits - links)]
            .iter()
            .flat_map(|&(one, other, digits)| one.removals(other, digits, grid))
            .collect(),
    }
}

/// The smallest first.
fn all_sets<const WORDS: usize>(grid: &Grid) -> Vec<Set<WORDS>> {
    let shape = grid.shape();
    let largest = if shape.size() > 9 { LARGEST_ON_A_LARGE_GRID } else { shape.size() };
    let peers_of = |cell| CellSet::of(grid, shape.cells().filter(|&it| shape.sees(cell, it)));
    let peers: Vec<CellSet<WORDS>> = shape.cells().map(peers_of).collect();
    let places_of = |digit| CellSet::of(grid, shape.cells().filter(|it| grid.has(it.with(digit))));
    let live: Vec<CellSet<WORDS>> = shape.digits().iter().map(places_of).collect();
    let (mut sets, mut seen) = (Vec::new(), HashSet::new());
    for house in shape.houses() {
        let mut choices = vec![(Vec::new(), DigitSet::EMPTY)];
        for cell in shape.cells_of(house).filter(|&cell| !grid.candidates(cell).is_empty()) {
            let with = |(cells, digits): &(Vec<Cell>, DigitSet)| {
                let digits = *digits | grid.candidates(cell);
                (digits.len() <= largest + 1).then(|| ([&cells[..], &[cell]].concat(), digits))
            };
            choices.extend(Vec::from_iter(choices.iter().filter_map(with)));
        }
        for (cells, digits) in choices {
            let all = CellSet::<WORDS>::of(grid, cells.iter().copied());
            if digits.len() != cells.len() + 1 || !seen.insert(all) {
                continue;
            }
            let seers = |digit: Digit| {
                let holders = cells.iter().filter(|cell| grid.has(cell.with(digit)));
                holders.fold(live[digit.index()], |all, &it| all.and(peers[shape.index_of(it)]))
            };
            let places = live.iter().map(|live| live.and(all)).collect();
            let seers = shape.digits().iter().map(seers).collect();
            sets.push(Set { house, cells, digits, places, seers });
        }
    }
    sets.order_by(|set| set.cells.len());
    sets
}
