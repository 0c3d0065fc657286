//! A plain model of a grid, with a plain solver, that shares no code with the product.

use std::fmt;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Layout;

/// Cells in reading order, 0 for a blank. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    pub layout: Layout,
    pub cells: Vec<u8>,
}

impl Square {
    pub fn parse(layout: Layout, line: &str) -> Self {
        let cells: Vec<_> =
            line.chars().map(|symbol| symbol.to_digit(36).unwrap_or(0) as u8).collect();
        assert_eq!(cells.len(), layout.size * layout.size, "{line}");
        Self { layout, cells }
    }

    /// From a line whose second word is its rules.
    pub fn with_rules(line: &'static str) -> Self {
        let words: Vec<_> = line.split(' ').collect();
        Self::parse(
            Layout::sized(words[0].len().isqrt(), words[1].trim_start_matches("rules=")),
            words[0],
        )
    }

    /// A random puzzle with one solution. It has `least_clues` clues, or else is minimal.
    /// Past 9×9, keep about half of the clues, or the plain solver is slow.
    pub fn random(layout: Layout, least_clues: usize, rng: &mut impl Rng) -> Self {
        let mut square = Self::random_full(layout, rng);
        let mut order: Vec<_> = (0..square.cells.len()).collect();
        order.shuffle(rng);
        let peers = layout.peers();
        for cell in order {
            if square.clues() > least_clues {
                let digit = std::mem::take(&mut square.cells[cell]);
                if square.clone().count(square.digits_left(&peers), &peers, &[], 2) > 1 {
                    square.cells[cell] = digit;
                }
            }
        }
        square
    }

    fn random_full(layout: Layout, rng: &mut impl Rng) -> Self {
        let (size, peers) = (layout.size, layout.peers());
        if let (Some((rows, cols)), 10..) = (layout.boxes, size) {
            let digit = |cell| (cell / size % rows * cols + cell / size / rows + cell) % size + 1;
            return Self {
                layout,
                cells: (0..size * size).map(|cell| digit(cell) as u8).collect(),
            }
            .turned(rng);
        }
        loop {
            let mut square = Self { layout, cells: vec![0; size * size] };
            let mut left = square.digits_left(&peers);
            while let Some((cell, digits)) = square.tightest(&left).filter(|it| it.1 != 0) {
                let options: Vec<_> =
                    (1..=size as u8).filter(|digit| digits >> digit & 1 == 1).collect();
                square.cells[cell] = options[rng.random_range(0..options.len())];
                peers[cell].iter().for_each(|&peer| left[peer] &= !(1 << square.cells[cell]));
            }
            if square.clues() == size * size {
                return square;
            }
        }
    }

    pub fn clues(&self) -> usize {
        self.cells.iter().filter(|&&digit| digit != 0).count()
    }

    /// It knows houses, chess rules and cages.
    pub fn is_unique(&self) -> bool {
        let peers = self.layout.peers();
        let repeats = |cell: usize| {
            self.cells[cell] > 0 && peers[cell].iter().any(|&it| self.cells[it] == self.cells[cell])
        };
        !(0..self.cells.len()).any(repeats)
            && self.clone().count(self.digits_left(&peers), &peers, &self.layout.cages(), 2) == 1
    }

    /// For each cell, a bit for each digit that none of its peers has.
    fn digits_left(&self, peers: &[Vec<usize>]) -> Vec<u32> {
        let all = (2 << self.layout.size) - 2;
        let left =
            |own: &Vec<usize>| own.iter().fold(all, |left, &it| left & !(1 << self.cells[it]));
        peers.iter().map(left).collect()
    }

    /// The empty cell with the fewest digits left, and those digits.
    fn tightest(&self, left: &[u32]) -> Option<(usize, u32)> {
        let mut best: Option<(usize, u32)> = None;
        for cell in (0..self.cells.len()).filter(|&cell| self.cells[cell] == 0) {
            let digits = left[cell];
            if digits.count_ones() < 2 {
                return Some((cell, digits));
            }
            if best.is_none_or(|(_, fewest)| digits.count_ones() < fewest.count_ones()) {
                best = Some((cell, digits));
            }
        }
        best
    }

    fn count(
        &mut self,
        left: Vec<u32>,
        peers: &[Vec<usize>],
        cages: &[(Vec<usize>, usize)],
        limit: usize,
    ) -> usize {
        for (cells, total) in cages {
            let sum: usize = cells.iter().map(|&cell| usize::from(self.cells[cell])).sum();
            let empty = cells.iter().filter(|&&cell| self.cells[cell] == 0).count();
            if !(sum + empty..=sum + empty * self.layout.size).contains(total) {
                return 0;
            }
        }
        let Some((cell, digits)) = self.tightest(&left) else { return 1 };
        let mut found = 0;
        for digit in (1..=self.layout.size as u8).filter(|digit| digits >> digit & 1 == 1) {
            if found < limit {
                self.cells[cell] = digit;
                let mut left = left.clone();
                peers[cell].iter().for_each(|&peer| left[peer] &= !(1 << digit));
                found += self.count(left, peers, cages, limit - found);
            }
        }
        self.cells[cell] = 0;
        found
    }

    /// An equivalent puzzle: relabelled, with lines and chutes shuffled, and perhaps transposed.
    pub fn turned(&self, rng: &mut impl Rng) -> Self {
        assert!(self.layout.is_regular(), "other rules have other symmetries");
        let size = self.layout.size;
        let (height, width) = self.layout.boxes.unwrap_or((1, 1));
        let mut shuffle = |run: usize| {
            let mut runs: Vec<Vec<_>> =
                (0..size / run).map(|start| (start * run..(start + 1) * run).collect()).collect();
            runs.iter_mut().for_each(|run| run.shuffle(rng));
            runs.shuffle(rng);
            runs.concat()
        };
        let (rows, cols, digits) = (shuffle(height), shuffle(width), shuffle(1));
        let transpose = height == width && rng.random();
        let source = |cell: usize| match (rows[cell / size], cols[cell % size]) {
            (row, col) if transpose => self.cells[col * size + row],
            (row, col) => self.cells[row * size + col],
        };
        let relabel = |digit: u8| {
            digit.checked_sub(1).map_or(0, |index| digits[usize::from(index)] as u8 + 1)
        };
        Self { layout: self.layout, cells: (0..size * size).map(source).map(relabel).collect() }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |&digit: &u8| char::from(b".123456789ABCDEFGHIJKLMNOP"[usize::from(digit)]);
        f.write_str(&self.cells.iter().map(symbol).collect::<String>())
    }
}
