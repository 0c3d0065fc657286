//! A plain model of a killer's sums, that shares no code with the product.

use std::collections::BTreeSet;

use super::{Layout, Square, run};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub technique: &'static str,
    pub cells: Vec<usize>,
    pub total: usize,
    /// The cells of each house of its area.
    pub area: BTreeSet<Vec<usize>>,
}

impl Layout {
    /// Every cage, and the innies and outies of every area.
    pub fn sums(self) -> Vec<Sum> {
        let cages = self.cages();
        let cage = |(cells, total)| Sum { technique: "cage", cells, total, area: BTreeSet::new() };
        let mut sums: Vec<_> = cages.iter().cloned().map(cage).collect();
        for area in self.areas().into_iter().filter(|_| !cages.is_empty()) {
            let (own, whole) = (
                BTreeSet::from_iter(area.iter().flatten().copied()),
                area.len() * (1..=self.size).sum::<usize>(),
            );
            let joined = |test: &dyn Fn(&[usize]) -> bool| {
                let chosen = || cages.iter().filter(|cage| test(&cage.0));
                (
                    BTreeSet::from_iter(chosen().flat_map(|it| it.0.clone())),
                    chosen().map(|it| it.1).sum::<usize>(),
                )
            };
            let (inside, less) = joined(&|cells| cells.iter().all(|cell| own.contains(cell)));
            let (cover, more) = joined(&|cells| cells.iter().any(|cell| own.contains(cell)));
            let sum = |technique, cells: BTreeSet<_>, total| Sum {
                technique,
                cells: Vec::from_iter(cells),
                total,
                area: area.clone(),
            };
            sums.push(sum("innies", &own - &inside, whole - less));
            sums.extend(own.is_subset(&cover).then(|| sum("outies", &cover - &own, more - whole)));
        }
        sums
    }

    fn areas(self) -> Vec<BTreeSet<Vec<usize>>> {
        let mut areas: Vec<_> = self.houses().into_iter().map(|house| [house].into()).collect();
        for (lines, count) in
            ["row", "column"].iter().flat_map(|kind| (2..=self.size).map(move |it| (kind, it)))
        {
            areas.extend(
                self.houses_of(lines).windows(count).map(|run| run.iter().cloned().collect()),
            );
        }
        let boxes = ["box", "region"].map(|kind| self.houses_of(kind)).concat();
        for chosen in (0..1_u32 << boxes.len()).filter(|it| matches!(it.count_ones(), 2 | 3)) {
            areas.push(
                (0..boxes.len())
                    .filter(|at| chosen >> at & 1 == 1)
                    .map(|at| boxes[at].clone())
                    .collect(),
            );
        }
        areas
    }
}

impl Sum {
    /// With so many empty cells, if it counts then.
    pub fn score(&self, empty: usize) -> Option<usize> {
        (empty > 0 && (self.area.is_empty() || empty <= 4)).then(|| empty - 1 + self.area.len())
    }

    /// Each cell and digit that some filling uses. `digits` gives a cell's digit, or its candidates.
    pub fn used(
        &self,
        peers: &[Vec<usize>],
        digits: &dyn Fn(usize) -> Vec<u8>,
    ) -> BTreeSet<(usize, u8)> {
        let mut partial: Vec<Vec<(usize, u8)>> = vec![Vec::new()];
        let total =
            |filling: &[(usize, u8)]| filling.iter().map(|it| usize::from(it.1)).sum::<usize>();
        for &cell in &self.cells {
            let (own, mut longer) = (digits(cell), Vec::new());
            for filling in &partial {
                let is_free = |digit: &&u8| {
                    filling.iter().all(|it| it.1 != **digit || !peers[cell].contains(&it.0))
                };
                longer.extend(
                    own.iter()
                        .filter(is_free)
                        .map(|&digit| [&filling[..], &[(cell, digit)]].concat()),
                );
            }
            longer.retain(|filling| total(filling) <= self.total);
            partial = longer;
        }
        partial.into_iter().filter(|filling| total(filling) == self.total).flatten().collect()
    }
}

/// Requests that between them have each rule that is not a house, alone and with others.
pub const TIED: [&str; 12] = [
    "--rules killer --band beginner --size 6 -n2",
    "--rules killer --size 4 -n4",
    "--rules killer --size 5 -n4",
    "--rules killer --size 6 --grade 2..7 -n8",
    "--rules killer --size 6 --grade 8..12 -n4",
    "--rules killer --grade 1..8 -n2",
    "--rules killer+diagonal+anti-king --size 8 --clues 2 --grade 2..4",
    "--rules killer+jigsaw+non-consecutive --size 7 --grade 1..8",
    "--rules anti-knight --grade 4..12 -n3",
    "--rules anti-king --size 6 --grade 2..12 -n6",
    "--rules non-consecutive --size 6 --grade 2..12 -n6",
    "--rules anti-knight+non-consecutive --grade 4..8",
];

/// The puzzles that the binary makes for a request.
pub fn generated(request: &str) -> Vec<Square> {
    let made =
        run(&[&["generate", "--seed=1"], &Vec::from_iter(request.split(' '))[..]].concat(), "");
    assert_eq!(made.code, 0, "{request}: {}", made.stderr);
    made.stdout.leak().lines().map(Square::with_rules).collect()
}
