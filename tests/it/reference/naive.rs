//! A deliberately naive grader. It reads the scale's rules literally, takes one cheapest step at a
//! time, and shares no code with the product.

use std::collections::{BTreeSet, HashSet};
use std::iter::repeat;

use crate::support::{Square, Sum};

/// A cell and a digit.
type Mark = (usize, u8);
type Finder<'a> = Box<dyn Fn(&Position) -> Option<Move> + 'a>;

const SUMS: [&str; 3] = ["cage", "innies", "outies"];

enum Move {
    Fill(Mark),
    Remove(Vec<Mark>),
}

/// The grade and technique, unless the puzzle needs a chain of more than `most_steps`.
pub fn grade(
    square: &Square,
    most_steps: usize,
    allowed: impl Fn(&str) -> bool,
) -> Option<(usize, String)> {
    let rules = Rules::new(square);
    let mut ladder = rules.ladder(most_steps);
    ladder.retain(|(score, name, _)| allowed(name) && *score < 4 * (most_steps + 1));
    let mut position = rules.start(square);
    let mut top = 0;
    while position.marks.iter().any(|digits| !digits.is_empty()) {
        let (rung, step) = ladder
            .iter()
            .enumerate()
            .find_map(|(rung, (.., find))| Some((rung, find(&position)?)))?;
        top = top.max(rung);
        rules.apply(&mut position, step);
    }
    Some((ladder[top].0, ladder[top].1.clone()))
}

/// The grade of a puzzle that needs one level of nesting at most, or 0 if it needs none.
pub fn nested_grade(square: &Square) -> usize {
    let rules = Rules::new(square);
    let (patterns, mut at, mut inner_steps) = (rules.ladder(0), rules.start(square), 0);
    while at.live().next().is_some() {
        let failing = |steps| {
            let fails = |&mark: &Mark| rules.breaks(&at, mark, steps);
            at.live().find(fails).map(|mark| Move::Remove(vec![mark]))
        };
        let pattern = patterns.iter().find_map(|(.., find)| find(&at));
        match pattern.or_else(|| failing(0)).or_else(|| failing(inner_steps)) {
            Some(step) => rules.apply(&mut at, step),
            None => inner_steps += 1,
        }
    }
    if inner_steps == 0 { 0 } else { 1000 + 4 * inner_steps }
}

/// The naked and hidden singles that the givens leave.
pub fn singles(square: &Square) -> Vec<Mark> {
    let rules = Rules::new(square);
    rules
        .groups(&rules.start(square))
        .into_iter()
        .filter(|group| group.len() == 1)
        .flatten()
        .collect()
}

/// A bit for each digit, so that a position is cheap to copy.
#[derive(Clone, Copy)]
struct Digits(u32);

impl Digits {
    fn contains(self, digit: u8) -> bool {
        self.0 >> digit & 1 == 1
    }

    fn iter(self) -> impl Iterator<Item = u8> {
        (1..32 - self.0.leading_zeros() as u8).filter(move |&digit| self.contains(digit))
    }

    fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// Each cell's candidates. A filled cell has none.
#[derive(Clone)]
struct Position {
    marks: Vec<Digits>,
    filled: Vec<Digits>,
}

impl Position {
    fn has(&self, (cell, digit): Mark) -> bool {
        self.marks[cell].contains(digit)
    }

    fn live(&self) -> impl Iterator<Item = Mark> {
        let cells = self.marks.iter().enumerate();
        cells.flat_map(|(cell, digits)| digits.iter().map(move |digit| (cell, digit)))
    }

    fn remove(&mut self, (cell, digit): Mark) {
        self.marks[cell].0 &= !(1 << digit);
    }

    fn places(&self, house: &[usize], digit: u8) -> Vec<usize> {
        house.iter().copied().filter(|&cell| self.has((cell, digit))).collect()
    }

    fn removal(&self, marks: impl Iterator<Item = Mark>) -> Option<Move> {
        let live: Vec<_> = marks.filter(|&mark| self.has(mark)).collect();
        (!live.is_empty()).then_some(Move::Remove(live))
    }
}

struct Rules {
    size: usize,
    houses: Vec<Vec<usize>>,
    /// Or regions.
    boxes: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
    neighbours: Vec<Vec<usize>>,
    sums: Vec<Sum>,
}

impl Rules {
    fn new(square: &Square) -> Self {
        Self {
            size: square.layout.size,
            houses: square.layout.houses(),
            boxes: ["box", "region"].map(|kind| square.layout.houses_of(kind)).concat(),
            peers: square.layout.peers(),
            neighbours: (0..square.cells.len()).map(|it| square.layout.neighbours(it)).collect(),
            sums: square.layout.sums(),
        }
    }

