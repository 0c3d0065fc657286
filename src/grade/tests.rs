//! Properties of the two graders, on seeded random puzzles.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::ladder::Ladder;
use super::step_finder::{StepFinder, Walk};
use super::task::{Meters, Task};
use super::{Depth, Engine, Grading, RangeOutcome, Rating, TechniqueSet, Unfinished, Walkthrough};
use crate::board::{Grid, Puzzle, Shape};
use crate::budget::Budget;
use crate::search::{self, samples};
use crate::techniques::{Score, Technique};

const NESTED: &str =
    "1..2....3.4.....5...3..67....2.....8.3..7..4.9.....1....84..6...5.....2.6....3..9";

fn minimal_puzzles(shape: &Shape, count: usize) -> Vec<Puzzle> {
    let mut random = Pcg64::seed_from_u64(shape.size() as u64);
    let minimal = |_| {
        let mut puzzle = samples::full_grid(shape, &mut random);
        let mut givens: Vec<_> = puzzle.givens().collect();
        givens.shuffle(&mut random);
        for given in givens {
            puzzle.set(given.cell, None);
            if search::count_solutions(&puzzle, 2, &Budget::default()) != Ok(1) {
                puzzle.set(given.cell, Some(given.digit));
            }
        }
        puzzle
    };
    (0..count).map(minimal).collect()
}

fn mixed_puzzles() -> Vec<Puzzle> {
    let boxed = [(4, 10), (6, 50), (8, 30), (9, 150), (12, 2)]
        .map(|(size, count)| (Shape::of_size(size), count));
    let latin = [(5, 30), (7, 15)].map(|(size, count)| (Shape::latin(size), count));
    boxed
        .into_iter()
        .chain(latin)
        .flat_map(|(shape, count)| minimal_puzzles(shape.unwrap(), count))
        .collect()
}

fn engine(ladder: &str) -> Engine {
    Engine::new(ladder.parse().unwrap(), Budget::default())
}

/// A proper puzzle's solution, and its rating if it has one.
fn rate(engine: &mut Engine, puzzle: &Puzzle) -> (Puzzle, Result<Rating, Unfinished>) {
    let assessment = engine.assess(puzzle, Depth::Rate);
    let rating = match assessment.grading {
        Grading::Rated(rating) => Ok(rating),
        Grading::Stuck => Err(Unfinished::Techniques),
        Grading::AtLeast(_) => Err(Unfinished::Budget),
        ref other => panic!("{puzzle}: {other:?}"),
    };
    (assessment.solution().unwrap().clone(), rating)
}

/// Walks the puzzle. No step may go against the solution, and the hardest must give the rating.
fn assert_sound_walk(engine: &mut Engine, puzzle: &Puzzle) -> Option<Rating> {
    let ((solution, rated), walked) = (rate(engine, puzzle), engine.assess(puzzle, Depth::Walk));
    assert_eq!((walked.solution(), walked.rating()), (Some(&solution), rated.ok()));
    let Walkthrough { rating, steps } = walked.walkthrough()?.clone();
    let mut grid = Grid::new(puzzle);
    for step in &steps {
        assert!(
            step.placement.iter().chain(&step.eliminations).all(|&candidate| grid.has(candidate)),
            "{puzzle}"
        );
        assert!(
            step.eliminations.iter().all(|gone| solution.digit_at(gone.cell) != Some(gone.digit)),
            "{puzzle}"
        );
        step.apply(&mut grid);
    }
    assert_eq!(grid.to_puzzle(), solution);
    let strict = Rating::of_steps(&steps, rating.least);
    assert_eq!(
        (strict.grade, strict.technique, strict.nesting),
        (rating.grade, rating.technique, rating.nesting),
        "{puzzle}"
    );
    Some(rating)
}

#[test]
fn the_bulk_and_strict_graders_agree_and_keep_the_solution() {
    let puzzles = mixed_puzzles();
    let mut engine = Engine::default();
    assert!(puzzles.iter().all(|puzzle| assert_sound_walk(&mut engine, puzzle).is_some()));
    for ladder in [
        "singles,forcing",
        "naked-single,forcing",
        "singles,fish,wings,hidden-triple",
        "singles,locked",
    ] {
        let mut engine = self::engine(ladder);
        let small = puzzles.iter().filter(|puzzle| puzzle.size() <= 9).step_by(3);
        assert!(
            small.filter_map(|puzzle| assert_sound_walk(&mut engine, puzzle)).count() > 20,
            "{ladder}"
        );
    }
}

