//! New cages for a full grid. Each cell starts as a cage of its own, and neighbours are joined for as
//! long as the puzzle stays within the grade.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Plan;
use super::draft::{Draft, Random};
use crate::board::cages::MAX_CAGES;
use crate::board::regions::neighbours;
use crate::board::{Cage, Cages, Caging, CellBits, DigitSet, Puzzle, Shape, Total};
use crate::grade::{Engine, Probe, Rating};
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
    let (size, cells) = (draft.solution.size(), draft.solution.cells().len());
    let mut edges: Vec<_> =
        (0..cells).flat_map(|a| neighbours(size, a).map(move |b| [a, b])).collect();
    edges.retain(|[a, b]| a < b);
    edges.shuffle(random);
    let enough = (cells as f32 / random.random_range(MEAN_CELLS)) as usize;
    let (mut cages, mut best) = (Vec::from_iter((0..cells).map(CellBits::only)), None);
    // First lone cells pair up, then the rest of them join in, and then any cages may join.
    for (lone, &edge) in
        [2, 1, 0].into_iter().flat_map(|lone| edges.iter().map(move |it| (lone, it)))
    {
        let is_right = best.as_ref().is_some_and(|&(_, rating)| plan.wants(rating));
        if lone == 0 && is_right && cages.len() <= enough || engine.budget().cancel.is_requested() {
            break;
        }
        if edge.iter().filter(|&&cell| cages.contains(&CellBits::only(cell))).count() >= lone
            && let Some(joined) = joined(&cages, edge, plan, &draft.solution)
            && let trial = with_cages(&draft, &joined)
            && let Some(rating) = rating(&trial, plan, engine)
        {
            (cages, best) = (joined, Some((trial, rating)));
        }
    }
    let singles = cages.iter().filter(|cage| cage.len() == 1).count();
    let is_neat = singles * CELLS_PER_SINGLE <= cells || plan.top_score() == Score(0);
    best.filter(|_| is_neat && cages.len() <= MAX_CAGES).map(|(draft, _)| draft)
}

/// The cages after joining across this edge and its images, if that makes sound ones.
fn joined(
    cages: &[CellBits],
    edge: [usize; 2],
    plan: &Plan,
    solution: &Puzzle,
) -> Option<Vec<CellBits>> {
    let (shape, mut joined, mut image) = (solution.shape(), cages.to_vec(), edge);
    loop {
        let is_touched = |cage: &mut CellBits| image.iter().any(|&cell| cage.contains(cell));
        let cage = joined.extract_if(.., is_touched).reduce(|a, b| a | b)?;
        let digits: DigitSet = cage.iter().filter_map(|cell| solution.cells()[cell]).collect();
        (digits.len() == cage.len() && cage.len() <= LARGEST_CAGE).then(|| joined.push(cage))?;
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
fn rating(
    Draft { puzzle, solution, .. }: &Draft,
    plan: &Plan,
    engine: &mut Engine,
) -> Option<Rating> {
    let within = |engine: &mut Engine, cap| match engine.probe(puzzle, solution, Score(0)..=cap) {
        Probe::Finished(rating) => Some(rating),
        _ => None,
    };
    within(engine, plan.top_score().min(QUICK_LOGIC)).or_else(|| {
        (plan.top_score() > QUICK_LOGIC).then_some(())?;
        matches!(search::glance(puzzle, engine.budget()), Verdict::Unique(_)).then_some(())?;
        within(engine, plan.top_score())
    })
}
