//! Drawing the consequences of a guess: singles, and what each equation allows.

use super::equations::{self, Equation, Group, MOST_IN_SEVERAL};
use super::totals::{TABLES, Tables, TotalSet, members};
use crate::board::cages::MAX_CAGED_SIZE;
use crate::board::fillings::ByCell;
use crate::board::{CellBits, DigitSet, Puzzle, Shape, Sums, Total};

const MAX_CELLS: usize = MAX_CAGED_SIZE * MAX_CAGED_SIZE;
const WORDS: usize = 4;
/// A subtracted digit is added as this less itself, so that no total is negative.
const COMPLEMENT: usize = MAX_CAGED_SIZE + 1;

/// A bit for each house, and then for each equation.
type Agenda = [u64; WORDS];

#[derive(Clone, Copy)]
pub struct State {
    /// By cell: the mask of its candidates.
    masks: [u16; MAX_CELLS],
    /// What has a cell that has changed since it was last looked at.
    agenda: Agenda,
    /// The cells whose digit has yet to leave their peers, and those of them that have one candidate.
    pub open: CellBits,
    singles: CellBits,
}

impl State {
    #[inline(always)]
    pub fn digits(&self, cell: usize) -> DigitSet {
        DigitSet::from_mask(self.masks[cell].into())
    }
}

/// The cells of a group that have several candidates.
#[derive(Clone, Copy, Default)]
struct OpenGroup {
    cells: [u8; MAX_CAGED_SIZE],
    len: usize,
    /// All their candidates.
    digits: DigitSet,
    /// What they can make, and what the other cells do.
    totals: TotalSet,
    settled: Total,
}

pub struct Model<'a> {
    shape: &'a Shape,
    sums: &'a Sums,
    tables: &'static Tables,
    houses: Vec<Vec<u8>>,
    equations: Vec<Equation>,
    /// By cell: its peers, and its houses and equations.
    peers: Vec<Vec<u8>>,
    watchers: [Agenda; MAX_CELLS],
}

impl<'a> Model<'a> {
    pub fn new(shape: &'a Shape, sums: &'a Sums) -> Self {
        let list = |cells: CellBits| Vec::from_iter(cells.iter().map(|cell| cell as u8));
        let houses: Vec<_> = sums.areas(1).into_iter().map(|house| house.cells).collect();
        let (mut equations, mut watchers) = (equations::all(shape, sums), [[0; WORDS]; MAX_CELLS]);
        equations.truncate(64 * WORDS - houses.len());
        for (number, cells) in houses.iter().chain(equations.iter().map(|it| &it.cells)).enumerate()
        {
            cells.iter().for_each(|cell| watchers[cell][number / 64] |= 1 << (number % 64));
        }
        let peers = (0..shape.cell_count()).map(|cell| list(sums.peers(cell))).collect();
        let houses = houses.into_iter().map(list).collect();
        Self { shape, sums, tables: &TABLES, houses, equations, peers, watchers }
    }

    /// By cell. Those in many short equations are the likeliest to matter.
    pub fn first_weights(&self) -> Vec<f32> {
        let mut weights = vec![0.1; self.shape.cell_count()];
        for Equation { cells, .. } in &self.equations {
            cells.iter().for_each(|cell| weights[cell] += 4.0 / cells.len().pow(2) as f32);
        }
        weights
    }

    pub fn start(&self, puzzle: &Puzzle) -> Option<State> {
        let (open, singles) = ((0..self.shape.cell_count()).collect(), CellBits::EMPTY);
        let mut state = State { masks: [u16::MAX; MAX_CELLS], agenda: [0; WORDS], open, singles };
        for (index, cell) in self.shape.cells().enumerate() {
            self.keep(&mut state, index, puzzle.allowed(cell))?;
        }
        Some(state)
    }

    pub fn narrowed(&self, mut state: State, cell: usize, digits: DigitSet) -> Option<State> {
        self.keep(&mut state, cell, digits).map(|()| state)
    }

