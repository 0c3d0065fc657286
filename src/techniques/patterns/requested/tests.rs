//! No pattern removes a true candidate, under any rule.

use std::collections::HashMap;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::api::{Generator, GridOptions};
use crate::board::{Candidate, Cell};
use crate::budget::Budget;
use crate::grade::{Depth, Engine};
use crate::search::{self, Verdict};

const RULES: [&str; 7] =
    ["classic", "diagonal", "windoku", "disjoint", "jigsaw", "latin", "box=3x2"];

/// Checks so many positions of walkthroughs under each rule, and counts those that have each pattern.
fn check(positions: usize) -> HashMap<(Pattern, &'static str), usize> {
    let (mut engine, mut counts) = (Engine::default(), HashMap::new());
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    for rules in RULES {
        let grid = GridOptions::default().rules(rules);
        let mut reports = Generator { grid, ..Generator::new(1) };
        reports.options.difficulty.grade = Some(crate::Score(2)..=crate::Score(12));
        let (mut reports, mut left) = (reports.start().unwrap(), positions);
        while left > 0 {
            let report = reports.next().unwrap().unwrap();
            let (puzzle, solution) = (report.puzzle().unwrap(), report.solution().unwrap());
            let marked = with_marks_for_clues(puzzle, solution, &mut random);
            for puzzle in [puzzle].into_iter().chain(&marked) {
                let assessment = engine.assess(puzzle, Depth::Walk);
                let all = assessment.walkthrough().unwrap().positions(puzzle);
                for (grid, _) in all.sample(&mut random, left.min(12)) {
                    left -= 1;
                    for pattern in Pattern::all().filter(|pattern| pattern.is_requested()) {
                        let meter = &mut Budget::default().meter(u64::MAX >> 8);
                        let found = search(pattern, &grid, puzzle, 30, meter).unwrap();
                        let mut lost = found.iter().flat_map(|it| &it.removals);
                        let is_true =
                            |own: &Candidate| solution.digit_at(own.cell) == Some(own.digit);
                        assert!(!lost.any(is_true), "{pattern} in {puzzle}");
                        *counts.entry((pattern, rules)).or_default() +=
                            usize::from(!found.is_empty());
                    }
                }
            }
        }
    }
    counts
}

/// The puzzle less one given, with just enough pencilmarks missing to have one solution again.
fn with_marks_for_clues(
    puzzle: &Puzzle,
    solution: &Puzzle,
    random: &mut rand_pcg::Pcg64,
) -> Option<Puzzle> {
    let shape = puzzle.shape();
    let mut marked = puzzle.clone().with_marks(vec![shape.digits(); shape.cell_count()]);
    marked.set(puzzle.givens().choose(random)?.cell, None);
    while let Verdict::Multiple(_) = search::solve(&marked, &Budget::default()) {
        let cell =
            Cell::new(random.random_range(0..shape.size()), random.random_range(0..shape.size()));
        let lost = shape.digits().without(solution.digit_at(cell)?).iter().choose(random)?;
        marked.set_marks(cell, marked.marks_at(cell).without(lost));
    }
    Some(marked)
}

#[test]
fn none_removes_a_true_candidate() {
    let counts = check(120);
    let is_found = |&pattern: &Pattern| RULES.iter().any(|rules| counts[&(pattern, *rules)] > 0);
    let requested = Pattern::all().filter(|pattern| pattern.is_requested());
    assert!(requested.filter(is_found).count() >= 5, "{counts:?}");
}

/// A search that finds nothing removes nothing true, so each pattern must also come up often.
#[test]
#[ignore = "it takes minutes, so CI leaves it out too"]
fn none_removes_a_true_candidate_in_ten_thousand_positions_under_each_rule() {
    let counts = check(10_000);
    for pattern in Pattern::all().filter(|pattern| pattern.is_requested()) {
        let by_rule = RULES.map(|rules| counts[&(pattern, rules)]);
        if pattern == Pattern::BugPlusOne {
            // It is in about one position in 1,000, mostly on the 6×6, so only the total is steady.
            assert!(by_rule.iter().sum::<usize>() > 50, "{pattern}: {by_rule:?}");
        } else {
            // The rarest of the rest, the hidden rectangle, is in over 1,000 under each rule.
            assert!(by_rule.iter().all(|&count| count > 500), "{pattern}: {by_rule:?}");
        }
    }
}