    fn ladder(&self, most_steps: usize) -> Vec<(usize, String, Finder<'_>)> {
        let set = |kind: &str, n: usize| match ["single", "pair", "triple", "quad"].get(n - 1) {
            Some(name) => format!("{kind}-{name}"),
            None => format!("{kind}-{n}-set"),
        };
        let fish = |n: usize| {
            ["x-wing", "swordfish", "jellyfish"]
                .get(n - 2)
                .map_or(format!("{n}-fish"), |&name| name.into())
        };
        let mut ladder: Vec<(usize, String, Finder)> = vec![
            (4, "locked-candidates".into(), Box::new(|at| self.locked(at))),
            (6, "block-x-wing".into(), Box::new(|at| self.block_x_wing(at))),
            (6, fish(2), Box::new(|at| self.fish(at, 2))),
            (7, "xy-wing".into(), Box::new(|at| self.wing(at, 2))),
            (10, "xyz-wing".into(), Box::new(|at| self.wing(at, 3))),
        ];
        for n in 1..=self.size / 2 {
            ladder.push((2 * n - 2, set("naked", n), Box::new(move |at| self.naked(at, n))));
            ladder.push((2 * n - 1, set("hidden", n), Box::new(move |at| self.hidden(at, n))));
        }
        for n in 3..=self.size / 2 {
            ladder.push((3 * n, fish(n), Box::new(move |at| self.fish(at, n))));
        }
        for (score, name) in (0..=12).flat_map(|score| SUMS.map(|name| (score, name))) {
            ladder.push((score, name.into(), Box::new(move |at| self.sum(at, name, score))));
        }
        for n in 1..=most_steps {
            ladder.push((4 * n, "forcing-chain".into(), Box::new(move |at| self.chain(at, n))));
        }
        // Within a score, the rungs of a 9×9 come before those that larger grids add.
        ladder.sort_by_key(|(score, name, _)| {
            (
                *score,
                name == "forcing-chain",
                SUMS.contains(&name.as_str()),
                name.ends_with("-set") || name.ends_with("-fish"),
            )
        });
        ladder
    }

    fn digits(&self) -> Vec<u8> {
        (1..=self.size as u8).collect()
    }

    fn start(&self, square: &Square) -> Position {
        let all = Digits(self.digits().into_iter().map(|digit| 1 << digit).sum());
        let cells = self.size * self.size;
        let mut position = Position { marks: vec![all; cells], filled: vec![Digits(0); cells] };
        for (cell, &digit) in square.cells.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            self.fill(&mut position, (cell, digit));
        }
        position
    }

    fn apply(&self, at: &mut Position, step: Move) {
        match step {
            Move::Fill(mark) => self.fill(at, mark),
            Move::Remove(marks) => marks.into_iter().for_each(|mark| at.remove(mark)),
        }
    }

    fn fill(&self, at: &mut Position, (cell, digit): Mark) {
        (at.marks[cell], at.filled[cell]) = (Digits(0), Digits(1 << digit));
        for &neighbour in &self.neighbours[cell] {
            [digit - 1, digit + 1].into_iter().for_each(|digit| at.remove((neighbour, digit)));
        }
        self.peers[cell].iter().for_each(|&peer| at.remove((peer, digit)));
    }

    fn naked(&self, at: &Position, n: usize) -> Option<Move> {
        self.houses.iter().find_map(|house| {
            let may_belong = |&cell: &usize| (1..=n).contains(&at.marks[cell].len());
            let empty: Vec<_> = house.iter().copied().filter(may_belong).collect();
            choose(&empty, n).into_iter().find_map(|cells| {
                let digits: BTreeSet<_> =
                    cells.iter().flat_map(|&cell| at.marks[cell].iter()).collect();
                let others = house.iter().filter(|cell| !cells.contains(cell));
                match digits.len() {
                    count if count != n => None,
                    1 => Some(Move::Fill((cells[0], *digits.first()?))),
                    _ => at.removal(
                        others.flat_map(|&cell| digits.iter().map(move |&digit| (cell, digit))),
                    ),
                }
            })
        })
    }

