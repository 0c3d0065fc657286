//! The conditions that only a puzzle's walkthrough can meet: a pattern, and a position to practise.

use super::{Generated, Plan};
use crate::board::Grid;
use crate::grade::{Depth, Engine, Setting};
use crate::techniques::{Technique, Topic};

/// The puzzle, or its practice position, if its walkthrough is as wanted.
pub fn as_wanted(plan: &Plan, found: Generated, engine: &mut Engine) -> Option<Generated> {
    let difficulty = &plan.request.difficulty;
    if difficulty.pattern.is_none() && !plan.request.practice {
        return Some(found);
    }
    let assessment = engine.assess(&found.puzzle, Depth::Walk);
    let walkthrough = assessment.walkthrough()?;
    if let Some(topic) = difficulty.pattern {
        let mut points = engine.points_of_use(topic, &found.puzzle, walkthrough);
        if !plan.request.practice {
            return points.next().map(|_| found.clone());
        }
        let points: Vec<_> = points.collect();
        return points.iter().find_map(|grid| exercise(plan, topic, grid, &found, engine));
    }
    // With no pattern asked for, any step that is as hard as the grade will do.
    let hardest = &walkthrough.steps[walkthrough.hardest()?];
    let mut points = walkthrough
        .positions(&found.puzzle)
        .filter(|(_, step)| step.score == hardest.score && step.technique == hardest.technique);
    points.find_map(|(grid, step)| {
        let topic = match step.pattern() {
            Some(pattern) if difficulty.technique.is_none() => Topic::Pattern(pattern),
            _ => Topic::Technique(step.technique),
        };
        exercise(plan, topic, &grid, &found, engine)
    })
}

/// The position as an exercise, if it has just one answer and the rating wanted. Two X-wings that
/// remove the same candidates are one answer.
fn exercise(
    plan: &Plan,
    topic: Topic,
    grid: &Grid,
    found: &Generated,
    engine: &mut Engine,
) -> Option<Generated> {
    let puzzle = match topic.technique() {
        // Pencilmarks would be the answer, and a lone one reads back as a given.
        Technique::NakedSingle => grid.to_puzzle(),
        _ => grid.to_puzzle().with_marks(grid.allowed().collect::<Vec<_>>()),
    };
    let at = Setting { puzzle: &puzzle, solution: &found.solution, grid: &Grid::new(&puzzle) };
    if engine.has_one_use(topic, at) != Ok(true) {
        return None;
    }
    let rating = engine.assess(&puzzle, Depth::Rate).rating().filter(|&it| plan.wants(it))?;
    Some(Generated { puzzle, solution: found.solution.clone(), rating, topic: Some(topic) })
}
