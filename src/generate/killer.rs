//! New cages for a full grid. Each cell starts as a cage of its own, and neighbours are joined for as
//! long as the puzzle stays within the grade.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Plan;
use super::draft::Draft;
use super::random::Random;
use crate::board::cages::MAX_CAGES;
use crate::board::regions::neighbours;
use crate::board::{Cage, Cages, Caging, CellBits, DigitSet, Puzzle, Shape, Total};
use crate::grade::{Engine, RangeOutcome, Rating};
use crate::search::{self, Verdict};
use crate::techniques::Score;

const LARGEST_CAGE: usize = 5;
/// Joining stops once the grade is right and a cage has about so many cells on average.
const MEAN_CELLS: std::ops::Range<f32> = 2.3..2.9;
/// Unless only the easiest puzzles will do, at most one cell in so many is a cage by itself.
const CELLS_PER_SINGLE: usize = 16;
/// Past this score, brute force is the quicker way to find that a puzzle is improper.
const QUICK_LOGIC: Score = Score(4);

/// The draft with cages, if they could be joined up to a grade that the plan wants.
pub fn caged(plan: &Plan, draft: Draft, engine: &mut Engine, random: &mut Random) -> Option<Draft> {
    let size = draft.solution.size();
    let cells = size * size;
    let mut edges: Vec<_> =
        (0..cells).flat_map(|a| neighbours(size, a).map(move |b| [a, b])).collect();
    edges.retain(|[a, b]| a < b);
    edges.shuffle(random);
    let enough = (cells as f32 / random.random_range(MEAN_CELLS)) as usize;
    let mut cages = Vec::from_iter((0..cells).map(CellBits::only));
    let mut best = None;
    let mut is_right = false;
    // First lone cells pair up, then the rest of them join in, and then any cages may join.
    for least_lone in [2, 1, 0] {
        for &edge in &edges {
            let is_done = least_lone == 0 && is_right && cages.len() <= enough;
            if is_done || engine.budget().cancel.is_requested() {
                break;
            }
            let lone = edge.iter().filter(|&&cell| cages.contains(&CellBits::only(cell))).count();
            if lone >= least_lone
                && let Some(joined) = joined(&cages, edge, plan, &draft.solution)
                && let trial = with_cages(&draft, &joined)
                && let Some(rating) = rating(&trial, plan, engine)
            {
                cages = joined;
                best = Some(trial);
                is_right = plan.wants(rating);
            }
        }
    }
    let singles = cages.iter().filter(|cage| cage.len() == 1).count();
    let is_neat = singles * CELLS_PER_SINGLE <= cells || plan.top_score() == Score(0);
    if is_neat && cages.len() <= MAX_CAGES { best } else { None }
}

/// The cages after joining across this edge and its images, if that makes sound ones. Under a half
/// turn of a 9×9, joining r1c1 to r1c2 also joins r9c9 to r9c8.
fn joined(
    cages: &[CellBits],
    edge: [usize; 2],
    plan: &Plan,
    solution: &Puzzle,
) -> Option<Vec<CellBits>> {
    let shape = solution.shape();
    let mut joined = cages.to_vec();
    let mut image = edge;
    loop {
        let is_touched = |cage: &mut CellBits| image.iter().any(|&cell| cage.contains(cell));
        let cage = joined.extract_if(.., is_touched).reduce(|a, b| a | b)?;
        let digits: DigitSet = cage.iter().filter_map(|cell| solution.cells()[cell]).collect();
        if digits.len() < cage.len() || cage.len() > LARGEST_CAGE {
            return None;
        }
        joined.push(cage);
        image = image.map(|it| shape.index_of(plan.request.symmetry.image(shape.cell(it), shape)));
        if image == edge {
            return (joined.len() < cages.len()).then_some(joined);
        }
    }
}

fn with_cages(Draft { puzzle, solution, .. }: &Draft, cages: &[CellBits]) -> Draft {
    let cage = |&cells: &CellBits| {
        let digits = cells.iter().filter_map(|cell| solution.cells()[cell]);
        Cage { cells, total: digits.map(|digit| Total::from(digit.value())).sum() }
    };
    let cages = Cages::of_list(solution.size(), cages.iter().map(cage).collect());
    let rules = solution.shape().rules().with_caging(Caging::Cages(cages));
    let shape = Shape::new(solution.size(), &rules).expect("the size is the same");
    Draft::new(puzzle.clone().with_shape(&shape), solution.clone().with_shape(&shape))
}

/// There is none if the puzzle is improper, or too hard.
fn rating(draft: &Draft, plan: &Plan, engine: &mut Engine) -> Option<Rating> {
    let Draft { puzzle, solution, .. } = draft;
    let top = plan.top_score();
    let mut outcome = engine.rate_within(puzzle, solution, Score(0)..=top.min(QUICK_LOGIC));
    if !matches!(outcome, Ok(RangeOutcome::Within(_)))
        && top > QUICK_LOGIC
        && let Verdict::Unique(_) = search::solve_briefly(puzzle, engine.budget())
    {
        outcome = engine.rate_within(puzzle, solution, Score(0)..=top);
    }
    if let Ok(RangeOutcome::Within(rating)) = outcome { Some(rating) } else { None }
}