    fn hidden(&self, at: &Position, n: usize) -> Option<Move> {
        self.houses.iter().find_map(|house| {
            let missing: Vec<_> = self
                .digits()
                .into_iter()
                .filter(|&digit| !at.places(house, digit).is_empty())
                .collect();
            let mut narrow = missing.clone();
            narrow.retain(|&digit| at.places(house, digit).len() <= n);
            choose(&narrow, n).into_iter().find_map(|digits| {
                let cells: BTreeSet<_> =
                    digits.iter().flat_map(|&digit| at.places(house, digit)).collect();
                let others = missing.iter().filter(|digit| !digits.contains(digit));
                match cells.len() {
                    count if count != n => None,
                    1 => Some(Move::Fill((*cells.first()?, digits[0]))),
                    _ => at.removal(
                        others.flat_map(|&digit| cells.iter().map(move |&cell| (cell, digit))),
                    ),
                }
            })
        })
    }

    /// If in the `base` houses a digit fits only as many of the `cover` houses, which each of them
    /// crosses, it leaves the rest of those.
    fn confined(
        &self,
        at: &Position,
        base: &[Vec<usize>],
        cover: &[Vec<usize>],
        n: usize,
    ) -> Option<Move> {
        self.digits().into_iter().find_map(|digit| {
            let open: Vec<_> =
                base.iter().filter(|house| !at.places(house, digit).is_empty()).collect();
            choose(&open, n).into_iter().find_map(|chosen| {
                let inside: Vec<_> = chosen.iter().flat_map(|it| at.places(it, digit)).collect();
                let touched: Vec<_> = cover
                    .iter()
                    .filter(|house| inside.iter().any(|cell| house.contains(cell)))
                    .collect();
                let outside =
                    touched.iter().copied().flatten().filter(|cell| !inside.contains(cell));
                let crosses_all = |base: &&Vec<usize>| {
                    touched.iter().all(|cover| cover.iter().any(|cell| base.contains(cell)))
                };
                if touched.len() == n && chosen.iter().all(crosses_all) {
                    at.removal(outside.map(|&cell| (cell, digit)))
                } else {
                    None
                }
            })
        })
    }

    fn rows_columns_boxes(&self) -> [&[Vec<usize>]; 3] {
        [&self.houses[..self.size], &self.houses[self.size..2 * self.size], &self.boxes]
    }

    fn locked(&self, at: &Position) -> Option<Move> {
        let bases = self.houses.iter().flat_map(|base| self.digits().into_iter().zip(repeat(base)));
        bases.into_iter().find_map(|(digit, base)| {
            let places = at.places(base, digit);
            let holds_all = |cover: &&Vec<usize>| places.iter().all(|cell| cover.contains(cell));
            let covered = self.houses.iter().filter(|_| places.len() > 1).filter(holds_all);
            at.removal(covered.flatten().filter(|it| !base.contains(it)).map(|&it| (it, digit)))
        })
    }

    fn block_x_wing(&self, at: &Position) -> Option<Move> {
        let [rows, columns, boxes] = self.rows_columns_boxes();
        self.confined(at, rows, boxes, 2).or_else(|| self.confined(at, columns, boxes, 2))
    }

    fn fish(&self, at: &Position, n: usize) -> Option<Move> {
        let [rows, columns, _] = self.rows_columns_boxes();
        self.confined(at, rows, columns, n).or_else(|| self.confined(at, columns, rows, n))
    }

    fn wing(&self, at: &Position, pivot_size: usize) -> Option<Move> {
        let holds = |cell: usize, digits: &[u8]| {
            at.marks[cell].len() == digits.len()
                && digits.iter().all(|&digit| at.has((cell, digit)))
        };
        (0..at.marks.len()).filter(|&pivot| at.marks[pivot].len() == pivot_size).find_map(|pivot| {
            let pairs: Vec<_> = self.peers[pivot]
                .iter()
                .copied()
                .filter(|&cell| at.marks[cell].len() == 2)
                .collect();
            choose(&pairs, 2).into_iter().find_map(|mut cells| {
                let (first, second) = (at.marks[cells[0]], at.marks[cells[1]]);
                let z = first.iter().find(|&digit| second.contains(digit))?;
                let (x, y) = (
                    first.iter().find(|&digit| digit != z)?,
                    second.iter().find(|&digit| digit != z)?,
                );
                if x == y || !holds(pivot, &[x, y, z][..pivot_size]) {
                    return None;
                }
                cells.extend((pivot_size == 3).then_some(pivot));
                let seen = (0..at.marks.len())
                    .filter(|cell| cells.iter().all(|&part| self.peers[part].contains(cell)));
                at.removal(seen.map(|cell| (cell, z)))
            })
        })
    }

    fn used(&self, at: &Position, sum: &Sum) -> BTreeSet<Mark> {
        sum.used(&self.peers, &|cell| at.marks[cell].iter().chain(at.filled[cell].iter()).collect())
    }

