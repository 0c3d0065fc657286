//! The conditions that only a puzzle's walkthrough can meet: a pattern, and a position to practise.

use super::{Generated, Plan};
use crate::board::Grid;
use crate::grade::{Depth, Engine, Setting, Walkthrough};
use crate::techniques::{Deduction, Technique, Topic};

impl Plan {
    /// The puzzle, or its practice position, if its walkthrough is as wanted.
    pub(super) fn lesson(&self, found: Generated, engine: &mut Engine) -> Option<Generated> {
        let (wanted, is_practice) = (self.request.difficulty.pattern, self.request.practice);
        if wanted.is_none() && !is_practice {
            return Some(found);
        }
        let assessment = engine.assess(&found.puzzle, Depth::Walk);
        let walkthrough = assessment.walkthrough()?;
        let points: Vec<_> = match wanted {
            Some(topic) => {
                let points = engine.points_of_use(topic, &found.puzzle, walkthrough);
                points
                    .take(if is_practice { usize::MAX } else { 1 })
                    .map(|it| (topic, it))
                    .collect()
            }
            None => self.hardest_points(&found, walkthrough),
        };
        if !is_practice {
            return (!points.is_empty()).then_some(found);
        }
        points.into_iter().find_map(|(topic, grid)| self.practice(topic, &grid, &found, engine))
    }

    /// The position before each step that is as hard as the grade, and what that step is called.
    fn hardest_points(&self, found: &Generated, walkthrough: &Walkthrough) -> Vec<(Topic, Grid)> {
        let Some(hardest) = walkthrough.hardest().map(|at| &walkthrough.steps[at]) else {
            return Vec::new();
        };
        let points = walkthrough.positions(&found.puzzle);
        let points =
            points.filter(|(_, it)| (it.score, it.technique) == (hardest.score, hardest.technique));
        let point = |(grid, step): (Grid, &Deduction)| {
            let pattern = step.pattern().filter(|_| self.request.difficulty.technique.is_none());
            (pattern.map_or(Topic::Technique(step.technique), Topic::Pattern), grid)
        };
        points.map(point).collect()
    }

    /// The position as an exercise, if it has just one answer and the rating wanted.
    fn practice(
        &self,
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
        engine.has_one_use(topic, at).ok().filter(|&has_one| has_one)?;
        let rating = engine.assess(&puzzle, Depth::Rate).rating().filter(|&it| self.wants(it))?;
        Some(Generated { puzzle, solution: found.solution.clone(), rating, topic: Some(topic) })
    }
}