    /// Leaves a cell only these digits. It fails if that is none.
    #[inline(always)]
    fn keep(&self, state: &mut State, cell: usize, digits: DigitSet) -> Option<()> {
        let mask = state.masks[cell] & digits.mask() as u16;
        if mask != state.masks[cell] {
            if mask == 0 {
                return None;
            }
            state.masks[cell] = mask;
            state.agenda =
                std::array::from_fn(|word| state.agenda[word] | self.watchers[cell][word]);
            if mask.is_power_of_two() {
                state.singles = state.singles | CellBits::only(cell);
            }
        }
        Some(())
    }

    /// Goes on until nothing more follows. At a contradiction, it gives the cells involved.
    #[inline(always)]
    pub fn settle(&self, state: &mut State) -> Result<(), CellBits> {
        loop {
            while let Some(cell) = state.singles.first() {
                self.fill(state, cell).map_err(|peer| CellBits::from_iter([cell, peer]))?;
            }
            let Some(word) = state.agenda.iter().position(|&word| word != 0) else { return Ok(()) };
            let bit = state.agenda[word].trailing_zeros() as usize;
            if let Some(house) = self.houses.get(64 * word + bit) {
                state.agenda[word] &= !(1 << bit);
                self.hidden_singles(state, house)
                    .ok_or_else(|| house.iter().map(|&it| it.into()).collect::<CellBits>())?;
            } else {
                let equation = &self.equations[64 * word + bit - self.houses.len()];
                self.apply(state, equation).ok_or(equation.cells)?;
                // Its own changes seldom lead it to more, but the digits that it settles must add up.
                if (state.singles & equation.cells).is_empty() {
                    state.agenda[word] &= !(1 << bit);
                }
            }
        }
    }