    fn sum(&self, at: &Position, name: &str, score: usize) -> Option<Move> {
        let empty = |sum: &Sum| sum.cells.iter().filter(|&&it| at.filled[it].is_empty()).count();
        let mut sums = self
            .sums
            .iter()
            .filter(|it| it.technique == name && it.score(empty(it)) == Some(score));
        sums.find_map(|sum| {
            let used = self.used(at, sum);
            at.removal(at.live().filter(|mark| sum.cells.contains(&mark.0) && !used.contains(mark)))
        })
    }

    /// The candidates on which all of a cage's fillings agree, unless some cage has none.
    fn forced_by_cages(&self, at: &Position) -> Option<Vec<Mark>> {
        let mut forced = Vec::new();
        for cage in self.sums.iter().take_while(|sum| sum.technique == "cage") {
            let used = Some(self.used(at, cage)).filter(|used| !used.is_empty())?;
            let is_alone = |mark: &&Mark| used.iter().filter(|it| it.0 == mark.0).count() == 1;
            forced.extend(used.iter().filter(|&&mark| at.has(mark)).filter(is_alone));
        }
        Some(forced)
    }

    /// The candidates of each cell, and of each digit in each house.
    fn groups(&self, at: &Position) -> Vec<Vec<Mark>> {
        let of_cells = (0..at.marks.len())
            .map(|cell| at.marks[cell].iter().map(|digit| (cell, digit)).collect());
        let of_house = |house| {
            self.digits().into_iter().map(move |digit| {
                at.places(house, digit).into_iter().map(|cell| (cell, digit)).collect()
            })
        };
        let mut groups: Vec<Vec<Mark>> =
            of_cells.chain(self.houses.iter().flat_map(|house| of_house(house))).collect();
        groups.retain(|group| !group.is_empty());
        groups
    }

    /// Tries every order of singles after every assumption.
    fn chain(&self, at: &Position, steps: usize) -> Option<Move> {
        let groups = self.groups(at);
        let fails = |&mark: &Mark| self.fails(at, &groups, vec![mark], steps, &mut HashSet::new());
        at.removal(at.live().filter(fails))
    }

    /// Whether filling `mark`, then singles and chains of at most `steps`, empties a group.
    fn breaks(&self, at: &Position, mark: Mark, steps: usize) -> bool {
        let (mut at, mut groups, mut step) = (at.clone(), self.groups(at), Move::Fill(mark));
        loop {
            if let Move::Fill(mark) = step {
                groups.retain(|group| !group.contains(&mark));
            }
            self.apply(&mut at, step);
            groups.iter_mut().for_each(|group| group.retain(|&mark| at.has(mark)));
            let Some(forced) =
                self.forced_by_cages(&at).filter(|_| !groups.iter().any(Vec::is_empty))
            else {
                return true;
            };
            let singles = groups.iter().filter(|group| group.len() == 1).flatten();
            let single = singles.chain(&forced).next().copied().map(Move::Fill);
            match single.or_else(|| (steps > 0).then(|| self.chain(&at, steps))?) {
                Some(next) => step = next,
                None => return false,
            }
        }
    }

    /// Whether filling the last of `filled`, then singles, breaks a group within `steps` fills in all.
    fn fails(
        &self,
        at: &Position,
        groups: &[Vec<Mark>],
        mut filled: Vec<Mark>,
        steps: usize,
        seen: &mut HashSet<Vec<Mark>>,
    ) -> bool {
        let (mut at, last) = (at.clone(), filled[filled.len() - 1]);
        filled.sort_unstable();
        if !seen.insert(filled.clone()) {
            return false;
        }
        self.fill(&mut at, last);
        let Some(mut singles) = self.forced_by_cages(&at).map(BTreeSet::from_iter) else {
            return true;
        };
        for group in groups {
            let mut left = group.iter().filter(|&&mark| at.has(mark));
            match (left.next(), left.next()) {
                (None, _) if !group.iter().any(|mark| filled.contains(mark)) => return true,
                (Some(&single), None) => drop(singles.insert(single)),
                _ => {}
            }
        }
        filled.len() < steps
            && singles.into_iter().any(|single| {
                self.fails(&at, groups, [&filled[..], &[single]].concat(), steps, seen)
            })
    }
}

/// Every way to pick `count` of the items.
fn choose<T: Clone>(items: &[T], count: usize) -> Vec<Vec<T>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        choose(&items[..last], count - 1)
            .into_iter()
            .map(move |picked| [picked, vec![items[last].clone()]].concat())
    };
    (0..items.len()).flat_map(ending_at).collect()
}