#[test]
fn a_nested_puzzle_gets_an_exact_grade_and_a_sound_walk() {
    let puzzle = Puzzle::from_line(Shape::CLASSIC, NESTED);
    let rating = assert_sound_walk(&mut Engine::default(), &puzzle).unwrap();
    assert_eq!(
        (rating.grade, rating.technique, rating.nesting, rating.is_exact()),
        (Score(1004), Technique::NestedForcingChain, 2, true)
    );
    assert_eq!(rate(&mut engine("singles,forcing-chain"), &puzzle).1, Err(Unfinished::Techniques));
}

#[test]
fn out_of_budget_for_shortest_chains_the_grade_is_a_proved_upper_bound() {
    let (mut rich, mut poor, mut inexact) = (Engine::default(), Engine::default(), 0);
    poor.meters =
        Meters { chains: Budget::default().meter(300), proofs: Budget::default().meter(u64::MAX) };
    for puzzle in minimal_puzzles(Shape::CLASSIC, 40)
        .iter()
        .chain(&minimal_puzzles(Shape::latin(7).unwrap(), 10))
    {
        let (exact, bound) =
            (rate(&mut rich, puzzle).1.unwrap(), assert_sound_walk(&mut poor, puzzle).unwrap());
        assert!(bound.bounds().grades().contains(&exact.grade), "{puzzle}");
        assert!(!bound.is_exact() || bound == exact, "{puzzle}");
        inexact += usize::from(!bound.is_exact());
    }
    assert!(inexact > 5);
}

#[test]
fn out_of_budget_for_the_cheapest_nested_chain_the_grade_is_a_proved_upper_bound() {
    let mut poor = Engine::default();
    poor.meters =
        Meters { chains: Budget::default().meter(1000), proofs: Budget::default().meter(u64::MAX) };
    let bound = assert_sound_walk(&mut poor, &Puzzle::from_line(Shape::CLASSIC, NESTED)).unwrap();
    assert!(!bound.is_exact() && bound.nesting == 2 && (1005..2000).contains(&bound.grade.0));
    assert_eq!(bound.least, Score(1004));
}

#[test]
fn a_nested_grade_is_placed_against_a_range() {
    let (mut engine, puzzle) = (Engine::default(), Puzzle::from_line(Shape::CLASSIC, NESTED));
    let (solution, result) = rate(&mut engine, &puzzle);
    let mut within =
        |least, most| engine.rate_within(&puzzle, &solution, Score(least)..=Score(most)).unwrap();
    assert_eq!(within(0, 996), RangeOutcome::Stuck);
    assert_eq!(within(1000, 1004), RangeOutcome::Within(result.unwrap()));
    assert_eq!(within(1008, 2008), RangeOutcome::Below);
}

#[test]
fn out_of_budget_for_the_least_depth_cases_finish_the_puzzle() {
    let (puzzle, budget) = (Puzzle::from_line(Shape::CLASSIC, NESTED), Budget::default());
    let solution = search::any_solution(&puzzle, &budget).unwrap().unwrap();
    let ladder = Ladder::new(TechniqueSet::default(), Shape::CLASSIC);
    let mut walk =
        Walk::new(Task { ladder: &ladder, solution: &solution, meters: Meters::new(&budget) });
    walk.depths = budget.meter(0);
    let steps = StepFinder::default().steps(&puzzle, &mut walk).unwrap();
    let mut grid = Grid::new(&puzzle);
    steps.iter().for_each(|step| step.apply(&mut grid));
    assert_eq!(grid.to_puzzle(), solution);
    assert!(walk.least < Score(1004) && steps.iter().any(|step| step.depth() > 1));
}

#[test]
fn out_of_budget_for_any_proof_there_is_a_solution_but_no_grade() {
    let mut poor = Engine::default();
    poor.meters =
        Meters { chains: Budget::default().meter(1000), proofs: Budget::default().meter(1000) };
    let (solution, result) = rate(&mut poor, &Puzzle::from_line(Shape::CLASSIC, NESTED));
    assert!(solution.is_full());
    assert_eq!(result, Err(Unfinished::Budget));
}