    /// It fails with a cell that it leaves empty.
    #[inline(always)]
    fn fill(&self, state: &mut State, cell: usize) -> Result<(), usize> {
        let (own, all) = (state.digits(cell), self.shape.digits());
        (state.singles, state.open) =
            (state.singles - CellBits::only(cell), state.open - CellBits::only(cell));
        for peer in self.peers[cell].iter().map(|&peer| usize::from(peer)) {
            self.keep(state, peer, all - own).ok_or(peer)?;
        }
        let beside = DigitSet::from_mask(own.mask() << 1 | own.mask() >> 1);
        for &neighbour in self.shape.neighbours(self.shape.cell(cell)) {
            let neighbour = self.shape.index_of(neighbour);
            self.keep(state, neighbour, all - beside).ok_or(neighbour)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn hidden_singles(&self, state: &mut State, house: &[u8]) -> Option<()> {
        let [mut once, mut twice, mut filled] = [DigitSet::EMPTY; 3];
        for digits in house.iter().map(|&cell| state.digits(cell.into())) {
            (once, twice) = (once | digits, twice | (once & digits));
            filled = filled | digits.sole().map_or(DigitSet::EMPTY, |_| digits);
        }
        if once != self.shape.digits() {
            return None;
        }
        for digit in once - twice - filled {
            let cell = house.iter().find(|&&cell| state.digits(cell.into()).contains(digit))?;
            self.keep(state, (*cell).into(), DigitSet::only(digit))?;
        }
        Some(())
    }

    #[inline(always)]
    fn open_group(&self, state: &State, group: &Group) -> OpenGroup {
        let (mut open, mut least, mut most) = (OpenGroup::default(), 0, 0);
        for &cell in &group.cells {
            let digits = state.digits(cell.into());
            let (lowest, highest) =
                (digits.mask().trailing_zeros() + 1, 32 - digits.mask().leading_zeros());
            if lowest == highest {
                open.settled += lowest as Total;
            } else {
                (open.cells[open.len], open.digits) = (cell, open.digits | digits);
                (open.len, least, most) = (open.len + 1, least + lowest, most + highest);
            }
        }
        let between = TotalSet::MAX >> (63 - most.min(63)) & TotalSet::MAX << least.min(63);
        OpenGroup { totals: self.tables.totals(open.digits, open.len) & between, ..open }
    }

    /// Leaves each group the totals that the others can complete.
    #[inline(always)]
    fn apply(&self, state: &mut State, equation: &Equation) -> Option<()> {
        if let [only @ Group { is_subtracted: false, .. }] = &equation.groups[..] {
            let open = self.open_group(state, only);
            let total = TotalSet::checked_shl(1, (equation.total - open.settled) as u32)?;
            return self.limit(state, &open, open.totals & total);
        }
        let turned = |group: &Group, open: &OpenGroup, totals: TotalSet| match group.is_subtracted {
            true => totals.reverse_bits() >> (63 - COMPLEMENT * open.len),
            false => totals,
        };
        // Each group, with what those before it can make.
        let mut opens = [(OpenGroup::default(), 0); MOST_IN_SEVERAL];
        let (mut total, mut before) = (equation.total, 1);
        for (group, place) in equation.groups.iter().zip(&mut opens) {
            let open = self.open_group(state, group);
            total += if group.is_subtracted {
                open.settled + (COMPLEMENT * open.len) as Total
            } else {
                -open.settled
            };
            *place = (open, before);
            before =
                members(turned(group, &open, open.totals)).fold(0, |all, it| all | before << it);
        }
        let mut needed = TotalSet::checked_shl(1, total as u32).filter(|it| it & before != 0)?;
        for (group, (open, before)) in equation.groups.iter().zip(&opens).rev() {
            let (own, mut usable, mut rest) = (turned(group, open, open.totals), 0, 0);
            for total in members(own) {
                let left = needed >> total & before;
                (usable, rest) = (usable | TotalSet::from(left != 0) << total, rest | left);
            }
            needed = rest;
            if usable != own {
                self.limit(state, open, turned(group, open, usable))?;
            }
        }
        Some(())
    }

    /// Leaves a group the digits of the combinations that make one of these totals. A digit that is
    /// in all of them leaves the cells that see all its places.
    #[inline(always)]
    fn limit(&self, state: &mut State, group: &OpenGroup, totals: TotalSet) -> Option<()> {
        let cells = || group.cells[..group.len].iter().map(|&cell| usize::from(cell));
        match group.len {
            0 => return (totals != 0).then_some(()),
            1 => {
                return self.keep(
                    state,
                    group.cells[0].into(),
                    DigitSet::from_mask((totals >> 1) as u32),
                );
            }
            _ => {}
        }
        let (mut own, mut usable, mut needed) =
            (ByCell::default(), ByCell::default(), group.digits);
        own.iter_mut().zip(cells()).for_each(|(digits, cell)| *digits = state.digits(cell));
        for total in members(totals) {
            for &digits in self.tables.combinations(group.len, total) {
                if (digits - group.digits).is_empty()
                    && add_fit(&own[..group.len], digits, &mut usable)
                {
                    needed = needed & digits;
                }
            }
        }
        cells().zip(usable).try_for_each(|(cell, digits)| self.keep(state, cell, digits))?;
        for digit in needed {
            let places = cells().zip(usable).filter(|(_, digits)| digits.contains(digit));
            let seers = places.fold(state.open, |all, (cell, _)| all & self.sums.peers(cell));
            let others = self.shape.digits().without(digit);
            seers.iter().try_for_each(|cell| self.keep(state, cell, others))?;
        }
        Some(())
    }
}

/// Adds to `usable` what each cell may take of one combination, as far as singles tell. Returns
/// false if they tell that it does not fit.
#[inline(always)]
fn add_fit(cells: &[DigitSet], combination: DigitSet, usable: &mut ByCell) -> bool {
    let is_single = |digits: DigitSet| digits.mask() & digits.mask().wrapping_sub(1) == 0;
    let ([mut once, mut twice, mut taken], mut fits) = ([DigitSet::EMPTY; 3], true);
    for digits in cells.iter().map(|&digits| digits & combination) {
        (once, twice) = (once | digits, twice | (once & digits));
        if is_single(digits) {
            fits &= !(digits - taken).is_empty();
            taken = taken | digits;
        }
    }
    if !fits {
        return false;
    }
    for (usable, digits) in usable.iter_mut().zip(cells.iter().map(|&digits| digits & combination))
    {
        *usable = *usable
            | match digits - twice {
                _ if is_single(digits) => digits,
                hidden if !hidden.is_empty() => hidden,
                _ => digits - taken,
            };
    }
    true
}