/// An engine with so many units for shortest chains, and ten times that for proofs.
fn poor_engine(units: u64) -> Engine {
    let mut poor = Engine::default();
    let budget = Budget::default();
    poor.meters = Meters { chains: budget.meter(units), proofs: budget.meter(10 * units) };
    poor
}

#[test]
fn a_puzzle_that_plain_chains_cannot_finish_is_soon_known_to_be_nested() {
    let puzzle = Puzzle::from_line(Shape::CLASSIC, NESTED);
    let assessment = poor_engine(2000).assess(&puzzle, Depth::Rate);
    assert_eq!(assessment.grading, Grading::AtLeast(Score(1004)));
    assert_eq!(assessment.bounds().unwrap().to_string(), "at least 1004");
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn with_small_budgets_the_bounds_hold_every_reference_grade() {
    let folder = std::env::var("SUDOGRADE_CORPORA").unwrap();
    let mut engines = [30, 1000, 30_000].map(poor_engine);
    let mut rich = Engine::default();
    let mut inexact = 0;
    for name in ["random-minimal", "top1465", "long-chains", "hardest1106", "nested"] {
        for line in std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap().lines() {
            let words = Vec::from_iter(line.split_whitespace());
            let puzzle = Puzzle::from_line(Shape::CLASSIC, words[0]);
            // Where a list says only `nested`, the full budget tells the grade.
            let graded = |_| rate(&mut rich, &puzzle).1.unwrap().grade;
            let grade = words[1].parse().map(Score).unwrap_or_else(graded);
            for engine in &mut engines {
                let bounds = engine.assess(&puzzle, Depth::Rate).bounds().unwrap();
                assert!(bounds.grades().contains(&grade), "{line}: {bounds}");
                inexact += usize::from(bounds.most != Some(bounds.least));
            }
        }
    }
    assert!(inexact > 5000, "{inexact}");
}

#[test]
fn a_grade_is_placed_against_a_range() {
    let mut engine = Engine::default();
    for puzzle in minimal_puzzles(Shape::CLASSIC, 60) {
        let (solution, Ok(rating)) = rate(&mut engine, &puzzle) else { panic!("{puzzle}") };
        for (least, most) in [(0, 0), (1, 3), (4, 7), (8, 12), (16, 100)] {
            match engine.rate_within(&puzzle, &solution, Score(least)..=Score(most)).unwrap() {
                RangeOutcome::Below => assert!(rating.grade.0 < least),
                RangeOutcome::Above { .. } => assert!(rating.grade.0 > most),
                RangeOutcome::Within(found) => {
                    assert_eq!((found.grade, found.technique), (rating.grade, rating.technique))
                }
                other => panic!("{puzzle}: {other:?}"),
            }
        }
    }
}

#[test]
fn the_ladder_runs_in_the_order_of_the_scale() {
    let names = |size| {
        TechniqueSet::default()
            .on(Shape::of_size(size).unwrap())
            .iter()
            .map(|technique| format!("{technique} "))
            .collect::<String>()
    };
    assert_eq!(
        names(9),
        "naked-single hidden-single naked-pair hidden-pair locked-candidates naked-triple hidden-triple \
         block-x-wing x-wing naked-quad xy-wing hidden-quad swordfish xyz-wing jellyfish forcing-chain \
         nested-forcing-chain "
    );
    assert!(
        names(25).contains("naked-12-set")
            && names(25).contains("12-fish")
            && !names(25).contains("13")
    );
}

#[test]
fn a_ladder_reads_back_from_its_own_name() {
    for list in ["singles,naked-pair,x-wing,forcing", "hidden-single,locked,wings"] {
        assert_eq!(list.parse::<TechniqueSet>().unwrap().to_string(), list);
    }
    assert_eq!("nested-forcing-chain".parse::<TechniqueSet>().unwrap().to_string(), "forcing");
    assert_eq!(TechniqueSet::default().to_string().parse(), Ok(TechniqueSet::default()));
    assert!(
        "singles,guessing"
            .parse::<TechniqueSet>()
            .unwrap_err()
            .to_string()
            .contains("\"guessing\" is not a technique")
    );
}
